//! What a coach would say about a position.

use std::collections::BTreeSet;

use super::{Budget, Counter, Deducer, Guess, Probabilities, Proof, Rules, SolveError, choose, prove_from_flags};
use crate::engine::rules::{Cell, Tile, View};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Advice {
    /// The easiest safe cell. One under a flag comes first, since that flag is wrong.
    Safe(Proof),
    /// Nothing is safe.
    Guess { best: Guess, safest: Cell, lowest_risk: f64 },
    /// Only mines are covered.
    Finished,
}

/// Of the `safe` cells, those under a flag if there are any, since a wrong flag misleads every later step.
pub(crate) fn worth_a_hint(view: &View, safe: BTreeSet<Cell>) -> BTreeSet<Cell> {
    let flagged: BTreeSet<_> = safe.iter().copied().filter(|&cell| view.tiles[cell] == Tile::Flagged).collect();
    if flagged.is_empty() { safe } else { flagged }
}

pub(crate) fn advise(view: &View, budget: &mut Budget) -> Result<Advice, SolveError> {
    let mut deducer = Deducer::of(view);
    deducer.settle(Rules::Pair)?;
    let risks = budget.allow(Budget::STEPS / 2, |budget| Probabilities::of(view, budget));
    let safe: BTreeSet<_> = match &risks {
        Ok(risks) => risks.safe_cells().collect(),
        // The simple rules may still know of a safe cell.
        Err(SolveError::OverBudget) => deducer.safe_places().map(|place| deducer.cell(place)).collect(),
        Err(error) => return Err(*error),
    };
    if let Some(proof) = prove_from_flags(view, &worth_a_hint(view, safe), false, budget)? {
        return Ok(Advice::Safe(proof));
    }
    let safest = risks?.safest();
    let best = choose(&mut deducer, &mut Counter::default(), budget)?;
    Ok(best.zip(safest).map_or(Advice::Finished, |(best, (safest, lowest_risk))| Advice::Guess {
        best,
        safest,
        lowest_risk,
    }))
}
