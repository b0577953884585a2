//! A position that is counted, and the positions that one more open cell leads to.

use super::survey::Survey;
use crate::engine::solver::weight::{Weight, Wide};
use crate::engine::solver::{Budget, Counter, Deducer, Place, Rules, SolveError};

/// What a survey, its features and the net cost beside the count.
const SURVEY_STEPS: usize = 4000;
/// A share of the layouts that is only rounding.
const NONE_LEFT: f64 = 1e-9;

pub(crate) struct Situation {
    pub(crate) deducer: Deducer,
    pub(crate) counter: Counter,
    pub(crate) layouts: Wide,
}

impl Situation {
    /// Makes a situation whose risks have yet to be counted.
    pub(crate) fn new(deducer: Deducer) -> Self {
        Self { deducer, counter: Counter::default(), layouts: Wide::default() }
    }

    /// Counts, and learns all that is certain.
    pub(crate) fn count(&mut self, budget: &mut Budget) -> Result<(), SolveError> {
        self.deducer.settle(Rules::Pair)?;
        self.layouts = self.counter.count(&mut self.deducer, budget)?;
        if self.counter.teach(&mut self.deducer) {
            self.counter.count(&mut self.deducer, budget)?;
        }
        Ok(())
    }

    /// Becomes `before` with a number shown, and counted.
    pub(super) fn show(
        &mut self,
        before: &Self,
        place: Place,
        number: u8,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        budget.spend(SURVEY_STEPS)?;
        self.deducer.restore(&before.deducer);
        self.deducer.open(place, number);
        self.count(budget)
    }

    pub(crate) fn survey(&self) -> Survey<'_> {
        Survey::new(&self.deducer, &self.counter)
    }

    pub(crate) fn safety(&self, place: Place) -> f64 {
        1.0 - self.counter.risk(&self.deducer, place)
    }

    /// The numbers that a cell can show, the likelier first.
    pub(crate) fn numbers(&self, place: Place) -> Numbers<'_> {
        let known = self.deducer.need(place).unsigned_abs();
        let around = self.deducer.unknown_around(place);
        let mut untried: Vec<_> = (known..=known + around.len() as u8).collect();
        let expected = f64::from(known) + around.map(|near| 1.0 - self.safety(near)).sum::<f64>();
        untried.sort_by(|&a, &b| (f64::from(b) - expected).abs().total_cmp(&(f64::from(a) - expected).abs()));
        Numbers { now: self, place, untried, unseen: self.safety(place) }
    }
}

pub(crate) struct Numbers<'a> {
    now: &'a Situation,
    place: Place,
    untried: Vec<u8>,
    /// The chance of the numbers that are still to come.
    pub(crate) unseen: f64,
}

impl Numbers<'_> {
    /// Makes `after` the position with the next number shown, and gives that number and its chance.
    pub(crate) fn show_next(
        &mut self,
        after: &mut Situation,
        budget: &mut Budget,
    ) -> Result<Option<(u8, f64)>, SolveError> {
        while let Some(number) = self.untried.pop().filter(|_| self.unseen > NONE_LEFT) {
            match after.show(self.now, self.place, number, budget) {
                Ok(()) => {
                    let chance = after.layouts.over(self.now.layouts);
                    self.unseen -= chance;
                    return Ok(Some((number, chance)));
                }
                Err(SolveError::OverBudget) => return Err(SolveError::OverBudget),
                Err(SolveError::Clash(_) | SolveError::WrongTotal) => {}
            }
        }
        Ok(None)
    }

    pub(crate) fn is_done(&self) -> bool {
        self.unseen <= NONE_LEFT
    }
}
