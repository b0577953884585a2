//! Makes boards: scattered at random, or solvable without a guess.

mod dice;
mod no_guess;
mod recipe;
mod repair;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use dice::Seed;
pub(crate) use recipe::{Count, Deal, Layout, NoGuess};
pub use recipe::{DealError, FirstClick, Level, Logic, Recipe};
