//! Reads the options, the list of games and single records.

use rusqlite::{Connection, OptionalExtension};

use super::{Store, StoreError, games};
use crate::career::Entry;
use crate::play::{Options, Saved, Setting};
use crate::rules::Record;

/// What was read, and the games that had to be left out of it.
#[derive(Debug)]
pub(crate) struct Listing<T> {
    pub(crate) items: Vec<T>,
    pub(crate) damaged: Vec<u64>,
}

impl<T> Default for Listing<T> {
    fn default() -> Self {
        Self { items: Vec::new(), damaged: Vec::new() }
    }
}

impl Store {
    /// A setting that this release does not understand keeps its default.
    pub(crate) fn options(&mut self) -> Result<Options, StoreError> {
        self.read(|db, _| {
            let mut options = Options::default();
            let parse = |row: &rusqlite::Row<'_>| {
                let text = |column| row.get_ref(column).ok()?.as_str().ok();
                Ok(text(0).zip(text(1)).and_then(|(name, value)| Setting::parse(name, value)))
            };
            for setting in db.prepare("SELECT name, value FROM settings")?.query_map([], parse)? {
                if let Some(setting) = setting? {
                    options.set(setting);
                }
            }
            Ok(options)
        })
    }

    /// Every game, by number.
    pub(crate) fn entries(&mut self) -> Result<Listing<Entry>, StoreError> {
        self.read(|db, _| entries(db))
    }

    /// The number of the game that was played most recently.
    pub(crate) fn last(&mut self) -> Result<Option<u64>, StoreError> {
        let query = "SELECT number FROM games WHERE number >= 0 ORDER BY ended_ms DESC, number DESC LIMIT 1";
        self.read(|db, _| Ok(db.query_row(query, [], |row| row.get(0)).optional()?))
    }

    pub(crate) fn record(&mut self, number: u64) -> Result<Record, StoreError> {
        self.read(|db, _| games::load(db, number).map(Some))?.map(Saved::into_record).ok_or(StoreError::NoGame(number))
    }
}

fn entries(db: &Connection) -> Result<Listing<Entry>, StoreError> {
    let mut listing = Listing::default();
    for entry in db.prepare(&format!("{} ORDER BY number", games::ENTRIES))?.query_and_then([], games::entry)? {
        match entry {
            Ok(entry) => listing.items.push(entry),
            Err(StoreError::BadGame(number)) => listing.damaged.push(number),
            Err(error) => return Err(error),
        }
    }
    Ok(listing)
}
