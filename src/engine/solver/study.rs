//! All that can be said of a position that someone has set up, which may well be impossible.

use super::clash::{self, Clash};
use super::{Budget, Counter, Deducer, Guess, Probabilities, SolveError, choose};
use crate::engine::rules::{Edges, View};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Study {
    Solved {
        risks: Probabilities,
        /// The best guess. There is one only if the total is known, some cell is open, and no cell is safe.
        guess: Option<Guess>,
        /// Some total would make more cells certain.
        wants_total: bool,
    },
    Clash(Clash),
    Unsolved(SolveError),
}

impl Study {
    pub(crate) fn of(view: &View, budget: &mut Budget) -> Self {
        let risks = match Probabilities::of(view, budget) {
            Ok(risks) => risks,
            Err(error @ SolveError::OverBudget) => return Self::Unsolved(error),
            Err(error) => {
                return clash::smallest(view, budget).ok().flatten().map_or(Self::Unsolved(error), Self::Clash);
            }
        };
        let has_begun = view.tiles.iter().any(|(_, tile)| tile.is_open());
        let must_guess = view.has_total && has_begun && risks.safe_cells().next().is_none();
        let guess = must_guess.then(|| choose(&mut Deducer::of(view), &mut Counter::default(), budget).ok()?).flatten();
        Self::Solved { wants_total: total_would_settle_more(view, &risks, budget), risks, guess }
    }
}

/// Whether the total is unknown, and one that fits would make another cell certain. Past the budget it says no.
pub(crate) fn total_would_settle_more(view: &View, risks: &Probabilities, budget: &mut Budget) -> bool {
    if view.has_total || view.beyond != Edges::NONE {
        return false;
    }
    // The least total leaves no mine for a cell that touches no number.
    if view.size().cells().any(|cell| view.is_untouched(cell)) {
        return true;
    }
    let certain = |risks: &Probabilities| risks.safe_cells().count() + risks.certain_mines().count();
    let already = certain(risks);
    let totals = Counter::default().totals(&mut Deducer::of(view), budget).unwrap_or_default();
    let with_total = |mines| {
        budget.spend(50 * view.size().area()).ok()?;
        Probabilities::of(&View { mines, has_total: true, ..view.clone() }, budget).ok()
    };
    totals.into_iter().map_while(with_total).any(|risks| certain(&risks) > already)
}
