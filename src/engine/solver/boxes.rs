//! The choice of numbers to box, so that no two share a cell and together they account for the most.

use crate::engine::sorting::SharedSort;
use std::collections::{BTreeMap, BTreeSet};

use super::known::{Known, State};
use super::step::Boxed;
use super::{Budget, SolveError};
use crate::engine::rules::Cell;

/// So many partial choices are kept at a time. A frontier is narrow, so that is nearly always all of them.
const KEPT: usize = 200;

#[derive(Clone, Default)]
struct Choice {
    worth: usize,
    /// Of two choices that are worth the same, the one with the lower cost is taken.
    cost: usize,
    clues: Vec<Cell>,
}

impl Choice {
    fn rank(&self) -> (std::cmp::Reverse<usize>, usize) {
        (std::cmp::Reverse(self.worth), self.cost)
    }
}

/// The numbers whose boxes hold the most mines or, unless `of_mines`, the most safe cells.
/// They keep clear of the `wanted` cells if they can, and then they are few.
pub(super) fn fullest(
    known: &Known<'_>,
    of_mines: bool,
    wanted: &BTreeSet<Cell>,
    budget: &mut Budget,
) -> Result<Vec<Cell>, SolveError> {
    let worth = |boxed: &Boxed| if of_mines { boxed.mines } else { boxed.cells.len() - boxed.mines };
    let cost = |boxed: &Boxed| 1 + 100 * boxed.cells.iter().filter(|cell| wanted.contains(cell)).count();
    let mut waiting: BTreeSet<_> = known.unsettled().flat_map(|cell| known.around(cell, State::Open)).collect();
    budget.spend(100 * known.unsettled().count())?;
    let mut clues = Vec::new();
    while let Some(first) = waiting.pop_first() {
        let mut boxes = linked(known, first, &mut waiting);
        boxes.retain(|boxed| worth(boxed) > 0);
        let last_box: BTreeMap<_, _> = boxes
            .iter()
            .enumerate()
            .flat_map(|(nth, boxed)| boxed.cells.iter().map(move |&cell| (cell, nth)))
            .collect();
        // The best choice for each set of cells that it takes from the boxes still to come.
        let mut choices = vec![(Vec::new(), Choice::default())];
        for (nth, boxed) in boxes.iter().enumerate() {
            budget.spend(choices.len() * (500 + nth))?;
            let fitting = choices.iter().filter(|(taken, _)| !boxed.cells.iter().any(|cell| taken.contains(cell)));
            let with_box: Vec<_> = fitting
                .map(|(taken, choice)| {
                    let clues = [&choice.clues[..], &[boxed.clue]].concat();
                    let choice = Choice { worth: choice.worth + worth(boxed), cost: choice.cost + cost(boxed), clues };
                    ([&taken[..], &boxed.cells].concat(), choice)
                })
                .collect();
            choices.extend(with_box);
            for (taken, _) in &mut choices {
                taken.retain(|cell| last_box[cell] > nth);
                taken.order_by(Ord::cmp);
            }
            choices.order_by(|a, b| (&a.0, a.1.rank()).cmp(&(&b.0, b.1.rank())));
            choices.dedup_by(|later, earlier| later.0 == earlier.0);
            choices.order_by_key(|(_, choice)| choice.rank());
            choices.truncate(KEPT);
        }
        clues.extend(choices.swap_remove(0).1.clues);
    }
    clues.order_by(Ord::cmp);
    Ok(clues)
}

/// The boxes that shared cells link to that of `first`, the nearest first. They leave `waiting`.
fn linked(known: &Known<'_>, first: Cell, waiting: &mut BTreeSet<Cell>) -> Vec<Boxed> {
    let (mut clues, mut next) = (vec![first], 0);
    while let Some(&clue) = clues.get(next) {
        let partners = known.around(clue, State::Unsettled).flat_map(|cell| known.around(cell, State::Open));
        clues.extend(partners.filter(|partner| waiting.remove(partner)));
        next += 1;
    }
    clues.into_iter().filter_map(|clue| known.boxed(clue)).collect()
}
