//! The windowed game without the window: it turns the mouse into intents, and a midend into a scene.
//! No I/O, no pixels.

mod board;
mod command;
mod compose;
#[cfg(test)]
pub(crate) mod fit_tests;
mod geometry;
mod hand;
mod input;
mod menu;
#[cfg(test)]
mod monkey_tests;
mod pages;
mod scene;
mod scroll;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod transport;
mod ui;

pub(crate) use board::{Board, Mood};
pub(crate) use geometry::{Geometry, PITCH, SCREEN, screen_for};
pub(crate) use input::{Input, Modifier};
pub(crate) use scene::{Ink, Look, Scene, Widget};
pub(crate) use state::{App, Effect, Export};
