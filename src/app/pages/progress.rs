//! The page of what many games add up to, for each kind of board.

use std::time::SystemTime;

use super::charts::{self, TimePlot};
use super::kinds::Kinds;
use crate::app::Ink;
use crate::app::layout::{Column, Ui};
use crate::career::{BoardKind, Progress};
use crate::generate::Recipe;
use crate::message::{Chance, Date, Message};
use crate::raster::{Point, Rect, text_width};
use crate::rules::Millis;
use crate::text::dates;

/// The whole span of dates is cut into so many periods.
const PERIODS: usize = 36;

#[derive(Debug)]
pub(in crate::app) struct ProgressPage {
    playing: BoardKind,
    kinds: Kinds<Progress>,
}

impl ProgressPage {
    pub(super) fn new(playing: Recipe) -> Self {
        Self { playing: BoardKind::of(playing), kinds: Kinds::waiting() }
    }

    /// Opens at the most played kind of the board in hand, imported or not.
    pub(super) fn fill(&mut self, kinds: Vec<Progress>) {
        self.kinds = Kinds::new(kinds, |progress| progress.kind.dimensions == self.playing.dimensions);
    }

    pub(super) fn turn(&mut self, by: isize) {
        self.kinds.turn(by);
    }

    pub(super) fn show(&self, ui: &mut Ui, waiting: Option<&Message>) {
        self.kinds.show(ui, Message::ProgressTitle, waiting, |progress| progress.kind, leaf);
    }
}

fn leaf(column: &mut Column<'_>, progress: &Progress) {
    let (games, wins) = (progress.games, progress.wins);
    column.caption(&Message::RecordsGames { games, wins, rate: Chance(wins as f64 / games as f64) }, Ink::Print);
    column.gap();
    column.caption(&progress.advice(), Ink::Alert);
    column.gap();
    let how_lost = |column: &mut Column<'_>| {
        let losses: Vec<_> =
            progress.losses.iter().map(|(&kind, &count)| (Message::loss_kind(kind), count as u64)).collect();
        if games > wins {
            charts::bars(column, &Message::HowLost, &losses, (games - wins) as u64);
            column.gap();
        }
        let share = Chance(progress.wasted_clicks as f64 / progress.clicks.max(1) as f64);
        column.paragraph(&Message::WastedShare { share }, Ink::Print);
    };
    column.beside(charts::NARROWEST, how_lost, |column| charts::time_bars(column, &progress.time_spent));
    column.gap();
    if progress.times.is_empty() {
        return column.caption(&Message::NoTimes, Ink::Print);
    }
    let keys = [(Message::KeyMedian, Ink::Heading), (Message::PaceBest, Ink::Alert)];
    charts::heading(column, &Message::TimesOverMonths, &keys);
    months(column, &progress.times);
}

/// `times` are oldest first, and not empty.
fn months(column: &mut Column<'_>, times: &[(SystemTime, Millis)]) {
    let (first, last) = (times[0].0, times[times.len() - 1].0);
    let since = |date: SystemTime| date.duration_since(first).unwrap_or_default().as_secs_f64();
    let mut periods = vec![Vec::new(); PERIODS];
    for &(date, time) in times {
        periods[(since(date) / (since(last) + 1.0) * PERIODS as f64) as usize].push(time);
    }
    let mut marks = Vec::new();
    for (index, period) in periods.iter_mut().enumerate().filter(|(_, period)| !period.is_empty()) {
        period.sort_unstable();
        marks.push((index, [period[period.len() / 2], period[0]]));
    }
    let plot = TimePlot::new(column, marks.iter().map(|(_, [median, _])| *median).max().unwrap_or(0));
    for (series, ink) in [Ink::Heading, Ink::Alert].into_iter().enumerate() {
        let points: Vec<_> = marks.iter().map(|&(index, times)| plot.point(index, PERIODS, times[series])).collect();
        charts::curve(column.ui, &points, ink);
        for point in points {
            column.ui.fill(Rect::around(point, 1), ink);
        }
    }
    let [from, to] = [first, last].map(|date| dates::day(Date::of(date, column.ui.zone)));
    let y = column.take(column.style.line).y;
    column.ui.text(Point::new(plot.area.x, y), &from, Ink::Print);
    column.ui.text(Point::new(plot.area.right() - text_width(&to), y), &to, Ink::Print);
}
