//! The whole store as one file, and such a file read back. A backup is a store, of any released version.

use std::io::{Cursor, Read};
use std::time::SystemTime;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB};

use super::practice::{Practice, TriedMistake};
use super::{Arrival, Imported, Store, StoreError, games, practice, prepare, summaries};
use crate::career::Summary;
use crate::play::Saved;
use crate::rules::Source;

/// The two bytes of SQLite's header that say whether a log lies beside the file, and their value for none.
const LOG_MARKS: std::ops::Range<usize> = 18..20;
const NO_LOG: u8 = 1;

impl Store {
    /// As it is at one moment, whatever is being written meanwhile.
    pub(crate) fn backup(&mut self) -> Result<Vec<u8>, StoreError> {
        match self.read(|db, _| as_file(db).map(Some))? {
            Some(file) => Ok(file),
            None => as_file(&mut prepare(Connection::open_in_memory()?)?),
        }
    }
}

fn as_file(db: &mut Connection) -> Result<Vec<u8>, StoreError> {
    // A page that cannot be read would be copied as zeros.
    if db.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
        return Err(StoreError::Corrupt);
    }
    let mut file = db.serialize(MAIN_DB)?.to_vec();
    file.get_mut(LOG_MARKS).ok_or(StoreError::Corrupt)?.fill(NO_LOG);
    Ok(file)
}

/// A backup in memory, where it can be brought up to date with no change to its file.
pub(crate) struct Backup {
    db: Connection,
    practice: Option<Practice>,
    numbers: std::vec::IntoIter<u64>,
}

/// One part of a backup.
pub(crate) enum Restored {
    /// It comes first.
    Practice(Practice),
    Game {
        saved: Box<Saved>,
        source: Source,
        summary: Box<Option<Summary>>,
        mistakes: Vec<TriedMistake>,
    },
}

impl Restored {
    pub(crate) fn prepare(self) -> Arrival {
        match self {
            Self::Practice(practice) => Arrival::Practice(practice),
            Self::Game { saved, source, summary, mistakes } => {
                let ended = std::time::Duration::from_millis(saved.record.origin.ended.unwrap_or(0));
                Imported::restored(&saved, source, SystemTime::UNIX_EPOCH + ended, *summary, mistakes).into()
            }
        }
    }
}

impl Backup {
    pub(crate) fn read(mut file: impl Read, length: u64) -> Result<Self, StoreError> {
        let mut head = [0; LOG_MARKS.end];
        file.read_exact(&mut head)?;
        head[LOG_MARKS].fill(NO_LOG);
        let mut db = Connection::open_in_memory()?;
        let length = usize::try_from(length).map_err(|_| StoreError::Full)?;
        db.deserialize_read_exact(MAIN_DB, Cursor::new(head).chain(file), length, false)?;
        // A store has neither, and in a stranger's file they could run for ever.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
        // Some other program's database would be taken for a new store.
        db.prepare("SELECT * FROM games, boards, events")?;
        let db = prepare(db)?;
        let query = "SELECT number FROM games WHERE number >= 0 ORDER BY number";
        let numbers: Vec<_> = db.prepare(query)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
        Ok(Self { practice: Some(Practice::read(&db)?), numbers: numbers.into_iter(), db })
    }

    /// How many parts are still to come.
    pub(crate) fn left(&self) -> usize {
        self.numbers.len() + usize::from(self.practice.is_some())
    }

    fn game(&self, number: u64) -> Result<Restored, StoreError> {
        Ok(Restored::Game {
            saved: games::load(&self.db, number)?.into(),
            source: if games::is_imported(&self.db, number)? { Source::Imported } else { Source::Played },
            summary: summaries::load(&self.db, number)?.into(),
            mistakes: practice::tried_mistakes(&self.db, number)?,
        })
    }
}

impl Iterator for Backup {
    type Item = Result<Restored, StoreError>;

    fn next(&mut self) -> Option<Self::Item> {
        let practice = self.practice.take().map(|practice| Ok(Restored::Practice(practice)));
        practice.or_else(|| self.numbers.next().map(|number| self.game(number)))
    }
}
