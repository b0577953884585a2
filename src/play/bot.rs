//! The solver playing on the player's board, slowly enough to watch.

use super::job::Job;
use crate::rules::{Cell, Millis, View};
use crate::solver::{Budget, Counter, Deducer, SolveError, next_move};

const PACE: Millis = 220;

#[derive(Debug, Default)]
pub(super) struct Bot {
    thinking: Job<Result<Option<Cell>, SolveError>>,
    due: Millis,
}

impl Bot {
    pub(super) fn is_due(&self, now: Millis) -> bool {
        now >= self.due
    }

    /// The cell to open, once it is time and the bot has made up its mind.
    pub(super) fn poll(&mut self, now: Millis, view: &View) -> Result<Option<Cell>, SolveError> {
        if let Some(choice) = self.thinking.poll() {
            self.due = now + PACE;
            return choice;
        }
        if self.is_due(now) && !self.thinking.is_running() {
            let view = view.clone();
            self.thinking = Job::spawn(move |cancel| {
                let mut deducer = Deducer::of(&view);
                let place = next_move(&mut deducer, &mut Counter::default(), &mut Budget::new(cancel))?;
                Ok(place.map(|place| deducer.cell(place)))
            });
        }
        Ok(None)
    }
}
