//! A position with a task, and the marking of a move in it.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::rules::{Cell, Game, Minefield, Move, Status, Tile};
use crate::solver::{Probabilities, probabilities};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    OpenAny,
    FlagAny,
    /// All of these are to be opened or flagged, as they deserve.
    Settle(Vec<Cell>),
    LowestRisk,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    /// The move did nothing that counts.
    Idle,
    /// It was right, and there is more to do.
    Sound,
    Solved,
    /// It was not made. A lucky move is wrong too.
    Wrong {
        cell: Cell,
        risk: f64,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub(crate) game: Game,
    pub(crate) goal: Goal,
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
        Some(Self { risks: probabilities(game.view()).ok()?, game, goal })
    }

    pub(crate) fn risks(&self) -> &Probabilities {
        &self.risks
    }

    /// Makes the move only if it is provably right.
    pub(crate) fn mark(&mut self, play: Move) -> Mark {
        let (cells, wanted) = match play {
            Move::Flag(_) if self.goal == Goal::LowestRisk => return Mark::Idle,
            Move::Flag(cell) => (vec![cell], 1.0),
            Move::Open(_) | Move::Chord(_) => (self.game.targets(play), 0.0),
            _ => return Mark::Idle,
        };
        let wanted = if self.goal == Goal::LowestRisk { self.lowest_risk() } else { wanted };
        // Equal odds may differ in their last digits. Certainty is exact.
        let slack = if self.goal == Goal::LowestRisk { 1e-9 } else { 0.0 };
        let mut risks = cells.iter().filter_map(|&cell| Some((cell, self.risks.risk(cell)?)));
        if let Some((cell, risk)) = risks.find(|(_, risk)| (risk - wanted).abs() > slack) {
            return Mark::Wrong { cell, risk };
        }
        match self.goal {
            _ if cells.is_empty() => Mark::Idle,
            // The best guess may be a mine, so it stays covered.
            Goal::LowestRisk => Mark::Solved,
            _ => self.make(play),
        }
    }

    fn make(&mut self, play: Move) -> Mark {
        if !self.game.apply(play) {
            return Mark::Idle;
        }
        let is_flag = matches!(play, Move::Flag(_));
        let is_solved = match &self.goal {
            Goal::Settle(cells) => cells.iter().all(|&cell| self.game.view().tiles[cell] != Tile::Covered),
            Goal::FlagAny => is_flag,
            Goal::OpenAny | Goal::LowestRisk => !is_flag,
        };
        if is_solved || self.game.status() == Status::Won {
            return Mark::Solved;
        }
        if !is_flag && let Ok(risks) = probabilities(self.game.view()) {
            self.risks = risks;
        }
        Mark::Sound
    }

    pub(crate) fn lowest_risk(&self) -> f64 {
        self.risks.safest().map_or(1.0, |(_, risk)| risk)
    }

    /// Cells that would have been right, and whether they are mines.
    pub(crate) fn answers(&self) -> (BTreeSet<Cell>, bool) {
        let is_wanted = |cell: &Cell| {
            self.game.view().tiles[*cell] == Tile::Covered
                && !matches!(&self.goal, Goal::Settle(cells) if !cells.contains(cell))
        };
        let safe: BTreeSet<_> = self.risks.safe_cells().filter(is_wanted).collect();
        if safe.is_empty() { (self.risks.certain_mines().filter(is_wanted).collect(), true) } else { (safe, false) }
    }
}
