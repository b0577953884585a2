//! Runs the mid-end's errands: the store in this worker, and each job in another.

use super::chores::Chores;
use super::host::{Host, today};
use super::storage;
use super::work::{Done, Work, Workers};
use crate::engine::rules::Millis;
use crate::midend::play::{Errand, News, Startup, StoreReply, StoreRequest, Ticket};
use crate::midend::store::{Inquiry, Resume, StoreError, StoreWriter};
use crate::midend::text::Language;
use crate::ui::app::Tidings;

/// A write takes longer than a frame, so the picture goes out first.
const AFTER_THE_PICTURE: Millis = 20;
const RETRY_PERIOD: Millis = 2000;

/// What a worker is at.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Duty {
    Job(Ticket),
    Inquiry,
    Open,
    Import,
    /// Under this name.
    Save(String),
}

pub(super) struct Services {
    pub(super) keeper: StoreWriter,
    pub(super) chores: Chores,
    write_at: Millis,
    /// The question that waits for games to be reviewed.
    inquiry: Option<(Ticket, Inquiry)>,
    pub(super) workers: Workers<Duty>,
    news: Vec<News>,
}

impl Services {
    pub(super) fn open() -> (Self, Startup) {
        let mut keeper = StoreWriter::new(storage::store());
        let startup = keeper.load(Resume::AtOnce);
        let workers = Workers::default();
        (
            Self { keeper, chores: Chores::default(), write_at: Millis::MAX, inquiry: None, workers, news: Vec::new() },
            startup,
        )
    }

    pub(super) fn run(&mut self, errand: Errand, now: Millis, host: &Host) {
        match errand {
            Errand::Run(ticket, job) => self.workers.start(Duty::Job(ticket), &Work::Job(job), host),
            Errand::Cancel(ticket) => self.workers.cancel(Duty::Job(ticket), host),
            Errand::Store(StoreRequest::Change(change)) => self.keeper.note(change, today()),
            Errand::Store(StoreRequest::Withdraw) => self.withdraw(host),
            Errand::Store(StoreRequest::Ask(ticket, query)) => {
                self.withdraw(host);
                if let Some(query) = self.keeper.ask(ticket, query, today()) {
                    let inquiry = Inquiry::begin(&mut self.keeper.store, query);
                    self.inquire(ticket, inquiry, host);
                }
            }
        }
        if !self.keeper.is_written() {
            self.write_at = self.write_at.min(now + AFTER_THE_PICTURE);
        }
    }

    pub(super) fn work_done(&mut self, id: u32, done: &[u8], language: Language, host: &Host) {
        match self.workers.finish(id, done) {
            Some((Duty::Job(ticket), Done::Job(outcome))) => self.news.push(News::Done(ticket, outcome)),
            Some((Duty::Job(ticket), Done::Percent(percent))) => self.news.push(News::Percent(ticket, percent)),
            Some((_, Done::Summaries(summaries))) => {
                if let Some((ticket, mut inquiry)) = self.inquiry.take() {
                    inquiry.take(&mut self.keeper.store, summaries);
                    self.news.push(News::Store(StoreReply::Reviewing(ticket, inquiry.progress())));
                    self.inquire(ticket, Ok(inquiry), host);
                }
            }
            Some((duty, done)) => self.chore_done(duty, done, language, host),
            None => {}
        }
    }

    pub(super) fn games(&mut self) -> usize {
        self.keeper.store.count().unwrap_or(0)
    }

    pub(super) fn take_tidings(&mut self) -> Vec<Tidings> {
        std::mem::take(&mut self.chores.tidings)
    }

    pub(super) fn write(&mut self) {
        self.keeper.flush(today());
    }

    pub(super) fn write_if_due(&mut self, now: Millis) {
        if now >= self.write_at {
            self.write();
            self.write_at = if self.keeper.is_written() { Millis::MAX } else { now + RETRY_PERIOD };
        }
    }

    pub(super) fn take_news(&mut self) -> Vec<News> {
        self.news.extend(self.keeper.take_replies().into_iter().map(News::Store));
        std::mem::take(&mut self.news)
    }

    pub(super) fn next_wake(&mut self, now: Millis) -> Millis {
        self.news = self.take_news();
        if self.news.is_empty() { self.write_at.saturating_sub(now) } else { 0 }
    }

    fn withdraw(&mut self, host: &Host) {
        self.inquiry = None;
        self.workers.cancel(Duty::Inquiry, host);
    }

    /// Hands out the next games to review, or else answers.
    fn inquire(&mut self, ticket: Ticket, inquiry: Result<Inquiry, StoreError>, host: &Host) {
        let store = &mut self.keeper.store;
        let findings = match inquiry.and_then(|mut inquiry| Ok((inquiry.next_batch(store)?, inquiry))) {
            Ok((Some(games), inquiry)) => {
                self.inquiry = Some((ticket, inquiry));
                return self.workers.start(Duty::Inquiry, &Work::Summarise(games), host);
            }
            Ok((None, inquiry)) => inquiry.answer(store, today(), super::host::ZONE),
            Err(error) => Err(error),
        };
        self.keeper.reply(ticket, findings);
    }
}
