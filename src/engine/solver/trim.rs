//! Cuts a proof down to what its end needs.

use super::known::{Known, State};
use super::step::Argument;
use super::{Budget, Step};
use crate::engine::rules::Cell;
use crate::engine::sorting::SharedSort;

/// Drops each step, the last first, without which `holds` is still true. Past the budget the rest stay.
pub(super) fn without_needless(
    mut steps: Vec<Step>,
    budget: &mut Budget,
    mut holds: impl FnMut(&[Step]) -> bool,
) -> Vec<Step> {
    for nth in (0..steps.len()).rev() {
        if budget.spend(500 * steps.len()).is_err() {
            break;
        }
        let dropped = steps.remove(nth);
        if !holds(&steps) {
            steps.insert(nth, dropped);
        }
    }
    steps
}

/// The steps to `mine` on a cell, as they read to someone who knows only what `known` does.
pub(super) fn trimmed(
    mut known: Known<'_>,
    mut steps: Vec<Step>,
    cell: Cell,
    mine: bool,
    budget: &mut Budget,
) -> Option<Vec<Step>> {
    // A number with no cell to spare rests on nothing, so all such go first, where they can be told at once.
    let is_plain = |step: &Step| {
        step.argument == Argument::Single && step.mine && known.single(step.clues[0]).is_some_and(|step| step.mine)
    };
    steps.order_by_key(|step| !is_plain(step));
    let before = known.settled().len();
    let mut follow = |steps: &[Step]| {
        let taken = known.follow(steps);
        let is_reached = known.state(cell) == State::of(mine);
        known.rewind(before);
        is_reached.then_some(taken)
    };
    let steps = without_needless(steps, budget, |steps| follow(steps).is_some());
    let mut steps = follow(&steps)?;
    keep_needed_cells(&mut steps, Some(cell));
    Some(steps)
}

/// A step need not name a cell that no later step looks at.
fn keep_needed_cells(steps: &mut [Step], goal: Option<Cell>) {
    let mut later_clues: Vec<Cell> = Vec::new();
    for step in steps.iter_mut().rev() {
        if let Argument::Suppose(inner) = &mut step.argument {
            keep_needed_cells(inner, None);
        }
        // A count looks at every cell.
        if step.uses_total() {
            return;
        }
        let is_needed = |&cell: &Cell| Some(cell) == goal || later_clues.iter().any(|clue| clue.distance(cell) == 1);
        // A number that is short of mines reads wrong with only some of them shown.
        if !step.mine && step.settled.iter().any(is_needed) {
            step.settled.retain(is_needed);
        }
        later_clues.extend(step.whole().into_iter().flat_map(|step| &step.clues));
    }
}
