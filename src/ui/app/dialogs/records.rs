//! The dialog of records for each kind of board, with a chart of times.

use super::Dialog;
use super::charts::{self, Plot};
use super::kinds::KindPages;
use crate::engine::rules::Millis;
use crate::engine::sorting::SharedSort;
use crate::midend::career::{BoardKind, KindStats, Measure};
use crate::midend::job::{self, Pending};
use crate::midend::message::{Chance, Date, Decimal, Message, Time};
use crate::midend::play::{Intent, Midend};
use crate::ui::app::Ink;
use crate::ui::app::layout::{Align, Column, Field, Row, Table, Ui};
use crate::ui::raster::Rect;

#[derive(Debug)]
pub(super) struct RecordsDialog {
    playing: BoardKind,
    loading: Pending<job::GetStats>,
    kinds: KindPages<KindStats>,
}

impl RecordsDialog {
    pub(super) fn new(midend: &mut Midend) -> Self {
        Self {
            playing: BoardKind::of(midend.next_recipe()),
            loading: midend.jobs().start(job::GetStats {}),
            kinds: KindPages::waiting(),
        }
    }
}

impl Dialog for RecordsDialog {
    fn show(&self, ui: &mut Ui, midend: &Midend) {
        self.kinds.show(ui, Message::RecordsTitle, midend, |stats| stats.kind, show_kind);
    }

    /// The most played kinds come first. It opens at the kind being played, or at one like it if only that has times.
    fn poll(&mut self) {
        let Some(mut kinds) = self.loading.take() else { return };
        kinds.order_by_key(|stats| std::cmp::Reverse(stats.games));
        let is_alike = |stats: &KindStats| stats.kind.dimensions == self.playing.dimensions;
        self.kinds =
            KindPages::new(kinds, |stats| (is_alike(stats), !stats.best.is_empty(), stats.kind == self.playing));
    }

    fn turn(&mut self, by: isize, _: &mut Midend) {
        self.kinds.turn(by);
    }

    fn lists_games(&self) -> bool {
        true
    }
}

fn show_kind(column: &mut Column<'_>, stats: &KindStats) {
    column.gap();
    let games = Message::RecordsGames { games: stats.games, wins: stats.wins, rate: Chance(stats.win_rate()) };
    column.caption(&games, Ink::Print);
    let pace = stats.best_bbbv_per_second.map_or_else(|| "-".to_owned(), |pace| format!("{:.2}", Decimal::cut(pace).0));
    column.caption(&Message::RecordsStreaks { streak: stats.streak, best: stats.best_streak, pace }, Ink::Print);
    column.gap();
    if stats.best.is_empty() {
        return column.caption(&Message::NoTimes, Ink::Print);
    }
    column.paragraph(&Message::FastestWins, Ink::Heading);
    column.table(fastest(column.ui, stats));
    column.gap();
    column.paragraph(&Message::LatestTimes, Ink::Heading);
    chart(column, &stats.recent);
}

fn fastest(ui: &Ui, stats: &KindStats) -> Table {
    let rows = (1..).zip(&stats.best).map(|(place, entry)| {
        let texts = [
            format!("{place}."),
            ui.say(&Message::Seconds { time: Time(entry.time) }),
            format!("3BV {}", entry.bbbv),
            ui.say(&Message::Moment { date: Date::of(entry.ended, ui.zone) }),
        ];
        Row { fields: texts.map(Field::Text).into(), command: Some(Intent::Watch(entry.number).into()) }
    });
    let columns =
        [Align::Left, Align::Right, Align::Left, Align::Left].map(|align| (Field::Text(String::new()), align));
    Table { columns: columns.into(), rows: rows.collect() }
}

fn chart(column: &mut Column<'_>, times: &[Millis]) {
    let plot = Plot::new(column, Measure::Time, 0.0, times.iter().copied().max().unwrap_or(0) as f64, 110);
    let point = |(index, &time): (usize, &Millis)| plot.point((index as f64 + 0.5) / times.len() as f64, time as f64);
    let points: Vec<_> = times.iter().enumerate().map(point).collect();
    charts::curve(column.ui, &points, Ink::Heading);
    for (&point, time) in points.iter().zip(times) {
        if Some(time) == times.iter().min() {
            charts::record(column.ui, point);
        } else {
            column.ui.fill(Rect::around(point, 2), Ink::Heading);
        }
    }
}
