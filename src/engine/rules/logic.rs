//! The grades of logic, and whether a board is to need no guess.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// The hardest step that a no-guess board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub enum Logic {
    /// Every step needs only one number.
    Easy,
    /// Some step needs two numbers together, or the total of mines and at most one number. None needs more.
    Medium,
    /// Some step is deep: it needs three numbers or more, or two and the total of mines.
    Hard,
}

/// Whether logic alone clears a board, and at which grade if one was asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum NoGuess {
    #[default]
    Off,
    AnyLogic,
    Only(Logic),
}

impl NoGuess {
    pub(crate) fn is_on(self) -> bool {
        self != Self::Off
    }

    pub(crate) fn grade(self) -> Option<Logic> {
        if let Self::Only(grade) = self { Some(grade) } else { None }
    }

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
