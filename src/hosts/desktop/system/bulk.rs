//! Work on thousands of stored games, which must leave the store free for an open window's moves.

use std::time::SystemTime;

use rayon::prelude::*;

use super::folder::LOCK_POLL;
use super::{DiskFile, ZONE};
use crate::engine::cancel::Cancel;
use crate::engine::rules::Record;
use crate::hosts::worker::{ImportReader, RawItem};
use crate::midend::career::Summary;
use crate::midend::message::Message;
use crate::midend::play::{ImportReport, Progress, Query};
use crate::midend::store::{Findings, Importer, Inquiry, Store, StoreError};
use crate::midend::text::Language;

/// Answers a question here and now, on all cores. `None` if it is cancelled; the reviews so far are kept.
pub(crate) fn inquire(
    store: &mut Store,
    query: Query,
    now: SystemTime,
    cancel: &Cancel,
    mut report: impl FnMut(Progress),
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
        report(inquiry.progress());
    }
    inquiry.answer(store, now, super::ZONE).map(Some)
}

/// Imports files on all cores, and tells `report` of each batch. What came before a cancel or a failure is kept.
pub(crate) fn import(
    importer: &mut Importer,
    files: Vec<DiskFile>,
    language: Language,
    cancel: &Cancel,
    mut report: impl FnMut(&ImportReport, Progress),
) -> Result<(), StoreError> {
    let mut store = super::store();
    for (batch, progress) in ImportReader::new(files, ZONE).take_while(|_| !cancel.is_cancelled()) {
        let wanted = batch.into_par_iter().filter(|_| !cancel.is_cancelled());
        let items: Vec<_> = wanted.flat_map_iter(|raw: RawItem| raw.prepare(ZONE, language)).collect();
        for (index, batch) in items.chunks(Importer::BATCH).enumerate() {
            if index > 0 {
                // A gap, for whoever else waits to write.
                std::thread::sleep(2 * LOCK_POLL);
            }
            importer.import(&mut store, batch)?;
        }
        report(&importer.report, progress);
    }
    Ok(())
}

/// Turns a panic into something to tell the player, so that work which has died is never waited for.
pub(crate) fn without_panic<T>(work: impl FnOnce() -> T) -> Result<T, Message> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Message::FaultPanic { cause: text.unwrap_or_default().to_owned() }
    })
}

#[test]
fn a_panic_becomes_a_message_with_its_cause() {
    let died = without_panic(|| rayon::join(|| (), || panic!("index {} is out of bounds", 7)));
    assert_eq!(died, Err(Message::FaultPanic { cause: "index 7 is out of bounds".to_owned() }));
}
