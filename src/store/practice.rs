//! Each drill that was tried, and how far each mistake has been learned.

use std::collections::HashMap;
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{Store, StoreError, games, records};
use crate::play::{Attempt, DrillStats, Drills, Entry, GameName, MistakeName, Summary};
use crate::training::{DRILL_KINDS, Mistake, Schedule};

/// A mistake of a game that has no number has nothing to come back from, and is left out.
pub(super) fn insert(db: &Connection, attempt: Attempt, now: SystemTime) -> Result<(), StoreError> {
    match attempt {
        Attempt::Drill { kind, was_right, time } => {
            db.execute(
                "INSERT INTO drills VALUES (?, ?, ?, ?)",
                params![kind.into_str(), games::millis(now), was_right, time],
            )?;
        }
        Attempt::Mistake { name: MistakeName { game: GameName::Stored(game), event }, was_right } => {
            let query = "SELECT waits, tried_ms FROM mistakes WHERE game = ? AND event = ?";
            let before = db.query_row(query, params![game, event], |row| Ok(schedule(row))).optional()?.flatten();
            let Schedule { waits, tried } = Schedule::after(before, was_right, now);
            let values = params![game, event, waits, games::millis(tried)];
            db.execute("INSERT OR REPLACE INTO mistakes VALUES (?, ?, ?, ?)", values)?;
        }
        Attempt::Mistake { .. } => {}
    }
    Ok(())
}

/// One that cannot be read is as good as new.
fn schedule(row: &Row) -> Option<Schedule> {
    let tried = SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(row.get("tried_ms").ok()?))?;
    Some(Schedule { waits: row.get("waits").ok()?, tried })
}

impl Store {
    pub(super) fn drills(
        &mut self,
        games: &[Entry],
        summaries: &HashMap<u64, Summary>,
        now: SystemTime,
    ) -> Result<Drills, StoreError> {
        let mut kinds = Vec::new();
        for kind in DRILL_KINDS {
            let tries: Vec<_> = self.read(|db, _| {
                let mut query =
                    db.prepare("SELECT was_right, time_ms FROM drills WHERE kind = ? ORDER BY rowid DESC")?;
                Ok(query.query_map([kind.into_str()], |row| Ok((row.get(0)?, row.get(1)?)))?.flatten().collect())
            })?;
            kinds.push(DrillStats::of(kind, &tries));
        }
        Ok(Drills { kinds, mistakes_due: self.due_mistakes(games, summaries, now)?.len() })
    }

    pub(super) fn next_mistake(
        &mut self,
        games: &[Entry],
        summaries: &HashMap<u64, Summary>,
        seen: &[MistakeName],
        now: SystemTime,
    ) -> Result<Option<(u64, Mistake)>, StoreError> {
        for (game, event) in self.due_mistakes(games, summaries, now)? {
            if seen.contains(&MistakeName { game: GameName::Stored(game), event }) {
                continue;
            }
            let mistake = match self.record(game) {
                Ok(record) => Mistake { record: Summary::judged(&record), event },
                Err(StoreError::BadGame(_)) => continue,
                Err(error) => return Err(error),
            };
            if mistake.exercise(0).is_some() {
                return Ok(Some((game, mistake)));
            }
        }
        Ok(None)
    }

    /// By game and event. Those that return come first, then those that lost a game, then the rest, which for
    /// a speed player are mostly opening clicks. Within each, the latest game is first.
    fn due_mistakes(
        &mut self,
        games: &[Entry],
        summaries: &HashMap<u64, Summary>,
        now: SystemTime,
    ) -> Result<Vec<(u64, usize)>, StoreError> {
        let schedules: HashMap<(u64, usize), _> = self.read(|db, _| {
            let mut query = db.prepare("SELECT * FROM mistakes")?;
            let rows = query.query_map([], |row| Ok(((row.get("game")?, row.get("event")?), schedule(row))))?;
            Ok(rows.flatten().filter_map(|(mistake, schedule)| Some((mistake, schedule?))).collect())
        })?;
        let mut due = Vec::new();
        for game in records::finished(games).iter().rev().map(|entry| entry.number) {
            due.extend(summaries.get(&game).iter().flat_map(|summary| &summary.mistakes).map(|&event| (game, event)));
        }
        due.retain(|mistake| schedules.get(mistake).is_none_or(|schedule| schedule.is_due(now)));
        due.sort_by_key(|&(game, event)| (!schedules.contains_key(&(game, event)), !summaries[&game].is_fatal(event)));
        Ok(due)
    }
}
