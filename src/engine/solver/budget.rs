//! The limit on the solver's work, and the ways in which it can fail.

use crate::engine::cancel::Cancel;
use crate::engine::rules::Cell;

/// Why a position has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub enum SolveError {
    /// No layout of mines satisfies the number on this cell along with those near it.
    Clash(Cell),
    /// The numbers agree with each other, but not with the total of mines.
    WrongTotal,
    /// An exact answer would take more steps than the solver allows itself.
    OverBudget,
}

/// Work is counted in steps, not time, so that every machine gives the same answers.
/// A step is a nanosecond or a few.
pub(crate) struct Budget {
    left: usize,
    cancel: Cancel,
    watcher: Option<Box<dyn Fn(u8)>>,
    percent: u8,
}

impl Budget {
    /// The usual budget, which takes a few seconds to use up.
    pub(crate) const STEPS: usize = 1_500_000_000;

    pub(crate) fn new(cancel: &Cancel) -> Self {
        Self { left: Self::STEPS, cancel: cancel.clone(), watcher: None, percent: 0 }
    }

    /// Work that can tell how far it has come tells the `watcher`, in percent.
    pub(crate) fn watched_by(self, watcher: impl Fn(u8) + 'static) -> Self {
        Self { watcher: Some(Box::new(watcher)), ..self }
    }

    /// Work that has to begin again does not take the figure back.
    pub(crate) fn report(&mut self, percent: u8) {
        if percent > self.percent {
            self.percent = percent;
            self.watcher.iter().for_each(|watcher| watcher(percent));
        }
    }

    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), SolveError> {
        self.left = self.left.saturating_sub(steps);
        if self.left == 0 || self.cancel.is_cancelled() { Err(SolveError::OverBudget) } else { Ok(()) }
    }

    pub(crate) fn left(&self) -> usize {
        self.left
    }

    /// Gives up all but `steps`.
    pub(crate) fn limit(&mut self, steps: usize) {
        self.left = self.left.min(steps);
    }

    /// Lets `work` use `steps` of this budget at most.
    pub(crate) fn allow<T>(&mut self, steps: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        let held = self.left.saturating_sub(steps);
        self.left -= held;
        let result = work(self);
        self.left += held;
        result
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(&Cancel::default())
    }
}
