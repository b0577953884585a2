//! A position with a task, and the marking of a move in it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::frame::Frame;
use crate::engine::rules::{Cell, Game, Minefield, Move, Status, Tile};
use crate::engine::solver::{Probabilities, probabilities};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Goal {
    OpenAny,
    /// Each of these cells must be opened if it is safe, or flagged if it is a mine.
    Settle(Vec<Cell>),
    LowestRisk,
    /// Either cell of a 50/50.
    Toss(Vec<Cell>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    /// The move did nothing that counts.
    Idle,
    /// The move lay outside the frame, and was not made.
    Outside,
    /// The move was right, and there is more to do.
    RightSoFar,
    Solved,
    /// The move was not provably right, and was not made. A lucky move is wrong too.
    Wrong {
        cell: Cell,
        risk: f64,
    },
}

#[derive(Clone, Debug)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Exercise {
    pub(crate) game: Game,
    pub(crate) goal: Goal,
    pub(crate) frame: Option<Frame>,
    risks: Probabilities,
}

/// A game in which some cells are open already, and some flagged.
pub(super) fn position(field: Minefield, tile: impl Fn(Cell) -> Tile) -> Game {
    let size = field.size();
    let mut game = Game::new(Arc::new(field));
    for cell in size.cells() {
        match tile(cell) {
            Tile::Open(_) => game.apply(Move::Open(cell)),
            Tile::Flagged => game.apply(Move::Flag(cell)),
            Tile::Covered | Tile::Question => false,
        };
    }
    game
}

impl Exercise {
    /// `None` past the solver's budget.
    pub(super) fn new(game: Game, goal: Goal) -> Option<Self> {
        Some(Self { risks: probabilities(game.view()).ok()?, game, goal, frame: None })
    }

    pub(crate) fn risks(&self) -> &Probabilities {
        &self.risks
    }

    /// Makes the move only if it is provably right.
    pub(crate) fn mark(&mut self, play: Move) -> Mark {
        let (cells, wanted) = match play {
            Move::Flag(cell) if !self.is_a_guess() => (vec![cell], 1.0),
            Move::Open(_) | Move::Chord(_) => (self.game.targets(play), 0.0),
            _ => return Mark::Idle,
        };
        let is_right = |cell: Cell, risk: f64| match &self.goal {
            // Equal odds may differ in their last digits. Certainty is exact.
            Goal::LowestRisk => risk - self.lowest_risk() <= 1e-9,
            Goal::Toss(pair) => pair.contains(&cell),
            _ => risk == wanted,
        };
        let mut risks = cells.iter().filter_map(|&cell| Some((cell, self.risks.risk(cell)?)));
        match risks.find(|&(cell, risk)| !is_right(cell, risk)) {
            _ if cells.is_empty() => Mark::Idle,
            _ if !cells.iter().any(|&cell| self.is_framed(cell)) => Mark::Outside,
            Some((cell, risk)) => Mark::Wrong { cell, risk },
            // The best guess may be a mine, so it stays covered.
            None if self.is_a_guess() => Mark::Solved,
            None => self.make(play),
        }
    }

    fn is_a_guess(&self) -> bool {
        matches!(self.goal, Goal::LowestRisk | Goal::Toss(_))
    }

    fn is_framed(&self, cell: Cell) -> bool {
        self.frame.as_ref().is_none_or(|frame| frame.holds(cell))
    }

    fn make(&mut self, play: Move) -> Mark {
        if !self.game.apply(play) {
            return Mark::Idle;
        }
        let is_flag = matches!(play, Move::Flag(_));
        let is_solved = match &self.goal {
            Goal::Settle(cells) => cells.iter().all(|&cell| self.game.view().tiles[cell] != Tile::Covered),
            _ => !is_flag,
        };
        if is_solved || self.game.status() == Status::Won {
            return Mark::Solved;
        }
        if !is_flag && let Ok(risks) = probabilities(self.game.view()) {
            self.risks = risks;
        }
        Mark::RightSoFar
    }

    pub(crate) fn lowest_risk(&self) -> f64 {
        self.risks.safest().map_or(1.0, |(_, risk)| risk)
    }

    /// Cells that would have been right, and whether they are mines.
    pub(crate) fn answers(&self) -> (BTreeSet<Cell>, bool) {
        let is_wanted = |cell: &Cell| {
            self.game.view().tiles[*cell] == Tile::Covered
                && self.is_framed(*cell)
                && !matches!(&self.goal, Goal::Settle(cells) if !cells.contains(cell))
        };
        let safe: BTreeSet<_> = self.risks.safe_cells().filter(is_wanted).collect();
        if safe.is_empty() { (self.risks.certain_mines().filter(is_wanted).collect(), true) } else { (safe, false) }
    }
}
