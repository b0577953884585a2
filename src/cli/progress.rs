//! `saolei progress`.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::io;
use std::time::SystemTime;

use serde::Serialize;

use strum::VariantArray;

use super::Failure;
use super::flags::whole;
use super::keys::{KindKeys, TimeKeys};
use super::lang::Lang;
use super::output::{Report, json_line, progress, with_stdout};
use crate::career::Progress;
use crate::host;
use crate::message::{Chance, Message};
use crate::play::{Answer, Headway, Query};
use crate::solver::{Cancel, LossKind};
use crate::store::Findings;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Only the last N finished games of each kind of board [default: all]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole(1_usize, 1_000_000_000))]
    last: Option<usize>,
    /// One JSON object for each kind of board
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    kind: KindKeys,
    games: usize,
    wins: usize,
    losses: BTreeMap<&'static str, usize>,
    #[serde(flatten)]
    time: TimeKeys,
    wasted_clicks: usize,
    advice: String,
}

pub(super) fn run(args: &Args, lang: Lang) -> Result<(), Failure> {
    let language = lang.for_output(args.json);
    let query = Query::Progress { last: args.last.unwrap_or(usize::MAX) };
    let bar = OnceCell::new();
    let report = |Headway { done, all }| bar.get_or_init(|| progress(all as u64)).set_position(done as u64);
    let findings = host::inquire(&mut host::store(), query, SystemTime::now(), &Cancel::default(), report)?;
    drop(bar);
    let Some(Findings { answer: Answer::Progress(kinds), damaged }) = findings else {
        unreachable!("nothing cancels the question");
    };
    with_stdout(|out| {
        for progress in &kinds {
            if !args.json {
                print(&mut Report { out, language }, progress)?;
                continue;
            }
            let line = Line {
                kind: progress.kind.into(),
                games: progress.games,
                wins: progress.wins,
                losses: LossKind::VARIANTS
                    .iter()
                    .map(|kind| (kind.into_str(), progress.losses.get(kind).copied().unwrap_or(0)))
                    .collect(),
                time: TimeKeys::of(Some(&progress.time_spent)),
                wasted_clicks: progress.wasted_clicks,
                advice: language.say(&progress.advice()),
            };
            json_line(out, &line)?;
        }
        if kinds.is_empty() && !args.json {
            Report { out, language }.line("", &Message::NoneFinished)?;
        }
        Ok(())
    })?;
    Failure::unless_whole(&damaged)
}

fn print(report: &mut Report<'_>, progress: &Progress) -> io::Result<()> {
    let (games, wins) = (progress.games, progress.wins);
    report.line("", &progress.kind.message())?;
    report.line("  ", &Message::RecordsGames { games, wins, rate: Chance(wins as f64 / games as f64) })?;
    if !progress.losses.is_empty() {
        report.line("  ", &Message::HowLost)?;
    }
    let row =
        |(&kind, count): (_, &usize)| vec!["  ".to_owned(), report.say(&Message::loss_kind(kind)), count.to_string()];
    let losses: Vec<_> = progress.losses.iter().map(row).collect();
    report.table(&losses, &[1])?;
    report.line("  ", &Message::WhereTimeGoes)?;
    report.time_spent(&progress.time_spent)?;
    report.line("  ", &Message::WastedClicks { wasted: progress.wasted_clicks, clicks: progress.clicks })?;
    report.line("  ", &progress.advice())?;
    writeln!(report.out)
}
