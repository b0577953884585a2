//! Makes boards: scattered at random, or solvable without a guess.

mod candidate;
mod dice;
mod no_guess;
mod recipe;
mod repair;
#[cfg(test)]
mod tests;

pub(crate) use dice::{Dice, Seed};
pub(crate) use no_guess::needs_no_guess;
pub(crate) use recipe::{Deal, Dimensions, MineCount, NoGuess, Refusal};
pub use recipe::{DealError, FirstClick, Level, Logic, Recipe};
