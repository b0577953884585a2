//! The easiest proof that a cell is safe, or a mine, with no needless number in it.

use std::collections::BTreeSet;

use super::chain::Chains;
use super::step::Argument;
use super::trial::{Premise, Trial};
use super::{Budget, Probabilities, SolveError, Step};
use crate::rules::{Cell, Tile, View};

/// Where no chain of simple steps will do, this many cells are tried for the shortest proof.
const TRIED_CELLS: usize = 12;
/// With more numbers than this, chains are sought only `NEAR` those cells.
const MANY_CLUES: usize = 5000;
const NEAR: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Proof {
    pub(crate) cell: Cell,
    /// These numbers prove it, with any flags that were given, and none of them can be dropped.
    pub(crate) clues: Vec<Cell>,
    pub(crate) uses_total: bool,
    pub(crate) steps: Vec<Step>,
}

/// A statement about a cell, and whether the total of mines may be used for it.
#[derive(Clone, Copy)]
struct Claim {
    cell: Cell,
    mine: bool,
    uses_total: bool,
}

impl Claim {
    /// The numbers that prove the claim leave no layout for this.
    fn denied(self) -> Premise {
        Premise { cell: self.cell, mine: Some(!self.mine), uses_total: self.uses_total }
    }
}

/// The easiest proof for any of `cells`, which must all be provably mines, or all provably safe.
pub(crate) fn prove(
    view: &View,
    cells: &BTreeSet<Cell>,
    mine: bool,
    budget: &mut Budget,
) -> Result<Option<Proof>, SolveError> {
    prove_given(view, &BTreeSet::new(), cells, mine, budget)
}

/// The same as a person would put it, for whom a flag that is provably right needs no proof.
pub(crate) fn prove_from_flags(
    view: &View,
    cells: &BTreeSet<Cell>,
    mine: bool,
    budget: &mut Budget,
) -> Result<Option<Proof>, SolveError> {
    let risks = budget.allow(budget.left() / 3, |budget| Probabilities::of(view, budget));
    let is_given = |cell: &Cell| view.tiles[*cell] == Tile::Flagged && !cells.contains(cell);
    let given = risks.iter().flat_map(Probabilities::certain_mines).filter(is_given).collect();
    prove_given(view, &given, cells, mine, budget)
}

fn prove_given(
    view: &View,
    given: &BTreeSet<Cell>,
    cells: &BTreeSet<Cell>,
    mine: bool,
    budget: &mut Budget,
) -> Result<Option<Proof>, SolveError> {
    if cells.is_empty() {
        return Ok(None);
    }
    let touches_covered =
        |&cell: &Cell| view.tiles[cell].is_open() && view.around(cell, |tile| !tile.is_open()).next().is_some();
    let all: BTreeSet<_> = view.size().cells().filter(touches_covered).collect();
    let mut prover = Trial::new(view, given, budget);
    let is_near = |clue: &Cell| cells.iter().take(TRIED_CELLS).any(|cell| cell.distance(*clue) <= NEAR);
    let searched = all.iter().copied().filter(|clue| all.len() <= MANY_CLUES || is_near(clue)).collect();
    let mut chains = Chains::new(view, &searched, given);
    let found = match chains.reach(cells, prover.budget)? {
        Some(cell) => {
            let claim = Claim { cell, mine, uses_total: false };
            Some((claim, prover.pare(claim.denied(), chains.support(cell).iter().copied().collect())?))
        }
        None => prover.by_contradiction(&all, cells, mine)?,
    };
    found.map(|(claim, clues)| prover.explain(claim, clues)).transpose()
}

impl Trial<'_> {
    fn by_contradiction(
        &mut self,
        all: &BTreeSet<Cell>,
        cells: &BTreeSet<Cell>,
        mine: bool,
    ) -> Result<Option<(Claim, Vec<Cell>)>, SolveError> {
        let mut shortest: Option<(Claim, Vec<Cell>)> = None;
        // Only a cell beside a number can be settled without the total.
        let beside_number = cells.iter().filter(|&&cell| self.view.around(cell, Tile::is_open).next().is_some());
        for (tried, &cell) in beside_number.enumerate() {
            if tried >= TRIED_CELLS && shortest.is_some() {
                break;
            }
            let claim = Claim { cell, mine, uses_total: false };
            if let Some(clues) = self.refute(claim.denied(), all)?
                && shortest.as_ref().is_none_or(|(_, best)| clues.len() < best.len())
            {
                shortest = Some((claim, clues));
            }
        }
        let Some(&cell) = cells.first().filter(|_| shortest.is_none()) else {
            return Ok(shortest);
        };
        let claim = Claim { cell, mine, uses_total: true };
        Ok(Some((claim, self.pare(claim.denied(), all.iter().copied().collect())?)))
    }

    fn explain(&mut self, claim: Claim, clues: Vec<Cell>) -> Result<Proof, SolveError> {
        let Claim { cell, mine, uses_total } = claim;
        let clues: BTreeSet<_> = clues.into_iter().collect();
        let mut chains = Chains::new(self.view, &clues, self.given);
        let steps = if chains.reach(&BTreeSet::from([cell]), self.budget)?.is_some() {
            chains.steps(cell)
        } else {
            let (mines, safe) = (chains.summary(true), chains.summary(false));
            let left = self.view.mines.saturating_sub(mines.settled.len() + self.given.len());
            let argument = if uses_total { Argument::Total { left } } else { Argument::Contradiction };
            let live = clues.iter().copied().filter(|&clue| chains.is_live(clue)).collect();
            let last = Step::new(argument, live, vec![cell], mine);
            [mines, safe, last].into_iter().filter(|step| !step.settled.is_empty()).collect()
        };
        Ok(Proof { cell, clues: clues.into_iter().collect(), uses_total, steps })
    }
}
