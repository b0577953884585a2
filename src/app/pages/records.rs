//! The page of records for each kind of board, with a chart of times.

use super::charts;
use super::kinds::Kinds;
use crate::app::Ink;
use crate::app::ui::Ui;
use crate::career::{BoardKind, KindStats};
use crate::generate::Recipe;
use crate::message::{Chance, Date, Decimal, Message, Time};
use crate::play::Intent;
use crate::raster::{Extent, Point, Rect};
use crate::rules::Millis;
use crate::text::pad_left;

#[derive(Debug)]
pub(in crate::app) struct Records {
    playing: BoardKind,
    kinds: Kinds<KindStats>,
}

impl Records {
    pub(super) fn new(playing: Recipe) -> Self {
        Self { playing: BoardKind::of(playing), kinds: Kinds::waiting() }
    }

    /// The most played come first. It opens at the kind being played, or at one like it if only that has times.
    pub(super) fn fill(&mut self, mut kinds: Vec<KindStats>) {
        kinds.sort_by_key(|stats| std::cmp::Reverse(stats.games));
        let is_alike = |stats: &KindStats| stats.kind.dimensions == self.playing.dimensions;
        self.kinds = Kinds::new(kinds, |stats| (is_alike(stats), !stats.best.is_empty(), stats.kind == self.playing));
    }

    pub(super) fn turn(&mut self, by: isize) {
        self.kinds.turn(by);
    }

    pub(super) fn show(&self, ui: &mut Ui, waiting: Option<&Message>) {
        let Some((stats, room)) =
            self.kinds.show(ui, &Message::RecordsTitle, Extent::new(560, 400), waiting, |stats| stats.kind)
        else {
            return;
        };
        let middle = Point::new(room.centre().x, room.y + 8);
        let games = Message::RecordsGames { games: stats.games, wins: stats.wins, rate: Chance(stats.win_rate()) };
        ui.caption(middle.by(0, 20), &games, Ink::Print);
        let pace =
            stats.best_bbbv_per_second.map_or_else(|| "-".to_owned(), |pace| format!("{:.2}", Decimal::cut(pace).0));
        let streaks = Message::RecordsStreaks { streak: stats.streak, best: stats.best_streak, pace };
        ui.caption(middle.by(0, 20 + ui.line_height()), &streaks, Ink::Print);
        if stats.best.is_empty() {
            return ui.caption(room.centre(), &Message::NoTimes, Ink::Print);
        }
        ui.label(room.corner().by(4, 60), &Message::FastestWins, Ink::Heading);
        for (place, entry) in (1..).zip(&stats.best) {
            let time = pad_left(&ui.say(&Message::Seconds { time: Time(entry.time) }), 12);
            let text = format!(
                "{place}. {time}   3BV {:<6}  {}",
                entry.bbbv,
                ui.say(&Message::Moment { date: Date::of(entry.ended, ui.zone) })
            );
            ui.row(
                Rect::new(room.x, room.y + 58 + place * ui.row_height(), room.width, ui.row_height()),
                &text,
                Intent::Watch(entry.number).into(),
            );
        }
        ui.label(room.corner().by(4, ui.font.pick(156, 168)), &Message::LatestTimes, Ink::Heading);
        let top = ui.font.pick(176, 192);
        chart(ui, Rect::new(room.x + 72, room.y + top, room.width - 80, room.height - top - 12), &stats.recent);
    }
}

fn chart(ui: &mut Ui, plot: Rect, times: &[Millis]) {
    let height_of = charts::time_axis(ui, plot, times.iter().copied().max().unwrap_or(0));
    let count = times.len() as i32;
    let points: Vec<_> = (0..)
        .zip(times)
        .map(|(index, &time)| Point::new(plot.x + plot.width * (2 * index + 1) / (2 * count), height_of(time)))
        .collect();
    charts::curve(ui, &points, Ink::Heading);
    for (&point, time) in points.iter().zip(times) {
        ui.fill(Rect::around(point, 2), if Some(time) == times.iter().min() { Ink::Alert } else { Ink::Heading });
    }
}
