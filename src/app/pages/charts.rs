//! Bars and axes that several pages share.

use crate::app::Ink;
use crate::app::ui::Ui;
use crate::message::Message;
use crate::raster::{Point, Rect, text_width};
use crate::rules::Millis;
use crate::solver::TimeSpent;

const LABELS: i32 = 120;
const FIGURES: i32 = 40;

/// A heading, and a bar for each share of `whole`. `area` says where it begins and how wide it is.
pub(super) fn bars(ui: &mut Ui, area: Rect, heading: &Message, shares: &[(Message, u64)], whole: u64) {
    ui.label(area.corner(), heading, Ink::Heading);
    for (row, (name, part)) in (1..).zip(shares) {
        let (y, share) = (area.y + row * ui.line_height(), (*part as f64 / whole.max(1) as f64).min(1.0));
        let length = (share * f64::from(area.width - LABELS - FIGURES)).ceil() as i32;
        ui.label(Point::new(area.x, y), name, Ink::Print);
        ui.fill(
            Rect::new(area.x + LABELS, y, length, 7),
            if *name == Message::KindJumps { Ink::Alert } else { Ink::Heading },
        );
        ui.text(Point::new(area.x + LABELS + length + 4, y), &format!("{:.0}%", share * 100.0), Ink::Print);
    }
}

pub(super) fn time_bars(ui: &mut Ui, area: Rect, spent: &TimeSpent) {
    let kinds = spent.by_kind().map(|(kind, spent)| (Message::step_kind(kind), spent.time_ms));
    let shares: Vec<_> = kinds.chain([(Message::KindJumps, spent.jumps.time_ms)]).collect();
    bars(ui, area, &Message::WhereTimeGoes, &shares, spent.total());
}

/// Rules a plot from 0 to past the `slowest` time, and gives the height of each time on it.
pub(super) fn time_axis(ui: &mut Ui, plot: Rect, slowest: Millis) -> impl Fn(Millis) -> i32 + use<> {
    // An even number of seconds, so that the middle line is a whole one too.
    let top = (slowest / 2000 + 1) * 2000;
    let height_of = move |time: Millis| plot.bottom() - (time as f64 / top as f64 * f64::from(plot.height)) as i32;
    for time in [0, top / 2, top] {
        let label = ui.say(&Message::AxisSeconds { seconds: time / 1000 });
        ui.text(Point::new(plot.x - 8 - text_width(&label), height_of(time) - 4), &label, Ink::Print);
        ui.fill(Rect { y: height_of(time), height: 1, ..plot }, if time == 0 { Ink::Print } else { Ink::Faint });
    }
    height_of
}

pub(super) fn curve(ui: &mut Ui, points: &[Point], ink: Ink) {
    for pair in points.windows(2) {
        ui.line(pair[0], pair[1], ink);
    }
}
