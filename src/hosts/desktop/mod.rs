//! The program for Linux, Windows and macOS: its commands, its window and its console game.

pub(crate) mod cli;
mod console;
pub(crate) mod system;
mod window;
