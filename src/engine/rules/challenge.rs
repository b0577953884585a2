//! A won game as another player is dared to beat it: its board, its time and its pace.

use std::sync::Arc;

use super::{Millis, Minefield, Pace, Record, Status, Undone};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Challenge {
    /// The board. Its starting cell is the sender's first click.
    pub(crate) field: Arc<Minefield>,
    pub(crate) time: Millis,
    /// The sender had help, a break or an undo.
    pub(crate) had_help: bool,
    /// The 3BV that was solved at the start, and then after each of some equal parts of the time.
    pub(crate) pace: Vec<usize>,
}

impl Challenge {
    pub(crate) const PARTS: usize = 31;
    /// A larger board would make too long a link.
    pub(crate) const MOST_CELLS: usize = 10_000;
    pub(crate) const LONGEST: Millis = u32::MAX as Millis;

    /// `None` unless the game is won, and not too large.
    pub(crate) fn of(record: &Record) -> Option<Self> {
        if record.field.size().area() > Self::MOST_CELLS || record.time > Self::LONGEST {
            return None;
        }
        let record = record.without_undone();
        let origin = record.origin;
        if record.game().status() != Status::Won || origin.undone == Undone::Loss {
            return None;
        }
        let pace = Pace::of(&record);
        Some(Self {
            field: Minefield::clone(&record.field).starting_at(record.first_opened()).into(),
            time: record.time,
            had_help: origin.is_aided || origin.is_resumed || origin.undone != Undone::Nothing,
            pace: (0..=Self::PARTS as u64).map(|part| pace.at(record.time * part / Self::PARTS as u64)).collect(),
        })
    }

    /// The 3BV that the sender had solved by a time, going evenly from one figure to the next.
    pub(crate) fn solved_at(&self, time: Millis) -> usize {
        if time >= self.time {
            return self.pace[Self::PARTS];
        }
        let along = time * Self::PARTS as u64;
        let (part, into) = ((along / self.time) as usize, along % self.time);
        let gain = (self.pace[part + 1] - self.pace[part]) as u64;
        self.pace[part] + (gain * into / self.time) as usize
    }
}
