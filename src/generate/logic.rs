//! The grades of logic, and whether a board is to need no guess.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// The hardest step that a no-guess board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub enum Logic {
    /// One number.
    Easy,
    /// Two numbers.
    Medium,
    /// Three or more, or the total of mines.
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum NoGuess {
    Off,
    AnyLogic,
    Only(Logic),
}

impl NoGuess {
    pub(crate) fn into_str(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::AnyLogic => "any",
            Self::Only(logic) => logic.into(),
        }
    }
}

impl std::str::FromStr for NoGuess {
    type Err = strum::ParseError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "off" => Ok(Self::Off),
            "any" => Ok(Self::AnyLogic),
            _ => name.parse().map(Self::Only),
        }
    }
}
