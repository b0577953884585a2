//! Each finished game's summary. It is worked out when it is first wanted, and then kept.

use rusqlite::{Connection, Row, TransactionBehavior, params};
use rustc_hash::FxHashSet;

use super::{Store, StoreError};
use crate::midend::career::{GameEntry, Summaries, Summary};

pub(super) fn insert(db: &Connection, number: u64, summary: &Summary) -> Result<(), StoreError> {
    let bytes =
        postcard::to_allocvec(&(Summary::VERSION, summary)).map_err(|error| StoreError::Other(error.to_string()))?;
    db.prepare_cached("INSERT OR REPLACE INTO summaries VALUES (?, ?)")?.execute(params![number, bytes])?;
    Ok(())
}

pub(super) fn load(db: &Connection, number: u64) -> Result<Option<Summary>, StoreError> {
    let mut query = db.prepare_cached("SELECT summary FROM summaries WHERE game = ?")?;
    Ok(query.query([number])?.next()?.and_then(read))
}

/// From a row's first column. One that cannot be read is as good as none.
fn read(row: &Row<'_>) -> Option<Summary> {
    let bytes = row.get_ref(0).ok()?.as_blob().ok()?;
    postcard::from_bytes(bytes.strip_prefix(&[Summary::VERSION])?).ok()
}

impl Store {
    /// By number, for those of some games that have one. One sweep is far quicker than a search for each.
    pub(super) fn summaries(&mut self, entries: &[GameEntry]) -> Result<Summaries, StoreError> {
        let wanted: FxHashSet<_> = entries.iter().map(|entry| entry.number).collect();
        let span = [wanted.iter().min(), wanted.iter().max()];
        self.read(|db, _| {
            let mut found = Summaries::with_capacity_and_hasher(wanted.len(), Default::default());
            let mut query = db.prepare("SELECT summary, game FROM summaries WHERE game BETWEEN ? AND ?")?;
            let mut rows = query.query(span)?;
            while let Some(row) = rows.next()? {
                let number = row.get(1).ok().filter(|number| wanted.contains(number));
                found.extend(number.and_then(|number| Some((number, read(row)?.into()))));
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
