//! Mends a board where logic sticks, by adding and removing single mines.
//!
//! A mine that comes or goes on a still unknown cell spoils no earlier one- or two-number step, so
//! play goes on from where it stuck. Additions and removals balance and stay where the play is,
//! which keeps the density even. Only a pass from the start that needs no mending counts.

use super::Logic;
use super::candidate::Candidate;
use super::dice::Dice;
use crate::rules::Cell;
use crate::solver::{Budget, Fact, Place, SolveError};

const PASSES: usize = 200;
/// Mending picks among this many of the latest numbers.
const RECENT: usize = 8;
/// How far the total may stray. Any number must be able to fill or empty its eight cells.
const SLACK: isize = 4;
/// Exact counts cost a whole frontier each, so a pass leans on them at this many sticking points only.
const COUNTED_STICKS: usize = 24;

/// Says whether the board now needs no guess.
pub(super) fn mend(
    candidate: &mut Candidate,
    hardest: Logic,
    free: &[Place],
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<bool, SolveError> {
    for _ in 0..PASSES {
        candidate.restart(budget)?;
        let mut pass = Pass { candidate, surplus: 0, changes: 0, scanned: 0 };
        while !pass
            .candidate
            .advance(if pass.changes < COUNTED_STICKS { hardest } else { hardest.min(Logic::Medium) }, budget)?
        {
            budget.spend(200)?;
            pass.unstick(dice);
        }
        if pass.changes == 0 {
            return Ok(true);
        }
        // The total is put right anywhere; the next pass mends what that breaks.
        while pass.surplus != 0 {
            budget.spend(10)?;
            let is_mine = &mut pass.candidate.is_mine[free[dice.below(free.len())]];
            if *is_mine == (pass.surplus > 0) {
                *is_mine = !*is_mine;
                pass.surplus -= pass.surplus.signum();
            }
        }
    }
    Ok(false)
}

struct Pass<'a> {
    candidate: &'a mut Candidate,
    /// Mines added less mines removed.
    surplus: isize,
    changes: usize,
    /// No safe cell before this place is unknown.
    scanned: Place,
}

impl Pass<'_> {
    fn unstick(&mut self, dice: &mut Dice) {
        let place = match self.candidate.deducer.recent_clue(dice.below(RECENT)) {
            Some(clue) => {
                let remove = self.surplus + SLACK > dice.below(2 * SLACK as usize) as isize;
                // A stuck number always has both a mine and a safe cell among its unknowns.
                let cells: Vec<_> = self
                    .candidate
                    .deducer
                    .unknown_around(clue)
                    .filter(|&place| self.candidate.is_mine[place] == remove)
                    .collect();
                // Of two picks, take the one that thins a clump or fills a gap: clumps lower the 3BV.
                let crowd = |place| {
                    self.candidate.deducer.around(place).iter().filter(|&&near| self.candidate.is_mine[near]).count()
                };
                let (a, b) = (cells[dice.below(cells.len())], cells[dice.below(cells.len())]);
                if (crowd(a) > crowd(b)) == remove { a } else { b }
            }
            None => self.wall(),
        };
        let added = !self.candidate.is_mine[place];
        let change = if added { 1 } else { -1 };
        self.candidate.is_mine[place] = added;
        self.candidate.deducer.shift_mine(place, added);
        self.candidate.covered = self.candidate.covered.wrapping_add_signed(-change);
        self.surplus += change;
        self.changes += 1;
    }

    /// With no number left to go by, known mines wall in the last safe cells. Finds one of them.
    fn wall(&mut self) -> Place {
        let Candidate { deducer, is_mine, request, .. } = &*self.candidate;
        while deducer.fact(self.scanned) != Fact::Unknown || is_mine[self.scanned] {
            self.scanned = (self.scanned + 1) % deducer.places();
        }
        let towards = |from: usize, to: usize| from + usize::from(from < to) - usize::from(from > to);
        let mut cell = deducer.cell(self.scanned);
        while deducer.fact(deducer.place(cell)) == Fact::Unknown {
            cell = Cell::new(towards(cell.x, request.start.x), towards(cell.y, request.start.y));
        }
        deducer.place(cell)
    }
}
