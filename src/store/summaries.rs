//! Each finished game's summary. It is worked out when it is first wanted, and then kept.

use rusqlite::{Connection, TransactionBehavior, params};

use super::{Store, StoreError};
use crate::career::{Entry, Summaries, Summary};

pub(super) fn insert(db: &Connection, number: u64, summary: &Summary) -> Result<(), StoreError> {
    let text = serde_json::to_string(summary).map_err(|error| StoreError::Other(error.to_string()))?;
    db.prepare_cached("INSERT OR REPLACE INTO summaries VALUES (?, ?)")?.execute(params![number, text])?;
    Ok(())
}

/// One that cannot be read is as good as none.
pub(super) fn load(db: &Connection, number: u64) -> Result<Option<Summary>, StoreError> {
    let mut query = db.prepare_cached("SELECT summary FROM summaries WHERE game = ?")?;
    let mut rows = query.query([number])?;
    Ok(rows.next()?.and_then(|row| serde_json::from_str(row.get_ref(0).ok()?.as_str().ok()?).ok()))
}

impl Store {
    /// By number, for those of some games that have one.
    pub(super) fn summaries(&mut self, entries: &[Entry]) -> Result<Summaries, StoreError> {
        self.read(|db, _| {
            let reading = db.unchecked_transaction()?;
            let mut found = Summaries::new();
            for entry in entries {
                found.extend(load(&reading, entry.number)?.map(|summary| (entry.number, summary)));
            }
            Ok(found)
        })
    }

    pub(super) fn keep(&mut self, summaries: &[(u64, Summary)]) -> Result<(), StoreError> {
        self.write_if_sound(|db| {
            let writing = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            summaries.iter().try_for_each(|(number, summary)| insert(&writing, *number, summary))?;
            Ok(writing.commit()?)
        })
    }
}
