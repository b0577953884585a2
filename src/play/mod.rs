//! A sitting at the game, shared by the window and the console: clock, coach, bot and playback.
//! It does no I/O: time is an argument, and what must be stored comes out as values.

mod bot;
mod clock;
mod coach;
mod explanation;
mod job;
mod options;
mod playback;
mod saved;
mod session;
#[cfg(test)]
mod tests;
pub(crate) mod words;

pub(crate) use coach::Coach;
pub(crate) use explanation::{Explanation, Highlight, Talk};
pub(crate) use options::{Options, Setting, Switch, Theme};
pub(crate) use playback::Playback;
pub(crate) use saved::{Answer, BoardKind, Change, Entry, GameKey, KindStats, Query, Saved, Standing};
pub(crate) use session::{Ending, Session, Start};
