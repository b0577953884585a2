//! A set of cells on a board of up to eight by eight, as one number.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use crate::engine::rules::Cell;

/// The cell (x, y) has the bit `8 * y + x`, counted from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct CellSet(pub(crate) u64);

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

impl CellSet {
    pub(crate) const SIDE: usize = 8;
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) fn of(cell: Cell) -> Self {
        Self(1 << (Self::SIDE * cell.y + cell.x))
    }

    /// All the cells of a board whose side is from 1 to 8.
    pub(super) fn square(side: usize) -> Self {
        Self(((1 << side) - 1) * (LEFT_COLUMN >> (8 * (Self::SIDE - side))))
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        self.meets(Self::of(cell))
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Its first cell, as a set.
    pub(super) fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// Each of its cells, as a set.
    pub(super) fn singles(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let first = self.first();
            self = self - first;
            (!first.is_empty()).then_some(first)
        })
    }

    /// Its cells, row by row.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        self.singles().map(Self::first_index).map(|index| Cell::new(index % Self::SIDE, index / Self::SIDE))
    }

    pub(super) fn first_index(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// Its cells with all their neighbours.
    pub(super) fn grown(self) -> Self {
        let wide = self.0 | (self.0 & !RIGHT_COLUMN) << 1 | (self.0 & !LEFT_COLUMN) >> 1;
        Self(wide | wide << 8 | wide >> 8)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::of(cell))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitXor for CellSet {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
