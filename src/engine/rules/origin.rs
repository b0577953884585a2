//! The terms on which a game was played, and where it comes from.

use std::time::SystemTime;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Millis, NoGuess};

/// What becomes of a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, const_into_str)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum GuessRule {
    /// The mines stay put.
    #[default]
    Luck,
    /// A forced guess is safe.
    Fair,
    /// A forced guess never loses, and a needless guess always does.
    Strict,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, const_into_str)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Source {
    #[default]
    Played,
    /// Imported, and the player has said that the game is their own.
    OwnImport,
    Imported,
}

/// When a game began, in seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Started {
    Utc(i64),
    /// What the player's clock showed, in a time zone that the file does not name.
    Local(i64),
}

impl Started {
    pub(crate) fn seconds(self) -> i64 {
        let (Self::Utc(seconds) | Self::Local(seconds)) = self;
        seconds
    }
}

/// The most that undone moves have shown the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Undone {
    #[default]
    Nothing,
    Numbers,
    /// A loss was undone, so the player has seen every mine.
    Loss,
}

/// None of it changes how a record plays back: where mines have moved, the record has their final layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Origin {
    pub(crate) guess_rule: GuessRule,
    pub(crate) no_guess: NoGuess,
    /// The player had help, or knew the board.
    pub(crate) is_aided: bool,
    /// The game was taken up again after a break, so its board was in view with the clock stopped.
    pub(crate) is_resumed: bool,
    /// What the player saw by moves that have since been taken out of the record.
    pub(crate) undone: Undone,
    pub(crate) started: Option<Started>,
    /// When its first cell was opened, in milliseconds since 1970. Only the store knows that, of a game played here.
    pub(crate) begun: Option<Millis>,
    /// When the game was last played, in milliseconds since 1970.
    pub(crate) ended: Option<Millis>,
    /// The pointer's way as its file has it, finer than the events do: in thousandths of a sixteenth of a cell.
    pub(crate) path: Option<u64>,
}

/// A time as milliseconds since 1970.
pub(crate) fn millis(time: SystemTime) -> Millis {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis() as Millis
}

/// A time zone, as the host knows it: how many seconds its clocks are ahead, at so many seconds since 1970.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Zone(pub(crate) fn(i64) -> i64);

impl Zone {
    pub(crate) const UTC: Self = Self(|_| 0);

    /// What its clocks show at a moment.
    pub(crate) fn local(self, utc: i64) -> i64 {
        utc.saturating_add(self.0(utc))
    }

    /// The moment at which its clocks show a time.
    pub(crate) fn utc(self, local: i64) -> i64 {
        local.saturating_sub(self.0(local.saturating_sub(self.0(local))))
    }
}
