//! Makes boards: scattered at random, or solvable without a guess.

mod candidate;
mod dice;
mod error;
mod no_guess;
mod recipe;
mod repair;
#[cfg(test)]
mod tests;

pub(crate) use dice::{Dice, Seed};
pub use error::DealError;
pub(crate) use error::Refusal;
pub(crate) use no_guess::needs_no_guess;
pub(crate) use recipe::{Deal, Dimensions, MineCount};
pub use recipe::{FirstClick, Level, Recipe};
