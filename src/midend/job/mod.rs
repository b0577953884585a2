//! Slow work, as data that a host can run on any thread or in another process.
//!
//! Each kind of work is a struct in `list.rs`, with a type of output. Whoever wants it done calls [`Jobs::start`] and
//! keeps the [`Pending`] that this returns. The job leaves as an `Effect::Start`, its progress and its output come
//! back as `Reply`s, and the `Pending` then holds them. Dropping the `Pending` cancels the job.

mod files;
mod list;
mod pending;
mod solver;

pub(crate) use files::{Export, FolderListing, Found, Handed, ImportEnd, ImportReport, Pixels};
pub(crate) use list::*;
pub(crate) use pending::{Delivery, JobId, Jobs, NOTICEABLE, Pending};
pub(crate) use solver::Measured;

/// One kind of slow work.
pub(crate) trait Work: Into<Job> {
    type Output;

    /// `None` for the output of another kind of work.
    fn own_output(output: Output) -> Option<Self::Output>;
}

/// Any piece of slow work, sorted by where a host must run it.
#[derive(Debug)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Job {
    /// A job that needs nothing but time.
    Solver(SolverJob),
    /// A job that needs the player's files.
    File(FileJob),
    /// It takes a stored game into this program's hands, so it runs in turn with the store's writes.
    Claim(ClaimJob),
    /// It runs once all earlier changes are written, and must not hold up later ones.
    Store(StoreJob),
}

#[derive(Debug)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum StoreJob {
    Query(Query),
    Transfer(TransferJob),
}

/// How much of a job is done, in whatever the job counts: games, files or percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Progress {
    pub(crate) done: usize,
    pub(crate) all: usize,
}
