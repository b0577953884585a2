//! How far the player has got with each puzzle.

use rusqlite::{Connection, Row, params};

use super::StoreError;
use crate::engine::puzzle::{CellSet, Day};
use crate::engine::rules::Millis;
use crate::midend::format;
use crate::midend::play::{PuzzleBook, PuzzleEntry, PuzzleResult, PuzzleTry};

/// A result is stored as its index here.
const RESULTS: [PuzzleResult; 3] = [PuzzleResult::Unsolved, PuzzleResult::Solved, PuzzleResult::Clean];

/// A puzzle's entry, and when it was last played.
#[derive(Clone, Copy)]
pub(super) struct StoredPuzzle {
    pub(super) entry: PuzzleEntry,
    pub(super) played: Millis,
}

/// The oldest come first. A row that cannot be read is left out, and stays in the store.
pub(super) fn all(db: &Connection) -> Result<Vec<StoredPuzzle>, StoreError> {
    let mut query = db.prepare("SELECT * FROM puzzles ORDER BY played_ms")?;
    Ok(query
        .query_map([], |row| Ok(StoredPuzzle::read(row)))?
        .filter_map(Result::transpose)
        .collect::<Result<_, _>>()?)
}

pub(super) fn book(db: &Connection) -> Result<PuzzleBook, StoreError> {
    Ok(PuzzleBook(all(db)?.iter().map(|stored| stored.entry).collect()))
}

impl StoredPuzzle {
    fn read(row: &Row) -> Option<Self> {
        let cells = |column| Some(CellSet(row.get::<_, i64>(column).ok()?.cast_unsigned()));
        let latest = PuzzleTry {
            opened: cells("opened")?,
            flags: cells("flags")?,
            ghosts: cells("ghosts")?,
            ticks: cells("ticks")?,
            had_help: row.get("had_help").ok()?,
            mistakes: row.get::<_, u16>("mistakes").ok()?.into(),
        };
        let entry = PuzzleEntry {
            puzzle: format::puzzle::decode(&row.get::<_, String>("code").ok()?)?,
            day: row.get::<_, Option<i32>>("day").ok()?.map(Day),
            best: *RESULTS.get(row.get::<_, usize>("best").ok()?)?,
            latest,
        };
        Some(Self { entry, played: row.get("played_ms").ok()? })
    }

    /// Writes what the player has just done, whatever the clock has said before.
    pub(super) fn write(self, db: &Connection) -> Result<(), StoreError> {
        let latest: Option<Millis> =
            db.query_row("SELECT max(played_ms) FROM puzzles", [], |row| row.get(0)).unwrap_or(None);
        Self { played: self.played.max(latest.unwrap_or(0) + 1).min(i64::MAX as u64), ..self }
            .put(db, |_, later| later.latest)
    }

    /// Takes in a backup's row. The later try stands, unless it has only looked at a puzzle that is half done.
    pub(super) fn merge(self, db: &Connection) -> Result<(), StoreError> {
        self.put(db, |earlier, later| {
            if later.latest == PuzzleTry::default() && earlier.is_half_done() { earlier.latest } else { later.latest }
        })
    }

    /// The better result always stands, and `pick` chooses between the earlier try and the later.
    fn put(self, db: &Connection, pick: fn(PuzzleEntry, PuzzleEntry) -> PuzzleTry) -> Result<(), StoreError> {
        let code = format::puzzle::write(self.entry.puzzle);
        let own = db.query_row("SELECT * FROM puzzles WHERE code = ?", [&code], |row| Ok(Self::read(row)));
        let own = own.unwrap_or(None).unwrap_or(self);
        let [earlier, later] = if own.played > self.played { [self, own] } else { [own, self] };
        let PuzzleTry { opened, flags, ghosts, ticks, had_help, mistakes } = pick(earlier.entry, later.entry);
        let [opened, flags, ghosts, ticks] = [opened, flags, ghosts, ticks].map(|cells| cells.0.cast_signed());
        let (day, best) =
            (own.entry.day.or(self.entry.day).map(|day| day.0), own.entry.best.max(self.entry.best) as u8);
        let mistakes = mistakes.min(u16::MAX.into());
        db.prepare_cached("INSERT OR REPLACE INTO puzzles VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?.execute(params![
            code,
            day,
            best,
            opened,
            flags,
            ghosts,
            ticks,
            had_help,
            mistakes,
            later.played
        ])?;
        Ok(())
    }
}
