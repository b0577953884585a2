//! Bars and axes that several pages share.

use crate::engine::solver::TimeSpent;
use crate::midend::career::Measure;
use crate::midend::message::{Decimal, Message};
use crate::ui::app::Ink;
use crate::ui::app::layout::{Column, GAP, Ui};
use crate::ui::raster::{GLYPH, Point, Rect, text_width};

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
        column.ui.fill(Rect::new(left.x + labels, left.y - 4, length, 7), Ink::Heading);
        column.ui.label(left.by(labels + length + 4, 0), &format!("{:.0}%", share * 100.0), Ink::Print);
    }
}

pub(super) fn time_bars(column: &mut Column<'_>, spent: &TimeSpent) {
    let shares: Vec<_> = Message::parts_of(spent).into_iter().map(|(name, part)| (name, part.time_ms)).collect();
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

/// An area with a ruled and labelled axis at its left.
pub(super) struct Plot {
    pub(super) area: Rect,
    bottom: f64,
    top: f64,
}

impl Plot {
    /// From a round value at or below `low` to one at or above `high`.
    pub(super) fn new(column: &mut Column<'_>, measure: Measure, low: f64, high: f64, height: i32) -> Self {
        const MOST_BANDS: f64 = 4.0;
        let finest = if measure == Measure::Time { 1000.0 } else { 0.01 };
        let mut steps = (0..20).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| finest * digit * 10_f64.powi(power)));
        let step = steps.find(|step| high - low <= MOST_BANDS * step).unwrap_or(high);
        let last = (high / step).ceil().max(1.0) as i64;
        let first = ((low / step).floor() as i64).min(last - 1);
        let label = |value: f64| match measure {
            Measure::Time => column.ui.say(&Message::AxisSeconds { seconds: Decimal(value / 1000.0, 0) }),
            Measure::Pace => format!("{value:.2}"),
            Measure::Efficiency | Measure::WinRate => format!("{:.0}%", value * 100.0),
        };
        let rules: Vec<_> = (first..=last).map(|nth| nth as f64 * step).map(|value| (value, label(value))).collect();
        let left = rules.iter().map(|(_, label)| text_width(label)).max().unwrap_or(0) + GAP;
        let (room, half) = (column.take(height), column.style.font.height() / 2 + 1);
        let area = Rect::new(room.x + left, room.y + half, room.width - left - 4, room.height - 2 * half);
        let plot = Self { area, bottom: first as f64 * step, top: last as f64 * step };
        for (value, label) in rules {
            let y = plot.point(0.0, value).y;
            column.ui.label(Point::new(area.x - GAP - text_width(&label), y), &label, Ink::Print);
            column.ui.fill(
                Rect { y, height: 1, ..area },
                if value == plot.bottom.max(0.0) { Ink::Print } else { Ink::Faint },
            );
        }
        plot
    }

    pub(super) fn holds(&self, value: f64) -> bool {
        value <= self.top
    }

    /// `across` runs from 0 to 1.
    pub(super) fn point(&self, across: f64, value: f64) -> Point {
        let up = (value - self.bottom) / (self.top - self.bottom);
        let (x, y) = (across * f64::from(self.area.width), up * f64::from(self.area.height));
        Point::new(self.area.x + x as i32, self.area.bottom() - y.round() as i32)
    }
}

pub(super) fn curve(ui: &mut Ui, points: &[Point], ink: Ink) {
    for pair in points.windows(2) {
        ui.line(pair[0], pair[1], ink);
    }
}

/// A cross, among the dots.
pub(super) fn record(ui: &mut Ui, at: Point) {
    ui.fill(Rect::new(at.x - 4, at.y - 1, 9, 3), Ink::Alert);
    ui.fill(Rect::new(at.x - 1, at.y - 4, 3, 9), Ink::Alert);
}
