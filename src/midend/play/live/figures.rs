//! The figures that the status line shows during a game. They are made from the view and the count of clicks alone, so
//! they cannot give away anything of the hidden board.

use super::TimedGame;
use crate::engine::rules::seen_bbbv;
use crate::midend::message::{Decimal, Message};

#[derive(Clone, Copy, Debug)]
pub(super) struct LiveFigures {
    /// The position that the 3BV was counted for. Counting looks at every cell, so it is not done for each picture.
    position: u64,
    bbbv: usize,
}

impl LiveFigures {
    pub(super) fn of(timed: &TimedGame, earlier: Option<Self>) -> Self {
        let position = timed.position();
        let counted = earlier.filter(|earlier| earlier.position == position);
        counted.unwrap_or_else(|| Self { position, bbbv: seen_bbbv(timed.game().view()) })
    }

    pub(super) fn message(self, timed: &TimedGame) -> Message {
        let (game, seconds) = (timed.game(), (timed.time() as f64 / 1000.0).max(1.0));
        Message::StatusLive {
            bbbv: self.bbbv,
            pace: Decimal(self.bbbv as f64 / seconds, 1),
            efficiency: 100 * self.bbbv / game.clicks().total().max(1),
            flags: Message::flags(game.left_to_flag()).into(),
        }
    }
}
