//! `saolei stats`.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::Failure;
use super::keys::KindKeys;
use super::lang::Lang;
use super::output::{Report, json_line, with_stdout};
use crate::hosts::desktop::system;
use crate::midend::career::{self, KindStats, Measure};
use crate::midend::message::{Message, Time};

const LISTED_TIMES: usize = 5;

#[derive(clap::Args)]
pub(super) struct Args {
    /// One JSON object for each kind of board
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, lang: Lang) -> Result<(), Failure> {
    let language = lang.for_output(args.json);
    let mut listing = system::store().entries()?;
    career::part_by_source(&mut listing.items);
    // A script gets the plain counts, and knows for itself what it has imported.
    if !args.json {
        career::mark_archives(&mut listing.items);
    }
    let kinds = &career::stats(&listing.items, &|_| true);
    with_stdout(|out| {
        Ok(if args.json {
            kinds.iter().try_for_each(|stats| json(out, stats))
        } else {
            table(&mut Report { out, language }, kinds)
        }?)
    })?;
    Failure::unless_whole(&listing.damaged)
}

fn json(out: &mut impl Write, stats: &KindStats) -> io::Result<()> {
    let mut line = json!({
        "games": stats.tally.games,
        "wins": stats.tally.wins,
        "win_rate": stats.tally.win_rate(),
        "streak": stats.streak,
        "best_streak": stats.best_streak,
        "best_time_ms": stats.best.first().map(|entry| entry.time),
        "best_times_ms": stats.best.iter().take(LISTED_TIMES).map(|entry| entry.time).collect::<Vec<_>>(),
        "best_bbbv_per_s": stats.best_bbbv_per_second,
    });
    if let (Some(line), Value::Object(kind)) = (line.as_object_mut(), json!(KindKeys::from(stats.kind))) {
        line.extend(kind);
    }
    json_line(out, &line)
}

fn table(report: &mut Report<'_>, kinds: &[KindStats]) -> io::Result<()> {
    if kinds.is_empty() {
        return report.line("", &Message::NoneFinished);
    }
    let say = |message| report.say(&message);
    let mut rows = vec![vec![
        say(Message::ColumnBoard),
        say(Message::ReportGames),
        say(Message::ReportWins),
        say(Message::ReportRate),
        say(Message::ReportStreak),
        "3BV/s".to_owned(),
        say(Message::ReportBestTime),
    ]];
    for stats in kinds {
        let rate = stats.tally.win_rate();
        rows.push(vec![
            say(stats.kind.message()),
            stats.tally.games.to_string(),
            stats.tally.wins.to_string(),
            rate.map_or_else(|| "-".to_owned(), |rate| format!("{:.1}%", rate * 100.0)),
            rate.map_or_else(|| "-".to_owned(), |_| format!("{} ({})", stats.streak, stats.best_streak)),
            say(Measure::Pace.figure(stats.best_bbbv_per_second)),
            stats.best.first().map_or_else(|| "-".to_owned(), |entry| say(Message::Seconds { time: Time(entry.time) })),
        ]);
    }
    report.table(&rows, &[0])
}
