//! Where the mines are.

use super::{Cell, Grid, Size};

/// A layout of mines, and the safe cell to start on if it names one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Minefield {
    /// Each safe cell's number; `None` on a mine.
    numbers: Grid<Option<u8>>,
    mines: usize,
    start: Option<Cell>,
}

impl Minefield {
    pub(crate) fn from_fn(size: Size, mut is_mine: impl FnMut(Cell) -> bool) -> Self {
        let mut numbers = Grid::filled(size, Some(0));
        let mut mines = 0;
        size.cells().filter(|&cell| is_mine(cell)).for_each(|mine| {
            mines += 1;
            numbers[mine] = None;
            for near in size.neighbours(mine) {
                numbers[near] = numbers[near].map(|number| number + 1);
            }
        });
        Self { numbers, mines, start: None }
    }

    /// Reads a bit a cell, row by row, highest bit first. Missing bits are safe cells.
    pub(crate) fn from_bitmap(size: Size, bitmap: &[u8]) -> Self {
        Self::from_fn(size, |cell| {
            let index = size.index(cell);
            bitmap.get(index / 8).is_some_and(|byte| byte & (0x80 >> (index % 8)) != 0)
        })
    }

    pub(crate) fn bitmap(&self) -> Vec<u8> {
        let mut bitmap = vec![0; self.size().area().div_ceil(8)];
        for index in self.mine_cells().map(|cell| self.size().index(cell)) {
            bitmap[index / 8] |= 0x80 >> (index % 8);
        }
        bitmap
    }

    /// Names the starting cell. One that is off the board or a mine names none.
    pub(crate) fn starting_at(mut self, start: Option<Cell>) -> Self {
        self.start = start.filter(|&cell| self.size().contains(cell) && !self.is_mine(cell));
        self
    }

    /// Whatever their starts.
    pub(crate) fn has_mines_of(&self, other: &Self) -> bool {
        self.numbers == other.numbers
    }

    pub(crate) fn size(&self) -> Size {
        self.numbers.size()
    }

    pub(crate) fn mines(&self) -> usize {
        self.mines
    }

    pub(crate) fn start(&self) -> Option<Cell> {
        self.start
    }

    /// How many mines touch a safe cell; `None` on a mine.
    pub(crate) fn number(&self, cell: Cell) -> Option<u8> {
        self.numbers[cell]
    }

    pub(crate) fn is_mine(&self, cell: Cell) -> bool {
        self.numbers[cell].is_none()
    }

    pub(crate) fn mine_cells(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.is_mine(cell))
    }
}
