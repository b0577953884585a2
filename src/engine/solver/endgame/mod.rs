//! Perfect play where few layouts are left, by a search of the whole game tree.
//!
//! A position is the set of layouts that are still possible. Opening a cell loses those with a mine
//! there, and splits the others by the number that it shows. A position is worth the layouts that the
//! best cell wins, and a single layout is won.

mod layouts;
mod search;
#[cfg(test)]
mod tests;

use layouts::Layouts;
use search::TreeSearch;

use super::{Budget, Deducer, Place, SolveError};

/// Unknown cells that hold exactly `mines`, and that no other unknown cell touches.
pub(crate) struct Pocket {
    pub(crate) places: Vec<Place>,
    pub(crate) mines: usize,
}

/// The best cell to open in a pocket, and the chance of clearing the pocket from there.
pub(crate) fn solve(
    deducer: &Deducer,
    pocket: &Pocket,
    max_layouts: usize,
    budget: &mut Budget,
) -> Result<(Place, f64), SolveError> {
    let layouts = Layouts::list(deducer, pocket, max_layouts, budget)?;
    // The search reads whole rows of cells at a time, so shorter rows make it faster.
    let (wins, cell) = match pocket.places.len() {
        ..=32 => TreeSearch::<32>::new(&layouts, budget).run()?,
        33..=64 => TreeSearch::<64>::new(&layouts, budget).run()?,
        _ => TreeSearch::<{ layouts::MAX_CELLS }>::new(&layouts, budget).run()?,
    };
    Ok((pocket.places[cell], wins as f64 / layouts.all.len() as f64))
}
