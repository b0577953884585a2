//! How a person would take a deep step, and how long that way is.

use super::CellSet;
use super::clues::{Clue, Clues, Search, TooHard};

/// A longer supposition is work and not fun.
const LONGEST_SUPPOSITION: usize = 6;
const MOST_BOXES: usize = 5;

/// What a step takes. The variants are in order of difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effort {
    OneClue,
    TwoClues,
    /// A count of the mines that are left, in so many boxes.
    Boxes(usize),
    /// A mine is supposed, and a clue breaks after so many steps.
    Supposition(usize),
    /// Neither a count nor a short supposition does it.
    Long,
}

impl Effort {
    /// The effort of finding a safe cell where no one clue, and no two, settle anything.
    pub(super) fn of_deep_step(clues: &Clues, true_mines: CellSet, search: &mut Search) -> Result<Self, TooHard> {
        let safe = clues.total().cells - true_mines;
        let shortest = |clues: &[Clue]| safe.singles().filter_map(|cell| steps_to_refute(clues, cell)).min();
        if let Some(steps) = shortest(clues.numbers()) {
            return Ok(Self::Supposition(steps));
        }
        let by_total = fewest_boxes(clues).map(Self::Boxes).or_else(|| shortest(clues.all()).map(Self::Supposition));
        // A hint uses the total only as a last resort, so it would show the long way by numbers if there were one.
        match by_total {
            Some(effort) if search.provable(clues.numbers(), safe, true_mines)?.is_empty() => Ok(effort),
            _ => Ok(Self::Long),
        }
    }
}

/// What has followed from a supposition so far.
struct Consequences {
    mines: CellSet,
    safe: CellSet,
    /// For each settled cell, a bit for each step that it rests on.
    reasons: [u64; 64],
    steps: u32,
}

impl Consequences {
    /// The steps that have changed the clues on these cells.
    fn reasons_within(&self, cells: CellSet) -> u64 {
        (cells & (self.mines | self.safe)).singles().fold(0, |all, cell| all | self.reasons[cell.first_index()])
    }

    /// Takes a step that uses the clues on the cells `within`, unless that makes the supposition too long.
    fn settle(&mut self, mines: CellSet, safe: CellSet, within: CellSet) -> bool {
        let reasons = self.reasons_within(within) | 1 << self.steps;
        let is_of_use = !(mines | safe).is_empty() && (reasons.count_ones() as usize) < LONGEST_SUPPOSITION;
        if is_of_use {
            (mines | safe).singles().for_each(|cell| self.reasons[cell.first_index()] = reasons);
            (self.mines, self.safe, self.steps) = (self.mines | mines, self.safe | safe, self.steps + 1);
        }
        is_of_use
    }
}

/// Supposes a mine on a cell, and counts the steps that are needed to break a clue, the last one included.
fn steps_to_refute(clues: &[Clue], cell: CellSet) -> Option<usize> {
    let mut known = Consequences { mines: cell, safe: CellSet::EMPTY, reasons: [0; 64], steps: 0 };
    let length = |known: &Consequences, within| {
        Some(known.reasons_within(within).count_ones() as usize + 1).filter(|&steps| steps <= LONGEST_SUPPOSITION)
    };
    'steps: loop {
        let (mines, safe) = (known.mines, known.safe);
        let touched = || clues.iter().filter(|clue| clue.cells.meets(mines | safe));
        if let Some(broken) = touched().find(|clue| clue.without(mines, safe).is_broken()) {
            return length(&known, broken.cells);
        }
        for clue in touched() {
            let rest = clue.without(mines, safe);
            let new_mines = if rest.mines > 0 { rest.cells } else { CellSet::EMPTY };
            if rest.is_decided() && known.settle(new_mines, rest.cells - new_mines, clue.cells) {
                continue 'steps;
            }
        }
        for clue in touched() {
            for partner in clues.iter().filter(|partner| partner.cells.meets(clue.cells - mines - safe)) {
                let (rests, within) =
                    ([clue, partner].map(|clue| clue.without(mines, safe)), clue.cells | partner.cells);
                for [one, other] in [rests, [rests[1], rests[0]]] {
                    match one.slack_beside(other) {
                        ..0 => return length(&known, within),
                        0 if known.settle(one.cells - other.cells, other.cells - one.cells, within) => continue 'steps,
                        _ => {}
                    }
                }
            }
        }
        return None;
    }
}

/// The fewest numbers with no cell in common that hold all the mines that are left, but not all the cells.
fn fewest_boxes(clues: &Clues) -> Option<usize> {
    (2..=MOST_BOXES).find(|&boxes| can_box(clues.numbers(), clues.total(), boxes))
}

fn can_box(numbers: &[Clue], outside: Clue, boxes: usize) -> bool {
    if boxes == 0 {
        return outside.mines == 0 && !outside.cells.is_empty();
    }
    numbers.iter().enumerate().filter(|(_, number)| (number.cells - outside.cells).is_empty()).any(|(index, number)| {
        let outside = Clue { cells: outside.cells - number.cells, mines: outside.mines - number.mines };
        can_box(&numbers[index + 1..], outside, boxes - 1)
    })
}
