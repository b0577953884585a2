//! What a player can do on the analysis board.

use crate::rules::{Cell, Edges, Tile};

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
    AddMines(isize),
    ForgetTotal,
    Clear,
    Undo,
    Redo,
}

/// Which tools are at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tray {
    Cells,
    Edges,
    Mines,
    /// None, so that a click asks why.
    Why,
}
