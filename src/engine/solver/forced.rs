//! Whether a guess is forced. The guess rules, the verdict and the review all ask here.
//!
//! A guess is forced when no cell is safe, or when it lies in a *pocket*: unknown cells of which every
//! layout shows the same to each cell outside, and has as many mines. Nothing outside can then ever
//! tell one of the pocket's layouts from another, so one of its cells must be guessed in the end.

use crate::engine::sorting::SharedSort;
use std::collections::BTreeSet;

use super::{Budget, Counter, Deducer, Fact, Place, SolveError};

/// Larger pockets are not sought.
const MOST_CELLS: usize = 32;
const MOST_LAYOUTS: usize = 512;

/// A bit for each cell of a pocket.
type PocketLayout = u64;

/// `counter` has counted the position and taught `deducer` its certainties. `place` is not safe.
pub(crate) fn is_forced(
    deducer: &Deducer,
    counter: &Counter,
    place: Place,
    budget: &mut Budget,
) -> Result<bool, SolveError> {
    if deducer.fact(place) != Fact::Unknown {
        return Ok(false);
    }
    let mut search = PocketSearch { deducer, counter, budget, pocket: Vec::new() };
    if search.safe_cells_tell_nothing()? {
        return Ok(true);
    }
    // A number may see a pair along with other cells, which growing from one cell would take in too.
    let near: BTreeSet<_> = deducer
        .around(place)
        .into_iter()
        .filter(|&near| deducer.fact(near) == Fact::Open)
        .flat_map(|clue| deducer.unknown_around(clue))
        .chain(deducer.unknown_around(place))
        .collect();
    let pairs = near.into_iter().map(|twin| vec![place, twin]);
    let pairs: Vec<_> =
        pairs.filter(|pair| pair[1] != place && search.expected_mines(pair.iter().copied()) == Some(1)).collect();
    for seed in [vec![place]].into_iter().chain(pairs) {
        search.pocket = seed;
        if search.grows_into_pocket()? {
            return Ok(true);
        }
    }
    Ok(false)
}

struct PocketSearch<'a> {
    deducer: &'a Deducer,
    counter: &'a Counter,
    budget: &'a mut Budget,
    pocket: Vec<Place>,
}

impl PocketSearch<'_> {
    /// With no safe cell, or only such whose numbers are known already, all that is unknown is one pocket.
    fn safe_cells_tell_nothing(&mut self) -> Result<bool, SolveError> {
        let deducer = self.deducer;
        let expected = |safe| self.expected_mines(deducer.unknown_around(safe));
        let Some(numbers) = deducer.safe_places().map(|safe| Some((safe, expected(safe)?))).collect::<Option<Vec<_>>>()
        else {
            return Ok(false);
        };
        for (safe, usual) in numbers {
            for mines in (0..=deducer.unknown_around(safe).len()).filter(|&mines| mines != usual) {
                let number = deducer.need(safe).unsigned_abs() + mines as u8;
                if self.is_possible(|supposed| supposed.open(safe, number))? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Takes in whatever could tell something about the pocket, until nothing outside can.
    fn grows_into_pocket(&mut self) -> Result<bool, SolveError> {
        while self.pocket.len() <= MOST_CELLS {
            // The risks show most of those that could tell; only the layouts themselves prove that none can.
            let mut telling = self.watchers().find(|&watcher| self.expected_mines(self.seen_by(watcher)).is_none());
            if telling.is_none() {
                let Some(layouts) = self.layouts()? else {
                    return Ok(false);
                };
                telling = self.watchers().find(|&watcher| varies(&layouts, self.bits_seen_by(watcher)));
                if telling.is_none() && varies(&layouts, PocketLayout::MAX) {
                    return Ok(false);
                }
            }
            let Some(watcher) = telling else {
                return Ok(true);
            };
            let before = self.pocket.len();
            self.take_in(watcher);
            if self.pocket.len() == before {
                return Ok(false);
            }
        }
        Ok(false)
    }

    /// An unknown cell joins the pocket itself. A number, shown or still to come, brings the other cells that it sees.
    fn take_in(&mut self, watcher: Place) {
        if self.deducer.fact(watcher) == Fact::Unknown {
            self.pocket.push(watcher);
        } else {
            let others: Vec<_> =
                self.deducer.unknown_around(watcher).filter(|cell| !self.pocket.contains(cell)).collect();
            self.pocket.extend(others);
        }
    }

    /// The cells outside the pocket that show a number about it, or ever could: those that would add least first.
    fn watchers(&self) -> impl Iterator<Item = Place> + use<> {
        let deducer = self.deducer;
        let mut watchers: Vec<_> = self.pocket.iter().flat_map(|&cell| deducer.around(cell)).collect();
        watchers
            .retain(|cell| !matches!(deducer.fact(*cell), Fact::Mine | Fact::OffBoard) && !self.pocket.contains(cell));
        watchers.order_by_key(|&watcher| {
            let outside = deducer.unknown_around(watcher).len() - self.seen_by(watcher).count();
            (deducer.fact(watcher) != Fact::Open, outside, watcher)
        });
        watchers.dedup();
        watchers.into_iter()
    }

    fn seen_by(&self, watcher: Place) -> impl Iterator<Item = Place> {
        self.deducer.unknown_around(watcher).filter(|cell| self.pocket.contains(cell))
    }

    fn bits_seen_by(&self, watcher: Place) -> PocketLayout {
        let around = self.deducer.around(watcher);
        self.pocket.iter().enumerate().map(|(bit, cell)| PocketLayout::from(around.contains(cell)) << bit).sum()
    }

    /// The mean number of mines on some cells, if it is whole. Only then can it be the same in every layout.
    fn expected_mines(&self, cells: impl Iterator<Item = Place>) -> Option<usize> {
        let mean: f64 = cells.map(|cell| self.counter.risk(self.deducer, cell)).sum();
        ((mean - mean.round()).abs() < 1e-6).then_some(mean.round() as usize)
    }

    /// Every layout of the pocket that some layout of the whole board has, unless there are too many.
    fn layouts(&mut self) -> Result<Option<Vec<PocketLayout>>, SolveError> {
        let pocket = self.pocket.clone();
        let mut layouts = vec![0];
        for decided in 1..=pocket.len() {
            let mut longer = Vec::new();
            for layout in layouts.iter().flat_map(|&layout| [layout, layout | 1 << (decided - 1)]) {
                let suppose = |supposed: &mut Deducer| {
                    for (bit, &cell) in pocket[..decided].iter().enumerate() {
                        supposed.learn(cell, layout >> bit & 1 == 1);
                    }
                };
                if self.is_possible(suppose)? {
                    longer.push(layout);
                }
            }
            if longer.len() > MOST_LAYOUTS {
                return Ok(None);
            }
            layouts = longer;
        }
        Ok(Some(layouts))
    }

    fn is_possible(&mut self, suppose: impl FnOnce(&mut Deducer)) -> Result<bool, SolveError> {
        self.budget.spend(self.deducer.places())?;
        let mut supposed = self.deducer.clone();
        suppose(&mut supposed);
        match Counter::default().layouts(&mut supposed, true, self.budget) {
            Ok(_) => Ok(true),
            Err(SolveError::OverBudget) => Err(SolveError::OverBudget),
            Err(SolveError::Clash(_) | SolveError::WrongTotal) => Ok(false),
        }
    }
}

/// Whether the layouts differ in how many mines they have on some cells.
fn varies(layouts: &[PocketLayout], cells: PocketLayout) -> bool {
    layouts.windows(2).any(|pair| (pair[0] & cells).count_ones() != (pair[1] & cells).count_ones())
}
