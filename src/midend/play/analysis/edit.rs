//! What a player can do on the analysis board.

use crate::engine::rules::{Cell, Edges, Size, Tile};
use crate::engine::screenshot::Span;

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

    /// Reads the screenshot again, with so many cells in this part of it: across, and down.
    Regrid([Span; 2], Size),
    Clear,
    Undo,
    Redo,
}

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
