//! What the end of a lesson, a set or a game on the ladder offers.

use super::{Intent, OfferAction, Panel};
use crate::engine::training::{LADDER, Rung};
use crate::midend::message::Message;

impl Panel {
    /// Offers the rung above one that has just been passed, and the whole ladder.
    pub(super) fn climb_from(self, place: usize) -> Self {
        let next = match LADDER.get(place + 1) {
            Some(Rung::Lessons(..)) => Message::NextLesson,
            Some(rung) => Message::NextRung { rung: rung.title().into() },
            None => {
                return self
                    .offer(Message::OpenPuzzles, OfferAction::ShowPuzzles)
                    .offer(Message::Ladder, OfferAction::ShowLadder);
            }
        };
        self.offer(next, Intent::Climb(place + 1)).offer(Message::Ladder, OfferAction::ShowLadder)
    }
}
