//! The page of what many games add up to, for each kind of board.

use std::time::SystemTime;

use super::charts;
use super::kinds::Kinds;
use crate::app::Ink;
use crate::app::ui::Ui;
use crate::career::{BoardKind, Progress};
use crate::generate::Recipe;
use crate::message::{Chance, Date, Message};
use crate::raster::{Extent, Point, Rect, text_width};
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
        let Some((progress, room)) =
            self.kinds.show(ui, &Message::ProgressTitle, Extent::new(632, 444), waiting, |progress| progress.kind)
        else {
            return;
        };
        let (games, wins, line) = (progress.games, progress.wins, ui.line_height());
        let middle = Point::new(room.centre().x, room.y + 8);
        ui.caption(
            middle.by(0, line),
            &Message::RecordsGames { games, wins, rate: Chance(wins as f64 / games as f64) },
            Ink::Print,
        );
        for (row, text) in (0..).zip(ui.wrap(&progress.advice(), room.width)) {
            ui.centred(middle.by(0, (2 + row) * line + 6), &text, Ink::Alert);
        }

        let half = Rect::new(room.x, room.y + 4 * line + 16, room.width / 2 - 8, 0);
        let losses: Vec<_> =
            progress.losses.iter().map(|(&kind, &count)| (Message::loss_kind(kind), count as u64)).collect();
        if games > wins {
            charts::bars(ui, half, &Message::HowLost, &losses, (games - wins) as u64);
        }
        charts::time_bars(ui, half.moved(room.width / 2 + 8, 0), &progress.time_spent);
        ui.label(
            half.corner().by(0, 7 * line),
            &Message::WastedShare { share: Chance(progress.wasted_clicks as f64 / progress.clicks.max(1) as f64) },
            Ink::Print,
        );

        let top = half.y + 8 * line + 10;
        if progress.times.is_empty() {
            return ui.caption(Point::new(middle.x, top + 40), &Message::NoTimes, Ink::Print);
        }
        ui.label(Point::new(room.x, top), &Message::TimesOverMonths, Ink::Heading);
        ui.label(Point::new(room.right() - 136, top), &Message::KeyMedian, Ink::Heading);
        ui.label(Point::new(room.right() - 64, top), &Message::PaceBest, Ink::Alert);
        months(
            ui,
            Rect::new(room.x + 72, top + line + 8, room.width - 80, room.bottom() - top - line - 34),
            &progress.times,
        );
    }
}

/// `times` are oldest first, and not empty.
fn months(ui: &mut Ui, plot: Rect, times: &[(SystemTime, Millis)]) {
    let (first, last) = (times[0].0, times[times.len() - 1].0);
    let since = |date: SystemTime| date.duration_since(first).unwrap_or_default().as_secs_f64();
    let mut periods = vec![Vec::new(); PERIODS];
    for &(date, time) in times {
        periods[(since(date) / (since(last) + 1.0) * PERIODS as f64) as usize].push(time);
    }
    let mut marks = Vec::new();
    for (index, period) in (0..).zip(&mut periods).filter(|(_, period)| !period.is_empty()) {
        period.sort_unstable();
        marks.push((
            plot.x + plot.width * (2 * index + 1) / (2 * PERIODS as i32),
            [period[period.len() / 2], period[0]],
        ));
    }
    let height_of = charts::time_axis(ui, plot, marks.iter().map(|(_, [median, _])| *median).max().unwrap_or(0));
    for (series, ink) in [Ink::Heading, Ink::Alert].into_iter().enumerate() {
        let points: Vec<_> = marks.iter().map(|&(x, times)| Point::new(x, height_of(times[series]))).collect();
        charts::curve(ui, &points, ink);
        for point in points {
            ui.fill(Rect::around(point, 1), ink);
        }
    }
    let [from, to] = [first, last].map(|date| dates::day(Date::of(date, ui.zone)));
    ui.text(Point::new(plot.x, plot.bottom() + 10), &from, Ink::Print);
    ui.text(Point::new(plot.right() - text_width(&to), plot.bottom() + 10), &to, Ink::Print);
}
