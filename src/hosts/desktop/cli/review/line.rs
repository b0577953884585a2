//! A review for scripts: a JSON object, or its flat figures as a line of CSV.

use std::ffi::OsStr;
use std::io::Write;

use serde::Serialize;
use serde_json::Value;

use strum::VariantArray;

use super::Played;
use crate::engine::clicks::FewestClicks;
use crate::engine::rules::{Bbbv, Challenge, Minefield, Move, human_zini, zini};
use crate::engine::solver::StepKind;
use crate::hosts::desktop::cli::Failure;
use crate::hosts::desktop::cli::keys::TimeKeys;
use crate::hosts::desktop::cli::label::printable;
use crate::hosts::desktop::cli::output::Xy;
use crate::midend::format;
use crate::midend::message::Message;
use crate::midend::text::Language;

/// These keys make the first columns. A list is given by its length.
const COLUMNS: &str = "file,width,height,mines,bbbv,openings,islands,zini,human_zini,result,time_ms,bbbv_solved,left,\
    right,double,effective_clicks,path_px,stnb,rqp,estimated_time_ms,started,no_flags,guesses,survival,verdict";

#[derive(Serialize)]
pub(super) struct Line {
    file: String,
    width: usize,
    height: usize,
    mines: usize,
    mine_cells: Vec<Xy>,
    bbbv: usize,
    openings: usize,
    islands: usize,
    zini: usize,
    human_zini: usize,
    #[serde(flatten)]
    replay: Option<ReplayKeys>,
    #[serde(flatten)]
    clicks: Option<ClickKeys>,
}

#[derive(Serialize)]
struct ClickKeys {
    fewest_clicks: usize,
    fewest_proved: bool,
    click_path: Vec<(&'static str, usize, usize)>,
}

impl ClickKeys {
    const COLUMNS: [&str; 2] = ["fewest_clicks", "fewest_proved"];

    fn of(FewestClicks { path, is_proved }: &FewestClicks) -> Self {
        let name = |play| match play {
            Move::Open(_) => "open",
            Move::Chord(_) => "chord",
            _ => "flag",
        };
        let click_path = path.iter().map(|&play| (name(play), play.cell().x, play.cell().y)).collect();
        Self { fewest_clicks: path.len(), fewest_proved: *is_proved, click_path }
    }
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
    effective_clicks: usize,
    path_px: f64,
    stnb: Option<f64>,
    rqp: Option<f64>,
    estimated_time_ms: Option<u64>,
    started: Option<String>,
    no_flags: bool,
    challenge: Option<String>,
    #[serde(flatten)]
    time: TimeKeys,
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

impl Line {
    pub(super) fn of(
        argument: &OsStr,
        field: &Minefield,
        played: Option<&Played>,
        fewest: Option<&FewestClicks>,
        language: Language,
    ) -> Self {
        let Bbbv { total, openings, islands, .. } = Bbbv::of(field);
        Self {
            file: argument.to_string_lossy().into(),
            width: field.size().width(),
            height: field.size().height(),
            mines: field.mines(),
            mine_cells: field.mine_cells().map(Xy).collect(),
            bbbv: total,
            openings,
            islands,
            zini: zini(field),
            human_zini: human_zini(field),
            replay: played.map(|played| ReplayKeys::of(played, language)),
            clicks: fewest.map(ClickKeys::of),
        }
    }

    pub(super) fn write_csv_header(out: &mut impl Write, has_clicks: bool) -> Result<(), Failure> {
        let spent: String = spent_names().map(|name| format!(",{name}_count,{name}_time_ms")).collect();
        let clicks = if has_clicks { format!(",{}", ClickKeys::COLUMNS.join(",")) } else { String::new() };
        Ok(writeln!(out, "{COLUMNS}{spent}{clicks}")?)
    }

    pub(super) fn write_csv(&self, out: &mut impl Write) -> Result<(), Failure> {
        let line = serde_json::to_value(self).map_err(Failure::other)?;
        let text = |value: &Value| match value {
            Value::Null => String::new(),
            Value::String(text) => as_plain_text(text),
            Value::Array(list) => list.len().to_string(),
            figure => figure.to_string(),
        };
        let mut cells: Vec<_> = COLUMNS.split(',').map(|key| text(&line[key])).collect();
        for name in spent_names() {
            let spent = line.get(name).unwrap_or(&line["steps"][name]);
            let none = if line["steps"].is_null() { "" } else { "0" };
            cells.extend(["count", "time_ms"].map(|key| spent.get(key).map_or_else(|| none.to_owned(), text)));
        }
        if self.clicks.is_some() {
            cells.extend(ClickKeys::COLUMNS.map(|key| text(&line[key])));
        }
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(cells).map_err(Failure::other)?;
        Ok(csv.flush()?)
    }
}

/// A spreadsheet takes a cell that begins with one of these signs for a formula, unless an apostrophe comes first.
fn as_plain_text(text: &str) -> String {
    let is_formula = text != "-" && text.trim_start().starts_with(['=', '+', '-', '@']);
    printable(&if is_formula { format!("'{text}") } else { text.to_owned() })
}

fn spent_names() -> impl Iterator<Item = &'static str> {
    StepKind::VARIANTS.iter().map(|kind| kind.into_str()).chain(["jumps"])
}

impl ReplayKeys {
    fn of(Played { record, figures, review, .. }: &Played, language: Language) -> Self {
        let score = figures.score;
        let guesses = review.guesses.iter().map(|guess| Guess {
            time_ms: guess.time,
            cell: Xy(guess.cell),
            risk: guess.risk,
            safe_available: guess.safe_available,
            forced: guess.risk.map(|_| guess.forced),
        });
        let hesitations = review.hesitations.iter().map(|wait| Hesitation {
            time_ms: wait.from,
            length_ms: wait.length,
            text: language.say(&Message::hesitation(wait)),
        });
        Self {
            result: figures.status.result(),
            time_ms: score.time,
            bbbv_solved: score.bbbv.solved,
            left: score.clicks.left,
            right: score.clicks.right,
            double: score.clicks.double,
            guesses: guesses.collect(),
            survival: review.survival,
            hesitations: hesitations.collect(),
            verdict: review.loss.as_ref().map(|loss| loss.verdict.kind().into_str()),
            effective_clicks: figures.effective_clicks,
            path_px: figures.path,
            stnb: figures.stnb(),
            rqp: figures.rqp(),
            estimated_time_ms: figures.estimated_time(),
            started: record.origin.started.and_then(format::rfc_3339),
            no_flags: figures.no_flags,
            challenge: Challenge::of(record).as_ref().map(format::challenge::write),
            time: TimeKeys::of(review.time_spent.as_ref()),
        }
    }
}
