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
    /// `Imported` for the games that are kept apart, and `Played` for all of the player's own.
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

    pub(crate) fn is_own(self) -> bool {
        self.source == Source::Played
    }

    /// The same board among the player's own games, or among those that are kept apart.
    pub(crate) fn owned(self, is_own: bool) -> Self {
        Self { source: if is_own { Source::Played } else { Source::Imported }, ..self }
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
        if self.is_own() { board } else { Message::BoardImported { board: board.into() } }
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
    pub(crate) source: Source,
    /// It was imported with wins alone. Only `mark_archives` sets this.
    pub(crate) is_archived: bool,
    pub(crate) mines: usize,
    pub(crate) time: Millis,
    pub(crate) bbbv: usize,
    pub(crate) standing: Standing,
}

impl GameEntry {
    /// Only a game that was begun here can be played on.
    pub(crate) fn can_be_continued(&self) -> bool {
        !self.standing.status.is_over() && self.source == Source::Played
    }

    /// Only a win that took any time has a pace.
    pub(crate) fn bbbv_per_second(&self) -> Option<f64> {
        (self.standing.result() == Status::Won && self.time > 0).then(|| self.bbbv as f64 * 1000.0 / self.time as f64)
    }
}

/// Makes all imported games kinds of their own, the player's too. That is how the commands list them.
pub(crate) fn part_by_source(games: &mut [GameEntry]) {
    games.iter_mut().for_each(|entry| entry.kind = entry.kind.owned(entry.source == Source::Played));
}

/// The games that are won or lost, in the order in which they ended.
pub(crate) fn finished(games: &[GameEntry]) -> Vec<&GameEntry> {
    let mut finished: Vec<_> = games.iter().filter(|entry| entry.standing.result().is_over()).collect();
    finished.sort_by_key(|entry| entry.ended);
    finished
}
