//! Makes a puzzle by climbing: a random board is changed a little at a time, and each change that does no harm is kept.

use super::{CellSet, Effort, Puzzle, Solution};
use crate::engine::cancel::Cancel;
use crate::engine::generate::Dice;

/// The chance in percent that a change is kept although it costs a point. Each further point multiplies that chance.
const LEEWAY: usize = 75;
/// Once the order is filled, so many more changes are tried. They take needless given cells away and add thought.
const POLISH: usize = 600;

/// What a puzzle is to be like.
#[derive(Clone, Copy, Debug)]
pub(super) struct Order {
    /// The side is from 5 to 8.
    pub(super) side: usize,
    pub(super) depth: usize,
    /// Whether one of its deep steps is to be a count in boxes.
    pub(super) has_boxes: bool,
}

#[derive(Clone, Copy)]
struct Candidate {
    /// The cells that were chosen to be given, before any blank among them has spread.
    chosen: CellSet,
    puzzle: Puzzle,
    score: isize,
    fills_order: bool,
}

impl Order {
    /// `None` only if it is cancelled.
    pub(super) fn make(self, dice: &mut Dice, cancel: &Cancel) -> Option<Puzzle> {
        let mut current = self.draw(dice);
        while !current.fills_order {
            if cancel.is_cancelled() {
                return None;
            }
            // Now and then a change that does some harm is kept too, or the climb would end on the nearest hill.
            let leeway = (0..).take_while(|_| dice.below(100) < LEEWAY).count() as isize;
            let is_kept = |changed: &Candidate| changed.fills_order || changed.score + leeway >= current.score;
            current = self.change(current, dice).filter(is_kept).unwrap_or(current);
        }
        for _ in 0..POLISH {
            let is_kept = |changed: &Candidate| changed.fills_order && changed.score >= current.score;
            current = self.change(current, dice).filter(is_kept).unwrap_or(current);
        }
        Some(current.puzzle)
    }

    /// About two cells in five are mines.
    fn mines(self) -> usize {
        [10, 14, 20, 26][self.side - 5]
    }

    /// Lays mines at random, and gives safe cells until the board can be solved.
    fn draw(self, dice: &mut Dice) -> Candidate {
        let board = CellSet::square(self.side);
        loop {
            let mines = (0..self.mines()).fold(CellSet::EMPTY, |mines, _| mines | pick(board - mines, dice));
            let mut chosen = CellSet::EMPTY;
            while chosen != board - mines {
                chosen = chosen | pick(board - mines - chosen, dice);
                if let Some(candidate) = self.judge(mines, chosen) {
                    return candidate;
                }
            }
        }
    }

    /// Moves a mine, or gives, takes back or moves a given cell.
    fn change(self, Candidate { chosen, puzzle, .. }: Candidate, dice: &mut Dice) -> Option<Candidate> {
        let free = pick(puzzle.safe() - chosen, dice);
        match dice.below(6) {
            0 => self.judge(puzzle.mines, chosen | free),
            1 => self.judge(puzzle.mines, chosen - pick(chosen, dice)),
            2 | 3 => self.judge(puzzle.mines, (chosen - pick(chosen, dice)) | free),
            _ => self.judge((puzzle.mines - pick(puzzle.mines, dice)) | free, chosen),
        }
    }

    /// `None` if the board needs a guess or a long proof, or is deeper than was ordered.
    fn judge(self, mines: CellSet, chosen: CellSet) -> Option<Candidate> {
        let puzzle = Puzzle::new(self.side, mines, chosen)?;
        let most = if self.depth == 0 { Effort::TwoClues } else { Effort::Supposition(usize::MAX) };
        let solution = Solution::within(puzzle, most).filter(|solution| solution.depth() <= self.depth)?;
        let pairs = solution.count(|effort| effort == Effort::TwoClues);
        let boxes = solution.count(|effort| matches!(effort, Effort::Boxes(_)));
        let has_its_kinds = (boxes > 0) == self.has_boxes && (boxes < self.depth || self.depth < 2);
        let opens_with_thought = solution.rounds[0].effort > Effort::OneClue;
        let merits =
            14 * solution.depth() + pairs + 10 * usize::from(has_its_kinds) + 2 * usize::from(opens_with_thought);
        // A long run of steps that need one number each is dull, whether it is the puzzle's middle or its tail.
        let dullness = solution.rounds.split(|round| round.effort > Effort::OneClue).map(<[_]>::len).max().unwrap_or(0);
        let faults = puzzle.given.len() + 2 * dullness.saturating_sub(2);
        let fills_order = solution.depth() == self.depth
            && has_its_kinds
            && (self.depth > 0 || pairs >= 2)
            && 100 * puzzle.given.len() <= 45 * puzzle.safe().len();
        Some(Candidate { chosen, puzzle, score: merits as isize - faults as isize, fills_order })
    }
}

/// One of the cells, which must not be none.
fn pick(cells: CellSet, dice: &mut Dice) -> CellSet {
    cells.singles().nth(dice.below(cells.len())).unwrap_or_default()
}
