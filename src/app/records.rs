//! The page of records for each kind of board, with a chart of times.

use super::Ink;
use super::command::Command;
use super::ui::{LINE, Ui};
use crate::generate::Recipe;
use crate::play::{BoardKind, KindStats, Query, words};
use crate::raster::{Extent, Point, Rect, text_width};
use crate::rules::Millis;
use crate::solver::percent;

#[derive(Debug, Default)]
pub(super) struct Records {
    /// `None` until the store has answered.
    kinds: Option<Vec<KindStats>>,
    shown: usize,
}

impl Records {
    /// Opens at the kind being played.
    pub(super) fn fill(&mut self, kinds: Vec<KindStats>, playing: Recipe) {
        self.shown = kinds.iter().position(|stats| stats.kind == BoardKind::of(playing)).unwrap_or(0);
        self.kinds = Some(kinds);
    }

    pub(super) fn turn(&mut self, by: isize) {
        let count = self.kinds.as_ref().map_or(0, Vec::len).max(1);
        self.shown = (self.shown as isize + by).rem_euclid(count as isize) as usize;
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let kinds = self.kinds.as_deref().unwrap_or_default();
        let choices = [("< Board", Command::Turn(-1)), ("Close", Command::ClosePage), ("Board >", Command::Turn(1))];
        let room =
            ui.dialog("Best times", Extent::new(560, 400), if kinds.len() > 1 { &choices } else { &choices[1..2] });
        let Some(stats) = kinds.get(self.shown) else {
            return ui.centred(
                room.centre(),
                if self.kinds.is_some() { "No game has been finished yet." } else { "" },
                Ink::Print,
            );
        };
        let middle = Point::new(room.centre().x, room.y + 8);
        ui.centred(middle, &format!("{}  ({} of {})", stats.kind, self.shown + 1, kinds.len()), Ink::Heading);
        let pace = stats.best_bbbv_per_second.map_or_else(|| "-".to_owned(), |pace| format!("{pace:.2}"));
        ui.centred(
            middle.by(0, 20),
            &format!("Games {}   Wins {}   Win rate {}", stats.games, stats.wins, percent(stats.win_rate())),
            Ink::Print,
        );
        ui.centred(
            middle.by(0, 20 + LINE),
            &format!("Streak {}   Best streak {}   Best 3BV/s {pace}", stats.streak, stats.best_streak),
            Ink::Print,
        );
        if stats.best.is_empty() {
            return ui.centred(room.centre(), "A win with no help and no break sets a time.", Ink::Print);
        }
        ui.text(room.corner().by(4, 60), "Fastest wins (click one to watch it)", Ink::Heading);
        for (place, entry) in (1..).zip(&stats.best) {
            let text = format!(
                "{place}. {:>12}   3BV {:<6}  {} UTC",
                words::seconds(entry.time),
                entry.bbbv,
                words::date(entry.ended)
            );
            ui.row(
                Rect::new(room.x, room.y + 58 + place * 14, room.width, 14),
                &text,
                Command::Ask(Query::Watch(entry.number)),
            );
        }
        ui.text(room.corner().by(4, 156), "Times of the latest wins, oldest first", Ink::Heading);
        chart(ui, Rect::new(room.x + 72, room.y + 176, room.width - 80, room.height - 188), &stats.recent);
    }
}

fn chart(ui: &mut Ui, plot: Rect, times: &[Millis]) {
    // An even number of seconds, so that the middle line is a whole one too.
    let top = times.iter().max().map_or(1, |&slowest| slowest / 2000 + 1) * 2000;
    let height_of = |time: Millis| plot.bottom() - (time as f64 / top as f64 * f64::from(plot.height)) as i32;
    for time in [0, top / 2, top] {
        let label = format!("{} s", time / 1000);
        ui.text(Point::new(plot.x - 8 - text_width(&label), height_of(time) - 4), &label, Ink::Print);
        ui.fill(Rect { y: height_of(time), height: 1, ..plot }, if time == 0 { Ink::Print } else { Ink::Faint });
    }
    let count = times.len() as i32;
    let points: Vec<_> = (0..)
        .zip(times)
        .map(|(index, &time)| Point::new(plot.x + plot.width * (2 * index + 1) / (2 * count), height_of(time)))
        .collect();
    for pair in points.windows(2) {
        ui.line(pair[0], pair[1], Ink::Heading);
    }
    for (&point, time) in points.iter().zip(times) {
        ui.fill(Rect::around(point, 2), if Some(time) == times.iter().min() { Ink::Alert } else { Ink::Heading });
    }
}
