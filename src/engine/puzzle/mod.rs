//! Puzzles: small boards with some cells given, on which most steps need thought. docs/puzzles.md has the method.
//!
//! A date must give the same puzzle in every release. So nothing here calls the solver, which is free to improve.

mod cell_set;
mod clues;
mod collection;
mod effort;
mod make;
mod solution;
#[cfg(test)]
mod tests;

pub(crate) use cell_set::CellSet;
pub(crate) use collection::{Day, Grade, hundred};
pub(crate) use effort::Effort;
pub(crate) use solution::Solution;

use clues::{Clues, Search};

use super::rules::{Cell, Game, Minefield, Move, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Puzzle {
    side: usize,
    mines: CellSet,
    /// Every cell that is open at the start, with all that a blank among them has opened.
    given: CellSet,
}

impl Puzzle {
    /// `None` unless the cells lie on a board of that side, no mine is given, and some safe cell is left to open.
    /// Whether logic can solve it is for [`Solution::of`] to say.
    pub(crate) fn new(side: usize, mines: CellSet, given: CellSet) -> Option<Self> {
        let board = (2..=CellSet::SIDE).contains(&side).then(|| CellSet::square(side))?;
        let puzzle = Self { side, mines, given };
        let is_sound = ((mines | given) - board).is_empty() && (mines & given).is_empty() && !given.is_empty();
        Some(puzzle.with_blanks_spread()).filter(|puzzle| is_sound && puzzle.given != puzzle.safe())
    }

    pub(crate) fn side(self) -> usize {
        self.side
    }

    pub(crate) fn mines(self) -> CellSet {
        self.mines
    }

    pub(crate) fn given(self) -> CellSet {
        self.given
    }

    /// Its number among the hundred, from 1.
    pub(crate) fn number(self) -> Option<usize> {
        Some(hundred().iter().position(|&puzzle| puzzle == self)? + 1)
    }

    pub(crate) fn safe(self) -> CellSet {
        self.board() - self.mines
    }

    /// The game in which the given cells and those of `opened` are open.
    pub(crate) fn game(self, opened: CellSet) -> Game {
        let field = Minefield::from_fn(Size::clamped(self.side, self.side), |cell| self.mines.contains(cell));
        let mut game = Game::new(field.into());
        for cell in ((self.given | opened) & self.safe()).cells() {
            game.apply(Move::Open(cell));
        }
        game
    }

    /// Mines that fit the total and the numbers of `opened`, with one on `cell`, and on the `flags` where that is easy.
    /// They depend on nothing that the player cannot see.
    pub(crate) fn layout_with_mine(self, cell: Cell, opened: CellSet, flags: CellSet) -> Option<CellSet> {
        let clues = Clues::of(self, self.board() - opened);
        Search::default().layout(clues.all(), CellSet::of(cell), CellSet::EMPTY, flags).ok().flatten()
    }

    fn board(self) -> CellSet {
        CellSet::square(self.side)
    }

    fn with_blanks_spread(mut self) -> Self {
        let blanks = self.board() - self.mines.grown();
        loop {
            let spread = self.given | ((self.given & blanks).grown() & self.board());
            if std::mem::replace(&mut self.given, spread) == spread {
                return self;
            }
        }
    }
}
