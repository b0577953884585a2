//! What the numbers and the total say about the unsettled cells, and what follows from that.

use super::{CellSet, Puzzle};

/// A number or the total: some unsettled cells, and the mines among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clue {
    pub(super) cells: CellSet,
    /// It is negative where a supposition has put too many mines on the clue.
    pub(super) mines: isize,
}

impl Clue {
    /// The safe cells among its cells. It is negative where a supposition has left too few cells for the mines.
    pub(super) fn safe(self) -> isize {
        self.cells.len() as isize - self.mines
    }

    pub(super) fn is_broken(self) -> bool {
        self.mines < 0 || self.safe() < 0
    }

    /// Whether its cells are all safe, or all mines.
    pub(super) fn is_decided(self) -> bool {
        self.mines == 0 || self.safe() == 0
    }

    /// What is left of it once some cells are known.
    pub(super) fn without(self, mines: CellSet, safe: CellSet) -> Self {
        Self { cells: self.cells - mines - safe, mines: self.mines - (self.cells & mines).len() as isize }
    }

    /// How many of the cells that it does not share with another clue may be safe, at most. At zero those cells are
    /// mines and the other's own are safe. Below zero the two clues clash.
    pub(super) fn slack_beside(self, other: Self) -> isize {
        (self.cells - other.cells).len() as isize - (self.mines - other.mines)
    }
}

/// The clues of a position. The last is the total.
pub(super) struct Clues(Vec<Clue>);

impl Clues {
    /// Every safe cell that is not `unsettled` counts as open.
    pub(super) fn of(puzzle: Puzzle, unsettled: CellSet) -> Self {
        let numbers = ((puzzle.safe() - unsettled) & unsettled.grown()).singles();
        let areas = numbers.map(|number| number.grown() & unsettled).chain([unsettled]);
        Self(areas.map(|cells| Clue { cells, mines: (cells & puzzle.mines).len() as isize }).collect())
    }

    pub(super) fn all(&self) -> &[Clue] {
        &self.0
    }

    pub(super) fn numbers(&self) -> &[Clue] {
        &self.0[..self.0.len() - 1]
    }

    pub(super) fn total(&self) -> Clue {
        self.0[self.0.len() - 1]
    }

    pub(super) fn settled_by_one(&self) -> CellSet {
        self.0.iter().filter(|clue| clue.is_decided()).fold(CellSet::EMPTY, |settled, clue| settled | clue.cells)
    }

    pub(super) fn settled_by_two(&self) -> CellSet {
        let mut settled = CellSet::EMPTY;
        for &one in &self.0 {
            for &other in &self.0 {
                if one.cells.meets(other.cells) && one.slack_beside(other) == 0 {
                    settled = settled | (one.cells ^ other.cells);
                }
            }
        }
        settled
    }
}

/// A search has run out of steps.
#[derive(Debug)]
pub(super) struct TooHard;

/// Looks for layouts by trial and error. Its steps are limited, since a code can hold any board.
pub(super) struct Search {
    steps_left: usize,
}

impl Default for Search {
    fn default() -> Self {
        Self { steps_left: 200_000 }
    }
}

impl Search {
    /// Those of the `wanted` cells that are the same in every layout that fits the clues as in the `true_mines`.
    pub(super) fn provable(
        &mut self,
        clues: &[Clue],
        wanted: CellSet,
        true_mines: CellSet,
    ) -> Result<CellSet, TooHard> {
        let covered = clues.iter().fold(CellSet::EMPTY, |covered, clue| covered | clue.cells);
        let mut provable = wanted & covered;
        for cell in provable.singles() {
            // A layout that is as unlike the true one as it can be rules out many cells at once.
            if provable.meets(cell)
                && let Some(other) = self.layout(clues, cell - true_mines, cell & true_mines, covered - true_mines)?
            {
                provable = provable - (other ^ true_mines);
            }
        }
        Ok(provable)
    }

    /// Completes some known cells to a layout that fits the clues. On the `preferred` cells it tries a mine first.
    pub(super) fn layout(
        &mut self,
        clues: &[Clue],
        mut mines: CellSet,
        mut safe: CellSet,
        preferred: CellSet,
    ) -> Result<Option<CellSet>, TooHard> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(TooHard)?;
        let smallest = loop {
            let (known, mut smallest) = (mines | safe, CellSet::EMPTY);
            for clue in clues {
                match clue.without(mines, safe) {
                    rest if rest.is_broken() => return Ok(None),
                    rest if rest.mines == 0 => safe = safe | rest.cells,
                    rest if rest.safe() == 0 => mines = mines | rest.cells,
                    rest if smallest.is_empty() || rest.cells.len() < smallest.len() => smallest = rest.cells,
                    _ => {}
                }
            }
            if known == mines | safe {
                break smallest;
            }
        };
        let cell = smallest.first();
        if cell.is_empty() {
            return Ok(Some(mines));
        }
        for mine in [cell & preferred, cell - preferred] {
            if let Some(layout) = self.layout(clues, mines | mine, safe | (cell - mine), preferred)? {
                return Ok(Some(layout));
            }
        }
        Ok(None)
    }
}
