//! What is said and offered around the board. Each front end draws these in its own way.

use super::{Intent, Measured};
use crate::engine::rules::{Millis, Pace, Spot, Tile};
use crate::engine::solver::Review;
use crate::midend::message::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Dim,
    Accent,
}

/// A label, and what taking it up asks for.
pub(crate) type Offer = (Message, Intent);

/// The words beside the board, and what the player may do about them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Panel {
    pub(crate) lines: Vec<(Message, Tone)>,
    pub(crate) offers: Vec<Offer>,
}

impl Panel {
    pub(crate) fn saying(message: Message, tone: Tone) -> Self {
        Self { lines: vec![(message, tone)], offers: Vec::new() }
    }

    pub(super) fn plain(message: Message) -> Self {
        Self::saying(message, Tone::Plain)
    }

    pub(super) fn paused() -> Self {
        Self::plain(Message::ClockStopped).offer(Message::GoOn, Intent::GoOn)
    }

    pub(super) fn offer(self, label: Message, intent: Intent) -> Self {
        self.offer_if(true, label, intent)
    }

    pub(super) fn offer_if(mut self, works: bool, label: Message, intent: Intent) -> Self {
        if works {
            self.offers.push((label, intent));
        }
        self
    }
}

/// The buttons that a mode keeps in view throughout.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tools {
    pub(crate) offers: Vec<Offer>,
    pub(crate) timeline: Option<Timeline>,
    /// In rows. They stay where they are, whatever becomes of the board.
    pub(crate) keys: Vec<Vec<Key>>,
}

/// A small button that may stay down.
#[derive(Clone, Debug)]
pub(crate) struct Key {
    pub(crate) legend: Legend,
    /// `None` while it would do nothing.
    pub(crate) intent: Option<Intent>,
    pub(crate) is_chosen: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Legend {
    Words(Message),
    Tile(Tile),
}

#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    pub(crate) time: Millis,
    pub(crate) length: Millis,
    /// When each guess was made, and whether it was forced.
    pub(crate) guesses: Vec<(Millis, bool)>,
    /// Where the pointer has just been, the latest first.
    pub(crate) trail: Vec<Spot>,
}

/// All that is known of one game, for a page of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Report<'a> {
    /// `None` until they are worked out.
    pub(crate) findings: Option<(&'a Review, &'a Measured)>,
    /// Of the player's best game on such a board.
    pub(crate) best: Option<&'a Pace>,
}
