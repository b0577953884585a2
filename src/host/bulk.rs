//! Work on thousands of stored games, which must leave the store free for an open window's moves.

use std::time::SystemTime;

use rayon::prelude::*;

use super::folder::LOCK_POLL;
use crate::career::Summary;
use crate::play::{Headway, Query};
use crate::rules::Record;
use crate::solver::Cancel;
use crate::store::{Findings, Imported, Importer, Inquiry, Store, StoreError};

/// Answers a question here and now, on all cores. `None` if it is cancelled; the reviews so far are kept.
pub(crate) fn inquire(
    store: &mut Store,
    query: Query,
    now: SystemTime,
    cancel: &Cancel,
    mut report: impl FnMut(Headway),
) -> Result<Option<Findings>, StoreError> {
    let mut inquiry = Inquiry::begin(store, query)?;
    while let Some(batch) = inquiry.next_batch(store)? {
        let review = |(number, record): (u64, Record)| {
            let summary = Summary::of(&record, cancel);
            (!cancel.is_cancelled()).then_some((number, summary))
        };
        inquiry.take(store, batch.into_par_iter().filter_map(review).collect());
        if cancel.is_cancelled() {
            return Ok(None);
        }
        report(inquiry.headway());
    }
    inquiry.answer(store, now).map(Some)
}

/// Stores the games that are new, and says how many those were.
pub(crate) fn import(importer: &mut Importer, store: &mut Store, games: &[Imported]) -> Result<usize, StoreError> {
    let mut new = 0;
    for (index, batch) in games.chunks(Importer::BATCH).enumerate() {
        if index > 0 {
            // A gap, for whoever else waits to write.
            std::thread::sleep(2 * LOCK_POLL);
        }
        new += importer.import(store, batch)?;
    }
    Ok(new)
}
