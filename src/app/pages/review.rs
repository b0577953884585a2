//! The page on one game: its figures, where its time went, its pace, and its guesses and waits.

use super::charts;
use crate::app::Ink;
use crate::app::command::{Command, Slider, THUMB};
use crate::app::ui::Ui;
use crate::message::{Message, Time};
use crate::play::{Cue, Intent, Report};
use crate::raster::{Extent, Point, Rect, text_width};
use crate::rules::{Millis, Pace};
use crate::solver::Review;
use crate::text::pad_left;

const ROWS: usize = 6;

#[derive(Debug, Default)]
pub(in crate::app) struct ReviewPage {
    /// The first moment on show.
    first: usize,
}

impl ReviewPage {
    pub(super) fn turn(&mut self, review: &Review, by: isize) {
        let last_page = moments(review).len().saturating_sub(1) / ROWS * ROWS;
        self.first = self.first.saturating_add_signed(by * ROWS as isize).min(last_page);
    }

    pub(super) fn show(&self, ui: &mut Ui, report: Option<Report<'_>>) {
        let found = report.and_then(|report| report.findings);
        let choices = [
            (Message::Earlier, Command::Turn(-1)),
            (Message::Close, Command::ClosePage),
            (Message::Later, Command::Turn(1)),
        ];
        let moments = found.map_or_else(Vec::new, |(review, _)| moments(review));
        let has_pages = moments.len() > ROWS;
        let room = ui.dialog(
            &Message::Review,
            Extent::new(632, ui.font.pick(390, 444)),
            if has_pages { &choices } else { &choices[1..2] },
        );
        let Some((review, measured)) = found else {
            return ui.caption(room.centre(), &Message::Reviewing, Ink::Print);
        };
        let mut at = room.corner().by(0, 4);
        let [clicks, speed] = Message::community(measured.figures, measured.zini, measured.human_zini);
        let score = Message::score(measured.figures.score, measured.figures.status);
        let verdict = review.loss.iter().map(|loss| (Message::verdict(loss), Ink::Alert));
        for (message, ink) in verdict.chain([score, clicks, speed].map(|line| (line, Ink::Print))) {
            for line in ui.wrap(&message, room.width) {
                ui.text(at, &line, ink);
                at.y += ui.line_height();
            }
        }

        let half = Rect::new(room.x, at.y + ui.font.pick(10, 3), room.width / 2 - 8, 8 * ui.line_height());
        if let Some(spent) = &review.time_spent {
            charts::time_bars(ui, half, spent);
        }
        self.pace(ui, half.moved(room.width / 2 + 8, 0), &measured.pace, report.and_then(|report| report.best));

        at.y = half.bottom() + ui.font.pick(10, 3);
        ui.label(at, &Message::luck(review), Ink::Heading);
        at.y += ui.font.pick(12, 13);
        for (time, message, cue) in moments.into_iter().skip(self.first).take(ROWS) {
            let text =
                format!("{}  {}", pad_left(&ui.say(&Message::Seconds { time: Time(time) }), 10), ui.say(&message));
            ui.row(Rect::new(room.x, at.y, room.width, ui.row_height()), &text, Intent::Replay(cue).into());
            at.y += ui.row_height();
        }
    }

    /// The share of the 3BV that was solved, over the time.
    fn pace(&self, ui: &mut Ui, area: Rect, own: &Pace, best: Option<&Pace>) {
        ui.label(area.corner(), &Message::PaceTitle, Ink::Heading);
        let plot = Rect { y: area.y + ui.line_height(), height: area.height - ui.line_height() - 8, ..area };
        ui.fill(Rect { height: 1, ..plot }, Ink::Faint);
        ui.fill(Rect { y: plot.bottom(), height: 1, ..plot }, Ink::Print);
        let best = best.filter(|best| (best.length, best.bbbv) != (own.length, own.bbbv));
        let longest = best.iter().fold(own.length.max(1), |longest, best| longest.max(best.length));
        let width_of = |pace: &Pace| (pace.length as f64 / longest as f64 * f64::from(plot.width)) as i32;
        for (pace, ink) in best.map(|best| (best, Ink::Alert)).into_iter().chain([(own, Ink::Heading)]) {
            let point = |x: i32| {
                let time = (f64::from(x) / f64::from(width_of(pace).max(1)) * pace.length as f64) as Millis;
                let solved = pace.at(time) as f64 / pace.bbbv.max(1) as f64;
                Point::new(plot.x + x, plot.bottom() - (solved * f64::from(plot.height)) as i32)
            };
            let points: Vec<_> = (0..width_of(pace)).step_by(4).chain([width_of(pace)]).map(point).collect();
            charts::curve(ui, &points, ink);
        }
        if best.is_some() {
            let key = ui.say(&Message::PaceBest);
            ui.text(Point::new(area.right() - text_width(&key), area.y), &key, Ink::Alert);
        }
        // It is a seek bar with no thumb, whose ends are those of the curve.
        let track = Rect { x: plot.x - THUMB / 2, width: width_of(own) + THUMB, ..plot };
        ui.hot(track, Command::Slide(Slider::Seek, track));
    }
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
    moments.sort_by_key(|&(time, ..)| time);
    moments
}
