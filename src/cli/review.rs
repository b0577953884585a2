//! `saolei review`.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};

use serde::Serialize;

use super::args::GAME;
use super::output::{Xy, for_each, json_line, label};
use super::{Failure, source};
use crate::format::Contents;
use crate::play::words::{self, counted};
use crate::rules::{Action, Bbbv, Minefield, Record, Score, Status};
use crate::solver::{Cancel, Review, Verdict, Voice, review};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "GAME", required = true, help = GAME, value_hint = clap::ValueHint::FilePath)]
    games: Vec<OsString>,
    /// One JSON object a game
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line {
    file: String,
    width: usize,
    height: usize,
    mines: usize,
    mine_cells: Vec<Xy>,
    bbbv: usize,
    openings: usize,
    islands: usize,
    #[serde(flatten)]
    replay: Option<ReplayKeys>,
}

#[derive(Serialize)]
struct ReplayKeys {
    result: &'static str,
    time_ms: u64,
    bbbv_solved: usize,
    left: usize,
    right: usize,
    double: usize,
    guesses: Vec<Guess>,
    survival: Option<f64>,
    hesitations: Vec<Hesitation>,
    verdict: Option<&'static str>,
}

#[derive(Serialize)]
struct Guess {
    time_ms: u64,
    cell: Xy,
    risk: Option<f64>,
    safe_available: bool,
}

#[derive(Serialize)]
struct Hesitation {
    time_ms: u64,
    length_ms: u64,
    text: String,
}

struct Played {
    undos: usize,
    record: Record,
    status: Status,
    score: Score,
    review: Review,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    for_each(&args.games, |argument, out| {
        let contents = source::game(argument)?;
        let played = match &contents {
            Contents::Board(_) => None,
            Contents::Replay(record) => {
                let undos = record.events.iter().filter(|event| event.action == Action::Undo).count();
                let (game, record) = (record.game(), record.without_undone());
                Some(Played {
                    undos,
                    status: game.status(),
                    score: Score::of(&game, record.time),
                    review: review(&record, &Cancel::default()),
                    record,
                })
            }
        };
        Ok(if args.json {
            json(out, argument, contents.field(), played)
        } else {
            print(out, argument, contents.field(), played)
        }?)
    })
}

fn json(out: &mut impl Write, argument: &OsStr, field: &Minefield, played: Option<Played>) -> io::Result<()> {
    let replay = played.map(|Played { status, score, review, .. }| ReplayKeys {
        result: status.result(),
        time_ms: score.time,
        bbbv_solved: score.bbbv.solved,
        left: score.clicks.left,
        right: score.clicks.right,
        double: score.clicks.double,
        guesses: review
            .guesses
            .iter()
            .map(|guess| Guess {
                time_ms: guess.time,
                cell: Xy(guess.cell),
                risk: guess.risk,
                safe_available: guess.safe_available,
            })
            .collect(),
        survival: review.survival,
        hesitations: review
            .hesitations
            .iter()
            .map(|wait| Hesitation { time_ms: wait.from, length_ms: wait.length, text: words::hesitation(wait) })
            .collect(),
        verdict: review.loss.map(|loss| match loss.verdict {
            Verdict::FirstClick => "first-click",
            Verdict::Misread => "misread",
            Verdict::NeedlessGuess { .. } => "needless-guess",
            Verdict::ForcedGuess { .. } => "forced-guess",
            Verdict::Unknown => "unknown",
        }),
    });
    let (size, Bbbv { total, openings, islands, .. }) = (field.size(), Bbbv::of(field));
    let (file, mine_cells) = (argument.to_string_lossy().into(), field.mine_cells().map(Xy).collect());
    json_line(
        out,
        &Line {
            file,
            width: size.width(),
            height: size.height(),
            mines: field.mines(),
            mine_cells,
            bbbv: total,
            openings,
            islands,
            replay,
        },
    )
}

fn print(out: &mut impl Write, argument: &OsStr, field: &Minefield, played: Option<Played>) -> io::Result<()> {
    let bbbv = Bbbv::of(field);
    let (openings, islands) =
        (counted(bbbv.openings, "opening", "openings"), counted(bbbv.islands, "island", "islands"));
    writeln!(
        out,
        "{}: {} with {}; 3BV {}, {openings}, {islands}",
        label(argument),
        field.size(),
        counted(field.mines(), "mine", "mines"),
        bbbv.total
    )?;
    if let Some(Played { undos, record, status, score, review }) = played {
        writeln!(out, "  {}: {}", status.result(), words::score(score, status))?;
        writeln!(
            out,
            "  clicks: {} left, {} right, {} double",
            score.clicks.left, score.clicks.right, score.clicks.double
        )?;
        if undos > 0 {
            writeln!(out, "  Left out: {}.", counted(undos, "move that was undone", "moves that were undone"))?;
        }
        writeln!(out, "  {}", words::luck(&review))?;
        for guess in &review.guesses {
            writeln!(out, "  {:>11}  {}: {}", words::seconds(guess.time), guess.cell, words::guess(*guess))?;
        }
        if !review.hesitations.is_empty() {
            writeln!(out, "  The longest hesitations:")?;
        }
        for wait in &review.hesitations {
            writeln!(out, "  {:>11}  {}", words::seconds(wait.from), words::hesitation(wait))?;
        }
        if let Some(loss) = &review.loss {
            writeln!(out, "  The mine was at {}. {}", loss.cell, words::verdict(loss))?;
            loss.wrong_flags.iter().try_for_each(|flag| writeln!(out, "    The flag at {flag} was wrong."))?;
            let before = record.game_after(loss.event);
            for step in loss.missed.iter().flat_map(|proof| &proof.steps) {
                writeln!(out, "    {}", step.sentence(before.view(), Voice::Coordinates))?;
            }
            if let Verdict::ForcedGuess { best: Some(best), .. } = loss.verdict {
                writeln!(out, "    The best guess was {}: {}.", best.cell, best.why())?;
            }
        }
    }
    writeln!(out)
}
