//! The connection to a store: made on the first write, and set aside by the first write after it was found corrupt.

use std::any::Any;

use rusqlite::Connection;

use super::StoreError;

/// Keeps other running copies off a game until it is dropped.
pub(crate) type GameLock = Box<dyn Any + Send>;

/// Where a host keeps the store.
pub(crate) trait StoreLocation: Send {
    fn has_store(&self) -> bool;

    /// Makes the store if there is none, and [prepares](super::prepare) it.
    fn open(&mut self) -> Result<Connection, StoreError>;

    /// Whether the store that was opened is no longer the one that lies here.
    fn is_moved(&self) -> bool;

    /// A copy to read from, since SQLite must write beside a store even to read it. `None` if none can be made.
    fn open_copy(&mut self) -> Option<Result<Connection, StoreError>>;

    /// Moves a damaged store out of the way, and gives its new name.
    fn set_aside(&mut self) -> Result<String, StoreError>;

    /// `None` if the game is in other hands.
    fn lock(&self, game: u64) -> Result<Option<GameLock>, StoreError>;
}

pub(crate) struct Store {
    db: Option<Connection>,
    /// Stands in for `db` where that cannot be opened.
    copy: Option<Connection>,
    is_corrupt: bool,
    /// This field comes after the connections, so that it is dropped after them.
    location: Box<dyn StoreLocation>,
}

impl Store {
    pub(crate) fn at(location: Box<dyn StoreLocation>) -> Self {
        Self { db: None, copy: None, is_corrupt: false, location }
    }

    /// Another connection has found it corrupt, so the next write must look.
    pub(super) fn suspect(&mut self) {
        self.is_corrupt = true;
    }

    /// Reads the store. If there is none yet, the answer is the default.
    pub(super) fn read<T: Default>(
        &mut self,
        read: impl FnOnce(&mut Connection, &dyn StoreLocation) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        if self.db.is_none() && !self.location.has_store() {
            return Ok(T::default());
        }
        let outcome = match connect(&mut self.db, &mut *self.location) {
            Ok(db) => read(db, &*self.location),
            Err(error @ (StoreError::NotWritable | StoreError::Full | StoreError::Other(_))) => {
                let copy = match self.copy.take() {
                    Some(copy) => copy,
                    None => self.location.open_copy().ok_or(error)??,
                };
                return read(self.copy.insert(copy), &*self.location);
            }
            Err(error) => Err(error),
        };
        self.is_corrupt |= matches!(outcome, Err(StoreError::Corrupt));
        outcome
    }

    pub(super) fn write<T>(
        &mut self,
        write: impl FnOnce(&mut Connection, &dyn StoreLocation) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let is_known_corrupt = std::mem::take(&mut self.is_corrupt);
        // Another copy may have put a new store in its place since it was read.
        let outcome = connect(&mut self.db, &mut *self.location).and_then(|db| {
            if is_known_corrupt && db.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
                return Err(StoreError::Corrupt);
            }
            write(db, &*self.location)
        });
        if !matches!(outcome, Err(StoreError::Corrupt)) {
            return outcome;
        }
        self.db = None;
        Err(StoreError::SetAside(self.location.set_aside()?))
    }

    /// A write on behalf of a question, which must never set the store aside.
    pub(super) fn write_if_sound(
        &mut self,
        write: impl FnOnce(&mut Connection) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        write(self.db.as_mut().ok_or(StoreError::NotWritable)?)
    }
}

fn connect<'a>(
    db: &'a mut Option<Connection>,
    location: &mut dyn StoreLocation,
) -> Result<&'a mut Connection, StoreError> {
    let connected = match db.take() {
        // Another copy has set it aside, or the player has removed it.
        Some(_) if location.is_moved() => return Err(StoreError::Moved),
        Some(connected) => connected,
        None => location.open()?,
    };
    Ok(db.insert(connected))
}
