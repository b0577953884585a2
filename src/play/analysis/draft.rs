//! What is on the analysis board at one step of its history.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::rules::{Cell, Position, Tile};
use crate::screenshot::Reading;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::play) struct Draft {
    pub(super) position: Position,
    /// The screenshot that it came from, for as long as their cells match.
    pub(super) reading: Option<Arc<Reading>>,
    /// The doubts that the player has not yet settled.
    pub(super) unsure: BTreeSet<Cell>,
}

impl From<Position> for Draft {
    fn from(position: Position) -> Self {
        Self { position, reading: None, unsure: BTreeSet::new() }
    }
}

impl From<Arc<Reading>> for Draft {
    fn from(reading: Arc<Reading>) -> Self {
        Self { position: reading.position.clone(), unsure: reading.unsure.clone(), reading: Some(reading) }
    }
}

impl Draft {
    pub(super) fn paint(&mut self, cells: &[Cell], tile: Tile) {
        for &cell in cells {
            self.position.tiles[cell] = tile;
            self.unsure.remove(&cell);
        }
    }

    /// The cells that look like this one in the screenshot, and that the player has not told apart from it.
    pub(super) fn lookalikes(&self, cell: Cell) -> Vec<Cell> {
        let (Some(reading), tiles) = (&self.reading, &self.position.tiles) else { return Vec::new() };
        let is_alike = |&other: &Cell| reading.looks[other] == reading.looks[cell] && tiles[other] == tiles[cell];
        tiles.size().cells().filter(is_alike).collect()
    }
}
