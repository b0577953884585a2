//! The store's thread. Each question goes on to a thread of its own, so that none can hold up a move.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use super::bulk::inquire;
use super::folder::store_in;
use crate::engine::cancel::Cancel;
use crate::midend::play::{Query, StoreReply, StoreRequest, Ticket};
use crate::midend::store::{Findings, StoreError, StoreWriter, Unsaved};

const RETRY_PERIOD: Duration = Duration::from_secs(2);

pub(super) enum Inbound {
    Play(StoreRequest),
    /// From a question's thread. `None` if it was cancelled.
    Inquired(Ticket, Option<Result<Findings, StoreError>>),
    Close {
        deadline: Instant,
    },
}

pub(super) enum Outbound {
    Play(StoreReply),
    /// So many requests have had all their replies.
    Served(usize),
    Closed(Result<(), Unsaved>),
}

pub(super) struct Writer {
    keeper: StoreWriter,
    folder: Option<PathBuf>,
    /// The questions' threads, and what stops the latest.
    inquirers: Vec<JoinHandle<()>>,
    cancel: Cancel,
    inbox: Sender<Inbound>,
    /// Nobody is listening only while the game quits, so a failure to send is none.
    outbox: Sender<Outbound>,
}

impl Writer {
    pub(super) fn new(
        keeper: StoreWriter,
        folder: Option<PathBuf>,
        inbox: Sender<Inbound>,
        outbox: Sender<Outbound>,
    ) -> Self {
        Self { keeper, folder, inquirers: Vec::new(), cancel: Cancel::default(), inbox, outbox }
    }

    pub(super) fn serve(mut self, inbox: &Receiver<Inbound>) {
        loop {
            let first = inbox.recv_timeout(if self.keeper.is_written() { Duration::MAX } else { RETRY_PERIOD });
            let mut served = 0;
            for inbound in first.into_iter().chain(inbox.try_iter()).collect::<Vec<_>>() {
                served += 1;
                match inbound {
                    Inbound::Play(StoreRequest::Change(change)) => self.keeper.note(change, SystemTime::now()),
                    Inbound::Play(StoreRequest::Ask(ticket, query)) => {
                        std::mem::take(&mut self.cancel).cancel();
                        if let Some(query) = self.keeper.ask(ticket, query, SystemTime::now()) {
                            // It is served when its answer comes back.
                            served -= 1;
                            self.start_inquiry(ticket, query);
                        }
                    }
                    Inbound::Play(StoreRequest::Withdraw) => self.cancel.cancel(),
                    Inbound::Inquired(ticket, Some(findings)) => self.keeper.reply(ticket, findings),
                    Inbound::Inquired(_, None) => {}
                    Inbound::Close { deadline } => return self.close(deadline),
                }
            }
            self.keeper.flush(SystemTime::now());
            self.pass_on_replies();
            let _ = self.outbox.send(Outbound::Served(served));
        }
    }

    pub(super) fn pass_on_replies(&mut self) {
        for reply in self.keeper.take_replies() {
            let _ = self.outbox.send(Outbound::Play(reply));
        }
    }

    fn start_inquiry(&mut self, ticket: Ticket, query: Query) {
        let (mut store, cancel) = (store_in(self.folder.clone()), self.cancel.clone());
        let (inbox, outbox) = (self.inbox.clone(), self.outbox.clone());
        self.inquirers.retain(|thread| !thread.is_finished());
        self.inquirers.push(std::thread::spawn(move || {
            let report = |progress| _ = outbox.send(Outbound::Play(StoreReply::Reviewing(ticket, progress)));
            let findings = inquire(&mut store, query, SystemTime::now(), &cancel, report);
            drop(store);
            let _ = inbox.send(Inbound::Inquired(ticket, findings.transpose()));
        }));
    }

    fn close(mut self, deadline: Instant) {
        self.cancel.cancel();
        let unsaved = loop {
            self.keeper.flush(SystemTime::now());
            match self.keeper.unsaved() {
                Some(Unsaved { cause: StoreError::Locked, .. }) if Instant::now() < deadline => {}
                unsaved => break unsaved,
            }
        };
        // The locks and the store are let go before the process may end.
        self.inquirers.drain(..).for_each(|thread| _ = thread.join());
        drop(self.keeper);
        let _ = self.outbox.send(Outbound::Closed(unsaved.map_or(Ok(()), Err)));
    }
}
