//! The flags and the kinds of value that several commands share.

use std::str::FromStr;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use crate::engine::rules::Size;
use crate::midend::play::{Options, Theme};

pub(super) const GAME: &str = "A file, a board code, a link, a challenge, a number from `saolei history`, or `last`";

#[derive(Args, Clone, Copy, Default, PartialEq)]
#[command(next_help_heading = "Look", about = None)]
pub(super) struct LookArgs {
    /// Draw each pixel N times as large, 1 to 8 [default: in a window the largest that fits, else 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole(1, Options::MAX_SCALE))]
    pub(super) scale: Option<u8>,
    /// The colours
    #[arg(long, ignore_case = true, value_parser = one_of::<Theme>())]
    pub(super) theme: Option<Theme>,
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
#[command(about = None)]
pub(super) struct WindowArgs {
    #[command(flatten)]
    pub(super) look: LookArgs,
    /// Turn on the PC speaker
    #[arg(long)]
    pub(super) sound: bool,
}

/// An enum whose values have names.
pub(super) trait Named: Copy + Send + Sync + FromStr + Into<&'static str> + 'static {}

impl<T: Copy + Send + Sync + FromStr + Into<&'static str> + 'static> Named for T {}

pub(super) fn one_of<T: Named + VariantArray>() -> impl TypedValueParser<Value = T> {
    among(T::VARIANTS)
}

pub(super) fn among<T: Named>(values: &'static [T]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|value| (*value).into()))
        .try_map(|name| name.parse::<T>().map_err(|_| "unknown"))
}

/// A whole number whose error names its range.
pub(super) fn whole<T>(low: T, high: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + std::fmt::Display + PartialOrd + Copy,
{
    move |text| {
        text.trim()
            .parse()
            .ok()
            .filter(|number| (low..=high).contains(number))
            .ok_or_else(|| format!("give a whole number from {low} to {high}"))
    }
}

pub(super) fn size(text: &str) -> Result<Size, String> {
    let sides = text
        .split_once(['x', 'X', '*', '×'])
        .and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()));
    let (width, height) = sides.ok_or("give WIDTHxHEIGHT, such as 30x16, from 1x1 to 1000x1000")?;
    Size::new(width, height).map_err(|error| error.to_string())
}
