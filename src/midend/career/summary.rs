//! What the records keep of a finished game's review.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::engine::cancel::Cancel;
use crate::engine::clicks::ClickReview;
use crate::engine::rules::{Figures, Record};
use crate::engine::solver::{Examples, LossKind, TimeSpent, review_figures};

/// By the games' numbers. The boxes lie in the order in which they are read, where the table would scatter them.
pub(crate) type Summaries = FxHashMap<u64, Box<Summary>>;

/// The store keeps it as it is laid out here, under its `VERSION`. Its events are those of `Summary::judged`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(super) loss: Option<LossKind>,
    /// Whether the game was lost by a quick click in search of an opening.
    pub(super) is_lost_opening: bool,
    pub(super) time_spent: TimeSpent,
    pub(super) examples: Examples,
    pub(super) clicks: usize,
    pub(super) wasted_clicks: usize,
    pub(super) spare_clicks: usize,
    pub(crate) no_flags: bool,
    /// The misreads and the needless guesses, but for opening clicks, which are a choice.
    pub(crate) mistakes: Vec<usize>,
}

impl Summary {
    /// Raise it when a field or its meaning changes. Summaries of any other are worked out again.
    pub(crate) const VERSION: u8 = 2;

    /// The part of a game that the records judge.
    pub(crate) fn judged(record: &Record) -> Record {
        record.until_first_loss().without_undone()
    }

    /// If the work is cancelled, the summary that it gives is worthless.
    pub(crate) fn of(record: &Record, cancel: &Cancel) -> Self {
        let record = Self::judged(record);
        let figures = Figures::of(&record);
        // Playing without flags is a discipline of its own, in which a chord is no better move.
        let savings = if figures.no_flags { Vec::new() } else { ClickReview::of(&record).savings };
        let review = review_figures(&record, &savings, cancel);
        let mut mistakes: Vec<_> =
            review.guesses.iter().filter(|guess| guess.is_mistake()).map(|guess| guess.event).collect();
        mistakes.dedup();
        Self {
            mistakes,
            loss: review.loss.as_ref().map(|loss| loss.verdict.kind()),
            is_lost_opening: review.loss.is_some_and(|loss| loss.is_opening),
            time_spent: review.time_spent.unwrap_or_default(),
            examples: review.examples,
            clicks: figures.score.clicks.total(),
            wasted_clicks: figures.wasted_clicks(),
            spare_clicks: review.spare_clicks,
            no_flags: figures.no_flags,
        }
    }

    /// A won game's 3BV for each click.
    pub(super) fn efficiency(&self, bbbv: usize) -> f64 {
        bbbv as f64 / self.clicks.max(1) as f64
    }

    /// Whether this one of its mistakes lost the game.
    pub(crate) fn is_fatal(&self, mistake: usize) -> bool {
        self.loss.is_some_and(LossKind::is_mistake) && self.mistakes.last() == Some(&mistake)
    }
}
