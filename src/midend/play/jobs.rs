//! The jobs that are out with the host, and the way of each outcome to whoever waits for it.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use super::{Errand, Job, Outcome, Ticket};
use crate::engine::cancel::Cancel;
use crate::engine::rules::Millis;

/// Work that is done sooner than this is not announced.
pub(super) const NOTICEABLE: Millis = 150;

/// The place for one job's outcome. Dropping it cancels the job, so a stale outcome can never arrive.
#[derive(Debug, Default)]
pub(super) struct Pending(Option<Rc<Slot>>);

#[derive(Debug)]
struct Slot {
    since: Millis,
    percent: Cell<u8>,
    outcome: RefCell<Option<Outcome>>,
}

impl Pending {
    pub(super) fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// Whether it has run for long enough to be worth a word.
    pub(super) fn is_slow(&self, now: Millis) -> bool {
        self.0.as_ref().is_some_and(|slot| now >= slot.since + NOTICEABLE)
    }

    /// How far it has said that it has come.
    pub(super) fn percent(&self) -> u8 {
        self.0.as_ref().map_or(0, |slot| slot.percent.get())
    }

    /// The outcome, once.
    pub(super) fn take(&mut self) -> Option<Outcome> {
        let outcome = self.0.as_ref()?.outcome.take()?;
        self.0 = None;
        Some(outcome)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Jobs {
    /// The time on the host's clock.
    pub(super) now: Millis,
    latest: Ticket,
    out: Vec<Out>,
}

#[derive(Debug)]
struct Out {
    ticket: Ticket,
    slot: Weak<Slot>,
    /// Until the host has taken it.
    job: Option<Job>,
}

impl Out {
    fn is_wanted(&self) -> bool {
        self.slot.strong_count() > 0
    }
}

impl Jobs {
    pub(super) fn start(&mut self, job: Job) -> Pending {
        self.start_instead(&Pending::default(), job)
    }

    /// The wait for it began with that for an `earlier` job, if that is still running.
    pub(super) fn start_instead(&mut self, earlier: &Pending, job: Job) -> Pending {
        let since = earlier.0.as_ref().map_or(self.now, |slot| slot.since);
        let slot = Rc::new(Slot { since, percent: Cell::new(0), outcome: RefCell::new(None) });
        self.latest = self.latest.next();
        self.out.push(Out { ticket: self.latest, slot: Rc::downgrade(&slot), job: Some(job) });
        Pending(Some(slot))
    }

    pub(super) fn is_busy(&self) -> bool {
        self.out.iter().any(Out::is_wanted)
    }

    /// The jobs that nobody waits for any more, and then the new ones.
    pub(super) fn take_errands(&mut self) -> Vec<Errand> {
        let dropped = self.out.extract_if(.., |out| !out.is_wanted());
        let mut errands: Vec<_> =
            dropped.filter(|out| out.job.is_none()).map(|out| Errand::Cancel(out.ticket)).collect();
        errands.extend(self.out.iter_mut().filter_map(|out| Some(Errand::Run(out.ticket, out.job.take()?))));
        errands
    }

    pub(super) fn note_percent(&self, ticket: Ticket, percent: u8) {
        if let Some(slot) = self.out.iter().find(|out| out.ticket == ticket).and_then(|out| out.slot.upgrade()) {
            slot.percent.set(percent);
        }
    }

    pub(super) fn deliver(&mut self, ticket: Ticket, outcome: Outcome) {
        if let Some(slot) =
            self.out.extract_if(.., |out| out.ticket == ticket).next().and_then(|out| out.slot.upgrade())
        {
            slot.outcome.replace(Some(outcome));
        }
    }

    /// For a host that has nothing else to do meanwhile.
    pub(crate) fn run_here(&mut self) {
        for errand in self.take_errands() {
            if let Errand::Run(ticket, job) = errand {
                self.deliver(ticket, job.run(&Cancel::default(), drop));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rules::{Size, View};

    #[test]
    fn a_dropped_job_is_cancelled_if_the_host_has_it_and_never_begun_if_not() {
        let (mut jobs, job) = (Jobs::default(), || Job::Count(View::covered(Size::clamped(2, 2), 1)));
        drop(jobs.start(job()));
        let pending = jobs.start(job());
        let [Errand::Run(started, _)] = jobs.take_errands()[..] else { panic!("not one job") };
        drop(pending);
        assert!(matches!(jobs.take_errands()[..], [Errand::Cancel(cancelled)] if cancelled == started));
        assert!(!jobs.is_busy() && jobs.take_errands().is_empty());
    }
}
