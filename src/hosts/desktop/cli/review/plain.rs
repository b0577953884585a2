//! A review for people to read.

use std::ffi::OsStr;
use std::io;

use super::Played;
use crate::engine::clicks::{ClickReview, FewestClicks};
use crate::engine::rules::{Bbbv, Millis, Minefield, human_zini, zini};
use crate::engine::solver::Verdict;
use crate::hosts::desktop::cli::label::label;
use crate::hosts::desktop::cli::output::Report;
use crate::midend::message::{Message, Time};
use crate::midend::text::pad_left;

pub(super) fn print(
    report: &mut Report<'_>,
    argument: &OsStr,
    field: &Minefield,
    played: Option<&Played>,
    fewest: Option<&FewestClicks>,
) -> io::Result<()> {
    let Bbbv { total: bbbv, openings, islands, .. } = Bbbv::of(field);
    let board = Message::BoardWith { size: field.size(), mines: field.mines() }.into();
    report.line(&format!("{}: ", label(argument)), &Message::ReportBoard { board, bbbv, openings, islands })?;
    if let Some(played) = played {
        print_play(report, played)?;
        print_loss(report, played)?;
    }
    if let Some(fewest) = fewest {
        print_clicks(report, fewest, played)?;
    }
    writeln!(report.out)
}

fn print_clicks(report: &mut Report<'_>, fewest: &FewestClicks, played: Option<&Played>) -> io::Result<()> {
    report.line("  ", &Message::fewest_clicks(fewest))?;
    report.line("  ", &Message::Hindsight)?;
    let savings = played.map(|played| ClickReview::of(&played.record).savings).unwrap_or_default();
    for saving in savings.iter().take(ClickReview::LISTED) {
        let said = Message::GuessAt { cell: saving.number, guess: Message::saving(saving).into() };
        report.line(&at(report, saving.time), &said)?;
    }
    Ok(())
}

/// A time, as the start of a line.
fn at(report: &Report<'_>, time: Millis) -> String {
    format!("  {}  ", pad_left(&report.say(&Message::Seconds { time: Time(time) }), 11))
}

fn print_play(report: &mut Report<'_>, Played { undos, figures, review, record }: &Played) -> io::Result<()> {
    let (undos, status, score) = (*undos, figures.status, figures.score);
    let result = Message::result(status).into();
    report.line("  ", &Message::ReportResult { result, score: Message::score(score, status).into() })?;
    let clicks = score.clicks;
    report.line("  ", &Message::ReportClicks { left: clicks.left, right: clicks.right, double: clicks.double })?;
    for line in Message::community(*figures, zini(&record.field), human_zini(&record.field)) {
        report.line("  ", &line)?;
    }
    if let Some(spent) = review.time_spent.filter(|spent| spent.total() > 0) {
        report.line("  ", &Message::WhereTimeGoes)?;
        report.time_spent(&spent)?;
    }
    if undos > 0 {
        report.line("  ", &Message::ReportUndone { moves: undos })?;
    }
    report.line("  ", &Message::luck(review))?;
    for &guess in &review.guesses {
        report.line(
            &at(report, guess.time),
            &Message::GuessAt { cell: guess.cell, guess: Message::guess(guess).into() },
        )?;
    }
    if !review.hesitations.is_empty() {
        report.line("  ", &Message::ReportHesitations)?;
    }
    review.hesitations.iter().try_for_each(|wait| report.line(&at(report, wait.from), &Message::hesitation(wait)))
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
    for sentence in loss.missed.iter().flat_map(|proof| Message::proof(proof, before.view())) {
        report.line("    ", &sentence)?;
    }
    if let Verdict::ForcedGuess { best: Some(best), .. } = loss.verdict {
        report
            .line("    ", &Message::ReportBestWas { cell: best.cell, reason: Message::reason(best.reason).into() })?;
    }
    Ok(())
}
