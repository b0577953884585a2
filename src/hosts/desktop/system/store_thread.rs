//! The one thread that writes the mid-end's changes. It gives each of the store's jobs a thread and a connection of its
//! own, so that none of them can hold up a move.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use super::ThisMachine;
use super::folder::store_in;
use super::runner::{Report, without_panic};
use crate::engine::cancel::Cancel;
use crate::hosts::worker::{Step, StoreTask};
use crate::midend::job::{ClaimJob, JobId, Output, StoreJob};
use crate::midend::message::Message;
use crate::midend::play::{Change, Reply};
use crate::midend::store::{Answer, StoreError, StoreWriter, Unsaved};

/// Changes that could not be written are tried again this often.
const RETRY_PERIOD: Duration = Duration::from_secs(2);

pub(super) enum Request {
    Change(Change),
    Claim(JobId, ClaimJob),
    Start(JobId, Box<StoreJob>, Cancel),
    /// A job's own thread sends this as it ends.
    Finish(JobId, Box<Result<Answer, StoreError>>),
    /// A locked store is tried until the deadline.
    Close {
        deadline: Instant,
        answer: Sender<Result<(), Unsaved>>,
    },
}

pub(super) struct StoreThread {
    writer: StoreWriter,
    folder: Option<PathBuf>,
    job_threads: Vec<JoinHandle<()>>,
    own_inbox: Sender<Request>,
    /// Nobody listens only while the game quits, so a failure to send is ignored.
    outbox: Sender<Report>,
}

impl StoreThread {
    pub(super) fn spawn(writer: StoreWriter, folder: Option<PathBuf>, outbox: Sender<Report>) -> Sender<Request> {
        let (sender, inbox) = mpsc::channel();
        let mut thread = Self { writer, folder, job_threads: Vec::new(), own_inbox: sender.clone(), outbox };
        thread.send_events();
        std::thread::spawn(move || thread.serve(&inbox));
        sender
    }

    fn serve(mut self, inbox: &Receiver<Request>) {
        loop {
            let first = inbox.recv_timeout(if self.writer.is_written() { Duration::MAX } else { RETRY_PERIOD });
            // Changes that have piled up are written together.
            let requests: Vec<_> = first.into_iter().chain(inbox.try_iter()).collect();
            let changes = requests.iter().filter(|request| matches!(request, Request::Change(_))).count();
            for request in requests {
                match request {
                    Request::Change(change) => self.writer.note(change, SystemTime::now()),
                    Request::Claim(id, job) => {
                        let output = self.writer.run_claim(job, SystemTime::now());
                        self.send_output(id, output);
                    }
                    Request::Start(id, job, cancel) => self.start(id, job, cancel),
                    Request::Finish(id, answer) => {
                        let output = self.writer.finish_job(*answer);
                        self.send_output(id, output);
                    }
                    Request::Close { deadline, answer } => {
                        let _ = answer.send(self.close(deadline));
                        return;
                    }
                }
            }
            self.writer.flush(SystemTime::now());
            self.send_events();
            let _ = self.outbox.send(Report::Written(changes));
        }
    }

    fn send_events(&mut self) {
        for event in self.writer.take_events() {
            let _ = self.outbox.send(Report::Reply(Reply::Store(event)));
        }
    }

    fn send_output(&mut self, id: JobId, output: Output) {
        self.send_events();
        let _ = self.outbox.send(Report::Reply(Reply::Done(id, output.into())));
    }

    fn start(&mut self, id: JobId, job: Box<StoreJob>, cancel: Cancel) {
        self.writer.flush_for_job(SystemTime::now());
        let (mut store, inbox, outbox) = (store_in(self.folder.clone()), self.own_inbox.clone(), self.outbox.clone());
        let failed = |why| Box::new(Ok(Answer { output: Output::Failed(why), damaged: Vec::new() }));
        let run = move || {
            let mut task = StoreTask::NotBegun(job);
            loop {
                match task.step(&mut store, &ThisMachine, &cancel) {
                    Step::Next(next, progress) => {
                        task = next;
                        if let Some(progress) = progress {
                            let _ = outbox.send(Report::Reply(Reply::Progress(id, progress)));
                        }
                    }
                    Step::Done(answer) => return answer,
                    Step::Cancelled => return failed(Message::Nothing),
                }
            }
        };
        self.job_threads.retain(|thread| !thread.is_finished());
        self.job_threads.push(std::thread::spawn(move || {
            let _ = inbox.send(Request::Finish(id, without_panic(run).unwrap_or_else(failed)));
        }));
    }

    /// It takes `self`, so that the locks and the store are let go before the process may end.
    fn close(mut self, deadline: Instant) -> Result<(), Unsaved> {
        let unsaved = loop {
            self.writer.flush(SystemTime::now());
            match self.writer.unsaved() {
                Some(Unsaved { cause: StoreError::Locked, .. }) if Instant::now() < deadline => {}
                unsaved => break unsaved,
            }
        };
        self.job_threads.drain(..).for_each(|thread| _ = thread.join());
        unsaved.map_or(Ok(()), Err)
    }
}
