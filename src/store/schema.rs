//! Opens the file and brings its schema up to date.

use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as NO_CHECKPOINT_ON_CLOSE;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::StoreError;

/// Entry `n` takes a store from version `n` to `n + 1`. A released entry never changes.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        ended_ms INTEGER NOT NULL,
        width INTEGER NOT NULL,
        height INTEGER NOT NULL,
        mines INTEGER NOT NULL,
        one_in INTEGER,
        no_guess TEXT NOT NULL,
        bbbv INTEGER NOT NULL,
        time_ms INTEGER NOT NULL,
        status TEXT NOT NULL,
        assisted INTEGER NOT NULL,
        resumed INTEGER NOT NULL,
        lost_once INTEGER NOT NULL,
        on_table INTEGER NOT NULL
    );
    CREATE INDEX games_on_table ON games (ended_ms) WHERE on_table;
    CREATE TABLE boards (game INTEGER PRIMARY KEY, mines BLOB NOT NULL, start_x INTEGER, start_y INTEGER);
    CREATE TABLE events (
        game INTEGER NOT NULL,
        first INTEGER NOT NULL,
        data BLOB NOT NULL,
        PRIMARY KEY (game, first)
    ) WITHOUT ROWID;
"];

pub(super) fn open(path: &Path) -> Result<Connection, StoreError> {
    let mut db = Connection::open(path)?;
    db.busy_timeout(Duration::from_secs(5))?;
    // Even closing a newer release's store must not write to it.
    db.set_db_config(NO_CHECKPOINT_ON_CLOSE, true)?;
    let is_current = version(&db)? == MIGRATIONS.len();
    db.set_db_config(NO_CHECKPOINT_ON_CLOSE, false)?;
    if !is_current {
        // The empty store is not worth a wait for the disk, which would hold up the first move.
        db.pragma_update(None, "synchronous", if version(&db)? == 0 { "OFF" } else { "FULL" })?;
        db.pragma_update(None, "journal_mode", "WAL")?;
        let migration = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for step in &MIGRATIONS[version(&migration)?..] {
            migration.execute_batch(step)?;
        }
        migration.pragma_update(None, "user_version", MIGRATIONS.len())?;
        migration.commit()?;
    }
    // With a write-ahead log, a commit outlives a crash of the game without waiting for the disk.
    db.pragma_update(None, "synchronous", "NORMAL")?;
    Ok(db)
}

/// For a folder in which SQLite cannot make the files that it keeps beside the store.
pub(super) fn open_read_only(path: &Path) -> Result<Connection, StoreError> {
    let escaped: String = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    let db = Connection::open_with_flags(
        format!("file:{escaped}?immutable=1"),
        OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI,
    )?;
    if version(&db)? == MIGRATIONS.len() {
        Ok(db)
    } else {
        Err(StoreError::Sql("the data folder is not writable".to_owned()))
    }
}

fn version(db: &Connection) -> Result<usize, StoreError> {
    let version = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version > MIGRATIONS.len() { Err(StoreError::Newer) } else { Ok(version) }
}
