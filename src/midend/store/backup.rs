//! The whole store as one file, and such a file read back. A backup is a store, of any released version.

use std::collections::BTreeSet;
use std::io::{Cursor, Read};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB};

use super::practice::{Practice, TriedMistake};
use super::{ImportItem, ImportedGame, Store, StoreError, games, practice, schema, summaries};
use crate::engine::rules::{Event, Source};
use crate::midend::career::Summary;
use crate::midend::play::SavedGame;

/// The two bytes of SQLite's header that say whether a log lies beside the file, and their value for none.
const LOG_MARKS: std::ops::Range<usize> = 18..20;
const NO_LOG: u8 = 1;
/// The bytes of the header that count the pages. Where they are zero, SQLite goes by the file's length.
const PAGE_COUNT: std::ops::Range<usize> = 28..32;
/// No game takes fewer bytes of a store than this.
const LEAST_GAME_BYTES: u64 = 64;

impl Store {
    /// The store as it is at one moment, whatever is being written meanwhile.
    pub(crate) fn backup(&mut self) -> Result<Vec<u8>, StoreError> {
        self.read(|db, _| as_file(db))?.ok_or(StoreError::NothingToBackUp)
    }
}

/// `None` for a store with nothing in it, which must never take the place of a good backup.
fn as_file(db: &mut Connection) -> Result<Option<Vec<u8>>, StoreError> {
    // A page that cannot be read would be copied as zeros.
    if db.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
        return Err(StoreError::Corrupt);
    }
    if !db.prepare("SELECT 1 FROM games")?.exists([])? && Practice::read(db)?.is_empty() {
        return Ok(None);
    }
    let mut copy = {
        let file = db.serialize(MAIN_DB)?;
        in_memory(&file[..], file.len() as u64)?
    };
    // Parts of deleted games linger in a store's unused space until it is rebuilt.
    copy.execute_batch("PRAGMA temp_store = MEMORY; VACUUM")?;
    Ok(Some(copy.serialize(MAIN_DB)?.to_vec()))
}

fn in_memory(mut file: impl Read, length: u64) -> Result<Connection, StoreError> {
    let mut head = [0; PAGE_COUNT.end];
    file.read_exact(&mut head)?;
    head[LOG_MARKS].fill(NO_LOG);
    // A file that was cut short then gives the games that it still has.
    head[PAGE_COUNT].fill(0);
    let mut db = Connection::open_in_memory()?;
    let length = usize::try_from(length).map_err(|_| StoreError::Full)?;
    db.deserialize_read_exact(MAIN_DB, Cursor::new(head).chain(file), length, false)?;
    Ok(db)
}

/// A backup in memory, where it can be brought up to date with no change to its file.
pub(crate) struct Backup {
    db: Connection,
    practice: Option<Practice>,
    numbers: std::collections::btree_set::IntoIter<u64>,
    /// Whether some part of it could not be read, and that has yet to be said.
    is_damaged: bool,
    games_read: usize,
}

/// One part of a backup.
pub(crate) enum Restored {
    /// This part comes first.
    Practice(Practice),
    Game {
        saved: Box<SavedGame>,
        source: Source,
        summary: Box<Option<Summary>>,
        mistakes: Vec<TriedMistake>,
    },
    /// This part comes last, and stands for all that could not be read.
    Damage {
        games_read: usize,
    },
}

impl Restored {
    /// Roughly how much memory it takes.
    pub(crate) fn bytes(&self) -> usize {
        let Self::Game { saved, .. } = self else { return 0 };
        saved.record.events.len() * size_of::<Event>() + saved.record.field.size().area()
    }

    /// Makes the part ready to be stored. For damage it fails, with the number of games that could be read.
    pub(crate) fn prepare(self) -> Result<ImportItem, usize> {
        match self {
            Self::Practice(practice) => Ok(ImportItem::Practice(practice)),
            Self::Game { saved, source, summary, mistakes } => {
                Ok(ImportedGame::restored(&saved, source, *summary, mistakes).into())
            }
            Self::Damage { games_read } => Err(games_read),
        }
    }
}

impl Backup {
    pub(crate) fn read(file: impl Read, length: u64) -> Result<Self, StoreError> {
        let db = in_memory(file, length)?;
        // A store has neither, and in a stranger's file they could run for ever.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
        // This lets SQLite pass over a table whose first page is missing.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_WRITABLE_SCHEMA, true)?;
        // Some other program's database would be taken for a new store.
        db.prepare("SELECT * FROM games, boards, events")?;
        schema::prepare_backup(&db)?;
        let check = db.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0));
        let practice = Practice::read(&db);
        let is_damaged = practice.is_err() || !check.is_ok_and(|verdict| verdict == "ok");
        let numbers = game_numbers(&db, is_damaged, length / LEAST_GAME_BYTES).into_iter();
        Ok(Self { practice: practice.ok(), numbers, is_damaged, games_read: 0, db })
    }

    /// How many parts are still to come, apart from any damage.
    pub(crate) fn left(&self) -> usize {
        self.numbers.len() + usize::from(self.practice.is_some())
    }

    fn game(&self, number: u64) -> Result<Restored, StoreError> {
        Ok(Restored::Game {
            saved: games::load(&self.db, number)?.into(),
            source: games::source(&self.db, number)?,
            summary: summaries::load(&self.db, number).unwrap_or(None).into(),
            mistakes: practice::tried_mistakes(&self.db, number).unwrap_or_default(),
        })
    }
}

/// A damaged page ends a scan of the table. The rows behind it are then looked for one by one, `most` of them at most.
fn game_numbers(db: &Connection, is_damaged: bool, most: u64) -> BTreeSet<u64> {
    let scan = |order: &str| -> rusqlite::Result<Vec<u64>> {
        let mut query =
            db.prepare(&format!("SELECT number FROM games NOT INDEXED WHERE number >= 0 ORDER BY number {order}"))?;
        Ok(query.query_map([], |row| row.get(0))?.map_while(Result::ok).collect())
    };
    let mut numbers = BTreeSet::from_iter(scan("ASC").unwrap_or_default());
    if is_damaged {
        let first_unread = numbers.last().map_or(0, |last| last + 1);
        numbers.extend(scan("DESC").unwrap_or_default());
        numbers.extend((first_unread..first_unread + most).filter(|&number| games::exists(db, number) == Ok(true)));
    }
    numbers
}

impl Iterator for Backup {
    type Item = Restored;

    fn next(&mut self) -> Option<Restored> {
        if let Some(practice) = self.practice.take() {
            return Some(Restored::Practice(practice));
        }
        while let Some(number) = self.numbers.next() {
            match self.game(number) {
                Ok(game) => {
                    self.games_read += 1;
                    return Some(game);
                }
                Err(_) => self.is_damaged = true,
            }
        }
        std::mem::take(&mut self.is_damaged).then_some(Restored::Damage { games_read: self.games_read })
    }
}
