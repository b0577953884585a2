//! A sitting at the game, shared by the window and the console: clock, coach, bot and playback.
//! It does no I/O: time is an argument, and what must be stored comes out as values.

mod bot;
mod clock;
mod coach;
mod kept;
mod lesson;
mod options;
mod playback;
mod session;
mod task;
#[cfg(test)]
mod tests;
pub(crate) mod words;

pub(crate) use coach::Coach;
pub(crate) use kept::{Answer, Change, Entry, GameKey, Kind, KindStats, Query, Saved, Standing};
pub(crate) use lesson::{Highlight, Lesson, Talk};
pub(crate) use options::{Options, Setting, Switch, Theme};
pub(crate) use playback::Playback;
pub(crate) use session::{Ending, Session, Start};
