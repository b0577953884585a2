//! What a coach would say about a position.

use std::collections::BTreeSet;

use super::{Budget, Counter, Deducer, Guess, Probabilities, Proof, Rules, SolveError, choose, prove_from_flags};
use crate::rules::{Cell, Tile, View};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Advice {
    /// The easiest safe cell. One under a flag comes first, since that flag is wrong.
    Safe(Proof),
    /// Nothing is safe.
    Guess { best: Guess, safest: Cell, lowest_risk: f64 },
    /// Only mines are covered.
    Finished,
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
    let flagged: BTreeSet<_> = safe.iter().copied().filter(|&cell| view.tiles[cell] == Tile::Flagged).collect();
    let wanted = if flagged.is_empty() { safe } else { flagged };
    if let Some(proof) = prove_from_flags(view, &wanted, false, budget)? {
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
