//! The jobs that are under way, and the way of each output to whoever waits for it.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::{Rc, Weak};

use super::{Job, Output, Progress, StoreJob, Work};
use crate::engine::cancel::Cancel;
use crate::engine::rules::Millis;
use crate::midend::message::Message;
use crate::midend::play::Effect;

/// Work that is done sooner than this is not announced.
pub(crate) const NOTICEABLE: Millis = 150;

/// Ties a reply to its job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct JobId(pub(crate) u32);

/// A wait for the output of one job. Dropping it cancels the job, so a stale output can never arrive.
#[derive(Debug)]
pub(crate) struct Pending<W> {
    slot: Option<Rc<RefCell<Slot>>>,
    work: PhantomData<W>,
}

/// What a `Pending` shares with the list of jobs.
#[derive(Debug, Default)]
struct Slot {
    since: Millis,
    progress: Option<Progress>,
    output: Option<Output>,
    has_failed: bool,
    is_stopped: bool,
}

/// By default there is no job to wait for.
impl<W> Default for Pending<W> {
    fn default() -> Self {
        Self { slot: None, work: PhantomData }
    }
}

impl<W: Work> Pending<W> {
    /// True from the start of the job until its output is taken, or it has failed.
    pub(crate) fn is_running(&self) -> bool {
        self.slot.as_ref().is_some_and(|slot| !slot.borrow().has_failed)
    }

    /// Whether the job has run for long enough to be announced.
    pub(crate) fn is_slow(&self, now: Millis) -> bool {
        self.is_running() && self.slot.as_ref().is_some_and(|slot| now >= slot.borrow().since + NOTICEABLE)
    }

    pub(crate) fn progress(&self) -> Option<Progress> {
        self.slot.as_ref()?.borrow().progress
    }

    /// Gives the output once it is there, and only once.
    pub(crate) fn take(&mut self) -> Option<W::Output> {
        let output = self.slot.as_ref()?.borrow_mut().output.take()?;
        self.slot = None;
        W::own_output(output)
    }

    /// Cancels the job as a drop does, but still takes its output. An import says in this way how far it came.
    pub(crate) fn stop(&self) {
        if let Some(slot) = &self.slot {
            slot.borrow_mut().is_stopped = true;
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Jobs {
    /// The time on the host's clock.
    pub(crate) now: Millis,
    latest: JobId,
    started: Vec<StartedJob>,
}

#[derive(Debug)]
struct StartedJob {
    id: JobId,
    slot: Weak<RefCell<Slot>>,
    /// The job itself, until the host has taken it.
    unsent: Option<Job>,
    is_solver_job: bool,
    is_query: bool,
    is_cancel_sent: bool,
}

impl StartedJob {
    fn is_wanted(&self) -> bool {
        self.slot.strong_count() > 0
    }
}

impl Jobs {
    pub(crate) fn start<W: Work>(&mut self, work: W) -> Pending<W> {
        self.start_instead(&Pending::default(), work)
    }

    /// If the `earlier` job is still running, the wait for the new one counts from the start of that.
    pub(crate) fn start_instead<W: Work>(&mut self, earlier: &Pending<W>, work: W) -> Pending<W> {
        let since = earlier.slot.as_ref().map_or(self.now, |slot| slot.borrow().since);
        Pending { slot: Some(self.add(work.into(), since)), work: PhantomData }
    }

    fn add(&mut self, job: Job, since: Millis) -> Rc<RefCell<Slot>> {
        let slot = Rc::new(RefCell::new(Slot { since, ..Slot::default() }));
        self.latest = JobId(self.latest.0.wrapping_add(1));
        self.started.push(StartedJob {
            id: self.latest,
            slot: Rc::downgrade(&slot),
            is_solver_job: matches!(job, Job::Solver(_)),
            is_query: matches!(job, Job::Claim(_) | Job::Store(StoreJob::Query(_))),
            is_cancel_sent: false,
            unsent: Some(job),
        });
        slot
    }

    pub(crate) fn has_any(&self) -> bool {
        self.started.iter().any(StartedJob::is_wanted)
    }

    /// Whether somebody waits for the solver.
    pub(crate) fn is_solving(&self) -> bool {
        self.started.iter().any(|job| job.is_solver_job && job.is_wanted())
    }

    /// What to say while somebody waits for stored games.
    pub(crate) fn waiting_for_store(&self) -> Option<Message> {
        let slot = self.started.iter().rev().filter(|job| job.is_query).find_map(|job| job.slot.upgrade())?;
        let progress = slot.borrow().progress;
        Some(progress.map_or(Message::Looking, |Progress { done, all }| Message::ReviewingGames { done, all }))
    }

    /// Whether the next effects include a job that must find the live game in the store as it stands.
    pub(crate) fn has_unsent_store_job(&self) -> bool {
        self.started.iter().any(|job| matches!(job.unsent, Some(Job::Claim(_) | Job::Store(_))))
    }

    /// Starts the new jobs, and cancels those that were dropped or stopped.
    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects = Vec::new();
        self.started.retain_mut(|job| {
            let is_stopped = job.slot.upgrade().is_none_or(|slot| slot.borrow().is_stopped);
            match job.unsent.take() {
                Some(unsent) if job.is_wanted() => effects.push(Effect::Start(job.id, unsent.into())),
                Some(_) => return false,
                None => {}
            }
            if is_stopped && !std::mem::replace(&mut job.is_cancel_sent, true) {
                effects.push(Effect::Cancel(job.id));
            }
            job.is_wanted()
        });
        effects
    }

    pub(crate) fn note_progress(&self, id: JobId, progress: Progress) {
        if let Some(slot) = self.started.iter().find(|job| job.id == id).and_then(|job| job.slot.upgrade()) {
            slot.borrow_mut().progress = Some(progress);
        }
    }

    /// Hands an output to whoever waits for it.
    pub(crate) fn deliver(&mut self, id: JobId, output: Output) -> Delivery {
        let job = self.started.extract_if(.., |job| job.id == id).next();
        let Some(slot) = job.and_then(|job| job.slot.upgrade()) else { return Delivery::Unwanted(output.into()) };
        if let Output::Failed(why) = output {
            slot.borrow_mut().has_failed = true;
            return Delivery::Failed(why.into());
        }
        slot.borrow_mut().output = Some(output);
        Delivery::Taken
    }

    /// Runs the solver's jobs on this thread, for a host that has nothing else to do meanwhile.
    pub(crate) fn solve_here(&mut self) {
        let jobs: Vec<_> = self.started.extract_if(.., |job| job.is_solver_job).collect();
        for job in jobs {
            if let (Some(Job::Solver(unsent)), Some(slot)) = (job.unsent, job.slot.upgrade()) {
                slot.borrow_mut().output = Some(unsent.run(&Cancel::default(), drop));
            }
        }
    }

    /// The latest job that somebody still waits for, and that is not the solver's.
    #[cfg(test)]
    pub(crate) fn latest_awaited(&self) -> Option<JobId> {
        self.started.iter().rfind(|job| !job.is_solver_job && job.is_wanted()).map(|job| job.id)
    }
}

/// What has become of a job's output.
pub(crate) enum Delivery {
    Taken,
    /// The wait is over, and the player must be told why.
    Failed(Box<Message>),
    /// Nobody waits for it any more.
    Unwanted(Box<Output>),
}
