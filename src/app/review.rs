//! The page that lists a game's guesses and hesitations.

use super::Ink;
use super::command::{Command, Cue};
use super::ui::{LINE, Ui};
use crate::play::words;
use crate::raster::{Extent, GLYPH, Rect};
use crate::solver::Review;

const ROWS: usize = 10;
const ROW: i32 = 14;

/// The first guess on show after turning pages.
pub(super) fn turn(review: &Review, first: usize, by: isize) -> usize {
    first.saturating_add_signed(by * ROWS as isize).min(review.guesses.len().saturating_sub(1) / ROWS * ROWS)
}

pub(super) fn show(ui: &mut Ui, review: Option<&Review>, first: usize) {
    let choices = [("< Earlier", Command::Turn(-1)), ("Close", Command::ClosePage), ("Later >", Command::Turn(1))];
    let has_pages = review.is_some_and(|review| review.guesses.len() > ROWS);
    let room = ui.dialog("Review", Extent::new(600, 370), if has_pages { &choices } else { &choices[1..2] });
    let Some(review) = review else {
        return ui.centred(room.centre(), "Reviewing...", Ink::Print);
    };
    let mut at = room.corner().by(4, 4);
    if let Some(loss) = &review.loss {
        for line in textwrap::wrap(&words::verdict(loss), (room.width / GLYPH - 1) as usize) {
            ui.text(at, &line, Ink::Alert);
            at.y += LINE;
        }
        at.y += LINE;
    }
    let guesses = review.guesses.iter().enumerate().skip(first).take(ROWS);
    let guesses = guesses
        .map(|(index, &guess)| (guess.time, format!("{}: {}", guess.cell, words::guess(guess)), Cue::Guess(index)));
    let waits = review
        .hesitations
        .iter()
        .enumerate()
        .map(|(index, wait)| (wait.from, words::hesitation(wait), Cue::Hesitation(index)));
    let waits_heading =
        if review.hesitations.is_empty() { "No hesitation of a second or more." } else { "The longest hesitations." };
    for (heading, rows) in [(&*words::luck(review), guesses.collect::<Vec<_>>()), (waits_heading, waits.collect())] {
        ui.text(at, heading, Ink::Heading);
        at.y += LINE;
        for (time, text, cue) in rows {
            ui.row(
                Rect::new(room.x, at.y, room.width, ROW),
                &format!("{:>10}  {text}", words::seconds(time)),
                Command::Replay(cue),
            );
            at.y += ROW;
        }
        at.y += LINE;
    }
    if !review.guesses.is_empty() || !review.hesitations.is_empty() {
        ui.text(at, "Click a line to go to that moment.", Ink::Print);
    }
}
