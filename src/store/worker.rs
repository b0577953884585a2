//! The store's thread. What cannot be written is held, and tried again.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant, SystemTime};

use super::held::HeldGame;
use super::lock::GameLock;
use super::{Listing, Store, StoreError, Unsaved, games, practice};
use crate::message::Message;
use crate::play::{Answer, Attempt, Change, GameKey, GameName, Options, Query, Saved, Setting};

const RETRY_PERIOD: Duration = Duration::from_secs(2);

pub(super) enum Request {
    Change(Change),
    Ask(Query),
    Close { deadline: Instant },
}

pub(super) enum Reply {
    Answer(Answer),
    /// So many requests have had all their answers.
    Served(usize),
    Closed(Result<(), Unsaved>),
}

pub(super) struct Worker {
    store: Store,
    games: Vec<HeldGame>,
    settings: Vec<Setting>,
    attempts: VecDeque<Attempt>,
    outbox: Sender<Reply>,
    /// Why the latest write failed.
    failure: Option<StoreError>,
}

impl Worker {
    pub(super) fn new(store: Store, outbox: Sender<Reply>) -> Self {
        Self { store, games: Vec::new(), settings: Vec::new(), attempts: VecDeque::new(), outbox, failure: None }
    }

    /// The stored options and, if asked to `resume`, the game that was left on the table.
    pub(super) fn load(&mut self, resume: bool) -> (Options, Option<Saved>) {
        let options = self.store.options().map_err(|error| self.complain(error)).unwrap_or_default();
        if !resume || self.failure.is_some() {
            return (options, None);
        }
        (options, self.resume().map_err(|error| self.complain(error)).unwrap_or_default())
    }

    pub(super) fn serve(mut self, inbox: &Receiver<Request>) {
        loop {
            let first = match inbox.recv_timeout(if self.is_written() { Duration::MAX } else { RETRY_PERIOD }) {
                Ok(request) => Some(request),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            let mut requests: Vec<_> = first.into_iter().chain(inbox.try_iter()).collect();
            let served = Reply::Served(requests.len());
            if matches!(requests.last(), Some(Request::Close { .. })) {
                requests.retain(|request| !matches!(request, Request::Ask(_)));
            }
            for request in requests {
                match request {
                    Request::Change(change) => self.note(change),
                    Request::Ask(query) => self.reply_to(query),
                    Request::Close { deadline } => return self.close(deadline),
                }
            }
            self.flush();
            let _ = self.outbox.send(served);
        }
    }

    fn close(mut self, deadline: Instant) {
        self.flush();
        while !self.is_written() && self.failure == Some(StoreError::Locked) && Instant::now() < deadline {
            self.flush();
        }
        let games = self.games.iter().filter(|held| !held.is_written).count();
        let cause = self.failure.take().unwrap_or(StoreError::Moved);
        let outcome = if self.is_written() {
            Ok(())
        } else {
            Err(Unsaved { games, options: self.settings.len() + self.attempts.len(), cause })
        };
        // The locks and the store are let go before the process may end.
        let outbox = self.outbox.clone();
        drop(self);
        let _ = outbox.send(Reply::Closed(outcome));
    }

    fn note(&mut self, change: Change) {
        match change {
            Change::Begin(saved) => self.games.push(HeldGame::begun(saved)),
            Change::Progress { key, moved, events, time, standing } => {
                if let Some(held) = self.held(key) {
                    if let Some(field) = moved {
                        held.move_mines(field);
                    }
                    held.progress(events, time, standing);
                }
            }
            Change::Leave(key) => {
                if let Some(held) = self.held(key) {
                    held.leave();
                }
            }
            Change::Set(setting) => self.settings.push(setting),
            Change::Attempt(attempt) => self.attempts.push_back(attempt),
        }
    }

    fn held(&mut self, key: GameKey) -> Option<&mut HeldGame> {
        self.games.iter_mut().find(|held| held.saved.key == key)
    }

    fn is_written(&self) -> bool {
        self.settings.is_empty() && self.attempts.is_empty() && self.games.iter().all(|held| held.is_written)
    }

    fn flush(&mut self) {
        if self.is_written() {
            return;
        }
        let start = Instant::now();
        let mut outcome = self.write();
        // A second try finds the new store after a damaged one, or the store that another copy was making.
        // A first one that has waited for a lock is enough.
        if let Err(error) = &outcome
            && (error.is_fresh_start() || start.elapsed() < Duration::from_secs(1))
        {
            if error.is_fresh_start() {
                self.complain(error.clone());
            }
            std::thread::sleep(Duration::from_millis(20));
            outcome = self.write();
        }
        match outcome {
            Ok(()) if self.failure.take().is_some() => self.tell(Answer::Trouble(None)),
            Ok(()) => {}
            Err(error) => self.complain(error),
        }
    }

    fn write(&mut self) -> Result<(), StoreError> {
        let Self { store, games, settings, attempts, outbox, .. } = self;
        store.write(|db, folder| {
            for held in games.iter_mut().filter(|held| !held.is_written) {
                let number = held.write(db, folder)?;
                if held.on_table && held.saved.standing.is_ranked() && games::is_best_time(db, number, &held.saved)? {
                    let _ = outbox.send(Reply::Answer(Answer::BestTime(held.saved.key)));
                }
            }
            for setting in &*settings {
                db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", setting.spelled())?;
            }
            while let Some(mut attempt) = attempts.front().copied() {
                if let Attempt::Mistake { game, .. } = &mut attempt {
                    let held = games.iter().find(|held| GameName::OnTable(held.saved.key) == *game);
                    *game = held.and_then(|held| held.number).map_or(*game, GameName::Stored);
                }
                practice::insert(db, attempt, SystemTime::now())?;
                attempts.pop_front();
            }
            Ok(())
        })?;
        settings.clear();
        games.retain(|held| held.on_table);
        Ok(())
    }

    fn reply_to(&mut self, query: Query) {
        if self.failure.is_none() {
            self.flush();
        }
        let answer = self.answer(query).unwrap_or_else(|error| {
            let refusal = Answer::Notice(Message::CannotShow { trouble: error.message().into() });
            if error.is_fresh_start() {
                self.complain(error);
            }
            refusal
        });
        self.tell(answer);
    }

    fn answer(&mut self, query: Query) -> Result<Answer, StoreError> {
        match query {
            Query::Stats => self.store.stats().map(|listing| Answer::Stats(self.sound(listing))),
            Query::Progress => self.store.progress(usize::MAX).map(|listing| Answer::Progress(self.sound(listing))),
            Query::History { selection, skip, count } => {
                let history = self.store.history().map(|listing| self.sound(listing))?;
                self.store.page(history, selection, skip, count).map(Answer::History)
            }
            // The review is worth reading without it.
            Query::BestPace(size, mines) => Ok(Answer::BestPace(self.store.best_pace(size, mines).unwrap_or_default())),
            Query::Drills => self.store.drills(SystemTime::now()).map(Answer::Drills),
            Query::NextMistake => self.store.next_mistake(SystemTime::now()).map(Answer::Mistake),
            Query::Watch(number) => self.store.record(number).map(Answer::Watch),
            Query::Continue(number) if self.games.iter().any(|held| held.number == Some(number)) => {
                Ok(Answer::Notice(Message::OnTheTable { game: number }))
            }
            Query::Continue(number) => {
                let mut held = self.claim(number)?;
                // The store must hear that it is on the table again.
                held.is_written = false;
                Ok(Answer::Continue(self.hold(held)))
            }
        }
    }

    /// What could be read. The player is told of what could not.
    fn sound<T>(&self, listing: Listing<T>) -> Vec<T> {
        if let Some(&number) = listing.damaged.first() {
            self.mention(&StoreError::BadGame(number));
        }
        listing.items
    }

    fn resume(&mut self) -> Result<Option<Saved>, StoreError> {
        for number in self.store.read(|db, _| games::on_table(db))? {
            match self.claim(number) {
                Err(StoreError::InUse(_) | StoreError::Over(_)) => {}
                Err(error @ StoreError::BadGame(_)) => self.mention(&error),
                claimed => return Ok(Some(self.hold(claimed?))),
            }
        }
        Ok(None)
    }

    fn claim(&mut self, number: u64) -> Result<HeldGame, StoreError> {
        let claimed = self.store.read(|db, folder| {
            let lock = match GameLock::take(folder, number) {
                Ok(None) => return Err(StoreError::InUse(number)),
                Ok(lock) => lock,
                // A game comes back even where nothing can be written.
                Err(_) => None,
            };
            let saved = games::load(db, number)?;
            if games::is_imported(db, number)? {
                return Err(StoreError::Over(number));
            }
            Ok(Some(HeldGame::loaded(saved, number, lock)))
        })?;
        let held = claimed.ok_or(StoreError::NoGame(number))?;
        if held.saved.standing.status.is_over() { Err(StoreError::Over(number)) } else { Ok(held) }
    }

    fn hold(&mut self, held: HeldGame) -> Saved {
        let saved = held.saved.clone();
        self.games.push(held);
        saved
    }

    fn complain(&mut self, error: StoreError) {
        if error.is_fresh_start() {
            self.games.iter_mut().for_each(HeldGame::forget_row);
            self.failure = None;
            self.mention(&error);
        } else if error == StoreError::Corrupt {
            self.mention(&error);
        } else {
            self.tell(Answer::Trouble(Some(Message::CannotSave { trouble: error.message().into() })));
            self.failure = Some(error);
        }
    }

    fn mention(&self, error: &StoreError) {
        self.tell(Answer::Trouble(Some(Message::StoreNote { trouble: error.message().into() })));
    }

    fn tell(&self, answer: Answer) {
        // Nobody is listening only while the game quits.
        let _ = self.outbox.send(Reply::Answer(answer));
    }
}
