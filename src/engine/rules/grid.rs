//! Cells, board sizes, and a value for every cell.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A place on the board, counted from 0 at the top left. Cells sort by row, then column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Cell {
    pub(crate) y: usize,
    pub(crate) x: usize,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// The column.
    pub const fn x(self) -> usize {
        self.x
    }

    /// The row.
    pub const fn y(self) -> usize {
        self.y
    }

    /// The number of king's moves between two cells.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// A board's width and height, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Size {
    width: usize,
    height: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SizeError(usize, usize);

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(width, height) = self;
        write!(f, "a board is from 1x1 to 1000x1000, not {width}x{height}")
    }
}

impl Size {
    pub(crate) const MAX_SIDE: usize = 1000;

    pub(crate) fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let size = Self::clamped(width, height);
        if (size.width, size.height) == (width, height) { Ok(size) } else { Err(SizeError(width, height)) }
    }

    /// The nearest size that is allowed.
    pub(crate) fn clamped(width: usize, height: usize) -> Self {
        Self { width: width.clamp(1, Self::MAX_SIDE), height: height.clamp(1, Self::MAX_SIDE) }
    }

    pub(crate) fn width(self) -> usize {
        self.width
    }

    pub(crate) fn height(self) -> usize {
        self.height
    }

    pub(crate) fn area(self) -> usize {
        self.width * self.height
    }

    pub(crate) fn centre(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    pub(crate) fn index(self, cell: Cell) -> usize {
        cell.y * self.width + cell.x
    }

    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::new(index % self.width, index / self.width)
    }

    /// Every cell, row by row.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// Offers `take` every neighbour of `first`, and of each cell for which it says true, which it must do
    /// only once for a cell. It goes by runs along the rows, so a million cells cost little.
    pub(crate) fn spread(self, first: Cell, mut take: impl FnMut(Cell) -> bool) {
        let mut runs = vec![(first.y, first.x..first.x + 1)];
        while let Some((y, mut run)) = runs.pop() {
            while run.start > 0 && take(Cell::new(run.start - 1, y)) {
                run.start -= 1;
            }
            while run.end < self.width && take(Cell::new(run.end, y)) {
                run.end += 1;
            }
            for y in [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < self.height) {
                for x in (run.start.saturating_sub(1)..self.width.min(run.end + 1)).filter(|&x| take(Cell::new(x, y))) {
                    match runs.last_mut() {
                        Some((row, last)) if *row == y && last.end == x => last.end += 1,
                        _ => runs.push((y, x..x + 1)),
                    }
                }
            }
        }
    }

    /// The up to eight cells around `cell`, row by row.
    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        const AROUND: &[(isize, isize)] = &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        AROUND
            .iter()
            .map(move |&(dx, dy)| Cell::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy)))
            .filter(move |&near| self.contains(near))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// One value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub(crate) fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }

    pub(crate) fn from_fn(size: Size, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        // On nested ranges, `for_each` is much faster than a `for` loop.
        size.cells().for_each(|cell| values.push(value(cell)));
        Self { size, values }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// All the values, row by row.
    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.width)
    }

    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [T]> {
        self.values.chunks_mut(self.size.width)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Cell, T)> {
        self.size.cells().map(|cell| (cell, self[cell]))
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index(cell)]
    }
}
