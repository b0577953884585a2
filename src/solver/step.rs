//! One step of a proof.

use crate::rules::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Argument {
    /// One number has all its mines, or needs all its cells.
    Single,
    /// The first number must put `shared` mines on the marked cells, flags aside, and the second allows no more.
    Pair { shared: usize },
    /// Several plain steps in one.
    Summary,
    /// The opposite fits no layout.
    Contradiction,
    /// The opposite fits no layout with the board's total, of which `left` mines are still to place.
    Total { left: usize },
}

/// Numbers in a row that players know by name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Pattern {
    /// Such as `1-2-1`.
    pub(crate) name: String,
    /// It shows only once the known mines are taken off the numbers.
    pub(crate) is_reduced: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Step {
    pub(crate) argument: Argument,
    pub(crate) clues: Vec<Cell>,
    /// The covered cells that the argument is about.
    pub(crate) marked: Vec<Cell>,
    /// The cells that it settles: all mines, or all safe.
    pub(crate) settled: Vec<Cell>,
    pub(crate) mine: bool,
    /// The flags around the first number that are taken as given.
    pub(crate) flags: usize,
    pub(crate) pattern: Option<Pattern>,
}

impl Step {
    pub(super) fn new(argument: Argument, clues: Vec<Cell>, settled: Vec<Cell>, mine: bool) -> Self {
        Self { argument, clues, marked: Vec::new(), settled, mine, flags: 0, pattern: None }
    }
}
