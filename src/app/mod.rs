//! The windowed game without the window: input in, a scene and effects out. No I/O, no pixels.

mod board;
mod command;
mod compose;
mod custom;
mod geometry;
mod help;
mod history;
mod input;
mod menu;
mod panel;
mod records;
mod review;
mod scene;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod transport;
mod ui;

pub(crate) use board::{Board, Mood, Square};
pub(crate) use geometry::{Geometry, SCREEN, screen_for};
pub(crate) use input::{Input, Modifier};
pub(crate) use scene::{Ink, Look, Scene, Widget};
pub(crate) use state::{App, Effect, Export, Launch};
