//! The review's page on time: where it went, and how far ahead or behind the game was as it went on.

use super::explained;
use crate::engine::rules::{Pace, Status};
use crate::engine::solver::Review;
use crate::midend::career::Measure;
use crate::midend::job::Measured;
use crate::midend::message::{Decimal, Message, Time};
use crate::ui::app::Ink;
use crate::ui::app::command::{Command, Slider, SliderTarget};
use crate::ui::app::dialogs::charts::{self, Plot};
use crate::ui::app::layout::Column;
use crate::ui::raster::{Point, text_width};

pub(super) fn show(column: &mut Column<'_>, review: &Review, measured: &Measured, best: Option<&Pace>) {
    let figures = measured.figures;
    column.caption(&Message::score(figures.score, figures.status), Ink::Heading);
    column.gap();
    column.beside(
        charts::NARROWEST,
        |column| review.time_spent.iter().for_each(|spent| charts::time_bars(column, spent)),
        |column| lead_chart(column, &measured.pace, best),
    );
    let terms = [
        figures.score.bbbv_per_second().map(|pace| Message::TermPace { pace: Decimal::cut(pace) }),
        figures
            .estimated_time()
            .filter(|_| figures.status != Status::Won)
            .map(|time| Message::TermEstimate { time: Time(time) }),
        figures.stnb().map(|stnb| Message::TermStnb { stnb: Decimal(stnb, 2) }),
        figures.rqp().map(|rqp| Message::TermRqp { rqp: Decimal(rqp, 2) }),
        Some(Message::TermPath { pixels: figures.path.round() as u64 }).filter(|_| figures.path > 0.0),
    ];
    explained(column, terms.into_iter().flatten());
}

/// The seconds ahead of the best game, or behind it, over the game's own time.
fn lead_chart(column: &mut Column<'_>, own: &Pace, best: Option<&Pace>) {
    let title = best.map_or(Message::LeadOverEvenPace, |best| Message::LeadOverBest { time: Time(best.length) });
    column.paragraph(&title, Ink::Heading);
    let leads = own.lead_over(best, column.width as usize / 2);
    let (low, high) = leads.iter().fold((0.0_f64, 0.0_f64), |(low, high), &(_, lead)| (low.min(lead), high.max(lead)));
    let plot = Plot::new(column, Measure::Time, low, high, 140);
    let points: Vec<_> =
        leads.iter().map(|&(time, lead)| plot.point(time as f64 / own.length.max(1) as f64, lead)).collect();
    charts::curve(column.ui, &points, Ink::Heading);
    // It is a seek bar with no thumb.
    column.ui.hot(plot.area, Command::Slide(Slider { target: SliderTarget::Timeline, thumb: 0 }));

    let [start, end] =
        [0, own.length].map(|time| column.ui.say(&Message::AxisSeconds { seconds: Decimal((time / 1000) as f64, 0) }));
    let y = column.take(column.style.line).y;
    column.ui.text(Point::new(plot.area.x, y), &start, Ink::Print);
    column.ui.text(Point::new(plot.area.right() - text_width(&end), y), &end, Ink::Print);
    column.paragraph(&Message::LeadKey, Ink::Print);
}
