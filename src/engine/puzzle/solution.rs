//! Solves a puzzle, always by the easiest kind of step that there is.

use super::clues::{Clues, Search};
use super::{CellSet, Effort, Grade, Puzzle};

/// One round, in which all that one kind of step gives is settled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    pub(crate) effort: Effort,
    /// The cells that are settled before it. Those that are safe are open.
    pub(crate) settled: CellSet,
}

#[derive(Clone, Debug)]
pub(crate) struct Solution {
    pub(super) rounds: Vec<Round>,
}

impl Solution {
    /// `None` if the puzzle needs a guess, or is too hard to check.
    pub(crate) fn of(puzzle: Puzzle) -> Option<Self> {
        Self::within(puzzle, Effort::Long)
    }

    /// `None` also if some step takes more than the `most` effort.
    pub(super) fn within(puzzle: Puzzle, most: Effort) -> Option<Self> {
        let (mut unsettled, mut rounds, mut search) = (puzzle.board() - puzzle.given, Vec::new(), Search::default());
        while unsettled.meets(puzzle.safe()) {
            let clues = Clues::of(puzzle, unsettled);
            let (mut effort, mut found) = (Effort::OneClue, clues.settled_by_one());
            if found.is_empty() {
                (effort, found) = (Effort::TwoClues, clues.settled_by_two());
            }
            if found.is_empty() && most > Effort::TwoClues {
                effort =
                    Effort::of_deep_step(&clues, puzzle.mines, &mut search).ok().filter(|&effort| effort <= most)?;
                found = search.provable(clues.all(), unsettled, puzzle.mines).ok()?;
            }
            if found.is_empty() {
                return None;
            }
            rounds.push(Round { effort, settled: puzzle.board() - unsettled });
            unsettled = unsettled - found;
        }
        Some(Self { rounds })
    }

    /// How many times neither one clue nor two together settle anything.
    pub(crate) fn depth(&self) -> usize {
        self.count(|effort| effort > Effort::TwoClues)
    }

    pub(crate) fn grade(&self) -> Grade {
        Grade::of_depth(self.depth())
    }

    /// The first of its hardest rounds. Every puzzle has a cell to open, and so has a round.
    pub(crate) fn hardest(&self) -> Round {
        self.rounds
            .iter()
            .fold(self.rounds[0], |hardest, &round| if round.effort > hardest.effort { round } else { hardest })
    }

    pub(super) fn count(&self, is_wanted: impl Fn(Effort) -> bool) -> usize {
        self.rounds.iter().filter(|round| is_wanted(round.effort)).count()
    }
}
