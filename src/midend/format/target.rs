//! The formats that are written.

use strum::{EnumString, IntoStaticStr};

/// Each is spelled as its extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, const_into_str)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Target {
    Evf,
    Rawvf,
    #[strum(to_string = "mbf", serialize = "abf")]
    Mbf,
    #[strum(serialize = "txt")]
    Text,
    #[strum(serialize = "mine")]
    Position,
    Png,
    Gif,
}
