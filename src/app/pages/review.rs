//! The page that lists a game's guesses and hesitations.

use crate::app::Ink;
use crate::app::command::Command;
use crate::app::ui::Ui;
use crate::message::{Message, Time};
use crate::play::{Cue, Intent};
use crate::raster::{Extent, GLYPH, Rect};
use crate::solver::Review;
use crate::text::pad_left;

const ROWS: usize = 10;

#[derive(Debug, Default)]
pub(in crate::app) struct ReviewPage {
    /// The first guess on show.
    first: usize,
}

impl ReviewPage {
    pub(super) fn turn(&mut self, review: &Review, by: isize) {
        let last_page = review.guesses.len().saturating_sub(1) / ROWS * ROWS;
        self.first = self.first.saturating_add_signed(by * ROWS as isize).min(last_page);
    }

    pub(super) fn show(&self, ui: &mut Ui, review: Option<&Review>) {
        let choices = [
            (Message::Earlier, Command::Turn(-1)),
            (Message::Close, Command::ClosePage),
            (Message::Later, Command::Turn(1)),
        ];
        let has_pages = review.is_some_and(|review| review.guesses.len() > ROWS);
        let room = ui.dialog(
            &Message::Review,
            Extent::new(600, ui.font.pick(370, 444)),
            if has_pages { &choices } else { &choices[1..2] },
        );
        let Some(review) = review else {
            return ui.caption(room.centre(), &Message::Reviewing, Ink::Print);
        };
        let mut at = room.corner().by(4, 4);
        if let Some(loss) = &review.loss {
            for line in ui.wrap(&Message::verdict(loss), room.width - GLYPH) {
                ui.text(at, &line, Ink::Alert);
                at.y += ui.line_height();
            }
            at.y += ui.line_height();
        }
        let guesses = review.guesses.iter().enumerate().skip(self.first).take(ROWS).map(|(index, &guess)| {
            (guess.time, Message::GuessAt { cell: guess.cell, guess: Message::guess(guess).into() }, Cue::Guess(index))
        });
        let waits = review
            .hesitations
            .iter()
            .enumerate()
            .map(|(index, wait)| (wait.from, Message::hesitation(wait), Cue::Hesitation(index)));
        let waits_heading = if review.hesitations.is_empty() { Message::NoHesitation } else { Message::Hesitations };
        for (heading, rows) in [(Message::luck(review), guesses.collect::<Vec<_>>()), (waits_heading, waits.collect())]
        {
            ui.label(at, &heading, Ink::Heading);
            at.y += ui.line_height();
            for (time, message, cue) in rows {
                let text =
                    format!("{}  {}", pad_left(&ui.say(&Message::Seconds { time: Time(time) }), 10), ui.say(&message));
                ui.row(Rect::new(room.x, at.y, room.width, ui.row_height()), &text, Intent::Replay(cue).into());
                at.y += ui.row_height();
            }
            at.y += ui.line_height();
        }
        if !review.guesses.is_empty() || !review.hesitations.is_empty() {
            ui.label(at, &Message::ClickALine, Ink::Print);
        }
    }
}
