//! The latest month beside the one before, and the best games beside the rest.

use strum::VariantArray;

use super::charts;
use crate::engine::solver::{Reach, Spent, StepKind};
use crate::midend::career::{KindProgress, Measure, Totals};
use crate::midend::message::{Decimal, Message};
use crate::ui::app::Ink;
use crate::ui::app::layout::{Column, GAP};
use crate::ui::raster::{Point, text_width};

/// A column's heading, and its games.
type Side<'a> = (String, &'a Totals);

pub(super) fn show(column: &mut Column<'_>, progress: &KindProgress) {
    let months = progress.months.iter().skip(progress.months.len().saturating_sub(2));
    let months: Vec<_> = months.map(|month| (month.name(), &month.totals)).collect();
    let wins = [(Message::ColumnRest, &progress.rest), (Message::ColumnBest, &progress.best)];
    let wins = wins.map(|(heading, totals)| (column.ui.say(&heading), totals));
    column.beside(
        charts::NARROWEST,
        |column| table(column, &Message::ByMonth, &months),
        |column| table(column, &Message::ByPace, &wins),
    );
    column.gap();
    column.paragraph(&Message::CompareKey, Ink::Print);
}

fn table(column: &mut Column<'_>, title: &Message, sides: &[Side<'_>]) {
    let figures: Vec<_> = sides.iter().map(|(_, totals)| figures(totals)).collect();
    let headings: Vec<_> = sides.iter().map(|(heading, _)| heading.clone()).collect();
    line(column, title, &headings, Ink::Heading);
    for (row, (name, _)) in figures[0].iter().enumerate() {
        let texts: Vec<_> = figures.iter().map(|side| column.ui.say(&side[row].1)).collect();
        line(column, name, &texts, Ink::Print);
    }
}

/// The figures stand at the right, each under its heading.
fn line(column: &mut Column<'_>, name: &Message, figures: &[String], ink: Ink) {
    let room = column.take(column.style.line);
    column.ui.text(room.corner(), &column.ui.say(name), ink);
    let pitch = text_width("2026-12") + 2 * GAP;
    for (nth, figure) in (0..).zip(figures.iter().rev()) {
        column.ui.text(Point::new(room.right() - GAP / 2 - nth * pitch - text_width(figure), room.y), figure, ink);
    }
}

fn figures(totals: &Totals) -> Vec<(Message, Message)> {
    let spent = &totals.time_spent;
    let each = |spent: Spent| match spent.each() {
        Some(time) => Message::RoughSeconds { seconds: Decimal(time / 1000.0, 2) },
        None => Measure::Time.figure(None),
    };
    let mut figures = vec![(Message::ColumnGames, Message::Verbatim { text: totals.games.to_string() })];
    figures.extend(Measure::VARIANTS.iter().map(|&measure| (measure.name(), measure.figure(totals.measure(measure)))));
    figures.extend(Reach::VARIANTS.iter().map(|&reach| (Message::reach(reach), each(spent.on_basic(reach)))));
    let others = [
        (Message::KindPattern, spent.on_patterns()),
        (Message::KindGuess, spent.on(StepKind::Guess)),
        (Message::KindFlag, spent.flags),
    ];
    figures.extend(others.map(|(name, spent)| (name, each(spent))));
    figures
}
