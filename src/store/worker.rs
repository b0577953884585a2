//! The store's thread. What cannot be written is held, and tried again. Each question goes to a thread of its
//! own, so that none can hold up a move.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use super::held::HeldGame;
use super::lock::GameLock;
use super::{Findings, Store, StoreError, Unsaved, games, practice};
use crate::message::Message;
use crate::play::{
    Answer, Attempt, Change, GameKey, GameName, Options, Query, Saved, Setting, StoreReply, StoreRequest, Ticket,
};
use crate::solver::Cancel;

const RETRY_PERIOD: Duration = Duration::from_secs(2);

pub(super) enum Request {
    Play(StoreRequest),
    /// From a question's thread.
    Inquired(Ticket, Result<Option<Findings>, StoreError>),
    Close {
        deadline: Instant,
    },
}

pub(super) enum Reply {
    Play(StoreReply),
    /// So many requests have had all their answers.
    Served(usize),
    Closed(Result<(), Unsaved>),
}

pub(super) struct Worker {
    store: Store,
    games: Vec<HeldGame>,
    settings: Vec<Setting>,
    attempts: VecDeque<Attempt>,
    /// The questions' threads, and what stops the latest.
    inquirers: Vec<JoinHandle<()>>,
    cancel: Cancel,
    inbox: Sender<Request>,
    outbox: Sender<Reply>,
    /// Why the latest write failed.
    failure: Option<StoreError>,
}

impl Worker {
    pub(super) fn new(store: Store, inbox: Sender<Request>, outbox: Sender<Reply>) -> Self {
        Self {
            store,
            games: Vec::new(),
            settings: Vec::new(),
            attempts: VecDeque::new(),
            inquirers: Vec::new(),
            cancel: Cancel::default(),
            inbox,
            outbox,
            failure: None,
        }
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
            let mut served = 0;
            for request in first.into_iter().chain(inbox.try_iter()).collect::<Vec<_>>() {
                // A question is served when its answer comes back.
                served += usize::from(!matches!(request, Request::Play(StoreRequest::Ask(..))));
                match request {
                    Request::Play(StoreRequest::Change(change)) => self.note(change),
                    Request::Play(StoreRequest::Ask(ticket, query)) => self.ask(ticket, query),
                    Request::Play(StoreRequest::Withdraw) => self.cancel.cancel(),
                    Request::Inquired(ticket, findings) => self.reply(ticket, findings),
                    Request::Close { deadline } => return self.close(deadline),
                }
            }
            self.flush();
            let _ = self.outbox.send(Reply::Served(served));
        }
    }

    fn close(mut self, deadline: Instant) {
        self.cancel.cancel();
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
        self.inquirers.drain(..).for_each(|thread| _ = thread.join());
        let outbox = self.outbox.clone();
        drop(self);
        let _ = outbox.send(Reply::Closed(outcome));
    }

    fn note(&mut self, change: Change) {
        match change {
            Change::Begin(saved) => self.games.push(HeldGame::begun(saved)),
            Change::Progress { key, moved, events, time, standing } => {
                if let Some(held) = self.held(key) {
                    if let Some((field, no_guess)) = moved {
                        held.move_mines(field, no_guess);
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
            Ok(()) if self.failure.take().is_some() => self.tell(StoreReply::Trouble(None)),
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
                    let _ = outbox.send(Reply::Play(StoreReply::BestTime(held.saved.key)));
                }
            }
            for setting in &*settings {
                db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", setting.spelled())?;
            }
            while let Some(mut attempt) = attempts.front().copied() {
                if let Attempt::Mistake { name, .. } = &mut attempt {
                    name.game = stored_name(games, name.game);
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

    fn ask(&mut self, ticket: Ticket, mut query: Query) {
        std::mem::take(&mut self.cancel).cancel();
        if self.failure.is_none() {
            self.flush();
        }
        if let Query::NextMistake { seen } = &mut query {
            seen.iter_mut().for_each(|name| name.game = stored_name(&self.games, name.game));
        }
        if let Query::Continue(number) = query {
            let findings = self.take_up(number).map(|answer| Some(Findings { answer, damaged: Vec::new() }));
            let _ = self.inbox.send(Request::Inquired(ticket, findings));
            return;
        }
        let (mut store, cancel) = (self.store.another(), self.cancel.clone());
        let (inbox, outbox) = (self.inbox.clone(), self.outbox.clone());
        self.inquirers.retain(|thread| !thread.is_finished());
        self.inquirers.push(std::thread::spawn(move || {
            let report = |headway| _ = outbox.send(Reply::Play(StoreReply::Reviewing(ticket, headway)));
            let findings = store.inquire(query, SystemTime::now(), &cancel, report);
            drop(store);
            let _ = inbox.send(Request::Inquired(ticket, findings));
        }));
    }

    fn reply(&mut self, ticket: Ticket, findings: Result<Option<Findings>, StoreError>) {
        let answer = match findings {
            Ok(None) => return,
            Ok(Some(Findings { answer, damaged })) => {
                if let Some(&number) = damaged.first() {
                    self.mention(&StoreError::BadGame(number));
                }
                answer
            }
            Err(error) => {
                let refusal = Message::CannotShow { trouble: error.message().into() };
                if error == StoreError::Corrupt {
                    self.store.suspect();
                } else if error.is_fresh_start() {
                    self.complain(error);
                }
                Answer::Refused(refusal)
            }
        };
        self.tell(StoreReply::Answer(ticket, answer));
    }

    fn take_up(&mut self, number: u64) -> Result<Answer, StoreError> {
        if self.games.iter().any(|held| held.number == Some(number)) {
            return Ok(Answer::Refused(Message::OnTheTable { game: number }));
        }
        let mut held = self.claim(number)?;
        // The store must hear that it is on the table again.
        held.is_written = false;
        Ok(Answer::Continue(self.hold(held)))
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
            self.tell(StoreReply::Trouble(Some(Message::CannotSave { trouble: error.message().into() })));
            self.failure = Some(error);
        }
    }

    fn mention(&self, error: &StoreError) {
        self.tell(StoreReply::Trouble(Some(Message::StoreNote { trouble: error.message().into() })));
    }

    fn tell(&self, reply: StoreReply) {
        // Nobody is listening only while the game quits.
        let _ = self.outbox.send(Reply::Play(reply));
    }
}

/// A game by its number, if it has one by now.
fn stored_name(games: &[HeldGame], name: GameName) -> GameName {
    let held = games.iter().find(|held| GameName::OnTable(held.saved.key) == name);
    held.and_then(|held| held.number).map_or(name, GameName::Stored)
}
