//! `saolei progress`.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::io;
use std::time::SystemTime;

use serde::Serialize;

use strum::VariantArray;

use super::Failure;
use super::flags::{one_of, size, whole};
use super::keys::{KindKeys, TimeKeys};
use super::lang::Lang;
use super::output::{Report, json_line, progress, with_stdout};
use crate::engine::cancel::Cancel;
use crate::engine::generate::Level;
use crate::engine::rules::Size;
use crate::engine::solver::LossKind;
use crate::hosts::desktop::system::{self, ThisMachine};
use crate::hosts::worker::review_next_batch;
use crate::midend::career::{KindProgress, Measure, Month, Scope};
use crate::midend::job::{GetProgress, Progress, Query, Work};
use crate::midend::message::Message;
use crate::midend::store::{Answer, RunningQuery};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Only the boards of this level
    #[arg(long, ignore_case = true, conflicts_with = "size", value_parser = one_of::<Level>())]
    level: Option<Level>,
    /// Only the boards of this size, with any number of mines
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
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
    months: Vec<MonthLine>,
}

#[derive(Serialize)]
struct MonthLine {
    month: String,
    games: usize,
    wins: usize,
    median_time_ms: Option<u64>,
    median_bbbv_per_s: Option<f64>,
    median_efficiency: Option<f64>,
}

impl MonthLine {
    fn of(month @ Month { totals, .. }: &Month) -> Self {
        Self {
            month: month.name(),
            games: totals.games,
            wins: totals.wins,
            median_time_ms: totals.measure(Measure::Time).map(|time| time.round() as u64),
            median_bbbv_per_s: totals.measure(Measure::Pace),
            median_efficiency: totals.measure(Measure::Efficiency),
        }
    }
}

pub(super) fn run(args: &Args, lang: Lang) -> Result<(), Failure> {
    let language = lang.for_output(args.json);
    let scope = Scope {
        dimensions: args.level.map(Level::dimensions),
        size: args.size,
        last: args.last.unwrap_or(usize::MAX),
        by_source: true,
    };
    let (mut store, bar) = (system::store(), OnceCell::new());
    let mut query = RunningQuery::begin(&mut store, Query::GetProgress(GetProgress { scope }))?;
    while let Some(Progress { done, all }) =
        review_next_batch(&mut query, &mut store, &ThisMachine, &Cancel::default())?
    {
        bar.get_or_init(|| progress(all as u64)).set_position(done as u64);
    }
    drop(bar);
    let Answer { output, damaged } = query.answer(&mut store, SystemTime::now(), system::ZONE)?;
    let kinds = GetProgress::own_output(output).unwrap_or_default();
    with_stdout(|out| {
        for progress @ KindProgress { all, .. } in &kinds {
            if !args.json {
                print(&mut Report { out, language }, progress)?;
                continue;
            }
            let line = Line {
                kind: progress.kind.into(),
                games: all.games,
                wins: all.wins,
                losses: LossKind::VARIANTS
                    .iter()
                    .map(|kind| (kind.into_str(), all.losses.get(kind).copied().unwrap_or(0)))
                    .collect(),
                time: TimeKeys::of(Some(&all.time_spent)),
                wasted_clicks: all.wasted_clicks,
                advice: language.say(&progress.advice.message),
                months: progress.months.iter().map(MonthLine::of).collect(),
            };
            json_line(out, &line)?;
        }
        if kinds.is_empty() && !args.json {
            let is_narrowed = args.level.is_some() || args.size.is_some();
            Report { out, language }
                .line("", &if is_narrowed { Message::NoneSelected } else { Message::NoneFinished })?;
        }
        Ok(())
    })?;
    Failure::unless_whole(&damaged)
}

fn print(report: &mut Report<'_>, progress: &KindProgress) -> io::Result<()> {
    let all = &progress.all;
    report.line("", &progress.kind.message())?;
    report.line("  ", &all.message())?;
    let measures = Measure::VARIANTS.iter().map(|&measure| measure.name());
    let headings = [Message::ColumnMonth, Message::ColumnGames].into_iter().chain(measures);
    let mut months = vec![headings.map(|heading| report.say(&heading)).collect::<Vec<_>>()];
    for month @ Month { totals, .. } in &progress.months {
        let figures = Measure::VARIANTS.iter().map(|&measure| report.say(&measure.figure(totals.measure(measure))));
        months.push([month.name(), totals.games.to_string()].into_iter().chain(figures).collect());
    }
    months.iter_mut().for_each(|row| row.insert(0, "  ".to_owned()));
    report.table(&months, &[1])?;
    if !all.losses.is_empty() {
        report.line("  ", &Message::HowLost)?;
    }
    let row = |(way, games): (_, usize)| vec!["  ".to_owned(), report.say(&way), games.to_string()];
    let losses: Vec<_> = all.ways_of_losing().into_iter().map(row).collect();
    report.table(&losses, &[1])?;
    report.line("  ", &Message::WhereTimeGoes)?;
    report.time_spent(&all.time_spent)?;
    report.line("  ", &Message::WastedClicks { wasted: all.wasted_clicks, clicks: all.clicks })?;
    report.line("  ", &progress.advice.message)?;
    writeln!(report.out)
}
