//! The exact chance of a mine on each cell that the simple rules leave unknown.

use super::count::Sweep;
use super::frontier::Frontier;
use super::weight::{F64_CELLS, Weight, Wide};
use super::{Budget, Deducer, Fact, Place, Rules, SolveError};

const STEPS_PER_GROUP: usize = 50;

/// A part of the frontier that shares no number with the rest.
pub(super) struct Part {
    /// How many equally likely layouts would leave as much doubt as its own.
    pub(super) layouts: f64,
    /// The variance of the part's number of mines.
    pub(super) variance: f64,
}

/// Counts one position after another, reusing its memory.
#[derive(Debug, Default)]
pub(crate) struct Counter {
    pub(crate) frontier: Frontier,
    narrow: Sweep<f64>,
    wide: Sweep<Wide>,
    is_wide: bool,
    group_risks: Vec<f64>,
    interior_risk: f64,
}

impl Counter {
    /// Works out every risk, and gives the number of layouts.
    pub(crate) fn count(&mut self, deducer: &mut Deducer, budget: &mut Budget) -> Result<Wide, SolveError> {
        let layouts = self.layouts(deducer, true, budget)?;
        if self.is_wide {
            self.wide.backward(&self.frontier, &mut self.group_risks);
            self.interior_risk = self.wide.interior_risk(&self.frontier, deducer.mines_left());
        } else {
            self.narrow.backward(&self.frontier, &mut self.group_risks);
            self.interior_risk = self.narrow.interior_risk(&self.frontier, deducer.mines_left());
        }
        Ok(layouts)
    }

    /// The unknown cells that the numbers prove safe without the total of mines.
    pub(super) fn safe_without_total(
        &mut self,
        deducer: &mut Deducer,
        budget: &mut Budget,
    ) -> Result<Vec<Place>, SolveError> {
        self.count_without_total(deducer, budget)?;
        Ok(self.safe_places(deducer).collect())
    }

    /// Counts as if the total were unknown. Of the risks that it works out, only 0 and 1 mean anything.
    pub(super) fn count_without_total(&mut self, deducer: &mut Deducer, budget: &mut Budget) -> Result<(), SolveError> {
        self.layouts(deducer, false, budget)?;
        if self.is_wide {
            self.wide.backward(&self.frontier, &mut self.group_risks);
        } else {
            self.narrow.backward(&self.frontier, &mut self.group_risks);
        }
        // Without the total, nothing is known of the interior.
        self.interior_risk = 0.5;
        Ok(())
    }

    /// Every total of mines that the numbers allow, in order.
    pub(super) fn totals(&mut self, deducer: &mut Deducer, budget: &mut Budget) -> Result<Vec<usize>, SolveError> {
        deducer.settle(Rules::Pair)?;
        self.layouts(deducer, false, budget)?;
        let known = deducer.known_mines();
        let mut totals: Vec<usize> = Vec::new();
        for on_frontier in if self.is_wide { self.wide.mines_used() } else { self.narrow.mines_used() } {
            let least = known + on_frontier;
            totals.extend(totals.last().map_or(least, |last| least.max(last + 1))..=least + self.frontier.interior);
        }
        Ok(totals)
    }

    /// The number of layouts alone, with or without heed to the total of mines.
    pub(super) fn layouts(
        &mut self,
        deducer: &mut Deducer,
        use_total: bool,
        budget: &mut Budget,
    ) -> Result<Wide, SolveError> {
        deducer.settle(Rules::Single)?;
        // A spent budget must stop here, before the frontier is read for nothing.
        budget.spend(1)?;
        self.frontier.read(deducer)?;
        budget.spend(STEPS_PER_GROUP * self.frontier.groups.len())?;
        let mines = use_total.then(|| deducer.mines_left());
        self.is_wide = deducer.unknown() > F64_CELLS;
        if self.is_wide {
            self.wide.forward(&self.frontier, deducer, mines, budget)
        } else {
            self.narrow.forward(&self.frontier, deducer, mines, budget).map(Weight::wide)
        }
    }

    /// All the mines of a layout, drawn evenly from those that fit. `uniform` gives numbers from 0 up to 1.
    pub(crate) fn draw(
        &mut self,
        deducer: &mut Deducer,
        uniform: &mut dyn FnMut() -> f64,
        budget: &mut Budget,
    ) -> Result<Vec<Place>, SolveError> {
        self.layouts(deducer, true, budget)?;
        let frontier = &self.frontier;
        let in_groups =
            if self.is_wide { self.wide.draw(frontier, uniform) } else { self.narrow.draw(frontier, uniform) };
        let in_interior = deducer.mines_left() as usize - in_groups.iter().sum::<usize>();
        let mut mines: Vec<_> = (0..deducer.places()).filter(|&place| deducer.fact(place) == Fact::Mine).collect();
        let mut scatter = |places: &mut dyn Iterator<Item = Place>, mut cells: usize, mut wanted: usize| {
            for place in places {
                if uniform() * (cells as f64) < wanted as f64 {
                    mines.push(place);
                    wanted -= 1;
                }
                cells -= 1;
            }
        };
        for (group, wanted) in frontier.groups.iter().zip(in_groups) {
            scatter(&mut group.places.iter(), group.places.len(), wanted);
        }
        scatter(&mut frontier.interior_places(deducer), frontier.interior, in_interior);
        Ok(mines)
    }

    pub(crate) fn risk(&self, deducer: &Deducer, place: Place) -> f64 {
        match deducer.fact(place) {
            Fact::Unknown => self.frontier.group_of(place).map_or(self.interior_risk, |group| self.group_risks[group]),
            Fact::Mine => 1.0,
            Fact::Safe | Fact::Open | Fact::OffBoard => 0.0,
        }
    }

    /// The risk of the interior's cells, and then the risk of each group's cells.
    pub(super) fn shared_risks(&self) -> impl Iterator<Item = f64> {
        [self.interior_risk].into_iter().chain(self.group_risks.iter().copied())
    }

    pub(super) fn interior_risk(&self) -> f64 {
        self.interior_risk
    }

    /// The chance that just one of two cells is a mine: an unknown cell, and one that touches the same numbers.
    /// In the interior it is a close estimate. Like `part`, it is for boards that `f64` can count.
    pub(super) fn split_chance(&self, place: Place) -> f64 {
        match self.frontier.group_of(place) {
            Some(group) => self.narrow.split_chance(&self.frontier, group),
            None => 2.0 * self.interior_risk * (1.0 - self.interior_risk),
        }
    }

    pub(super) fn part(&self, index: usize) -> Part {
        let (layouts, variance) = self.narrow.spread(index);
        Part { layouts, variance }
    }

    /// Each risk among the unknown cells, with the number of cells that have it.
    pub(super) fn risks(&self) -> impl Iterator<Item = (f64, usize)> {
        let groups =
            self.group_risks.iter().zip(&self.frontier.groups).map(|(&risk, group)| (risk, group.places.len()));
        groups.chain(Some((self.interior_risk, self.frontier.interior)).filter(|&(_, cells)| cells > 0))
    }

    /// The lowest risk on an unknown cell; 1 if there is none.
    pub(crate) fn lowest_risk(&self) -> f64 {
        self.risks().map(|(risk, _)| risk).fold(1.0, f64::min)
    }

    pub(super) fn fixed_mines(&self, part: usize) -> Option<usize> {
        if self.is_wide { self.wide.fixed_mines(part) } else { self.narrow.fixed_mines(part) }
    }

    /// The unknown cells that the count has proved safe.
    pub(super) fn safe_places(&self, deducer: &Deducer) -> impl Iterator<Item = Place> {
        self.places_at(deducer, 0.0)
    }

    /// Tells the deducer every certainty that the count found, and says whether there was one.
    pub(crate) fn teach(&self, deducer: &mut Deducer) -> bool {
        let found = |mine| self.places_at(deducer, f64::from(mine)).map(move |place| (place, mine));
        let certain: Vec<_> = found(false).chain(found(true)).collect();
        for &(place, mine) in &certain {
            deducer.learn(place, mine);
        }
        !certain.is_empty()
    }

    fn places_at(&self, deducer: &Deducer, risk: f64) -> impl Iterator<Item = Place> {
        let groups = self.frontier.groups.iter().zip(&self.group_risks).filter(move |&(_, &own)| own == risk);
        let interior =
            (self.frontier.interior > 0 && self.interior_risk == risk).then(|| self.frontier.interior_places(deducer));
        groups.flat_map(|(group, _)| group.places.iter()).chain(interior.into_iter().flatten())
    }
}
