//! A question about the stored games, answered in steps, since thousands of them may need a review first.

use std::collections::HashMap;
use std::time::SystemTime;

use rayon::prelude::*;

use super::{Listing, Store, StoreError, records, summaries};
use crate::play::{Answer, Entry, Headway, Query, Summary};
use crate::rules::Record;
use crate::solver::Cancel;

/// So many games are read, reviewed and kept at a time. Keeping them holds up a move for a millisecond or so.
const BATCH: usize = 64;

/// An answer, and the games that had to be left out of it.
pub(crate) struct Findings {
    pub(crate) answer: Answer,
    pub(crate) damaged: Vec<u64>,
}

struct Inquiry {
    query: Query,
    games: Listing<Entry>,
    summaries: HashMap<u64, Summary>,
    /// The games whose summaries are needed and not stored, and how many of them have been handed out.
    unreviewed: Vec<u64>,
    handed_out: usize,
}

impl Inquiry {
    fn begin(store: &mut Store, query: Query) -> Result<Self, StoreError> {
        let games = if matches!(query, Query::Watch(_)) { Listing::default() } else { store.entries()? };
        let needed = match query {
            Query::Progress { last } => summaries::latest_of_each_kind(&games.items, last),
            Query::Drills | Query::NextMistake { .. } => records::finished(&games.items),
            Query::History { selection, skip, count } => records::page(&games.items, selection, skip, count).wins(),
            Query::Stats | Query::BestPace(..) | Query::Watch(_) | Query::Continue(_) => Vec::new(),
        };
        let summaries = store.summaries(&needed)?;
        let numbers = needed.iter().map(|entry| entry.number);
        let unreviewed = numbers.filter(|number| !summaries.contains_key(number)).collect();
        Ok(Self { query, games, summaries, unreviewed, handed_out: 0 })
    }

    /// The next games to review, without any that are damaged. `None` once there are no more.
    fn next_batch(&mut self, store: &mut Store) -> Result<Option<Vec<(u64, Record)>>, StoreError> {
        let Some(numbers) = self.unreviewed[self.handed_out..].chunks(BATCH).next() else {
            return Ok(None);
        };
        self.handed_out += numbers.len();
        let mut batch = Vec::new();
        for &number in numbers {
            match store.record(number) {
                Ok(record) => batch.push((number, record)),
                Err(StoreError::BadGame(_) | StoreError::NoGame(_)) => self.games.damaged.push(number),
                Err(error) => return Err(error),
            }
        }
        Ok(Some(batch))
    }

    fn headway(&self) -> Headway {
        Headway { done: self.handed_out, all: self.unreviewed.len() }
    }

    fn answer(self, store: &mut Store, now: SystemTime) -> Result<Findings, StoreError> {
        let Self { query, games: Listing { items: games, damaged }, summaries, .. } = self;
        let answer = match query {
            Query::Stats => Answer::Stats(records::stats(&games)),
            Query::Progress { last } => Answer::Progress(summaries::progress(&games, &summaries, last)),
            Query::History { selection, skip, count } => {
                Answer::History(records::page(&games, selection, skip, count).with_flags_from(&summaries))
            }
            // The review is worth reading without it.
            Query::BestPace(size, mines) => Answer::BestPace(store.best_pace(&games, size, mines).unwrap_or_default()),
            Query::Drills => Answer::Drills(store.drills(&games, &summaries, now)?),
            Query::NextMistake { seen } => Answer::Mistake(store.next_mistake(&games, &summaries, &seen, now)?),
            Query::Watch(number) | Query::Continue(number) => Answer::Watch(store.record(number)?),
        };
        Ok(Findings { answer, damaged })
    }
}

impl Store {
    /// Answers a question here and now, on all cores. `None` if it is cancelled; the reviews so far are kept.
    pub(crate) fn inquire(
        &mut self,
        query: Query,
        now: SystemTime,
        cancel: &Cancel,
        mut report: impl FnMut(Headway),
    ) -> Result<Option<Findings>, StoreError> {
        let mut inquiry = Inquiry::begin(self, query)?;
        let mut can_keep = true;
        while let Some(batch) = inquiry.next_batch(self)? {
            let review = |(number, record): (u64, Record)| {
                let summary = Summary::of(&record, cancel);
                (!cancel.is_cancelled()).then_some((number, summary))
            };
            let reviewed: Vec<_> = batch.into_par_iter().filter_map(review).collect();
            // Keeping them only saves time, so a store that cannot take them is no failure.
            can_keep = can_keep && self.keep(&reviewed).is_ok();
            if cancel.is_cancelled() {
                return Ok(None);
            }
            inquiry.summaries.extend(reviewed);
            report(inquiry.headway());
        }
        inquiry.answer(self, now).map(Some)
    }
}
