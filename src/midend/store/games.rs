//! Writes and reads one game: its row, its board and its events.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, OptionalExtension, Row, TransactionBehavior, params};

use super::{GameLock, StoreError, StoreLocation, events, records};
use crate::engine::generate::{Dimensions, MineCount, Recipe};
use crate::engine::rules::{
    Action, Bbbv, Cell, Challenge, Millis, Minefield, NoGuess, Origin, Record, Size, Source, Started, Undone, millis,
};
use crate::midend::career::{Assistance, BoardKind, GameEntry, Standing};
use crate::midend::format::challenge;
use crate::midend::play::{GameKey, SavedGame};

/// The last millisecond of the year 9999, past which no date can be written.
const LAST_DATE: u64 = 253_402_300_799_999;

/// The setting that keeps a deleted game's number from being used again.
const HIGHEST_NUMBER: &str = "highest_number";
/// The setting that holds the latest challenge.
const RIVAL: &str = "challenge";

/// Selects what [`entry`] reads.
pub(super) const ENTRIES: &str = "SELECT number, ended_ms, width, height, mines, one_in, no_guess, bbbv, time_ms, status, assisted, resumed, lost_once, guess_rule, source, started FROM games";

pub(super) fn entry(row: &Row<'_>) -> Result<GameEntry, StoreError> {
    let number = row.get::<_, i64>(0)?.unsigned_abs();
    read_entry(row).map_err(|error| StoreError::in_game(number, error))?.ok_or(StoreError::BadGame(number))
}

/// `None` if the values make no sense.
fn read_entry(row: &Row<'_>) -> rusqlite::Result<Option<GameEntry>> {
    let mines = row.get(4)?;
    let count = row.get::<_, Option<u32>>(5)?.map_or(MineCount::Exactly(mines), MineCount::OneIn);
    let size =
        Size::new(row.get(2)?, row.get(3)?).ok().filter(|size| mines < size.area() && count >= MineCount::OneIn(2));
    let (Some(size), Some(no_guess), Some(status)) = (size, name_in(row, 6), name_in(row, 9)) else {
        return Ok(None);
    };
    let (Some(guess_rule), Some(source)) = (name_in(row, 13), name_in(row, 14)) else {
        return Ok(None);
    };
    Ok(Some(GameEntry {
        number: row.get(0)?,
        ended: SystemTime::UNIX_EPOCH + Duration::from_millis(LAST_DATE.min(row.get(1)?)),
        kind: BoardKind { dimensions: Dimensions { size, count }, no_guess, guess_rule, source }
            .owned(source != Source::Imported),
        source,
        is_archived: false,
        mines,
        started: row.get(15).unwrap_or(None),
        bbbv: row.get(7)?,
        time: LAST_DATE.min(row.get(8)?),
        standing: Standing {
            status,
            assistance: Assistance::from_number(row.get(10)?),
            resumed: row.get(11)?,
            lost_once: row.get(12)?,
        },
    }))
}

pub(super) fn name_in<T: std::str::FromStr>(row: &Row<'_>, column: usize) -> Option<T> {
    row.get_ref(column).ok()?.as_str().ok()?.parse().ok()
}

pub(super) fn load(db: &Connection, number: u64) -> Result<SavedGame, StoreError> {
    // One view of the store throughout, since another copy may move the mines between two reads.
    let _reading = db.is_autocommit().then(|| db.unchecked_transaction()).transpose()?;
    let in_game = |error| StoreError::in_game(number, error);
    let query = format!("{ENTRIES} WHERE number = ?");
    let found = db.prepare_cached(&query)?.query_row([number.min(i64::MAX as u64)], |row| Ok(entry(row))).optional()?;
    let entry = found.ok_or(StoreError::NoGame(number))??;
    let size = entry.kind.dimensions.size;
    let board =
        db.prepare_cached("SELECT mines, start_x, start_y FROM boards WHERE game = ?")?.query_row([number], |row| {
            let start = row.get::<_, Option<usize>>(1)?.zip(row.get(2)?).map(|(x, y)| Cell::new(x, y));
            Ok(Minefield::from_bitmap(size, &row.get::<_, Vec<u8>>(0)?).starting_at(start))
        });
    let field = board
        .optional()
        .map_err(in_game)?
        .filter(|field| field.mines() == entry.mines)
        .ok_or(StoreError::BadGame(number))?;
    let BoardKind { dimensions, no_guess, guess_rule, .. } = entry.kind;
    let recipe = Recipe { no_guess, guess_rule, ..Recipe::plain(dimensions) };
    // Version 2 of the store knew only the second in which a game began.
    let query =
        "SELECT started, started_is_local, path, iif(source = 'played', coalesce(begun_ms, started * 1000), NULL)
        FROM games WHERE number = ?";
    let origin = db.prepare_cached(query)?.query_row([number], |row| {
        let started = row.get::<_, Option<i64>>(0)?.map(if row.get(1)? { Started::Local } else { Started::Utc });
        Ok(Origin { started, path: row.get(2)?, begun: row.get(3).unwrap_or(None), ..recipe.origin() })
    });
    let origin = Origin { ended: Some(millis(entry.ended)), ..origin.map_err(in_game)? };
    let mut record = Record { field: Arc::new(field), events: Vec::new(), time: entry.time, origin };
    let mut query = db.prepare_cached("SELECT data FROM events WHERE game = ? ORDER BY first")?;
    let mut rows = query.query([number])?;
    while let Some(row) = rows.next().map_err(in_game)? {
        let data = row.get_ref(0)?.as_blob().ok();
        data.and_then(|data| events::decode(data, size, &mut record.events)).ok_or(StoreError::BadGame(number))?;
    }
    // A replay file comes without its undone moves.
    if entry.standing.result() != entry.standing.status
        && record.events.iter().all(|event| event.action != Action::Undo)
    {
        record.origin.undone = Undone::Loss;
    }
    record.time = record.time.max(record.events.last().map_or(0, |event| event.time));
    Ok(SavedGame {
        key: GameKey::fresh_in_store(),
        recipe,
        record: record.with_start(),
        standing: entry.standing,
        rival: None,
    })
}

/// A game is "on the table" while it is the live game of some running copy, and stays so if that copy quits in
/// mid-game or at the result of a challenge, so that the next start resumes it. This lists such games, the latest first.
pub(super) fn on_table(db: &Connection) -> Result<Vec<u64>, StoreError> {
    Ok(db
        .prepare("SELECT number FROM games WHERE on_table AND number >= 0 ORDER BY ended_ms DESC")?
        .query_map([], |row| row.get(0))?
        .collect::<Result<_, _>>()?)
}

pub(super) fn latest_on_table(db: &Connection) -> Result<Option<Dimensions>, StoreError> {
    let Some(&number) = on_table(db)?.first() else { return Ok(None) };
    let entry = db.query_row_and_then(&format!("{ENTRIES} WHERE number = ?"), [number], entry)?;
    Ok(Some(entry.kind.dimensions))
}

/// Each board with a fixed total that the player has won with no help.
pub(super) fn kinds_won(db: &Connection) -> Result<Vec<(Dimensions, NoGuess)>, StoreError> {
    let mut query = db.prepare(
        "SELECT DISTINCT width, height, mines, no_guess FROM games
         WHERE status = 'won' AND NOT assisted AND NOT lost_once AND one_in IS NULL AND source != 'imported'",
    )?;
    let read = |row: &Row<'_>| {
        let size = Size::new(row.get(0).ok()?, row.get(1).ok()?).ok()?;
        Some((Dimensions { size, count: MineCount::Exactly(row.get(2).ok()?) }, name_in(row, 3)?))
    };
    Ok(query.query_map([], |row| Ok(read(row)))?.flatten().flatten().collect())
}

pub(super) fn source(db: &Connection, number: u64) -> Result<Source, StoreError> {
    let mut query = db.prepare_cached("SELECT source FROM games WHERE number = ?")?;
    query.query_row([number], |row| Ok(name_in(row, 0)))?.ok_or(StoreError::BadGame(number))
}

/// How often a merge has replaced a game's record. `None` if the game is gone.
pub(super) fn revision(db: &Connection, number: u64) -> Result<Option<i64>, StoreError> {
    let mut query = db.prepare_cached("SELECT revision FROM games WHERE number = ?")?;
    Ok(query.query_row([number], |row| Ok(row.get(0).unwrap_or(0))).optional()?)
}

/// What the store knows of a game's help. Another program may have added to it.
pub(super) fn assistance(db: &Connection, number: u64) -> Result<Assistance, StoreError> {
    let mut query = db.prepare_cached("SELECT assisted FROM games WHERE number = ?")?;
    Ok(query.query_row([number], |row| row.get(0)).optional()?.map_or(Assistance::Unaided, Assistance::from_number))
}

/// Whether the store holds moves of a game beyond its first `count`.
pub(super) fn has_events_after(db: &Connection, number: u64, count: usize) -> Result<bool, StoreError> {
    let query = "SELECT EXISTS (SELECT 1 FROM events WHERE game = ? AND first >= ?)";
    Ok(db.prepare_cached(query)?.query_row(params![number, count], |row| row.get(0))?)
}

/// Gives a new game its number, its board and its lock. Games left on the table go to the history.
pub(super) fn insert(
    db: &Connection,
    location: &dyn StoreLocation,
    saved: &SavedGame,
) -> Result<(u64, GameLock), StoreError> {
    for number in on_table(db)? {
        if location.lock(number)?.is_some() {
            db.execute("UPDATE games SET on_table = 0 WHERE number = ?", [number])?;
        }
    }
    let mut number = next_number(db)?;
    // A copy that still plays from a store that was set aside may hold this number's lock.
    let lock = loop {
        match location.lock(number)? {
            Some(lock) => break lock,
            None => number += 1,
        }
    };
    insert_board(db, number, saved.recipe, &StoredBoard::of(&saved.record.field), saved.record.origin, Source::Played)?;
    if let Some(rival) = &saved.rival {
        records::set(db, RIVAL, &challenge::write(rival))?;
    }
    Ok((number, lock))
}

/// The challenge that a game answers, if that is the latest one that was played.
pub(super) fn rival(db: &Connection, saved: &SavedGame) -> Result<Option<Arc<Challenge>>, StoreError> {
    let latest = records::setting(db, RIVAL)?.and_then(|word| challenge::read(&word).ok());
    Ok(latest.filter(|rival| rival.field == saved.record.field).map(Arc::new))
}

pub(super) fn next_number(db: &Connection) -> Result<u64, StoreError> {
    // A game whose row is gone may have left its board behind.
    let highest =
        "SELECT max(0, coalesce((SELECT max(number) FROM games), 0), coalesce((SELECT max(game) FROM boards), 0))";
    let deleted = records::setting(db, HIGHEST_NUMBER)?.and_then(|number| number.parse::<u32>().ok());
    Ok(db.prepare_cached(highest)?.query_row([], |row| row.get::<_, u64>(0))?.max(deleted.map_or(0, u64::from)) + 1)
}

pub(super) fn exists(db: &Connection, number: u64) -> Result<bool, StoreError> {
    let query = "SELECT EXISTS (SELECT 1 FROM games WHERE number = ?)";
    Ok(db.prepare_cached(query)?.query_row([number.min(i64::MAX as u64)], |row| row.get(0))?)
}

pub(super) fn delete(db: &mut Connection, number: u64) -> Result<(), StoreError> {
    // Whoever is handed the store's file must not find the game in its free pages.
    db.pragma_update(None, "secure_delete", true)?;
    let writing = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    remove(&writing, number)?;
    Ok(writing.commit()?)
}

/// Takes a game out of every table, within the caller's transaction.
pub(super) fn remove(db: &Connection, number: u64) -> Result<(), StoreError> {
    records::set(db, HIGHEST_NUMBER, &(next_number(db)? - 1).to_string())?;
    db.execute("DELETE FROM games WHERE number = ?", [number])?;
    for table in ["boards", "events", "summaries", "mistakes"] {
        db.execute(&format!("DELETE FROM {table} WHERE game = ?"), [number])?;
    }
    Ok(())
}

/// A layout as the store keeps it, in a sixteenth of the memory.
pub(super) struct StoredBoard {
    pub(super) size: Size,
    pub(super) bitmap: Vec<u8>,
    mines: usize,
    bbbv: usize,
    start: Option<Cell>,
}

impl StoredBoard {
    pub(super) fn of(field: &Minefield) -> Self {
        let (size, bbbv) = (field.size(), Bbbv::of(field).total);
        Self { size, bitmap: field.bitmap(), mines: field.mines(), bbbv, start: field.start() }
    }
}

/// The row and the board of a game that has no moves yet.
pub(super) fn insert_board(
    db: &Connection,
    number: u64,
    recipe: Recipe,
    board: &StoredBoard,
    origin: Origin,
    source: Source,
) -> Result<(), StoreError> {
    db.prepare_cached(
        "INSERT INTO games VALUES (?, 0, ?, ?, ?, ?, ?, ?, 0, 'ready', 0, 0, 0, 1, ?, ?, ?, ?, ?, ?, 0)",
    )?
    .execute(params![
        number,
        board.size.width(),
        board.size.height(),
        board.mines,
        recipe.dimensions.count.one_in(),
        recipe.no_guess.into_str(),
        board.bbbv,
        recipe.guess_rule.into_str(),
        source.into_str(),
        origin.started.map(Started::seconds),
        matches!(origin.started, Some(Started::Local(_))),
        origin.path,
        origin.begun
    ])?;
    let (x, y) = (board.start.map(Cell::x), board.start.map(Cell::y));
    db.prepare_cached("INSERT INTO boards VALUES (?, ?, ?, ?)")?.execute(params![number, board.bitmap, x, y])?;
    Ok(())
}

/// For mines that have moved. The 3BV is that of the final layout.
pub(super) fn replace_board(
    db: &Connection,
    number: u64,
    board: &StoredBoard,
    no_guess: NoGuess,
) -> Result<(), StoreError> {
    let (x, y) = (board.start.map(Cell::x), board.start.map(Cell::y));
    db.execute(
        "UPDATE boards SET mines = ?, start_x = ?, start_y = ? WHERE game = ?",
        params![board.bitmap, x, y, number],
    )?;
    let change = "UPDATE games SET mines = ?, bbbv = ?, no_guess = ? WHERE number = ?";
    db.execute(change, params![board.mines, board.bbbv, no_guess.into_str(), number])?;
    Ok(())
}

/// `data` holds the events from index `first` on.
pub(super) fn add_events(db: &Connection, number: u64, first: usize, data: &[u8]) -> Result<(), StoreError> {
    db.prepare_cached("INSERT INTO events VALUES (?, ?, ?)")?.execute(params![number, first, data])?;
    Ok(())
}

/// Rewrites the game's small row, whatever the size of the rest.
pub(super) fn update(
    db: &Connection,
    number: u64,
    time: Millis,
    standing: Standing,
    ended: Option<SystemTime>,
    on_table: bool,
) -> Result<(), StoreError> {
    let Standing { status, assistance, resumed, lost_once } = standing;
    let change =
        "UPDATE games SET ended_ms = coalesce(?, ended_ms), time_ms = ?, status = ?, assisted = ?, resumed = ?,
        lost_once = ?, on_table = ? WHERE number = ?";
    db.prepare_cached(change)?.execute(params![
        ended.map(millis),
        time,
        <&str>::from(status),
        assistance as i64,
        resumed,
        lost_once,
        on_table,
        number
    ])?;
    Ok(())
}

/// The games on boards of one size, without any that are damaged.
pub(super) fn of_size(db: &Connection, size: Size) -> Result<Vec<GameEntry>, StoreError> {
    let mut query = db.prepare(&format!("{ENTRIES} WHERE width = ? AND height = ?"))?;
    let entries = query.query_and_then([size.width(), size.height()], entry)?;
    entries.filter(|entry| !matches!(entry, Err(StoreError::BadGame(_)))).collect()
}

/// Makes the imported games on a kind of board the player's own, or sets them all apart.
pub(super) fn set_owner(db: &mut Connection, kind: BoardKind, is_own: bool) -> Result<(), StoreError> {
    let writing = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let source = if is_own { Source::OwnImport } else { Source::Imported };
    for entry in of_size(&writing, kind.dimensions.size)? {
        if entry.source != Source::Played && entry.kind == kind.owned(!is_own) {
            writing
                .prepare_cached("UPDATE games SET source = ? WHERE number = ?")?
                .execute(params![source.into_str(), entry.number])?;
        }
    }
    Ok(writing.commit()?)
}
