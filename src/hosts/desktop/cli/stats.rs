//! `saolei stats`.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::Failure;
use super::keys::KindKeys;
use super::lang::Lang;
use super::output::{Report, json_line, with_stdout};
use crate::hosts::desktop::system;
use crate::midend::career::{self, KindStats};
use crate::midend::message::{Decimal, Message, Time};

#[derive(clap::Args)]
pub(super) struct Args {
    /// One JSON object for each kind of board
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, lang: Lang) -> Result<(), Failure> {
    let language = lang.for_output(args.json);
    let listing = system::store().entries()?;
    let kinds = &career::stats(&listing.items);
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
    "games": stats.games,
        "wins": stats.wins,
        "win_rate": stats.win_rate(),
        "streak": stats.streak,
        "best_streak": stats.best_streak,
        "best_time_ms": stats.best.first().map(|entry| entry.time),
        "best_times_ms": stats.best.iter().map(|entry| entry.time).collect::<Vec<_>>(),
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
        rows.push(vec![
            say(stats.kind.message()),
            stats.games.to_string(),
            stats.wins.to_string(),
            format!("{:.1}%", stats.win_rate() * 100.0),
            format!("{} ({})", stats.streak, stats.best_streak),
            stats.best_bbbv_per_second.map_or_else(|| "-".to_owned(), |pace| format!("{:.2}", Decimal::cut(pace).0)),
            stats.best.first().map_or_else(|| "-".to_owned(), |entry| say(Message::Seconds { time: Time(entry.time) })),
        ]);
    }
    report.table(&rows, &[0])
}
