//! Why a position is impossible: a smallest set of numbers that cannot all be right.

use crate::engine::sorting::SharedSort;
use std::collections::BTreeSet;

use super::trial::{Premise, Trial};
use super::{Budget, Counter, Deducer, SolveError};
use crate::engine::rules::{Cell, View};

/// A smaller set than the first that was found is sought for a few milliseconds.
const SEARCH_STEPS: usize = 3_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Clash {
    /// The numbers that clash. Without any one of them, the rest would agree.
    pub(crate) clues: Vec<Cell>,
    pub(crate) cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Cause {
    /// One number is larger than the count of covered cells around it, which is given here.
    TooFewCells(usize),
    /// The first of two numbers needs so many mines on the cells that they share, which is more than the second has.
    Shared(usize),
    /// Three numbers or more.
    Together,
    /// The numbers agree, but need `least` mines and leave room for `most`. Some totals between may not fit either.
    Total { least: usize, most: usize },
}

/// `None` if the position is possible.
pub(super) fn smallest(view: &View, budget: &mut Budget) -> Result<Option<Clash>, SolveError> {
    // A blank with no covered cell around it says nothing.
    let counts = |&cell: &Cell| number(view, cell).is_some_and(|number| number > 0 || covered(view, cell).count() > 0);
    let all: BTreeSet<_> = view.size().cells().filter(counts).collect();
    if let Some(clash) = of_one(view, &all).or_else(|| of_two(view, &all)) {
        return Ok(Some(clash));
    }
    let (totals, no_flags) = (Counter::default().totals(&mut Deducer::of(view), budget), BTreeSet::new());
    let mut trial = Trial::new(view, &no_flags, budget);
    let (premise, cause, clues, floor) = match totals {
        Err(SolveError::Clash(cell)) => {
            let premise = Premise { cell, mine: None, uses_total: false };
            (premise, Cause::Together, trial.refute(premise, &all)?, 3)
        }
        Ok(totals) if view.has_total && !totals.contains(&view.mines) => {
            let premise = Premise { cell: view.size().centre(), mine: None, uses_total: true };
            let cause = Cause::Total { least: *totals.first().unwrap_or(&0), most: *totals.last().unwrap_or(&0) };
            (premise, cause, Some(trial.pare(premise, all.iter().copied().collect())?), 0)
        }
        Ok(_) => return Ok(None),
        Err(error) => return Err(error),
    };
    let Some(first) = clues else { return Ok(None) };
    let mut search = ClashSearch { premise, floor, best: first.clone() };
    // If the search runs out of steps, the smallest clash that it has found so far stands.
    let _ = budget.allow(SEARCH_STEPS, |budget| {
        search.improve(&mut Trial::new(view, &no_flags, budget), &Vec::from_iter(all), &first, BTreeSet::new())
    });
    search.best.order_by(Ord::cmp);
    Ok(Some(Clash { clues: search.best, cause }))
}

fn number(view: &View, cell: Cell) -> Option<usize> {
    view.tiles[cell].number().map(usize::from)
}

fn covered(view: &View, cell: Cell) -> impl Iterator<Item = Cell> {
    view.around(cell, |tile| !tile.is_open())
}

fn of_one(view: &View, all: &BTreeSet<Cell>) -> Option<Clash> {
    all.iter().find_map(|&clue| {
        let cells = covered(view, clue).count();
        (number(view, clue)? > cells).then(|| Clash { clues: vec![clue], cause: Cause::TooFewCells(cells) })
    })
}

fn of_two(view: &View, all: &BTreeSet<Cell>) -> Option<Clash> {
    all.iter().find_map(|&first| {
        let mut others = covered(view, first).flat_map(|cell| view.around(cell, |tile| tile.is_open()));
        others.find_map(|second| {
            let own = covered(view, first).filter(|cell| cell.distance(second) > 1).count();
            let needed = number(view, first)?.checked_sub(own)?;
            (needed > number(view, second)?).then(|| Clash { clues: vec![first, second], cause: Cause::Shared(needed) })
        })
    })
}

struct ClashSearch {
    premise: Premise,
    /// No set is smaller than this.
    floor: usize,
    best: Vec<Cell>,
}

impl ClashSearch {
    /// A smaller set than `found` must lack one of its numbers, so each is left out in turn. The sets that lack
    /// one of `kept` have been tried.
    fn improve(
        &mut self,
        trial: &mut Trial<'_>,
        among: &[Cell],
        found: &[Cell],
        mut kept: BTreeSet<Cell>,
    ) -> Result<(), SolveError> {
        for &clue in found {
            if self.best.len() <= self.floor.max(kept.len()) {
                break;
            }
            if kept.contains(&clue) {
                continue;
            }
            let rest: Vec<_> = among.iter().copied().filter(|&other| other != clue).collect();
            if trial.is_impossible(self.premise, &rest)? {
                let next = trial.pare(self.premise, rest.clone())?;
                if next.len() < self.best.len() {
                    self.best.clone_from(&next);
                }
                self.improve(trial, &rest, &next, kept.clone())?;
            }
            kept.insert(clue);
        }
        Ok(())
    }
}
