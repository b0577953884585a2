//! Mends a board where logic sticks, by adding and removing single mines.
//!
//! A mine that comes or goes on a still unknown cell spoils no earlier one- or two-number step, so
//! play goes on from where it stuck. Additions and removals nearly balance where the play is,
//! which keeps the density even. Only a pass from the start that needs no mending counts.

use super::candidate::Candidate;
use super::dice::Dice;
use crate::engine::rules::{Cell, Logic};
use crate::engine::solver::{Budget, Fact, Place, SolveError};

const PASSES: usize = 200;
/// Mending picks among this many of the latest numbers.
const RECENT: usize = 8;
/// How far the total may stray. Any number must be able to fill or empty its eight cells.
const SLACK: isize = 4;
/// Walled-in cells may be filled with one mine for so many cells of the board, which leaves it as hard as it was.
const CELLS_PER_FILLING: usize = 4096;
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
    let area = candidate.request.size.area();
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
        pass.put_total_right(free, dice, budget)?;
        // Each pass needs some share of the changes that the last one did, so their logarithm falls evenly.
        budget.report(99_u32.saturating_sub(99 * pass.changes.ilog2() / area.ilog2().max(1)) as u8);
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

    /// Lone mines go first, since that spoils nothing. The next pass mends whatever else this breaks.
    fn put_total_right(&mut self, free: &[Place], dice: &mut Dice, budget: &mut Budget) -> Result<(), SolveError> {
        let mut tries = 0;
        while self.surplus != 0 {
            budget.spend(10)?;
            tries += 1;
            let (place, remove) = (free[dice.below(free.len())], self.surplus > 0);
            let would_spoil = remove && !self.candidate.deducer.is_lone_mine(place);
            if self.candidate.is_mine[place] == remove && (!would_spoil || tries > free.len()) {
                self.candidate.is_mine[place] = !remove;
                self.surplus -= self.surplus.signum();
            }
        }
        Ok(())
    }

    /// With no number left to go by, known mines wall in the last safe cells. Finds a cell to change: a lone mine of
    /// the wall, or else a safe cell to fill, since neither spoils an earlier step. Only the total can force another mine.
    fn wall(&mut self) -> Place {
        let Candidate { deducer, is_mine, request, .. } = &*self.candidate;
        while deducer.fact(self.scanned) != Fact::Unknown || is_mine[self.scanned] {
            self.scanned = (self.scanned + 1) % deducer.places();
        }
        let towards = |from: usize, to: usize| from + usize::from(from < to) - usize::from(from > to);
        let (mut inside, mut wall) = (self.scanned, self.scanned);
        while deducer.fact(wall) == Fact::Unknown {
            let Cell { x, y } = deducer.cell(wall);
            (inside, wall) = (wall, deducer.place(Cell::new(towards(x, request.start.x), towards(y, request.start.y))));
        }
        let leeway = (request.size.area() / CELLS_PER_FILLING) as isize;
        match deducer.around(inside).into_iter().find(|&near| deducer.is_lone_mine(near)) {
            Some(lone) if self.surplus >= -leeway => lone,
            None if self.surplus >= leeway => wall,
            _ => self.scanned,
        }
    }
}
