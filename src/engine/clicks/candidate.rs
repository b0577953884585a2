//! A number that could be chorded, with what that needs and gains.

use crate::engine::rules::{Cell, Minefield, Tile, Units, View};

/// All that is open already counts as one more opening, since a number in it needs no click to be reached either.
const OPEN_AREA: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) cell: Cell,
    /// The mines that must be flagged first.
    pub(super) mines: Vec<Cell>,
    /// The units of 3BV that are solved once it is open and chorded. They include its `openings`.
    pub(super) units: Vec<u32>,
    pub(super) openings: Vec<u32>,
}

impl Candidate {
    /// `None` for a mine or a blank. Whatever the `view` has flagged or opened is left out of its needs and gains.
    pub(super) fn at(cell: Cell, field: &Minefield, units: &Units, view: &View) -> Option<Self> {
        field.number(cell).filter(|&number| number > 0)?;
        let open_area = Vec::from_iter(view.tiles[cell].is_open().then_some(OPEN_AREA));
        let mut candidate = Self { cell, mines: Vec::new(), units: open_area.clone(), openings: open_area };
        for near in field.size().neighbours(cell).chain([cell]).filter(|&near| view.tiles[near] == Tile::Covered) {
            if field.is_mine(near) {
                candidate.mines.push(near);
            } else if let Some(unit) = units.of[near].filter(|unit| !candidate.units.contains(unit)) {
                candidate.units.push(unit);
                candidate.openings.extend((field.number(near) == Some(0)).then_some(unit));
            }
        }
        Some(candidate)
    }

    /// Whether a chord on either of the two opens the other.
    pub(super) fn is_linked_to(&self, other: &Self) -> bool {
        self.cell.distance(other.cell) <= 1 || self.shares_opening_with(other)
    }

    pub(super) fn shares_opening_with(&self, other: &Self) -> bool {
        self.openings.iter().any(|opening| other.openings.contains(opening))
    }
}
