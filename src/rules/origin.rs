//! The terms on which a game was played, and where it comes from.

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Source {
    #[default]
    Played,
    Imported,
}

named!(Source { Played => "played", Imported => "imported" });

/// When a game began, in seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Started {
    Utc(i64),
    /// What the player's clock showed, in a time zone that the file does not name.
    Local(i64),
}

/// None of it changes how a record plays back: where mines have moved, the record has their final layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    pub(crate) guess_rule: GuessRule,
    pub(crate) no_guess: bool,
    /// Its file says that the player had help, or knew the board.
    pub(crate) is_aided: bool,
    pub(crate) started: Option<Started>,
    /// The pointer's way as its file has it, finer than the events do: in thousandths of a sixteenth of a cell.
    pub(crate) path: Option<u64>,
}
