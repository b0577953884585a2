//! All that a player reads, as values with their figures in them. Only `text` knows the words.

mod figure;
mod list;
#[cfg(test)]
pub(crate) mod samples;
mod solver;

pub(crate) use figure::{Chance, Clue, Date, Decimal, Figure, Part, StepFigures, Time, Voice};
pub(crate) use list::Message;
