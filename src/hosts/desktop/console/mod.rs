//! The game in a terminal, and the only user of crossterm.

mod cursor;
mod intents;
mod keys;
mod questions;
mod run;
mod screen;
#[cfg(unix)]
mod signals;
mod terminal;

pub(crate) use questions::{ask_dimensions, ask_to_continue};
pub(crate) use run::run;
