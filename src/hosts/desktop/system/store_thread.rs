//! Stores each change on a thread of its own, so that the picture never waits for the disk.

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::folder::store_in;
use super::writer::{Inbound, Outbound, Writer};
use crate::engine::rules::Millis;
use crate::midend::play::{Startup, StoreReply, StoreRequest};
use crate::midend::store::{Resume, Store, StoreError, StoreWriter, Unsaved};

/// After the player has quit, a locked store is tried for this long.
const KEEP_TRYING: Duration = Duration::from_secs(6);
/// Past this, even a write that is under way is given up.
const LONGEST_QUIT: Duration = Duration::from_secs(9);

/// The game's end of the thread.
#[derive(Debug)]
pub(crate) struct StoreThread {
    requests: Sender<Inbound>,
    replies: Receiver<Outbound>,
    unserved: Cell<usize>,
    /// Whether the player may be waiting for one of the unserved requests.
    is_awaited: Cell<bool>,
    is_closed: bool,
}

impl StoreThread {
    pub(crate) fn open(folder: Option<PathBuf>, resume: Resume) -> (Self, Startup) {
        Self::on(store_in(folder.clone()), folder, resume)
    }

    /// `store` is the one in `folder`.
    pub(crate) fn on(store: Store, folder: Option<PathBuf>, resume: Resume) -> (Self, Startup) {
        let (requests, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        let mut keeper = StoreWriter::new(store);
        let startup = keeper.load(resume);
        let mut writer = Writer::new(keeper, folder, requests.clone(), outbox);
        writer.pass_on_replies();
        std::thread::spawn(move || writer.serve(&inbox));
        (Self { requests, replies, unserved: Cell::new(0), is_awaited: Cell::new(false), is_closed: false }, startup)
    }

    pub(crate) fn request(&self, request: StoreRequest) {
        self.is_awaited.set(request.is_awaited() || (self.is_awaited.get() && self.is_busy()));
        self.send(Inbound::Play(request));
    }

    pub(crate) fn replies(&self) -> impl Iterator<Item = StoreReply> {
        self.replies.try_iter().filter_map(|reply| match reply {
            Outbound::Play(reply) => Some(reply),
            Outbound::Served(requests) => {
                self.unserved.set(self.unserved.get() - requests);
                None
            }
            Outbound::Closed(_) => None,
        })
    }

    /// Whether more answers may come.
    pub(crate) fn is_busy(&self) -> bool {
        self.unserved.get() > 0
    }

    /// How long until it is worth looking for answers.
    pub(crate) fn next_wake(&self) -> Millis {
        match (self.is_busy(), self.is_awaited.get()) {
            (true, true) => 10,
            (true, false) => 1000,
            (false, _) => Millis::MAX,
        }
    }

    /// Waits until all is written, or until it is clear that it will not be.
    pub(crate) fn close(&mut self) -> Result<(), Unsaved> {
        let start = Instant::now();
        self.is_closed = true;
        self.send(Inbound::Close { deadline: start + KEEP_TRYING });
        loop {
            match self.replies.recv_timeout(LONGEST_QUIT.saturating_sub(start.elapsed())) {
                Ok(Outbound::Closed(outcome)) => return outcome,
                Ok(_) => {}
                Err(_) => return Err(Unsaved { games: 1, options: 0, cause: StoreError::Stuck }),
            }
        }
    }

    fn send(&self, request: Inbound) {
        if self.requests.send(request).is_ok() {
            self.unserved.set(self.unserved.get() + 1);
        }
    }
}

impl Drop for StoreThread {
    /// A failure or a panic that goes round `close` must still not cut a write short.
    fn drop(&mut self) {
        if !self.is_closed {
            let _ = self.close();
        }
    }
}
