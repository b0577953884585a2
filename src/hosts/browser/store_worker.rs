//! What `web/store.js` calls, in the worker that holds the store. It writes the game's changes, and between two writes
//! it takes one step of a job.

use std::collections::VecDeque;

use wasm_bindgen::prelude::*;

use super::host::today;
use super::machine::{Browser, JobContext};
use super::storage;
use super::wire::{self, Loaded, StoreRequest};
use crate::engine::cancel::Cancel;
use crate::hosts::worker::{Machine, Step, StoreTask};
use crate::midend::job::{JobId, Output};
use crate::midend::message::Message;
use crate::midend::play::{Reply, StoreEvent};
use crate::midend::store::{Resume, StoreError, StoreWriter};

/// Changes that could not be written are tried again after so many milliseconds.
const RETRY_PERIOD: u32 = 2000;

/// The store, with the jobs that are under way on it.
#[wasm_bindgen]
pub struct StoreWorker {
    writer: StoreWriter,
    browser: Browser,
    /// They take turns, so that a question need not wait for the end of an import.
    jobs: VecDeque<RunningJob>,
}

struct RunningJob {
    id: JobId,
    task: StoreTask<Browser>,
    /// Each job has its own, since that holds the job's files.
    browser: Browser,
    cancel: Cancel,
}

#[wasm_bindgen]
impl StoreWorker {
    /// Call `openStorage` first.
    #[wasm_bindgen(constructor)]
    pub fn new(context: JobContext) -> Self {
        let browser = Browser::new(context);
        Self { writer: StoreWriter::new(storage::store(), browser.zone()), browser, jobs: VecDeque::new() }
    }

    /// Reads what the game needs for its start.
    pub fn load(&mut self) -> Vec<u8> {
        let startup = self.writer.load(Resume::AtOnce);
        wire::encode(&Loaded { startup, stored_games: self.writer.store.count().unwrap_or(0) })
    }

    /// Tells the player if their games will not outlive this visit, and why.
    #[wasm_bindgen(js_name = warnIfFleeting)]
    pub fn warn_if_fleeting(&self, is_secure: bool) {
        if !storage::is_lasting() {
            let cause = if is_secure { Message::StoreRefused } else { Message::StoreNeedsHttps };
            self.browser.reply(&Reply::Store(StoreEvent::Warning { cause }));
        }
    }

    /// Whether the store's files still answer. They all die if iOS ends the process that holds them.
    #[wasm_bindgen(js_name = isAlive)]
    pub fn is_alive(&mut self) -> bool {
        !matches!(self.writer.store.count(), Err(StoreError::Other(_)))
    }

    /// Takes an encoded `StoreRequest`.
    pub fn request(&mut self, request: &[u8], context: JobContext) {
        match wire::decode(request) {
            StoreRequest::Change(change) => self.writer.note(change, today()),
            StoreRequest::Claim(id, job) => {
                let output = self.writer.run_claim(job, today());
                self.send_output(id, output);
            }
            StoreRequest::Start(id, job) => self.jobs.push_front(RunningJob {
                id,
                task: StoreTask::NotBegun(job),
                browser: Browser::new(context),
                cancel: Cancel::default(),
            }),
            StoreRequest::Cancel(id) => self.jobs.iter().filter(|job| job.id == id).for_each(|job| job.cancel.cancel()),
        }
    }

    /// Says how many milliseconds it can then sleep, if not for good.
    pub fn step(&mut self) -> Option<u32> {
        self.writer.flush(today());
        self.send_events();
        if let Some(RunningJob { id, task, browser, cancel }) = self.jobs.pop_front() {
            match task.step(&mut self.writer.store, &browser, &cancel) {
                Step::Next(task, progress) => {
                    if let Some(progress) = progress {
                        self.browser.reply(&Reply::Progress(id, progress));
                    }
                    self.jobs.push_back(RunningJob { id, task, browser, cancel });
                }
                Step::Done(answer) => {
                    let output = self.writer.finish_job(*answer);
                    self.send_output(id, output);
                }
                Step::Cancelled => {}
            }
        }
        if self.jobs.is_empty() { (!self.writer.is_written()).then_some(RETRY_PERIOD) } else { Some(0) }
    }

    fn send_events(&mut self) {
        self.writer.take_events().into_iter().for_each(|event| self.browser.reply(&Reply::Store(event)));
    }

    fn send_output(&mut self, id: JobId, output: Output) {
        self.send_events();
        self.browser.reply(&Reply::Done(id, output.into()));
    }
}
