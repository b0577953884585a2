//! Positions to learn from: lessons, drills and a player's own mistakes, and the ladder that orders them.

mod drill;
mod exercise;
mod frame;
mod ladder;
mod lesson;
mod mistake;
#[cfg(test)]
mod tests;

pub(crate) use drill::{DRILL_KINDS, drill};
pub(crate) use exercise::{Exercise, Goal, Mark};
pub(crate) use ladder::{Achievements, LADDER, PASS_MARK, Rung, SET};
pub(crate) use lesson::lessons;
pub(crate) use mistake::{Mistake, Schedule};
