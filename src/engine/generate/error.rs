//! Why a board cannot be made.

use crate::engine::rules::{Cell, Size};

/// Why a board could not be made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub struct DealError(pub(crate) Refusal);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Refusal {
    BadSize {
        width: usize,
        height: usize,
    },
    OffBoard {
        cell: Cell,
        size: Size,
    },
    TooManyMines {
        size: Size,
        most: usize,
        mines: usize,
    },
    TooManyForBlank {
        size: Size,
        most: usize,
        mines: usize,
    },
    TooManyForNoGuess {
        size: Size,
        most: usize,
        mines: usize,
    },
    /// None turned up within the budget. It is `graded` if one grade of logic was asked for.
    NoSuchBoard {
        size: Size,
        mines: usize,
        graded: bool,
    },
}
