//! Each drill that was tried, and how far each mistake has been learned.

use std::time::{Duration, SystemTime};

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{Store, StoreError};
use crate::career::{DrillStats, Drills, Schedules, Summary};
use crate::play::{Attempt, GameName, MistakeName};
use crate::rules::millis;
use crate::training::{DRILL_KINDS, Mistake, Schedule};

/// A mistake of a game that has no number has nothing to come back from, and is left out.
pub(super) fn insert(db: &Connection, attempt: Attempt, now: SystemTime) -> Result<(), StoreError> {
    match attempt {
        Attempt::Drill { kind, was_right, time } => {
            db.execute(
                "INSERT INTO drills VALUES (?, ?, ?, ?)",
                params![kind.into_str(), millis(now), was_right, time],
            )?;
        }
        Attempt::Mistake { name: MistakeName { game: GameName::Stored(game), event }, was_right } => {
            let query = "SELECT waits, tried_ms FROM mistakes WHERE game = ? AND event = ?";
            let before = db.query_row(query, params![game, event], |row| Ok(schedule(row))).optional()?.flatten();
            let Schedule { waits, tried } = Schedule::after(before, was_right, now);
            let values = params![game, event, waits, millis(tried)];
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
    pub(super) fn schedules(&mut self) -> Result<Schedules, StoreError> {
        self.read(|db, _| {
            let mut query = db.prepare("SELECT * FROM mistakes")?;
            let rows = query.query_map([], |row| Ok(((row.get("game")?, row.get("event")?), schedule(row))))?;
            Ok(rows.flatten().filter_map(|(mistake, schedule)| Some((mistake, schedule?))).collect())
        })
    }

    pub(super) fn drills(&mut self, due: &[(u64, usize)]) -> Result<Drills, StoreError> {
        let mut kinds = Vec::new();
        for kind in DRILL_KINDS {
            let tries: Vec<_> = self.read(|db, _| {
                let mut query =
                    db.prepare("SELECT was_right, time_ms FROM drills WHERE kind = ? ORDER BY rowid DESC")?;
                Ok(query.query_map([kind.into_str()], |row| Ok((row.get(0)?, row.get(1)?)))?.flatten().collect())
            })?;
            kinds.push(DrillStats::of(kind, &tries));
        }
        Ok(Drills { kinds, mistakes_due: due.len() })
    }

    pub(super) fn next_mistake(
        &mut self,
        due: &[(u64, usize)],
        seen: &[MistakeName],
    ) -> Result<Option<(u64, Mistake)>, StoreError> {
        for &(game, event) in due {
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
}
