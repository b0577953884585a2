//! Each finished game's summary. It is worked out when it is first wanted, and then kept.

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;
use rusqlite::{Connection, TransactionBehavior, params};

use super::{Listing, Store, StoreError, games};
use crate::play::{Entry, Progress, Summary};

/// So many games are read, reviewed and written at a time.
const BATCH: usize = 256;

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

impl Store {
    /// Each kind of board over its `last` finished games, the most played first.
    pub(crate) fn progress(&mut self, last: usize) -> Result<Listing<Progress>, StoreError> {
        let Listing { items: finished, mut damaged } = self.finished()?;
        let mut kinds = BTreeMap::<_, Vec<_>>::new();
        for entry in finished {
            kinds.entry(entry.kind).or_default().push(entry);
        }
        let entries: Vec<_> =
            kinds.values().flat_map(|entries| &entries[entries.len().saturating_sub(last)..]).copied().collect();
        let summaries = self.summaries(&entries)?;
        let mut kinds = BTreeMap::new();
        for entry in &entries {
            match summaries.get(&entry.number) {
                Some(summary) => {
                    kinds.entry(entry.kind).or_insert_with(|| Progress::new(entry.kind)).add(entry, summary)
                }
                None => damaged.push(entry.number),
            }
        }
        let mut items: Vec<_> = kinds.into_values().collect();
        items.sort_by_key(|progress| std::cmp::Reverse(progress.games));
        Ok(Listing { items, damaged })
    }

    /// By number, for those of some finished games that can be read.
    pub(super) fn summaries(&mut self, entries: &[Entry]) -> Result<HashMap<u64, Summary>, StoreError> {
        let (mut found, fresh) = self.read(|db, _| {
            let mut found = HashMap::new();
            let mut missing = Vec::new();
            let reading = db.unchecked_transaction()?;
            for entry in entries {
                match load(&reading, entry.number)? {
                    Some(summary) => _ = found.insert(entry.number, summary),
                    None => missing.push(entry.number),
                }
            }
            let mut fresh = Vec::new();
            for numbers in missing.chunks(BATCH) {
                fresh.extend(summarise(&reading, numbers)?);
            }
            Ok((found, fresh))
        })?;
        // Keeping them only saves time, so a store that cannot take them is no failure.
        let _ = fresh.chunks(BATCH).try_for_each(|batch| self.keep(batch));
        found.extend(fresh);
        Ok(found)
    }

    fn keep(&mut self, summaries: &[(u64, Summary)]) -> Result<(), StoreError> {
        self.write_if_sound(|db| {
            let writing = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            summaries.iter().try_for_each(|(number, summary)| insert(&writing, *number, summary))?;
            Ok(writing.commit()?)
        })
    }
}

fn summarise(db: &Connection, numbers: &[u64]) -> Result<Vec<(u64, Summary)>, StoreError> {
    let mut records = Vec::new();
    for &number in numbers {
        match games::load(db, number) {
            Ok(saved) => records.push((number, saved.record)),
            Err(StoreError::BadGame(_) | StoreError::NoGame(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(records.into_par_iter().map(|(number, record)| (number, Summary::of(&record))).collect())
}
