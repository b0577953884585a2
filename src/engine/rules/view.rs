//! What the player can see. It holds no mines, so whoever reads it cannot cheat.

use super::{Cell, Edges, Grid, Size};

/// What one cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub enum Tile {
    /// Covered, with no mark.
    Covered,
    /// Covered, with a flag.
    Flagged,
    /// Covered, with a question mark.
    Question,
    /// Open, with the number of mines around it.
    Open(u8),
}

impl Tile {
    pub(crate) fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }

    pub(crate) fn number(self) -> Option<u8> {
        if let Self::Open(number) = self { Some(number) } else { None }
    }

    /// Whether a click or a spread opens it.
    pub(crate) fn can_open(self) -> bool {
        matches!(self, Self::Covered | Self::Question)
    }
}

/// A position as the player sees it: the tiles and the total of mines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub struct View {
    pub(crate) tiles: Grid<Tile>,
    pub(crate) mines: usize,
    /// Without it, `mines` means nothing. Every view that the library hands out has it.
    pub(crate) has_total: bool,
    /// The edges whose outermost cells are not shown, but stand for the rest of a larger board.
    pub(crate) beyond: Edges,
    /// A mine has been hit, so there is no next move.
    pub(crate) is_lost: bool,
}

impl View {
    pub(crate) fn covered(size: Size, mines: usize) -> Self {
        Self::new(Grid::filled(size, Tile::Covered), mines)
    }

    pub(crate) fn new(tiles: Grid<Tile>, mines: usize) -> Self {
        Self { tiles, mines, has_total: true, beyond: Edges::NONE, is_lost: false }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.size().width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.size().height()
    }

    /// The total of mines on the board.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// What `cell` shows, or `None` if it is off the board.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.size().contains(cell).then(|| self.tiles[cell])
    }

    pub(crate) fn size(&self) -> Size {
        self.tiles.size()
    }

    /// A cell as the player counts it. `None` past an edge.
    pub(crate) fn shown(&self, cell: Cell) -> Option<Cell> {
        let corner = self.beyond.corner();
        let own = Cell::new(cell.x.checked_sub(corner.x)?, cell.y.checked_sub(corner.y)?);
        self.shown_size().contains(own).then_some(own)
    }

    pub(crate) fn shown_size(&self) -> Size {
        let (columns, rows) = self.beyond.lines();
        Size::clamped(self.width() - columns, self.height() - rows)
    }

    /// Covered, and beside no number.
    pub(crate) fn is_untouched(&self, cell: Cell) -> bool {
        !self.tiles[cell].is_open() && self.around(cell, Tile::is_open).next().is_none()
    }

    /// The neighbours of `cell` whose tile passes `test`.
    pub(crate) fn around(&self, cell: Cell, test: impl Fn(Tile) -> bool) -> impl Iterator<Item = Cell> {
        self.size().neighbours(cell).filter(move |&near| test(self.tiles[near]))
    }
}
