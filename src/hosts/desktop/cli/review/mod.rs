//! `saolei review`.

mod line;
mod plain;

use std::ffi::{OsStr, OsString};
use std::ops::ControlFlow;

use line::Line;

use super::flags::GAME;
use super::lang::Lang;
use super::output::{Report, for_each, json_line, with_stdout};
use super::{Failure, source};
use crate::engine::cancel::Cancel;
use crate::engine::clicks::FewestClicks;
use crate::engine::rules::{Action, Figures, Record};
use crate::engine::solver::{Review, review};
use crate::hosts::worker::Kinds;
use crate::midend::format::Contents;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "GAME", required = true, help = format!("{GAME}; or a folder or a zip of replays"), value_hint = clap::ValueHint::AnyPath)]
    games: Vec<OsString>,
    /// Also find the fewest clicks that clear the board, and where clicks could have been saved
    #[arg(long)]
    clicks: bool,
    /// One JSON object a game
    #[arg(long)]
    json: bool,
    /// Comma-separated values, with a header
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

struct Played {
    undos: usize,
    /// The game without its undone moves.
    record: Record,
    figures: Figures,
    review: Review,
}

impl Played {
    fn of(record: &Record) -> Self {
        let undos = record.events.iter().filter(|event| event.action == Action::Undo).count();
        let record = record.without_undone();
        Self { undos, figures: Figures::of(&record), review: review(&record, &Cancel::default()), record }
    }
}

pub(super) fn run(args: &Args, lang: Lang) -> Result<(), Failure> {
    let language = lang.for_output(args.json || args.csv);
    if args.csv {
        with_stdout(|out| Line::write_csv_header(out, args.clicks))?;
    }
    for_each(&source::without_folders(&args.games, crate::hosts::desktop::system::replays_in), |argument, out| {
        let (mut outcome, mut is_empty) = (Ok(()), true);
        source::games(argument, Kinds::Replays, |game| {
            // The other games of the file are still done.
            Failure::gather(
                &mut outcome,
                game.and_then(|(name, game)| print(&mut Report { out, language }, args, name, &game)),
            );
            is_empty = false;
            ControlFlow::Continue(())
        });
        if is_empty {
            source::say_empty(argument);
        }
        outcome
    })
}

fn print(report: &mut Report<'_>, args: &Args, argument: &OsStr, contents: &Contents) -> Result<(), Failure> {
    let played = if let Contents::Replay(record) = contents { Some(Played::of(record)) } else { None };
    let language = report.language;
    let fewest = args.clicks.then(|| FewestClicks::of(contents.field(), &Cancel::default()));
    let line = || Line::of(argument, contents.field(), played.as_ref(), fewest.as_ref(), language);
    match (args.json, args.csv) {
        (true, _) => Ok(json_line(&mut report.out, &line())?),
        (_, true) => line().write_csv(&mut report.out),
        _ => Ok(plain::print(report, argument, contents.field(), played.as_ref(), fewest.as_ref())?),
    }
}
