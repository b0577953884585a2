//! Carries out the effects that need no window: it runs each job on a thread of its own, and sends each change to the
//! store's thread, so that the picture never waits for either.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::ThisMachine;
use super::folder::store_in;
use super::store_thread::{Request, StoreThread};
use crate::engine::cancel::Cancel;
use crate::engine::rules::Millis;
use crate::hosts::worker::run_file_job;
use crate::midend::job::{FileJob, Job, JobId, Output, StoreJob};
use crate::midend::message::Message;
use crate::midend::play::{Effect, Midend, Reply, Startup};
use crate::midend::store::{Resume, Store, StoreError, StoreWriter, Unsaved};

/// After the player has quit, a locked store is tried for this long.
const KEEP_TRYING: Duration = Duration::from_secs(6);
/// Quitting takes at most this long, even if a write is still under way.
const LONGEST_QUIT: Duration = Duration::from_secs(9);

/// What another thread tells the runner.
pub(super) enum Report {
    Reply(Reply),
    /// The store's thread has dealt with so many more changes, and has sent all that it had to say of them.
    Written(usize),
}

pub(crate) struct Runner {
    store: Sender<Request>,
    outbox: Sender<Report>,
    inbox: Receiver<Report>,
    running: Vec<Running>,
    unwritten_changes: usize,
    /// Whether the player may be waiting for the store's reply to one of the unwritten changes.
    is_write_awaited: bool,
    is_closed: bool,
}

struct Running {
    id: JobId,
    cancel: Cancel,
    /// The player's next move may wait for the solver, so its output is looked for more often.
    is_solver_job: bool,
    /// Quitting waits for a job that writes, and abandons the others.
    writes: bool,
}

impl Runner {
    /// Reads what a start needs from the store in `folder`, and starts the store's thread.
    pub(crate) fn open(folder: Option<PathBuf>, resume: Resume) -> (Self, Startup) {
        Self::with_store(store_in(folder.clone()), folder, resume)
    }

    pub(crate) fn with_store(store: Store, folder: Option<PathBuf>, resume: Resume) -> (Self, Startup) {
        let (outbox, inbox) = mpsc::channel();
        let mut writer = StoreWriter::new(store, super::ZONE);
        let startup = writer.load(resume);
        let store = StoreThread::spawn(writer, folder, outbox.clone());
        (
            Self {
                store,
                outbox,
                inbox,
                running: Vec::new(),
                unwritten_changes: 0,
                is_write_awaited: false,
                is_closed: false,
            },
            startup,
        )
    }

    /// An effect that needs a window is passed over.
    pub(crate) fn run(&mut self, effect: Effect) {
        match effect {
            Effect::Store(change) => {
                self.is_write_awaited = change.is_awaited() || (self.is_write_awaited && self.unwritten_changes > 0);
                self.unwritten_changes += usize::from(self.store.send(Request::Change(change)).is_ok());
            }
            Effect::Start(id, job) => self.start(id, *job),
            Effect::Cancel(id) => self.running.iter().filter(|job| job.id == id).for_each(|job| job.cancel.cancel()),
            Effect::Sound(_) | Effect::Choose(_) | Effect::Paste | Effect::Copy(_) | Effect::Vibrate | Effect::Quit => {
            }
        }
    }

    /// Every job ends with a `Reply::Done`, even if it is cancelled or panics.
    fn start(&mut self, id: JobId, job: Job) {
        let (cancel, outbox) = (Cancel::default(), self.outbox.clone());
        let writes = matches!(job, Job::File(FileJob::Save(_)) | Job::Store(StoreJob::Transfer(_)));
        self.running.push(Running { id, cancel: cancel.clone(), is_solver_job: matches!(job, Job::Solver(_)), writes });
        let report = move |progress| _ = outbox.send(Report::Reply(Reply::Progress(id, progress)));
        match job {
            Job::Solver(job) => self.spawn(id, move || job.run(&cancel, report)),
            Job::File(job) => self.spawn(id, || run_file_job(job, &ThisMachine)),
            Job::Claim(job) => _ = self.store.send(Request::Claim(id, job)),
            Job::Store(job) => _ = self.store.send(Request::Start(id, job.into(), cancel)),
        }
    }

    fn spawn(&self, id: JobId, work: impl FnOnce() -> Output + Send + 'static) {
        let outbox = self.outbox.clone();
        std::thread::spawn(move || {
            let output = without_panic(work).unwrap_or_else(Output::Failed);
            // Nobody listens only while the game quits.
            let _ = outbox.send(Report::Reply(Reply::Done(id, output.into())));
        });
    }

    /// Whatever has come back since the last call.
    pub(crate) fn replies(&mut self) -> Vec<Reply> {
        let mut replies = Vec::new();
        for report in self.inbox.try_iter() {
            match report {
                Report::Written(changes) => self.unwritten_changes -= changes,
                Report::Reply(reply) => {
                    if let Reply::Done(id, _) = reply {
                        self.running.retain(|job| job.id != id);
                    }
                    replies.push(reply);
                }
            }
        }
        replies
    }

    /// How long until it is worth looking for replies.
    pub(crate) fn next_wake(&self) -> Millis {
        let for_changes = match self.unwritten_changes {
            0 => Millis::MAX,
            _ if self.is_write_awaited => 10,
            _ => 1000,
        };
        self.running.iter().map(|job| if job.is_solver_job { 2 } else { 10 }).fold(for_changes, Millis::min)
    }

    /// Before quitting: waits for the clicks that are being ruled on and for the files that are being written, and
    /// hands the store the game as it stands. Fails with the cause if one of those files was not saved.
    pub(crate) fn finish(&mut self, midend: &mut Midend) -> Result<(), Message> {
        let mut saved = Ok(());
        loop {
            let has_made_every_click = midend.close();
            midend.take_effects().into_iter().for_each(|effect| self.run(effect));
            if has_made_every_click {
                // A file that is being saved takes no notice of this, and an import keeps what it has.
                self.running.iter().for_each(|job| job.cancel.cancel());
                if !self.running.iter().any(|job| job.writes) {
                    return saved;
                }
            }
            std::thread::sleep(Duration::from_millis(1));
            for reply in self.replies() {
                if let Reply::Done(_, output) = &reply
                    && let Output::Save(Err(cause)) | Output::BackUp(Err(cause)) = &**output
                {
                    saved = Err(cause.clone());
                }
                midend.hear(reply);
            }
        }
    }

    /// Waits until every change is written, or until it is clear that it will not be.
    pub(crate) fn close(&mut self) -> Result<(), Unsaved> {
        self.is_closed = true;
        self.running.iter().for_each(|job| job.cancel.cancel());
        let (answer, answered) = mpsc::channel();
        let _ = self.store.send(Request::Close { deadline: Instant::now() + KEEP_TRYING, answer });
        answered.recv_timeout(LONGEST_QUIT).unwrap_or(Err(Unsaved { games: 1, options: 0, cause: StoreError::Stuck }))
    }
}

impl Drop for Runner {
    /// A failure or a panic that goes round `close` must still not cut a write short.
    fn drop(&mut self) {
        if !self.is_closed {
            let _ = self.close();
        }
    }
}

/// Turns a panic into something to tell the player, so that work which has died is never waited for.
pub(super) fn without_panic<T>(work: impl FnOnce() -> T) -> Result<T, Message> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Message::FaultPanic { cause: text.unwrap_or_default().to_owned() }
    })
}

#[test]
fn a_panic_becomes_a_message_with_its_cause() {
    let died = without_panic(|| rayon::join(|| (), || panic!("index {} is out of bounds", 7)));
    assert_eq!(died, Err(Message::FaultPanic { cause: "index 7 is out of bounds".to_owned() }));
}
