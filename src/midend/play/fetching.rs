//! A stored game, a set of past mistakes or a puzzle that the player has asked for, and that is on its way.

use crate::engine::puzzle::Day;
use crate::midend::career::Moment;
use crate::midend::job::{self, Pending};

#[derive(Debug)]
pub(super) enum Fetching {
    Replay(Pending<job::GetReplay>),
    /// A game that is to be shown at the moment of one of the player's habits.
    Moment(Pending<job::GetReviewedGame>, Moment),
    UnfinishedGame(Pending<job::ContinueGame>),
    Mistakes(Pending<job::GetMistakes>),
    /// A puzzle that is being made, and the date that it is for.
    Puzzle(Pending<job::MakePuzzle>, Option<Day>),
}
