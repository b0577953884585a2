//! The steps for when no number and no pair gives one: the count, and suppositions.

use crate::engine::sorting::SharedSort;
use std::collections::BTreeSet;

use super::boxes::fullest;
use super::chain::{Chain, Choices};
use super::known::State;
use super::trim::without_needless;
use super::{SolveError, Step};
use crate::engine::rules::Cell;

/// A supposition that nothing has broken after so many steps is given up.
const MOST_STEPS: usize = 80;
/// Boxes are sought after each of its first few steps, and when it comes to a stop.
const BOXED_STEPS: usize = 6;
/// At most this many cells are tried for a supposition within a supposition.
const INNER_CELLS: usize = 40;

/// What a supposition may use besides numbers and pairs.
#[derive(Clone, Copy)]
pub(super) struct Means {
    pub(super) total: bool,
    /// Suppositions of its own.
    pub(super) nesting: bool,
}

impl Chain<'_> {
    /// What the total gives with the fullest boxes: of mines, and of safe cells.
    pub(super) fn counts(&mut self, wanted: &BTreeSet<Cell>) -> Result<Vec<Step>, SolveError> {
        let mut steps = Vec::new();
        for of_mines in [true, false] {
            let clues = fullest(&self.known, of_mines, wanted, self.budget)?;
            steps.extend(self.known.count(&clues).map(|step| self.with_fewest_boxes(step)));
        }
        Ok(steps)
    }

    fn with_fewest_boxes(&self, mut step: Step) -> Step {
        if step.is_broken() {
            for nth in (0..step.clues.len()).rev() {
                let fewer = [&step.clues[..nth], &step.clues[nth + 1..]].concat();
                step = self.known.count(&fewer).filter(Step::is_broken).unwrap_or(step);
            }
        }
        step
    }

    /// The supposition of `mine` on a cell, if it comes to a broken step.
    pub(super) fn suppose(&mut self, cell: Cell, mine: bool, means: Means) -> Result<Option<Step>, SolveError> {
        let Some(steps) = self.supposing(cell, mine, |chain, choices| chain.until_broken(cell, means, choices))? else {
            return Ok(None);
        };
        let steps = without_needless(steps, self.budget, |steps| self.known.suppose(cell, mine, steps).is_some());
        Ok(self.known.suppose(cell, mine, &steps))
    }

    fn until_broken(
        &mut self,
        cell: Cell,
        means: Means,
        choices: &mut Choices,
    ) -> Result<Option<Vec<Step>>, SolveError> {
        let mut has_stopped = false;
        for taken in 0..MOST_STEPS {
            if means.total {
                let mut counts = Vec::from_iter(self.known.count(&[]));
                if taken < BOXED_STEPS || has_stopped {
                    counts.extend(self.counts(&BTreeSet::new())?);
                }
                counts.into_iter().try_for_each(|step| self.offer(step, choices))?;
            }
            if has_stopped && means.nesting {
                self.suppose_near(cell, Means { nesting: false, ..means }, choices)?;
            }
            match self.take_next(choices, &BTreeSet::new())? {
                Some(step) if step.is_broken() => return Ok(Some(self.steps(choices))),
                None if has_stopped => break,
                step => has_stopped = step.is_none(),
            }
        }
        Ok(None)
    }

    fn suppose_near(&mut self, cell: Cell, means: Means, choices: &mut Choices) -> Result<(), SolveError> {
        let is_beside_number = |&other: &Cell| self.known.around(other, State::Open).next().is_some();
        let mut near: Vec<_> = self.known.unsettled().filter(is_beside_number).collect();
        near.retain(|&other| self.known.view.shown(other).is_some());
        self.budget.spend(100 * near.len())?;
        near.order_by_key(|other| other.distance(cell));
        for other in near.into_iter().take(INNER_CELLS) {
            for mine in [true, false] {
                if let Some(step) = self.suppose(other, mine, means)? {
                    self.offer(step, choices)?;
                }
            }
        }
        Ok(())
    }
}
