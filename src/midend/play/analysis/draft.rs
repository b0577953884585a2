//! What is on the analysis board at one step of its history.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::engine::rules::{Cell, Edges, Grid, Position, Size, Tile, View};
use crate::engine::screenshot::{Lattice, Reading};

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

    /// What the solver is given, so that no advice rests on a number that is in doubt.
    pub(super) fn trusted(&self) -> View {
        self.position.without_numbers_on(&self.unsure).view()
    }

    /// The draft with another size. `was` says where each of its cells lay before, which may be off the board. The
    /// picture stays if its `lattice` can follow, and the new cells in it are then in doubt.
    pub(super) fn resized(&self, size: Size, was: impl Fn(Cell) -> Cell, lattice: Option<Lattice>) -> Self {
        let (Position { tiles, total, beyond }, was) =
            (&self.position, |cell| Some(was(cell)).filter(|&was| self.position.size().contains(was)));
        let tiles = Grid::from_fn(size, |cell| was(cell).map_or(Tile::Covered, |was| tiles[was]));
        let position = Position { tiles, total: total.map(|total| total.min(size.area())), beyond: *beyond };
        let reading = self.reading.as_ref().zip(lattice).map(|(reading, lattice)| {
            // Nothing is known of a new cell's look, so each has one of its own.
            let looks =
                Grid::from_fn(size, |cell| was(cell).map_or(usize::MAX - size.index(cell), |was| reading.looks[was]));
            Arc::new(Reading {
                position: position.clone(),
                unsure: BTreeSet::new(),
                looks,
                lattice,
                picture: reading.picture.clone(),
            })
        });
        let is_unsure = |&cell: &Cell| was(cell).map_or(reading.is_some(), |was| self.unsure.contains(&was));
        Self { unsure: size.cells().filter(is_unsure).collect(), position, reading, closed_for_total: Edges::NONE }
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
