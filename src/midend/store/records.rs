//! Reads the options, the list of games and single records.

use rusqlite::{Connection, OptionalExtension};

use super::{Store, StoreError, games};
use crate::engine::rules::Record;
use crate::midend::career::GameEntry;
use crate::midend::format;
use crate::midend::play::{Options, PuzzleBook, SavedGame, SavedPosition, Setting};

/// The row of the settings that holds the analysis board's position, as a `.mine` file has it.
const POSITION: &str = "position";
/// The row that lists the cells of that position which may have been misread, counted row by row.
const DOUBTS: &str = "position_doubts";

/// What was read, and the games that had to be left out of it.
#[derive(Debug)]
pub(crate) struct GameList<T> {
    pub(crate) items: Vec<T>,
    pub(crate) damaged: Vec<u64>,
}

impl<T> Default for GameList<T> {
    fn default() -> Self {
        Self { items: Vec::new(), damaged: Vec::new() }
    }
}

impl Store {
    /// A setting that this release does not understand keeps its default.
    pub(crate) fn options(&mut self) -> Result<Options, StoreError> {
        self.read(|db, _| options(db))
    }

    pub(crate) fn puzzles(&mut self) -> Result<PuzzleBook, StoreError> {
        self.read(|db, _| super::puzzles::book(db))
    }

    /// Every game, by number.
    pub(crate) fn entries(&mut self) -> Result<GameList<GameEntry>, StoreError> {
        self.read(|db, _| entries(db))
    }

    #[cfg(browser)]
    pub(crate) fn count(&mut self) -> Result<usize, StoreError> {
        self.read(|db, _| Ok(db.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?))
    }

    /// For good. It is refused while another copy has the game on its table.
    pub(crate) fn delete(&mut self, number: u64) -> Result<(), StoreError> {
        if !self.read(|db, _| games::exists(db, number))? {
            return Err(StoreError::NoGame(number));
        }
        self.write(|db, place| {
            let _lock = place.lock(number)?.ok_or(StoreError::InUse(number))?;
            games::delete(db, number)
        })
    }

    /// The number of the game that was played most recently.
    pub(crate) fn last(&mut self) -> Result<Option<u64>, StoreError> {
        let query = "SELECT number FROM games WHERE number >= 0 ORDER BY ended_ms DESC, number DESC LIMIT 1";
        self.read(|db, _| Ok(db.query_row(query, [], |row| row.get(0)).optional()?))
    }

    pub(crate) fn record(&mut self, number: u64) -> Result<Record, StoreError> {
        self.read(|db, _| games::load(db, number).map(Some))?
            .map(SavedGame::into_record)
            .ok_or(StoreError::NoGame(number))
    }
}

pub(super) fn options(db: &Connection) -> Result<Options, StoreError> {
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
}

pub(super) fn set(db: &Connection, name: &str, value: &str) -> Result<(), StoreError> {
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, value])?;
    Ok(())
}

/// A row of the settings that is no option. One that cannot be read is as good as none.
pub(super) fn setting(db: &Connection, name: &str) -> Result<Option<String>, StoreError> {
    let mut query = db.prepare_cached("SELECT value FROM settings WHERE name = ?")?;
    Ok(query.query_row([name], |row| Ok(row.get(0).ok())).optional()?.flatten())
}

pub(super) fn position(db: &Connection) -> Result<Option<SavedPosition>, StoreError> {
    let position = setting(db, POSITION)?.and_then(|text| format::read_position("mine", text.as_bytes()).ok());
    let Some(position) = position else { return Ok(None) };
    let (size, indices) = (position.size(), setting(db, DOUBTS)?.unwrap_or_default());
    let unsure =
        indices.split(' ').flat_map(str::parse).filter(|&index| index < size.area()).map(|index| size.cell(index));
    Ok(Some(SavedPosition { position, unsure: unsure.collect() }))
}

pub(super) fn set_position(
    db: &Connection,
    SavedPosition { position, unsure }: &SavedPosition,
) -> Result<(), StoreError> {
    let indices: Vec<_> = unsure.iter().map(|&cell| position.size().index(cell).to_string()).collect();
    let values = [POSITION, &format::position::write(position), DOUBTS, &indices.join(" ")];
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?), (?, ?)", values)?;
    Ok(())
}

fn entries(db: &Connection) -> Result<GameList<GameEntry>, StoreError> {
    let mut listing = GameList::default();
    for entry in db.prepare(&format!("{} ORDER BY number", games::ENTRIES))?.query_and_then([], games::entry)? {
        match entry {
            Ok(entry) => listing.items.push(entry),
            Err(StoreError::BadGame(number)) => listing.damaged.push(number),
            Err(error) => return Err(error),
        }
    }
    Ok(listing)
}
