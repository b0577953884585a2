//! The rules of Minesweeper, free of I/O, time and randomness.

mod bbbv;
mod challenge;
mod controls;
mod edges;
mod figures;
mod game;
mod gesture;
mod grid;
mod logic;
mod minefield;
mod origin;
mod position;
mod record;
#[cfg(test)]
pub(crate) mod tests;
mod units;
mod view;
mod zini;

pub(crate) use bbbv::{Bbbv, Score, seen_bbbv};
pub(crate) use challenge::Challenge;
pub(crate) use controls::Controls;
pub(crate) use edges::{Edge, Edges};
pub(crate) use figures::{Figures, Pace, wasted_cells};
pub(crate) use game::{Clicks, Face};
pub use game::{Game, Move, Status};
pub(crate) use gesture::{Button, Click, Gesture, Pressing, Signal};
pub use grid::Cell;
pub(crate) use grid::{Grid, Size};
pub use logic::Logic;
pub(crate) use logic::NoGuess;
pub(crate) use minefield::Minefield;
pub(crate) use origin::{GuessRule, Origin, Source, Started, Undone, Zone, millis};
pub(crate) use position::Position;
pub(crate) use record::{Action, Event, Millis, Pointer, Record, Spot};
pub(crate) use units::Units;
pub use view::{Tile, View};
pub(crate) use zini::{human_zini, zini, zini_chords};
