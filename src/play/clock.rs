//! A stopwatch that is told the time.

use crate::rules::Millis;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    now: Millis,
    elapsed: Millis,
    pub(super) running: bool,
}

impl Clock {
    pub(super) fn tick(&mut self, now: Millis) {
        if self.running {
            self.elapsed += now.saturating_sub(self.now);
        }
        self.now = now;
    }

    /// Stops, showing `elapsed`.
    pub(super) fn set(&mut self, elapsed: Millis) {
        (self.elapsed, self.running) = (elapsed, false);
    }

    pub(super) fn now(self) -> Millis {
        self.now
    }

    pub(super) fn elapsed(self) -> Millis {
        self.elapsed
    }
}
