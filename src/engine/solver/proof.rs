//! The proof that a person finds easiest, that a cell is safe or that it is a mine.

use crate::engine::sorting::SharedSort;
use std::collections::BTreeSet;

use super::chain::{Chain, Choices};
use super::known::{Known, State};
use super::step::Argument;
use super::suppose::Means;
use super::trial::{Premise, Trial};
use super::trim::trimmed;
use super::{Budget, Probabilities, SolveError, Step};
use crate::engine::rules::{Cell, Tile, View};

/// So many of the wanted cells are tried for a supposition, and as many other certain ones.
const TRIED_CELLS: usize = 16;
/// With more numbers than this, steps are sought only `NEAR` the first wanted cells.
const MANY_CLUES: usize = 5000;
const NEAR: usize = 16;
/// The budget for counts and suppositions, and the one for trimming a proof.
const HARD_STEPS: usize = 150_000_000;
const TRIMMING: usize = 50_000_000;

/// Each step follows from the board and the steps before it, and the last settles `cell`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Proof {
    pub(crate) cell: Cell,
    pub(crate) steps: Vec<Step>,
}

impl Proof {
    /// All the numbers that its steps use.
    pub(crate) fn clues(&self) -> Vec<Cell> {
        let clues = self.steps.iter().flat_map(Step::whole).flat_map(|step| &step.clues);
        clues.copied().collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub(crate) fn uses_total(&self) -> bool {
        self.steps.iter().any(Step::uses_total)
    }

    /// Of a proof that rests on no flags: enough of its numbers to settle the cell, if by a harder way, and no more.
    pub(crate) fn fewest_clues(&self, view: &View, budget: &mut Budget) -> Result<Vec<Cell>, SolveError> {
        let mine = self.steps.last().map(|step| !step.mine);
        let denied = Premise { cell: self.cell, mine, uses_total: self.uses_total() };
        let mut clues = Trial::new(view, &BTreeSet::new(), budget).pare(denied, self.clues())?;
        clues.order_by(Ord::cmp);
        Ok(clues)
    }
}

/// What is to be proved: that one of some cells is a mine, or that one of them is safe.
#[derive(Clone, Copy)]
struct Claim<'a> {
    view: &'a View,
    /// Mines that need no proof.
    given: &'a BTreeSet<Cell>,
    cells: &'a BTreeSet<Cell>,
    mine: bool,
}

/// The easiest proof for any of `cells`, which must all be provably mines, or all provably safe.
pub(crate) fn prove(
    view: &View,
    cells: &BTreeSet<Cell>,
    mine: bool,
    budget: &mut Budget,
) -> Result<Option<Proof>, SolveError> {
    Claim { view, given: &BTreeSet::new(), cells, mine }.prove(budget)
}

/// The same as a person would put it, for whom a flag that is provably right needs no proof.
pub(crate) fn prove_from_flags(
    view: &View,
    cells: &BTreeSet<Cell>,
    mine: bool,
    budget: &mut Budget,
) -> Result<Option<Proof>, SolveError> {
    let is_given = |cell: &Cell| view.tiles[*cell] == Tile::Flagged && !cells.contains(cell);
    let given = risks(view, budget).iter().flat_map(Probabilities::certain_mines).filter(is_given).collect();
    Claim { view, given: &given, cells, mine }.prove(budget)
}

/// A proof can do without them, so they get only a part of the budget.
fn risks(view: &View, budget: &mut Budget) -> Option<Probabilities> {
    budget.allow(budget.left() / 3, |budget| Probabilities::of(view, budget)).ok()
}

impl Claim<'_> {
    fn prove(self, budget: &mut Budget) -> Result<Option<Proof>, SolveError> {
        let Some(&first) = self.cells.first() else { return Ok(None) };
        let view = self.view;
        let touches_covered =
            |&cell: &Cell| view.tiles[cell].is_open() && view.around(cell, |tile| !tile.is_open()).next().is_some();
        let clues: BTreeSet<_> = view.size().cells().filter(touches_covered).collect();
        let found = budget.allow(budget.left() / 2, |budget| self.steps(&clues, budget)).ok().flatten();
        let proof = found.and_then(|steps| {
            let cell = *steps.last()?.settled.iter().find(|cell| self.cells.contains(cell))?;
            let known = Known::new(view, self.given);
            Some(Proof {
                cell,
                steps: budget.allow(TRIMMING, |budget| trimmed(known, steps, cell, self.mine, budget))?,
            })
        });
        proof.map_or_else(|| self.by_search(first, &clues, budget), Ok).map(Some)
    }

    /// The steps up to one that settles a wanted cell.
    fn steps(self, clues: &BTreeSet<Cell>, budget: &mut Budget) -> Result<Option<Vec<Step>>, SolveError> {
        let (mut chain, mut choices) = (Chain::new(Known::new(self.view, self.given), budget), Choices::default());
        let is_near = |clue: Cell| self.cells.iter().take(TRIED_CELLS).any(|cell| cell.distance(clue) <= NEAR);
        for &clue in clues.iter().filter(|&&clue| clues.len() <= MANY_CLUES || is_near(clue)) {
            chain.examine(clue, &mut choices)?;
        }
        if !self.reach(&mut chain, &mut choices)? {
            // The total is the last resort.
            let by_numbers = self.certain(&View { has_total: false, ..self.view.clone() }, chain.budget);
            let total = self.view.has_total && !by_numbers.iter().any(|(cell, _)| self.cells.contains(cell));
            let certain = if total { self.certain(self.view, chain.budget) } else { by_numbers };
            chain.budget.limit(HARD_STEPS);
            while !self.reach(&mut chain, &mut choices)? {
                if !self.offer_hard_steps(&mut chain, &certain, total, &mut choices)? {
                    return Ok(None);
                }
            }
        }
        Ok(Some(chain.steps(&choices)))
    }

    /// Takes steps until one settles a wanted cell, or there are no more.
    fn reach(self, chain: &mut Chain<'_>, choices: &mut Choices) -> Result<bool, SolveError> {
        while let Some(step) = chain.take_next(choices, self.cells)? {
            if step.settled.iter().any(|cell| self.cells.contains(cell)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The cells that are certain, and whether each is a mine. The nearest to a wanted cell come first.
    fn certain(self, view: &View, budget: &mut Budget) -> Vec<(Cell, bool)> {
        let Some(risks) = risks(view, budget) else {
            return self.cells.iter().map(|&cell| (cell, self.mine)).collect();
        };
        let safe = risks.safe_cells().map(|cell| (cell, false));
        let mut certain: Vec<_> = safe.chain(risks.certain_mines().map(|cell| (cell, true))).collect();
        let is_certain = |cell: &&Cell| risks.risk(**cell) == Some(f64::from(self.mine));
        let wanted: Vec<_> = self.cells.iter().filter(is_certain).take(TRIED_CELLS).collect();
        certain.order_by_key(|&(cell, _)| wanted.iter().map(|wanted| wanted.distance(cell)).min());
        certain
    }

    /// Offers counts, and suppositions about certain cells. Gives whether it found any.
    fn offer_hard_steps(
        self,
        chain: &mut Chain<'_>,
        certain: &[(Cell, bool)],
        total: bool,
        choices: &mut Choices,
    ) -> Result<bool, SolveError> {
        let mut steps = if total { chain.counts(self.cells)? } else { Vec::new() };
        let is_enough = steps.iter().flat_map(|step| &step.settled).any(|cell| self.cells.contains(cell));
        let unsettled = certain.iter().filter(|(cell, _)| !is_enough && chain.known.state(*cell) == State::Unsettled);
        // One cell that touches no number is as good as any other.
        let (untouched, touched): (Vec<_>, Vec<_>) = unsettled.partition(|(cell, _)| self.view.is_untouched(*cell));
        let tried: Vec<_> = untouched.into_iter().take(1).chain(touched).take(2 * TRIED_CELLS).collect();
        for nesting in [false, true] {
            for &&(cell, mine) in &tried {
                // One supposition within another is so dear that the first will do.
                if !nesting || steps.is_empty() {
                    steps.extend(chain.suppose(cell, !mine, Means { total, nesting })?);
                }
            }
        }
        let has_any = !steps.is_empty();
        steps.into_iter().try_for_each(|step| chain.offer(step, choices))?;
        Ok(has_any)
    }

    /// A proof of a single step, which names numbers that leave no layout for the opposite of the claim.
    fn by_search(self, first: Cell, clues: &BTreeSet<Cell>, budget: &mut Budget) -> Result<Proof, SolveError> {
        let denied = |cell, uses_total| Premise { cell, mine: Some(!self.mine), uses_total };
        let proof = |cell, clues, uses_total| Proof {
            cell,
            steps: vec![Step::new(Argument::Search { uses_total }, clues, vec![cell], self.mine)],
        };
        let mut trial = Trial::new(self.view, self.given, budget);
        // Only a cell beside a number can be settled without the total.
        for &cell in self.cells.iter().filter(|&&cell| !self.view.is_untouched(cell)) {
            if let Some(needed) = trial.refute(denied(cell, false), clues)? {
                return Ok(proof(cell, needed, false));
            }
        }
        Ok(proof(first, trial.pare(denied(first, true), clues.iter().copied().collect())?, true))
    }
}
