//! Stores each change on a thread of its own, so that the picture never waits for the disk.
//! What cannot be written is held, and tried again with the next change.

use std::cell::Cell;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, TransactionBehavior};

use super::lock::GameLock;
use super::{Store, StoreError, games};
use crate::play::{Answer, Change, GameKey, Options, Query, Saved, Setting};

enum Request {
    Keep(Change),
    Ask(Query),
}

enum Reply {
    Answer(Answer),
    /// So many requests have had all their answers.
    Served(usize),
}

/// The game's end of the thread. Dropping it waits until all is written.
#[derive(Debug)]
pub(crate) struct Keeper {
    thread: Option<(Sender<Request>, JoinHandle<()>)>,
    replies: Receiver<Reply>,
    unserved: Cell<usize>,
}

impl Keeper {
    /// Gives the stored options and, if asked to `resume`, the game that was left on the table.
    pub(crate) fn open(store: Store, resume: bool) -> (Self, Options, Option<Saved>) {
        let ((requests, inbox), (outbox, replies)) = (mpsc::channel(), mpsc::channel());
        let mut desk = Desk { store, games: Vec::new(), settings: Vec::new(), outbox, is_failing: false };
        let options = desk.store.options().map_err(|error| desk.complain(&error)).unwrap_or_default();
        let saved = if resume && !desk.is_failing {
            desk.resume().map_err(|error| desk.complain(&error)).unwrap_or_default()
        } else {
            None
        };
        let thread = std::thread::spawn(move || desk.serve(&inbox));
        (Self { thread: Some((requests, thread)), replies, unserved: Cell::new(0) }, options, saved)
    }

    pub(crate) fn keep(&self, change: Change) {
        self.send(Request::Keep(change));
    }

    pub(crate) fn ask(&self, query: Query) {
        self.send(Request::Ask(query));
    }

    pub(crate) fn answers(&self) -> impl Iterator<Item = Answer> {
        self.replies.try_iter().filter_map(|reply| match reply {
            Reply::Answer(answer) => Some(answer),
            Reply::Served(requests) => {
                self.unserved.set(self.unserved.get() - requests);
                None
            }
        })
    }

    /// Whether more answers may come.
    pub(crate) fn is_busy(&self) -> bool {
        self.unserved.get() > 0
    }

    fn send(&self, request: Request) {
        self.unserved.set(self.unserved.get() + 1);
        // The thread lives as long as this does.
        let _ = self.thread.as_ref().map(|(requests, _)| requests.send(request));
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((requests, thread)) = self.thread.take() {
            drop(requests);
            let _ = thread.join();
        }
    }
}

/// A game in this process's hands, whole, so that it can be written again to a new store.
struct Held {
    saved: Saved,
    /// When it was last played, unless the store knows that already.
    ended: Option<SystemTime>,
    on_table: bool,
    is_written: bool,
    row: Option<(u64, GameLock)>,
    stored_events: usize,
}

impl Held {
    fn new(saved: Saved, row: Option<(u64, GameLock)>) -> Self {
        let stored_events = if row.is_some() { saved.record.events.len() } else { 0 };
        Self {
            saved,
            ended: row.is_none().then(SystemTime::now),
            on_table: true,
            is_written: false,
            row,
            stored_events,
        }
    }

    /// Says whether the game has set a best time.
    fn write(&mut self, db: &mut Connection, folder: &Path) -> Result<bool, StoreError> {
        let writing = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let new_row = self.row.is_none().then(|| games::insert(&writing, folder, &self.saved)).transpose()?;
        let number = self.row.as_ref().or(new_row.as_ref()).map_or(0, |row| row.0);
        games::update(&writing, number, &self.saved, self.stored_events, self.ended, self.on_table)?;
        writing.commit()?;
        (self.row, self.stored_events, self.is_written) =
            (self.row.take().or(new_row), self.saved.record.events.len(), true);
        Ok(self.on_table && self.saved.standing.is_ranked() && games::is_best_time(db, number)?)
    }
}

struct Desk {
    store: Store,
    games: Vec<Held>,
    settings: Vec<Setting>,
    outbox: Sender<Reply>,
    is_failing: bool,
}

impl Desk {
    fn serve(mut self, inbox: &Receiver<Request>) {
        while let Ok(first) = inbox.recv() {
            let requests: Vec<_> = [first].into_iter().chain(inbox.try_iter()).collect();
            let served = Reply::Served(requests.len());
            for request in requests {
                match request {
                    Request::Keep(change) => self.note(change),
                    Request::Ask(query) => {
                        self.flush();
                        let answer = self.answer(query).unwrap_or_else(|error| self.refusal(&error));
                        self.tell(answer);
                    }
                }
            }
            self.flush();
            let _ = self.outbox.send(served);
        }
        self.flush();
    }

    fn note(&mut self, change: Change) {
        match change {
            Change::Begin(saved) => self.games.push(Held::new(saved, None)),
            Change::Progress { key, events, time, standing } => self.amend(key, |held| {
                held.saved.record.events.extend(events);
                (held.saved.record.time, held.saved.standing, held.ended) = (time, standing, Some(SystemTime::now()));
            }),
            Change::Leave(key) => self.amend(key, |held| held.on_table = false),
            Change::Set(setting) => self.settings.push(setting),
        }
    }

    fn amend(&mut self, key: GameKey, amend: impl FnOnce(&mut Held)) {
        if let Some(held) = self.games.iter_mut().find(|held| held.saved.key == key) {
            amend(held);
            held.is_written = false;
        }
    }

    fn flush(&mut self) {
        if self.settings.is_empty() && self.games.iter().all(|held| held.is_written) {
            return;
        }
        // A second try finds the new store after a damaged one, or the store that another copy was making.
        for is_last_try in [false, true] {
            match self.write() {
                Ok(()) if std::mem::take(&mut self.is_failing) => return self.tell(Answer::Trouble(None)),
                Ok(()) => return,
                Err(error) if is_last_try || error.is_fresh_start() => self.complain(&error),
                Err(_) => std::thread::sleep(Duration::from_millis(20)),
            }
        }
    }

    fn write(&mut self) -> Result<(), StoreError> {
        let Self { store, games, settings, outbox, .. } = self;
        store.write(|db, folder| {
            for held in games.iter_mut().filter(|held| !held.is_written) {
                if held.write(db, folder)? {
                    let _ = outbox.send(Reply::Answer(Answer::BestTime(held.saved.key)));
                }
            }
            for setting in &*settings {
                db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", setting.spelled())?;
            }
            Ok(())
        })?;
        settings.clear();
        games.retain(|held| held.on_table);
        Ok(())
    }

    fn answer(&mut self, query: Query) -> Result<Answer, StoreError> {
        match query {
            Query::Stats => self.store.stats().map(Answer::Stats),
            Query::History { skip, count } => {
                self.store.page(skip, count).map(|(entries, total)| Answer::History { entries, total })
            }
            Query::Watch(number) => self.store.record(number).map(Answer::Watch),
            Query::Continue(number)
                if self.games.iter().any(|held| held.row.as_ref().is_some_and(|row| row.0 == number)) =>
            {
                Ok(Answer::Message(format!("Game {number} is the one on the table.")))
            }
            Query::Continue(number) => self.claim(number).map(Answer::Continue),
        }
    }

    fn resume(&mut self) -> Result<Option<Saved>, StoreError> {
        for number in self.store.read(|db, _| games::on_table(db))? {
            match self.claim(number) {
                Err(StoreError::InUse(_) | StoreError::Over(_)) => {}
                Err(error @ StoreError::BadGame(_)) => self.tell(Answer::Trouble(Some(format!("Note: {error}")))),
                claimed => return claimed.map(Some),
            }
        }
        Ok(None)
    }

    fn claim(&mut self, number: u64) -> Result<Saved, StoreError> {
        let claimed = self.store.read(|db, folder| {
            let lock = GameLock::take(folder, number)?.ok_or(StoreError::InUse(number))?;
            Ok(Some((games::load(db, number)?, lock)))
        })?;
        let (saved, lock) = claimed.ok_or(StoreError::NoGame(number))?;
        if saved.standing.status.is_over() {
            return Err(StoreError::Over(number));
        }
        self.games.push(Held::new(saved.clone(), Some((number, lock))));
        Ok(saved)
    }

    fn refusal(&mut self, error: &StoreError) -> Answer {
        if error.is_fresh_start() {
            self.complain(error);
        }
        Answer::Message(format!("That cannot be shown: {error}."))
    }

    fn complain(&mut self, error: &StoreError) {
        self.is_failing = !error.is_fresh_start();
        if self.is_failing {
            return self.tell(Answer::Trouble(Some(format!("Cannot save: {error}"))));
        }
        for held in &mut self.games {
            (held.row, held.stored_events, held.is_written) = (None, 0, false);
            held.ended.get_or_insert_with(SystemTime::now);
        }
        self.tell(Answer::Trouble(Some(format!("Note: {error}"))));
    }

    fn tell(&self, answer: Answer) {
        // Nobody is listening only while the game quits.
        let _ = self.outbox.send(Reply::Answer(answer));
    }
}
