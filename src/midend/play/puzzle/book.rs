//! How far the player has got with each puzzle.

use crate::engine::puzzle::{CellSet, Day, Puzzle, hundred};

/// The best that the player has done at a puzzle. The variants are in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum PuzzleResult {
    #[default]
    Unsolved,
    Solved,
    /// It was solved with no hint and no mistake.
    Clean,
}

/// One try at a puzzle, which is over once every safe cell is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct PuzzleTry {
    pub(crate) opened: CellSet,
    pub(crate) flags: CellSet,
    /// The pencil's ghost mines, and its ticks.
    pub(crate) ghosts: CellSet,
    pub(crate) ticks: CellSet,
    pub(crate) had_help: bool,
    pub(crate) mistakes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct PuzzleEntry {
    pub(crate) puzzle: Puzzle,
    /// The date whose puzzle it is, if it was opened by that.
    pub(crate) day: Option<Day>,
    pub(crate) best: PuzzleResult,
    pub(crate) latest: PuzzleTry,
}

impl PuzzleEntry {
    pub(crate) fn is_half_done(&self) -> bool {
        self.latest != PuzzleTry::default() && self.latest.opened != self.puzzle.safe()
    }
}

/// Every puzzle that the player has opened. The one that was played most recently is the last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct PuzzleBook(pub(crate) Vec<PuzzleEntry>);

impl PuzzleBook {
    pub(crate) fn entry(&self, puzzle: Puzzle) -> PuzzleEntry {
        let untried = PuzzleEntry { puzzle, day: None, best: PuzzleResult::Unsolved, latest: PuzzleTry::default() };
        self.0.iter().find(|entry| entry.puzzle == puzzle).copied().unwrap_or(untried)
    }

    pub(crate) fn of_day(&self, day: Day) -> Option<PuzzleEntry> {
        self.0.iter().find(|entry| entry.day == Some(day)).copied()
    }

    /// The number of the first puzzle after this one that is not solved. After the last comes the first.
    pub(crate) fn next_unsolved(&self, after: usize) -> Option<usize> {
        let mut numbers = (after + 1..=hundred().len()).chain(1..=after);
        numbers.find(|number| self.entry(hundred()[number - 1]).best == PuzzleResult::Unsolved)
    }

    /// The most recent puzzle that is half done.
    pub(crate) fn unfinished(&self) -> Option<Puzzle> {
        self.0.iter().rfind(|entry| entry.is_half_done()).map(|entry| entry.puzzle)
    }

    /// Takes in what the store knew when an import had begun. What the player has done since then stands.
    pub(in crate::midend::play) fn absorb(&mut self, stored: &Self) {
        for own in std::mem::replace(self, stored.clone()).0 {
            let other = self.entry(own.puzzle);
            let latest = if own.is_half_done() || own.best > other.best { own.latest } else { other.latest };
            self.put(PuzzleEntry { latest, best: own.best.max(other.best), day: own.day.or(other.day), ..own });
        }
    }

    pub(super) fn put(&mut self, entry: PuzzleEntry) {
        self.0.retain(|other| other.puzzle != entry.puzzle);
        self.0.push(entry);
    }
}
