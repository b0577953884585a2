//! What the records keep of a finished game's review.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::rules::{Figures, Record};
use crate::solver::{Cancel, LossKind, TimeSpent, review_figures};

/// By the games' numbers.
pub(crate) type Summaries = HashMap<u64, Summary>;

/// What the records need of a finished game's review. This is part of the stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summary {
    /// The name of a `LossKind`.
    loss: Option<String>,
    pub(super) time_spent: TimeSpent,
    pub(super) clicks: usize,
    pub(super) wasted_clicks: usize,
    pub(crate) no_flags: bool,
    /// The events that were misreads or needless guesses, in `Summary::judged`.
    pub(crate) mistakes: Vec<usize>,
}

impl Summary {
    /// The part of a game that the records judge.
    pub(crate) fn judged(record: &Record) -> Record {
        record.until_first_loss().without_undone()
    }

    /// If it is cancelled, what it gives is worthless.
    pub(crate) fn of(record: &Record, cancel: &Cancel) -> Self {
        let record = Self::judged(record);
        let (review, figures) = (review_figures(&record, cancel), Figures::of(&record));
        let mut mistakes: Vec<_> =
            review.guesses.iter().filter(|guess| guess.is_mistake()).map(|guess| guess.event).collect();
        mistakes.dedup();
        Self {
            mistakes,
            loss: review.loss.as_ref().map(|loss| loss.verdict.kind().into_str().to_owned()),
            time_spent: review.time_spent.unwrap_or_default(),
            clicks: figures.score.clicks.total(),
            wasted_clicks: figures.wasted_clicks(),
            no_flags: figures.no_flags,
        }
    }

    pub(super) fn loss(&self) -> Option<LossKind> {
        self.loss.as_deref()?.parse().ok()
    }

    /// Whether this one of its mistakes lost the game.
    pub(crate) fn is_fatal(&self, mistake: usize) -> bool {
        self.loss().is_some_and(LossKind::is_mistake) && self.mistakes.last() == Some(&mistake)
    }
}
