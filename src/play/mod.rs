//! The mid-end: all that is neither the rules nor the screen, written once for every front end.
//!
//! A front end hands a [`Midend`] the player's [`Intent`]s and the time, and draws what it shows. Nothing
//! here does I/O: what must be stored comes out as values.

mod bot;
mod coach;
mod dealer;
mod explanation;
#[cfg(test)]
mod guess_tests;
mod identity;
mod intent;
mod job;
mod live_game;
mod midend;
mod options;
mod panel;
mod playback;
mod practice;
#[cfg(test)]
mod practice_tests;
mod protocol;
mod question;
mod save_cursor;
mod showing;
mod still;
#[cfg(test)]
pub(crate) mod tests;
mod timed_game;
mod training;

pub(crate) use dealer::{Dealer, Start};
pub(crate) use explanation::Highlight;
pub(crate) use identity::{GameKey, GameName, MistakeName};
pub(crate) use intent::{Cue, Intent};
pub(crate) use midend::Midend;
pub(crate) use options::{Options, Setting, Switch, Theme};
pub(crate) use panel::{Panel, Tone};
pub(crate) use playback::Playback;
pub(crate) use practice::Topic;
pub(crate) use protocol::{Answer, Attempt, Change, Headway, Query, Saved, StoreReply, StoreRequest, Ticket};
pub(crate) use showing::{Showing, Square};
pub(crate) use still::Still;
pub(crate) use timed_game::TimedGame;
