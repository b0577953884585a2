//! The dialog on one game: its figures, where its time went, its pace, and its guesses and waits.

use super::Dialog;
use super::charts;
use crate::engine::rules::{Millis, Pace};
use crate::engine::solver::Review;
use crate::engine::sorting::SharedSort;
use crate::midend::message::{Message, Time};
use crate::midend::play::{Cue, Intent, Midend};
use crate::midend::text::pad_left;
use crate::ui::app::Ink;
use crate::ui::app::command::{Command, Slider, SliderTarget};
use crate::ui::app::layout::{Breadth, Column, Sheet, Ui};
use crate::ui::raster::{Point, Rect};

const ROWS: usize = 6;

#[derive(Debug, Default)]
pub(in crate::ui::app) struct ReviewDialog {
    /// The first moment on show.
    first: usize,
}

impl Dialog for ReviewDialog {
    fn turn(&mut self, by: isize, midend: &mut Midend) {
        let Some((review, _)) = midend.game_report().and_then(|report| report.findings) else { return };
        let last_page = moments(review).len().saturating_sub(1) / ROWS * ROWS;
        self.first = self.first.saturating_add_signed(by * ROWS as isize).min(last_page);
    }

    fn show(&self, ui: &mut Ui, midend: &Midend) {
        let report = midend.game_report();
        let found = report.and_then(|report| report.findings);
        let moments = found.map_or_else(Vec::new, |(review, _)| moments(review));
        let has_pages = moments.len() > ROWS;
        let mut sheet = Sheet::with_close(Message::Review, if has_pages { Breadth::Paged } else { Breadth::Wide });
        if has_pages {
            sheet.choices.insert(0, (Message::Earlier, Command::Turn(-1)));
            sheet.choices.push((Message::Later, Command::Turn(1)));
        }
        ui.dialog(sheet, |column| {
            let Some((review, measured)) = found else {
                return column.caption(&Message::Reviewing, Ink::Print);
            };
            if let Some(loss) = &review.loss {
                column.paragraph(&Message::verdict(loss), Ink::Alert);
            }
            column.paragraph(&Message::score(measured.figures.score, measured.figures.status), Ink::Print);
            for line in Message::community(measured.figures, measured.zini, measured.human_zini) {
                column.paragraph(&line, Ink::Print);
            }
            column.gap();
            column.beside(
                charts::NARROWEST,
                |column| review.time_spent.iter().for_each(|spent| charts::time_bars(column, spent)),
                |column| pace(column, &measured.pace, report.and_then(|report| report.best)),
            );
            column.gap();
            column.paragraph(&Message::luck(review), Ink::Heading);
            for (time, message, cue) in moments.into_iter().skip(self.first).take(ROWS) {
                let time = pad_left(&column.ui.say(&Message::Seconds { time: Time(time) }), 10) + "  ";
                column.row(&time, &column.ui.say(&message), Intent::Replay(cue).into());
            }
        });
    }
}

/// The share of the 3BV that was solved, over the time.
fn pace(column: &mut Column<'_>, own: &Pace, best: Option<&Pace>) {
    let best = best.filter(|best| (best.length, best.bbbv) != (own.length, own.bbbv));
    charts::heading(column, &Message::PaceTitle, best.map(|_| (Message::PaceBest, Ink::Alert)).as_slice());
    let plot = Rect { height: 80, ..column.take(82) };
    column.ui.fill(Rect { height: 1, ..plot }, Ink::Faint);
    column.ui.fill(Rect { y: plot.bottom(), height: 1, ..plot }, Ink::Print);
    let longest = best.iter().fold(own.length.max(1), |longest, best| longest.max(best.length));
    let width_of = |pace: &Pace| (pace.length as f64 / longest as f64 * f64::from(plot.width - 1)) as i32;
    let points_of = |pace: &Pace| -> Vec<Point> {
        let point = |x: i32| {
            let time = (f64::from(x) / f64::from(width_of(pace).max(1)) * pace.length as f64) as Millis;
            let solved = pace.at(time) as f64 / pace.bbbv.max(1) as f64;
            Point::new(plot.x + x, plot.bottom() - (solved * f64::from(plot.height)) as i32)
        };
        (0..width_of(pace)).step_by(4).chain([width_of(pace)]).map(point).collect()
    };
    if let Some(best) = best {
        charts::dashed_curve(column.ui, &points_of(best), Ink::Alert);
    }
    charts::curve(column.ui, &points_of(own), Ink::Heading);
    // It is a seek bar with no thumb, whose ends are those of the curve.
    let track = Rect { width: width_of(own) + 1, ..plot };
    column.ui.hot(track, Command::Slide(Slider { target: SliderTarget::Timeline, thumb: 0 }));
}

/// What can be gone back to: each guess and the longest waits, as they came.
fn moments(review: &Review) -> Vec<(Millis, Message, Cue)> {
    let waits = review
        .hesitations
        .iter()
        .enumerate()
        .map(|(index, wait)| (wait.from, Message::hesitation_without_cell(wait), Cue::Hesitation(index)));
    let guesses =
        review.guesses.iter().enumerate().map(|(index, &guess)| (guess.time, Message::guess(guess), Cue::Guess(index)));
    let mut moments: Vec<_> = guesses.chain(waits).collect();
    moments.order_by_key(|&(time, ..)| time);
    moments
}
