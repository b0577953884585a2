//! The terms on which a game was played.

use crate::names::named;

/// What becomes of a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum GuessRule {
    /// The mines stay put.
    #[default]
    Luck,
    /// A forced guess is safe.
    Fair,
    /// That, and a needless guess loses.
    Strict,
}

named!(GuessRule { Luck => "luck", Fair => "fair", Strict => "strict" });

/// None of it changes how a record plays back: where mines have moved, the record has their final layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    pub(crate) guess_rule: GuessRule,
    pub(crate) no_guess: bool,
}
