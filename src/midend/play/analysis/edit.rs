//! What a player can do on the analysis board.

use crate::engine::generate::Level;
use crate::engine::rules::{Cell, Edges, Size, Tile};
use crate::engine::screenshot::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Open(Tray),
    /// Takes what to paint with.
    Pick(Tile),
    /// Begins a stroke.
    Dab(Cell),
    /// Carries it on, in a straight line.
    Drag {
        from: Cell,
        to: Cell,
    },
    /// What began as a stroke was a pinch.
    TakeBack,
    /// Takes the edges for the next three.
    Choose(Edges),
    Grow,
    Shrink,
    ToggleBeyond,
    /// Makes every edge a wall.
    MakeWhole,
    /// Changes the total. On a piece of a board, the player is first asked whether it is whole.
    AddMines(isize),
    /// The player has confirmed that the piece is a whole board, which can have a total.
    AddMinesToWhole,
    ForgetTotal,
    /// Picks out the next cell that is in doubt, with those that look like it.
    NextDoubt,
    /// Says what the cells that are picked out really are.
    Mend(Tile),
    /// Reads the screenshot again, with so many cells between these corners of it.
    Regrid(Corners, Size),
    /// Gives the board a level's size and total.
    Become(Level),
    Clear,
    Undo,
    Redo,
}

/// Top left, top right, bottom left and bottom right, in a screenshot's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Corners(pub(crate) [Spot; 4]);

// No corner is ever at NaN.
impl Eq for Corners {}

/// Which tools are at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tray {
    /// The screenshot, under what was read of it.
    Picture,
    Cells,
    Edges,
    Mines,
    /// No tool is at hand, so a click on a cell asks why it is safe or a mine.
    Why,
}
