//! `saolei history`.

use std::io::{self, Write};

use serde::Serialize;

use super::Failure;
use super::lang::Lang;
use super::output::{Report, json_line, with_stdout};
use crate::hosts::desktop::system;
use crate::midend::career::{self, GameEntry, Measure};
use crate::midend::message::{Date, Message, Time};
use crate::midend::text::dates;

#[derive(clap::Args)]
pub(super) struct Args {
    /// One JSON object a game
    #[arg(long)]
    json: bool,
    /// Comma-separated values, with a header
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

/// The names of `Line`'s fields, for a file with no lines to take them from.
const HEADER: &str =
    "number,ended,result,width,height,mines,time_ms,bbbv,assisted,resumed,no_guess,guess_rule,source,logic";

#[derive(Serialize)]
struct Line {
    number: u64,
    ended: String,
    result: &'static str,
    width: usize,
    height: usize,
    mines: usize,
    time_ms: u64,
    bbbv: usize,
    assisted: bool,
    resumed: bool,
    no_guess: bool,
    guess_rule: &'static str,
    source: &'static str,
    logic: Option<&'static str>,
}

impl From<&GameEntry> for Line {
    fn from(entry: &GameEntry) -> Self {
        Self {
            number: entry.number,
            ended: dates::for_scripts(entry.ended),
            result: entry.standing.result().result(),
            width: entry.kind.dimensions.size.width(),
            height: entry.kind.dimensions.size.height(),
            mines: entry.mines,
            time_ms: entry.time,
            bbbv: entry.bbbv,
            assisted: entry.standing.is_assisted(),
            resumed: entry.standing.resumed,
            no_guess: entry.kind.no_guess.is_on(),
            guess_rule: entry.kind.guess_rule.into_str(),
            source: entry.kind.source.into_str(),
            logic: entry.kind.no_guess.grade().map(Into::into),
        }
    }
}

pub(super) fn run(args: &Args, lang: Lang) -> Result<(), Failure> {
    let language = lang.for_output(args.json || args.csv);
    let mut listing = system::store().entries()?;
    career::part_by_source(&mut listing.items);
    let entries = &career::history(&listing.items);
    let mut lines = entries.iter().map(Line::from);
    with_stdout(|out| {
        if args.json {
            lines.try_for_each(|line| json_line(out, &line))?;
        } else if args.csv {
            let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
            csv.write_record(HEADER.split(','))
                .and_then(|()| lines.try_for_each(|line| csv.serialize(line)))
                .map_err(Failure::other)?;
            out.write_all(&csv.into_inner().map_err(Failure::other)?)?;
        } else {
            table(&mut Report { out, language }, entries)?;
        }
        Ok(())
    })?;
    Failure::unless_whole(&listing.damaged)
}

fn table(report: &mut Report<'_>, entries: &[GameEntry]) -> io::Result<()> {
    if entries.is_empty() {
        return report.line("", &Message::NonePlayed);
    }
    let say = |message| report.say(&message);
    let mut rows = vec![vec![
        say(Message::ColumnGame),
        say(Message::ColumnEnded),
        say(Message::ColumnBoard),
        say(Message::ColumnResult),
        say(Message::ReportTime),
        "3BV".to_owned(),
        say(Message::MeasurePace),
        String::new(),
    ]];
    for entry in entries {
        rows.push(vec![
            entry.number.to_string(),
            say(Message::Moment { date: Date::of(entry.ended, system::ZONE) }),
            say(entry.kind.message()),
            say(Message::result(entry.standing.result())),
            say(Message::Seconds { time: Time(entry.time) }),
            entry.bbbv.to_string(),
            say(Measure::Pace.figure(entry.bbbv_per_second())),
            entry.standing.mark().map(say).unwrap_or_default(),
        ]);
    }
    report.table(&rows, &[1, 2, 3, 7])
}
