//! Bars and axes that several pages share.

use crate::app::Ink;
use crate::app::layout::{Column, GAP, Ui};
use crate::message::Message;
use crate::raster::{GLYPH, Point, Rect, text_width};
use crate::rules::Millis;
use crate::solver::TimeSpent;

/// A chart that is narrower than this goes under its neighbour.
pub(super) const NARROWEST: i32 = 32 * GLYPH;

/// A heading, and a bar for each share of `whole`.
pub(super) fn bars(column: &mut Column<'_>, heading: &Message, shares: &[(Message, u64)], whole: u64) {
    column.paragraph(heading, Ink::Heading);
    let labels = shares.iter().map(|(name, _)| text_width(&column.ui.say(name))).max().unwrap_or(0) + GAP;
    let longest = column.width - labels - text_width(" 100%");
    for (name, part) in shares {
        let share = (*part as f64 / whole.max(1) as f64).min(1.0);
        let (room, length) = (column.take(column.style.line), (share * f64::from(longest)).ceil() as i32);
        let left = Point::new(room.x, room.y + column.style.font.height() / 2);
        column.ui.label(left, &column.ui.say(name), Ink::Print);
        let ink = if *name == Message::KindJumps { Ink::Alert } else { Ink::Heading };
        column.ui.fill(Rect::new(left.x + labels, left.y - 4, length, 7), ink);
        column.ui.label(left.by(labels + length + 4, 0), &format!("{:.0}%", share * 100.0), Ink::Print);
    }
}

pub(super) fn time_bars(column: &mut Column<'_>, spent: &TimeSpent) {
    let kinds = spent.by_kind().map(|(kind, spent)| (Message::step_kind(kind), spent.time_ms));
    let shares: Vec<_> = kinds.chain([(Message::KindJumps, spent.jumps.time_ms)]).collect();
    bars(column, &Message::WhereTimeGoes, &shares, spent.total());
}

/// A heading, with the names of a chart's curves at its right, or under it where they have no room there.
pub(super) fn heading(column: &mut Column<'_>, heading: &Message, keys: &[(Message, Ink)]) {
    let keys: Vec<_> = keys.iter().map(|(key, ink)| (column.ui.say(key), *ink)).collect();
    let width: i32 = keys.iter().map(|(key, _)| text_width(key) + 2 * GAP).sum();
    let mut y = column.y;
    column.paragraph(heading, Ink::Heading);
    if text_width(&column.ui.say(heading)) + width > column.width && !keys.is_empty() {
        y = column.take(column.style.line).y;
    }
    let mut x = column.left + column.width - width;
    for (key, ink) in keys {
        column.ui.text(Point::new(x + 2 * GAP, y), &key, ink);
        x += text_width(&key) + 2 * GAP;
    }
}

/// A plot from 0 to past the slowest time.
pub(super) struct TimePlot {
    pub(super) area: Rect,
    top: Millis,
}

impl TimePlot {
    /// Rules it, and labels its axis.
    pub(super) fn new(column: &mut Column<'_>, slowest: Millis) -> Self {
        // An even number of seconds, so that the middle line is a whole one too.
        let top = (slowest / 2000 + 1) * 2000;
        let label = |time: Millis| column.ui.say(&Message::AxisSeconds { seconds: time / 1000 });
        let labels = [0, top / 2, top].map(|time| (time, label(time)));
        let (left, half) = (text_width(&labels[2].1) + GAP, column.style.font.height() / 2);
        let room = column.take(110);
        let plot =
            Self { area: Rect::new(room.x + left, room.y + half, room.width - left - 4, room.height - 2 * half), top };
        for (time, label) in labels {
            let y = plot.y_of(time);
            column.ui.label(Point::new(plot.area.x - GAP - text_width(&label), y), &label, Ink::Print);
            column.ui.fill(Rect { y, height: 1, ..plot.area }, if time == 0 { Ink::Print } else { Ink::Faint });
        }
        plot
    }

    /// The middle of one of `count` equal strips, at the height of a time.
    pub(super) fn point(&self, index: usize, count: usize, time: Millis) -> Point {
        Point::new(self.area.x + self.area.width * (2 * index as i32 + 1) / (2 * count as i32), self.y_of(time))
    }

    fn y_of(&self, time: Millis) -> i32 {
        self.area.bottom() - (time as f64 / self.top as f64 * f64::from(self.area.height)) as i32
    }
}

pub(super) fn curve(ui: &mut Ui, points: &[Point], ink: Ink) {
    for pair in points.windows(2) {
        ui.line(pair[0], pair[1], ink);
    }
}
