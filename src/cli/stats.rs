//! `saolei stats`.

use std::io::{self, Write};

use serde_json::json;

use super::Failure;
use super::output::{json_line, with_stdout};
use crate::play::{KindStats, words};
use crate::store::{Store, data_folder};

#[derive(clap::Args)]
pub(super) struct Args {
    /// One JSON object for each kind of board
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let listing = Store::at(data_folder()).stats()?;
    let kinds = &listing.items;
    with_stdout(|out| {
        Ok(if args.json { kinds.iter().try_for_each(|stats| json(out, stats)) } else { table(out, kinds) }?)
    })?;
    Failure::unless_whole(&listing)
}

fn json(out: &mut impl Write, stats: &KindStats) -> io::Result<()> {
    let dimensions = stats.kind.dimensions;
    let line = json!({
        "width": dimensions.size.width(),
        "height": dimensions.size.height(),
        "mines": dimensions.count.exactly(),
        "one_in": dimensions.count.one_in(),
        "no_guess": stats.kind.no_guess,
        "games": stats.games,
        "wins": stats.wins,
        "win_rate": stats.win_rate(),
        "streak": stats.streak,
        "best_streak": stats.best_streak,
        "best_time_ms": stats.best.first().map(|entry| entry.time),
        "best_times_ms": stats.best.iter().map(|entry| entry.time).collect::<Vec<_>>(),
        "best_bbbv_per_s": stats.best_bbbv_per_second,
    });
    json_line(out, &line)
}

fn table(out: &mut impl Write, kinds: &[KindStats]) -> io::Result<()> {
    if kinds.is_empty() {
        return writeln!(out, "No game has been finished yet.");
    }
    let wide = kinds.iter().map(|stats| stats.kind.to_string().len()).max().unwrap_or(0);
    writeln!(out, "{:<wide$}  Games   Wins  Rate Streak (best)  3BV/s  Best time", "Board")?;
    for stats in kinds {
        let time = stats.best.first().map_or_else(|| "-".to_owned(), |entry| words::seconds(entry.time));
        let pace = stats.best_bbbv_per_second.map_or_else(|| "-".to_owned(), |pace| format!("{pace:.2}"));
        let (streak, rate) = (format!("{} ({})", stats.streak, stats.best_streak), stats.win_rate() * 100.0);
        writeln!(
            out,
            "{:<wide$} {:>6} {:>6} {rate:>4.0}% {streak:>13} {pace:>6} {time:>10}",
            stats.kind, stats.games, stats.wins
        )?;
    }
    Ok(())
}
