//! The exact chance of a mine on each cell that the simple rules leave unknown.

use super::count::Count;
use super::frontier::Frontier;
use super::weight::{F64_CELLS, Weight, Wide};
use super::{Budget, Deducer, Fact, Place, Rules, SolveError};

const STEPS_PER_GROUP: usize = 50;

/// Counts one position after another, reusing its memory.
#[derive(Debug, Default)]
pub(crate) struct Counter {
    pub(super) frontier: Frontier,
    narrow: Count<f64>,
    wide: Count<Wide>,
    is_wide: bool,
    group_risks: Vec<f64>,
    interior_risk: f64,
}

impl Counter {
    /// Works out every risk, and gives the number of layouts.
    pub(crate) fn count(&mut self, deducer: &mut Deducer, budget: &mut Budget) -> Result<Wide, SolveError> {
        let layouts = self.layouts(deducer, true, budget)?;
        self.share_out(deducer);
        Ok(layouts)
    }

    /// The number of layouts alone, with or without heed to the total of mines.
    pub(super) fn layouts(
        &mut self,
        deducer: &mut Deducer,
        use_total: bool,
        budget: &mut Budget,
    ) -> Result<Wide, SolveError> {
        deducer.settle(Rules::Single)?;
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

    /// After `layouts` with the total: works out every risk.
    pub(super) fn share_out(&mut self, deducer: &Deducer) {
        let (mines, risks) = (deducer.mines_left(), &mut self.group_risks);
        self.interior_risk = if self.is_wide {
            self.wide.backward(&self.frontier, mines, risks)
        } else {
            self.narrow.backward(&self.frontier, mines, risks)
        };
    }

    pub(crate) fn risk(&self, deducer: &Deducer, place: Place) -> f64 {
        match deducer.fact(place) {
            Fact::Unknown => self.frontier.group_of(place).map_or(self.interior_risk, |group| self.group_risks[group]),
            Fact::Mine => 1.0,
            Fact::Safe | Fact::Open | Fact::OffBoard => 0.0,
        }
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

    /// Tells the deducer every certainty that the count found, and says whether there was one.
    pub(crate) fn teach(&self, deducer: &mut Deducer) -> bool {
        let certain = |risk: f64| risk == 0.0 || risk == 1.0;
        let before = deducer.unknown();
        if self.frontier.interior > 0 && certain(self.interior_risk) {
            let interior: Vec<_> =
                deducer.unknown_places().filter(|&place| self.frontier.group_of(place).is_none()).collect();
            interior.into_iter().for_each(|place| deducer.learn(place, self.interior_risk == 1.0));
        }
        for (group, &risk) in self.frontier.groups.iter().zip(&self.group_risks).filter(|&(_, &risk)| certain(risk)) {
            group.places.iter().for_each(|place| deducer.learn(place, risk == 1.0));
        }
        deducer.unknown() < before
    }
}
