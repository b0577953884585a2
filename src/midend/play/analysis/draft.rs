//! What is on the analysis board at one step of its history.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::engine::rules::{Cell, Edges, Position, Tile};
use crate::engine::screenshot::Reading;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::midend::play) struct Draft {
    pub(super) position: Position,
    /// The screenshot that it came from, for as long as their cells match.
    pub(super) reading: Option<Arc<Reading>>,
    /// The doubts that the player has not yet settled.
    pub(super) unsure: BTreeSet<Cell>,
    /// The edges that went on until a total was given. They do so again when it is taken away.
    pub(super) closed_for_total: Edges,
}

/// What the store keeps of the analysis board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct SavedPosition {
    pub(crate) position: Position,
    pub(crate) unsure: BTreeSet<Cell>,
}

impl From<SavedPosition> for Draft {
    fn from(SavedPosition { position, unsure }: SavedPosition) -> Self {
        Self { unsure, ..position.into() }
    }
}

impl From<Position> for Draft {
    fn from(position: Position) -> Self {
        Self { position, reading: None, unsure: BTreeSet::new(), closed_for_total: Edges::NONE }
    }
}

impl From<Arc<Reading>> for Draft {
    fn from(reading: Arc<Reading>) -> Self {
        let plain = Self::from(reading.position.clone());
        Self { unsure: reading.unsure.clone(), reading: Some(reading), ..plain }
    }
}

impl Draft {
    pub(super) fn saved(&self) -> SavedPosition {
        SavedPosition { position: self.position.clone(), unsure: self.unsure.clone() }
    }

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
