//! A game in this process's hands. It is held whole, so that it can be written again to a new store.

use std::sync::Arc;
use std::time::SystemTime;

use rusqlite::{Connection, TransactionBehavior};

use super::games::StoredBoard;
use super::{GameLock, StoreError, StoreLocation, events, games};
use crate::engine::rules::{Action, Event, Millis, Minefield, NoGuess, Started, millis};
use crate::midend::career::{Assistance, Standing};
use crate::midend::play::SavedGame;

pub(super) struct HeldGame {
    pub(super) saved: SavedGame,
    /// The game's number in the store, once it has one.
    pub(super) number: Option<u64>,
    /// A game from a folder that is not writable has a number, but no lock yet.
    lock: Option<GameLock>,
    /// When the game was last played, unless the store knows that already.
    ended: Option<SystemTime>,
    pub(super) on_table: bool,
    pub(super) is_written: bool,
    stored_events: usize,
    /// The row's revision when the game was read. A merge that replaces the record raises it.
    revision: i64,
    has_moved_mines: bool,
}

impl HeldGame {
    pub(super) fn begun(mut saved: SavedGame, now: SystemTime) -> Self {
        // Now, and not when it is written, since the history is in this order.
        saved.record.origin.started = Some(Started::Utc(millis(now) as i64 / 1000));
        saved.record.origin.begun = Some(millis(now));
        Self {
            saved,
            number: None,
            lock: None,
            ended: Some(now),
            on_table: true,
            is_written: false,
            stored_events: 0,
            revision: 0,
            has_moved_mines: false,
        }
    }

    pub(super) fn loaded(saved: SavedGame, number: u64, revision: i64, lock: Option<GameLock>) -> Self {
        let stored_events = saved.record.events.len();
        Self {
            saved,
            number: Some(number),
            lock,
            ended: None,
            on_table: true,
            is_written: true,
            stored_events,
            revision,
            has_moved_mines: false,
        }
    }

    pub(super) fn progress(&mut self, events: Vec<Event>, time: Millis, standing: Standing, now: SystemTime) {
        self.saved.record.events.extend(events);
        self.saved.record.time = time;
        self.saved.standing = standing;
        self.ended = Some(now);
        self.is_written = false;
    }

    pub(super) fn move_mines(&mut self, field: Arc<Minefield>, no_guess: NoGuess) {
        self.saved.recipe.no_guess = no_guess;
        self.saved.record.field = field;
        self.has_moved_mines = true;
    }

    pub(super) fn leave(&mut self) {
        self.on_table = false;
        // A game that was deleted from the table stays so.
        self.is_written &= self.number.is_none();
    }

    /// Makes this a game that the store has never seen, so that it is written whole again.
    pub(super) fn forget_row(&mut self) {
        self.number = None;
        self.lock = None;
        self.stored_events = 0;
        self.revision = 0;
        self.is_written = false;
    }

    /// Deletes the game from the store. If an undo then plays it on, it is stored anew.
    pub(super) fn delete(&mut self, db: &mut Connection, number: u64) -> Result<(), StoreError> {
        games::delete(db, number)?;
        self.forget_row();
        self.is_written = true;
        Ok(())
    }

    /// Whether another running copy has played on with the game, or a merge has brought later moves of it.
    fn has_gone_on_elsewhere(
        &mut self,
        db: &Connection,
        location: &dyn StoreLocation,
        number: u64,
    ) -> Result<bool, StoreError> {
        if self.lock.is_none() {
            self.lock = location.lock(number)?;
        }
        Ok(self.lock.is_none()
            || games::revision(db, number)? != Some(self.revision)
            || games::has_events_after(db, number, self.stored_events)?)
    }

    /// Gives the game's number.
    pub(super) fn write(
        &mut self,
        db: &mut Connection,
        location: &dyn StoreLocation,
        now: SystemTime,
    ) -> Result<u64, StoreError> {
        // Waiting for the disk after every move would wear it out, but a game's result should outlive a power cut.
        let is_final = self.saved.standing.status.is_over() || !self.on_table;
        db.pragma_update(None, "synchronous", if is_final { "FULL" } else { "NORMAL" })?;
        let writing = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if let Some(number) = self.number
            && self.has_gone_on_elsewhere(&writing, location, number)?
        {
            let unstored = &self.saved.record.events[self.stored_events..];
            if unstored.iter().all(|event| matches!(event.action, Action::Point(_))) {
                self.is_written = true;
                return Ok(number);
            }
            // The two have parted ways, so this one becomes a game of its own, on a board that the player has seen.
            self.forget_row();
            self.saved.standing.assistance = self.saved.standing.assistance.max(Assistance::KnownLayout);
        }
        let (number, new_lock) = match self.number {
            Some(number) => (number, None),
            None => {
                self.ended.get_or_insert(now);
                games::insert(&writing, location, &self.saved).map(|(number, lock)| (number, Some(lock)))?
            }
        };
        // In one transaction with the move, so that a crash never parts the two.
        if self.has_moved_mines {
            games::replace_board(
                &writing,
                number,
                &StoredBoard::of(&self.saved.record.field),
                self.saved.recipe.no_guess,
            )?;
        }
        let new_events = &self.saved.record.events[self.stored_events..];
        if !new_events.is_empty() {
            games::add_events(&writing, number, self.stored_events, &events::encode(new_events))?;
        }
        let standing = &mut self.saved.standing;
        standing.assistance = standing.assistance.max(games::assistance(&writing, number)?);
        let stays = self.on_table && self.saved.is_worth_resuming();
        games::update(&writing, number, self.saved.record.time, self.saved.standing, self.ended, stays)?;
        writing.commit()?;
        self.number = Some(number);
        self.lock = self.lock.take().or(new_lock);
        self.stored_events = self.saved.record.events.len();
        self.has_moved_mines = false;
        self.is_written = true;
        Ok(number)
    }
}
