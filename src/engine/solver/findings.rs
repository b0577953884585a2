//! What a review finds.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Advice, Guess, Proof, TimeSpent};
use crate::engine::rules::{Cell, Millis};

/// An opened cell that was not provably safe at the time.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Gamble {
    /// The index of the guess among the record's events.
    pub(crate) event: usize,
    pub(crate) time: Millis,
    pub(crate) cell: Cell,
    /// `None` past the solver's budget.
    pub(crate) risk: Option<f64>,
    pub(crate) safe_available: bool,
    /// Whether no cell was provably safe. It is false where the risk is unknown.
    pub(crate) forced: bool,
    /// Whether the guess was needless, and the strict rule put a mine under it.
    pub(crate) is_punished: bool,
    /// Whether it was one of the opening clicks: quick guesses, one after another, in search of a place to start.
    pub(crate) is_opening: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Verdict {
    FirstClick,
    /// The cell was provably a mine.
    Misread,
    NeedlessGuess {
        risk: f64,
        safe_cells: usize,
    },
    ForcedGuess {
        risk: f64,
        safest: Cell,
        lowest_risk: f64,
        best: Option<Guess>,
    },
    /// Forced, although other cells were safe: nothing could ever have settled this one.
    SealedGuess {
        risk: f64,
    },
    /// Needless, and so certain to lose under the strict rule.
    PunishedGuess {
        safe_cells: usize,
    },
    /// Forced, under a rule that forgives that. But the mine could not move, for what an undone move had shown.
    PinnedGuess,
    Unknown,
}

/// A verdict without its figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum LossKind {
    FirstClick,
    Misread,
    NeedlessGuess,
    ForcedGuess,
    Unknown,
}

impl LossKind {
    /// Whether the player could have known better.
    pub(crate) fn is_mistake(self) -> bool {
        matches!(self, Self::Misread | Self::NeedlessGuess)
    }
}

impl Verdict {
    pub(crate) fn kind(self) -> LossKind {
        match self {
            Self::FirstClick => LossKind::FirstClick,
            Self::Misread => LossKind::Misread,
            Self::NeedlessGuess { .. } | Self::PunishedGuess { .. } => LossKind::NeedlessGuess,
            Self::ForcedGuess { .. } | Self::SealedGuess { .. } | Self::PinnedGuess => LossKind::ForcedGuess,
            Self::Unknown => LossKind::Unknown,
        }
    }
}

impl Gamble {
    pub(crate) fn is_misread(self) -> bool {
        self.risk == Some(1.0)
    }

    /// A misread or a needless guess. An opening click is a choice, and no mistake.
    pub(crate) fn is_mistake(self) -> bool {
        self.risk.is_some() && !self.forced && !self.is_opening
    }
}

/// The move that lost the game.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Loss {
    /// The index of the losing move among the record's events.
    pub(crate) event: usize,
    pub(crate) cell: Cell,
    pub(crate) verdict: Verdict,
    /// Whether that move was an opening click.
    pub(crate) is_opening: bool,
    /// The wrong flags that a fatal chord relied on.
    pub(crate) wrong_flags: Vec<Cell>,
    /// The proof that the player missed: that the cell was a mine, or that another cell was safe.
    pub(crate) missed: Option<Proof>,
}

impl Loss {
    /// Whether the moment before it has anything to show.
    pub(crate) fn can_be_shown(&self) -> bool {
        !matches!(self.verdict, Verdict::FirstClick | Verdict::Unknown)
    }
}

/// A way of losing time that one move can show, beside a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Habit {
    /// Going far for an easy step, while an easy cell lay near the last one.
    Jumping,
    /// Guessing, while an easy cell lay near the last step.
    Guessing,
    WastingClicks,
    /// Chording where plain clicks are fewer, or the other way round.
    ClickingMore,
}

/// A move that shows a habit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Example {
    pub(crate) event: usize,
    /// The milliseconds since the step before for a jump or a guess, and otherwise the clicks that were lost.
    pub(crate) cost: u64,
    /// The cell that one number proved safe at the time. For `ClickingMore` it is the number in question.
    pub(crate) better: Cell,
}

/// A game's dearest example of each habit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Examples([Option<Example>; Habit::VARIANTS.len()]);

impl Examples {
    pub(super) fn note(&mut self, habit: Habit, example: Example) {
        if self.of(habit).is_none_or(|worst| example.cost > worst.cost) {
            self.0[habit as usize] = Some(example);
        }
    }

    pub(crate) fn of(self, habit: Habit) -> Option<Example> {
        self.0[habit as usize]
    }
}

/// A long wait before a move.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Hesitation {
    pub(crate) from: Millis,
    pub(crate) length: Millis,
    /// Why the cell that the player then opened was safe, or else what was on offer, unless that is past the solver's budget.
    pub(crate) advice: Option<Advice>,
    /// The index of the event that ended it.
    pub(crate) event: usize,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Review {
    pub(crate) guesses: Vec<Gamble>,
    /// The chance of surviving every guess, if all their risks are known.
    pub(crate) survival: Option<f64>,
    /// The chance of surviving all the guesses, not counting a cell that was provably a mine.
    pub(crate) luck: Option<f64>,
    /// `None` past the solver's budget.
    pub(crate) time_spent: Option<TimeSpent>,
    pub(crate) examples: Examples,
    /// The clicks that a better choice between chords and plain clicks would have saved, going by what could be known.
    pub(crate) spare_clicks: usize,
    pub(crate) loss: Option<Loss>,
    /// The player's longest waits, the longest first.
    pub(crate) hesitations: Vec<Hesitation>,
}
