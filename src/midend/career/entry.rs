//! A stored game as the records see it, and the kind of board that it ranks under.

use std::time::SystemTime;

use super::Standing;
use crate::engine::generate::{Dimensions, Recipe};
use crate::engine::rules::{GuessRule, Millis, NoGuess, Source, Status};
use crate::midend::message::Message;

/// Games rank against others of their kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct BoardKind {
    pub(crate) dimensions: Dimensions,
    pub(crate) no_guess: NoGuess,
    pub(crate) guess_rule: GuessRule,
    pub(crate) source: Source,
}

impl BoardKind {
    pub(crate) fn of(recipe: Recipe) -> Self {
        Self {
            dimensions: recipe.dimensions,
            no_guess: recipe.no_guess,
            guess_rule: recipe.guess_rule,
            source: Source::Played,
        }
    }

    pub(crate) fn message(self) -> Message {
        let board = Message::dimensions(self.dimensions);
        if !self.no_guess.is_on() {
            return self.with_terms(board);
        }
        self.with_terms(Message::BoardNoGuess { board: board.into(), logic: self.no_guess.into_str().into() })
    }

    /// A board's name, followed by whatever else sets this kind apart.
    pub(crate) fn with_terms(self, board: Message) -> Message {
        let board = match self.guess_rule {
            GuessRule::Luck => board,
            GuessRule::Fair => Message::BoardFair { board: board.into() },
            GuessRule::Strict => Message::BoardStrict { board: board.into() },
        };
        if self.source == Source::Imported { Message::BoardImported { board: board.into() } } else { board }
    }
}

/// A line of the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct GameEntry {
    pub(crate) number: u64,
    /// When the game was last played.
    pub(crate) ended: SystemTime,
    /// When the game began, in seconds since 1970. The first release did not keep this.
    pub(crate) started: Option<i64>,
    pub(crate) kind: BoardKind,
    pub(crate) mines: usize,
    pub(crate) time: Millis,
    pub(crate) bbbv: usize,
    pub(crate) standing: Standing,
}

impl GameEntry {
    /// Only a win that took any time has a pace.
    pub(crate) fn bbbv_per_second(&self) -> Option<f64> {
        (self.standing.result() == Status::Won && self.time > 0).then(|| self.bbbv as f64 * 1000.0 / self.time as f64)
    }
}

/// The games that are won or lost, in the order in which they ended.
pub(crate) fn finished(games: &[GameEntry]) -> Vec<&GameEntry> {
    let mut finished: Vec<_> = games.iter().filter(|entry| entry.standing.result().is_over()).collect();
    finished.sort_by_key(|entry| entry.ended);
    finished
}
