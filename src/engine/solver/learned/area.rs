//! A set of cells of the Expert board, with a row in each word.

use std::ops::{BitAnd, BitOr, Sub};

use crate::engine::rules::Cell;

pub(crate) const WIDTH: usize = 30;
pub(crate) const HEIGHT: usize = 16;
const ROW: u32 = (1 << WIDTH) - 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area(pub(super) [u32; HEIGHT]);

impl Area {
    pub(super) const ALL: Self = Self([ROW; HEIGHT]);
    pub(super) const EDGE: Self = Self::frame(1, ROW, 1 | 1 << (WIDTH - 1));
    pub(super) const CORNERS: Self = Self::frame(1, 1 | 1 << (WIDTH - 1), 0);
    pub(super) const NEAR_CORNERS: Self = Self::frame(3, 0b111 | 0b111 << (WIDTH - 3), 0);

    /// So many `outer` rows at the top and at the bottom, and `inner` ones between.
    const fn frame(mut depth: usize, outer: u32, inner: u32) -> Self {
        let mut rows = [inner; HEIGHT];
        while depth > 0 {
            (rows[depth - 1], rows[HEIGHT - depth]) = (outer, outer);
            depth -= 1;
        }
        Self(rows)
    }

    pub(super) fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut area = Self::default();
        cells.into_iter().for_each(|cell| area.0[cell.y] |= 1 << cell.x);
        area
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.0[cell.y] >> cell.x & 1 == 1
    }

    /// How many of a cell's neighbours are in it.
    pub(super) fn count_around(&self, cell: Cell) -> usize {
        const ONES: [usize; 8] = [0, 1, 1, 2, 1, 2, 2, 3];
        let three = |y: usize| self.0.get(y).map_or(0, |row| (row << 1 >> cell.x & 0b111) as usize);
        ONES[three(cell.y.wrapping_sub(1))] + ONES[three(cell.y) & 0b101] + ONES[three(cell.y + 1)]
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones()).sum::<u32>() as usize
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        let (mut y, mut row) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while row == 0 {
                y += 1;
                row = *self.0.get(y)?;
            }
            let x = row.trailing_zeros() as usize;
            row &= row - 1;
            Some(Cell::new(x, y))
        })
    }

    /// Every cell that touches one of its cells.
    pub(super) fn neighbours(&self) -> Self {
        let sides = |row: u32| (row << 1 | row >> 1) & ROW;
        Self(std::array::from_fn(|y| {
            let above_or_below = self.0.get(y.wrapping_sub(1)).unwrap_or(&0) | self.0.get(y + 1).unwrap_or(&0);
            above_or_below | sides(above_or_below | self.0[y])
        }))
    }

    pub(super) fn grown(&self) -> Self {
        *self | self.neighbours()
    }

    /// This area, without the cells that touch a cell outside it.
    pub(super) fn shrunk(&self) -> Self {
        *self - (Self::ALL - *self).grown()
    }

    /// Splits it into pieces that do not touch.
    pub(super) fn pieces(&self) -> Vec<Self> {
        let mut pieces = Vec::<Self>::with_capacity(8);
        for (y, mut row) in self.0.into_iter().enumerate() {
            while row != 0 {
                // The carry of this addition runs through the first run of cells, and clears it.
                let run = row & !(row + (1 << row.trailing_zeros()));
                row -= run;
                let touches = |piece: &Self| y > 0 && piece.0[y - 1] & (run | run << 1 | run >> 1) != 0;
                let first = pieces.iter().position(touches).unwrap_or(pieces.len());
                if first == pieces.len() {
                    pieces.push(Self::default());
                }
                while let Some(other) = pieces.iter().rposition(touches).filter(|&other| other != first) {
                    pieces[first] = pieces[first] | pieces.remove(other);
                }
                pieces[first].0[y] |= run;
            }
        }
        pieces
    }

    /// The cells from which a step to the right and down is in it.
    pub(super) fn before(&self, right: usize, down: usize) -> Self {
        Self(std::array::from_fn(|y| self.0.get(y + down).map_or(0, |row| row >> right)))
    }

    fn combine(self, other: Self, how: impl Fn(u32, u32) -> u32) -> Self {
        Self(std::array::from_fn(|y| how(self.0[y], other.0[y])))
    }
}

impl BitAnd for Area {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for Area {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Sub for Area {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}
