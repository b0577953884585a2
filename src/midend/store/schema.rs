//! Brings a store's schema up to date.

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as NO_CHECKPOINT_ON_CLOSE;
use rusqlite::{Connection, TransactionBehavior};

use super::StoreError;

/// Entry `n` takes a store from version `n` to `n + 1`. A released entry never changes.
pub(super) const MIGRATIONS: [&str; 3] = [VERSION_1, VERSION_2, VERSION_3];

const VERSION_1: &str = "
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
";

const VERSION_2: &str = "
    ALTER TABLE games ADD guess_rule TEXT NOT NULL DEFAULT 'luck';
    ALTER TABLE games ADD source TEXT NOT NULL DEFAULT 'played';
    ALTER TABLE games ADD started INTEGER;
    ALTER TABLE games ADD started_is_local INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD path INTEGER;
    CREATE INDEX games_by_time ON games (time_ms) WHERE NOT on_table;
    CREATE TABLE summaries (game INTEGER PRIMARY KEY, summary TEXT NOT NULL);
    CREATE TABLE drills (kind TEXT NOT NULL, tried_ms INTEGER NOT NULL, was_right INTEGER NOT NULL, time_ms INTEGER NOT NULL);
    CREATE TABLE mistakes (
        game INTEGER NOT NULL,
        event INTEGER NOT NULL,
        waits INTEGER NOT NULL,
        tried_ms INTEGER NOT NULL,
        PRIMARY KEY (game, event)
    ) WITHOUT ROWID;
";

/// The application's id is "SaoL" in ASCII.
const VERSION_3: &str = "
    PRAGMA application_id = 0x53616F4C;
    ALTER TABLE games ADD begun_ms INTEGER;
    ALTER TABLE games ADD revision INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE puzzles (
        code TEXT PRIMARY KEY,
        day INTEGER,
        best INTEGER NOT NULL,
        opened INTEGER NOT NULL,
        flags INTEGER NOT NULL,
        ghosts INTEGER NOT NULL,
        ticks INTEGER NOT NULL,
        had_help INTEGER NOT NULL,
        mistakes INTEGER NOT NULL,
        played_ms INTEGER NOT NULL
    ) WITHOUT ROWID;
";

/// Whether the first page of an SQLite file is that of a store.
pub(crate) fn is_first_page_of_store(page: &[u8]) -> bool {
    // Before version 3 a store had no id, and is known by the name of one of its columns.
    page.get(68..72) == Some(b"SaoL") || page.windows(9).any(|word| word == b"lost_once")
}

/// Lets a backup be read as a store of this version. It touches no game, so a damaged page does not stop it.
pub(super) fn prepare_backup(db: &Connection) -> Result<(), StoreError> {
    let statements = MIGRATIONS[version(db, &MIGRATIONS)?..].iter().flat_map(|step| step.split_inclusive(';'));
    for statement in statements.filter(|statement| !statement.contains("CREATE INDEX")) {
        db.execute_batch(statement)?;
    }
    Ok(())
}

pub(crate) fn prepare(db: Connection) -> Result<Connection, StoreError> {
    migrate(db, &MIGRATIONS)
}

/// All the steps that are due go in one transaction, so a failure leaves the store as it was.
pub(super) fn migrate(mut db: Connection, migrations: &[&str]) -> Result<Connection, StoreError> {
    // Even closing a newer release's store must not write to it.
    db.set_db_config(NO_CHECKPOINT_ON_CLOSE, true)?;
    let found = version(&db, migrations)?;
    db.set_db_config(NO_CHECKPOINT_ON_CLOSE, false)?;
    if found < migrations.len() {
        if found == 0 {
            // The empty store is not worth a wait for the disk, which would hold up the first move.
            db.pragma_update(None, "synchronous", "OFF")?;
            db.pragma_update(None, "journal_mode", "WAL")?;
        }
        let migration = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another copy may have done some of it meanwhile.
        let found = version(&migration, migrations)?;
        for step in &migrations[found..] {
            migration.execute_batch(step)?;
        }
        // The merges of version 2 could multiply a game.
        if found == 2 {
            super::multiples::remove_exact_copies(&migration)?;
        }
        migration.pragma_update(None, "user_version", migrations.len())?;
        migration.commit()?;
    }
    // With a write-ahead log, a commit outlives a crash of the game without waiting for the disk.
    db.pragma_update(None, "synchronous", "NORMAL")?;
    Ok(db)
}

fn version(db: &Connection, migrations: &[&str]) -> Result<usize, StoreError> {
    let version = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version > migrations.len() { Err(StoreError::Newer) } else { Ok(version) }
}
