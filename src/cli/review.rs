//! `saolei review`.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};

use serde::Serialize;

use super::args::GAME;
use super::lang::Lang;
use super::output::{Report, Xy, for_each, json_line, label};
use super::{Failure, source};
use crate::format::Contents;
use crate::message::{Message, Time, Voice};
use crate::rules::{Action, Bbbv, Minefield, Record, Score, Status};
use crate::solver::{Cancel, Review, Verdict, review};
use crate::text::{Language, pad_left};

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
    forced: Option<bool>,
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

pub(super) fn run(args: &Args, lang: Lang) -> Result<(), Failure> {
    let language = lang.for_output(args.json);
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
            json(out, argument, contents.field(), played, language)
        } else {
            print(&mut Report { out, language }, argument, contents.field(), played)
        }?)
    })
}

fn json(
    out: &mut impl Write,
    argument: &OsStr,
    field: &Minefield,
    played: Option<Played>,
    language: Language,
) -> io::Result<()> {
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
                forced: guess.risk.map(|_| guess.forced),
            })
            .collect(),
        survival: review.survival,
        hesitations: review
            .hesitations
            .iter()
            .map(|wait| Hesitation {
                time_ms: wait.from,
                length_ms: wait.length,
                text: language.say(&Message::hesitation(wait)),
            })
            .collect(),
        verdict: review.loss.map(|loss| match loss.verdict {
            Verdict::FirstClick => "first-click",
            Verdict::Misread => "misread",
            Verdict::NeedlessGuess { .. } => "needless-guess",
            Verdict::ForcedGuess { .. } | Verdict::SealedGuess { .. } => "forced-guess",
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

fn print(report: &mut Report<'_>, argument: &OsStr, field: &Minefield, played: Option<Played>) -> io::Result<()> {
    let Bbbv { total: bbbv, openings, islands, .. } = Bbbv::of(field);
    let board = Message::BoardWith { size: field.size(), mines: field.mines() }.into();
    report.line(&format!("{}: ", label(argument)), &Message::ReportBoard { board, bbbv, openings, islands })?;
    if let Some(played) = played {
        print_play(report, &played)?;
        print_loss(report, &played)?;
    }
    writeln!(report.out)
}

fn print_play(report: &mut Report<'_>, &Played { undos, status, score, ref review, .. }: &Played) -> io::Result<()> {
    let language = report.language;
    let at = |time| format!("  {}  ", pad_left(&language.say(&Message::Seconds { time: Time(time) }), 11));
    let result = Message::result(status).into();
    report.line("  ", &Message::ReportResult { result, score: Message::score(score, status).into() })?;
    let clicks = score.clicks;
    report.line("  ", &Message::ReportClicks { left: clicks.left, right: clicks.right, double: clicks.double })?;
    if undos > 0 {
        report.line("  ", &Message::ReportUndone { moves: undos })?;
    }
    report.line("  ", &Message::luck(review))?;
    for &guess in &review.guesses {
        report.line(&at(guess.time), &Message::GuessAt { cell: guess.cell, guess: Message::guess(guess).into() })?;
    }
    if !review.hesitations.is_empty() {
        report.line("  ", &Message::ReportHesitations)?;
    }
    review.hesitations.iter().try_for_each(|wait| report.line(&at(wait.from), &Message::hesitation(wait)))
}

fn print_loss(report: &mut Report<'_>, played: &Played) -> io::Result<()> {
    let Some(loss) = &played.review.loss else {
        return Ok(());
    };
    report.line("  ", &Message::ReportMineAt { cell: loss.cell, verdict: Message::verdict(loss).into() })?;
    for &cell in &loss.wrong_flags {
        report.line("    ", &Message::ReportWrongFlag { cell })?;
    }
    let before = played.record.game_after(loss.event);
    for step in loss.missed.iter().flat_map(|proof| &proof.steps) {
        report.line("    ", &Message::step(step, before.view(), Voice::Coordinates))?;
    }
    if let Verdict::ForcedGuess { best: Some(best), .. } = loss.verdict {
        report
            .line("    ", &Message::ReportBestWas { cell: best.cell, reason: Message::reason(best.reason).into() })?;
    }
    Ok(())
}
