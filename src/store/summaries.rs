//! Each finished game's summary. It is worked out when it is first wanted, and then kept.

use std::collections::{BTreeMap, HashMap};

use rusqlite::{Connection, TransactionBehavior, params};

use super::{Store, StoreError, records};
use crate::play::{Entry, Progress, Summary};

pub(super) fn insert(db: &Connection, number: u64, summary: &Summary) -> Result<(), StoreError> {
    let text = serde_json::to_string(summary).map_err(|error| StoreError::Other(error.to_string()))?;
    db.prepare_cached("INSERT OR REPLACE INTO summaries VALUES (?, ?)")?.execute(params![number, text])?;
    Ok(())
}

/// One that cannot be read is as good as none.
fn load(db: &Connection, number: u64) -> Result<Option<Summary>, StoreError> {
    let mut query = db.prepare_cached("SELECT summary FROM summaries WHERE game = ?")?;
    let mut rows = query.query([number])?;
    Ok(rows.next()?.and_then(|row| serde_json::from_str(row.get_ref(0).ok()?.as_str().ok()?).ok()))
}

/// The `last` finished games of each kind of board, oldest first within each.
pub(super) fn latest_of_each_kind(games: &[Entry], last: usize) -> Vec<Entry> {
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for entry in records::finished(games) {
        kinds.entry(entry.kind).or_default().push(entry);
    }
    kinds.values().flat_map(|entries| &entries[entries.len().saturating_sub(last)..]).copied().collect()
}

/// Each kind of board over its `last` finished games, the most played first.
pub(super) fn progress(games: &[Entry], summaries: &HashMap<u64, Summary>, last: usize) -> Vec<Progress> {
    let mut kinds = BTreeMap::new();
    for entry in latest_of_each_kind(games, last) {
        if let Some(summary) = summaries.get(&entry.number) {
            kinds.entry(entry.kind).or_insert_with(|| Progress::new(entry.kind)).add(&entry, summary);
        }
    }
    let mut kinds: Vec<_> = kinds.into_values().collect();
    kinds.sort_by_key(|progress| std::cmp::Reverse(progress.games));
    kinds
}

impl Store {
    /// By number, for those of some games that have one.
    pub(super) fn summaries(&mut self, entries: &[Entry]) -> Result<HashMap<u64, Summary>, StoreError> {
        self.read(|db, _| {
            let reading = db.unchecked_transaction()?;
            let mut found = HashMap::new();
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
