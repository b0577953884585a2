//! Questions about all the stored games: options, history and statistics.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension};

use super::{Store, StoreError, games};
use crate::play::{Entry, KindStats, Options, Setting};
use crate::rules::{Record, Status};

const BEST_TIMES: usize = 5;
const CHARTED_TIMES: usize = 60;

/// What was read, and the games that had to be left out of it.
#[derive(Debug)]
pub(crate) struct Listing<T> {
    pub(crate) items: Vec<T>,
    pub(crate) damaged: Vec<u64>,
}

impl<T> Default for Listing<T> {
    fn default() -> Self {
        Self { items: Vec::new(), damaged: Vec::new() }
    }
}

impl Store {
    /// A setting that this release does not understand keeps its default.
    pub(crate) fn options(&mut self) -> Result<Options, StoreError> {
        self.read(|db, _| {
            let mut options = Options::default();
            let parse = |row: &rusqlite::Row<'_>| {
                let text = |column| row.get_ref(column).ok()?.as_str().ok();
                Ok(text(0).zip(text(1)).and_then(|(name, value)| Setting::parse(name, value)))
            };
            for setting in db.prepare("SELECT name, value FROM settings")?.query_map([], parse)? {
                if let Some(setting) = setting? {
                    options.set(setting);
                }
            }
            Ok(options)
        })
    }

    /// Every game, oldest first.
    pub(crate) fn history(&mut self) -> Result<Listing<Entry>, StoreError> {
        self.read(|db, _| entries(db, "ORDER BY number"))
    }

    /// Some games, newest first, and how many there are.
    pub(super) fn page(&mut self, skip: usize, count: usize) -> Result<(Listing<Entry>, usize), StoreError> {
        self.read(|db, _| {
            let total = db.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?;
            Ok((entries(db, &format!("ORDER BY number DESC LIMIT {count} OFFSET {skip}"))?, total))
        })
    }

    /// The number of the game that was played most recently.
    pub(crate) fn last(&mut self) -> Result<Option<u64>, StoreError> {
        let query = "SELECT number FROM games WHERE number >= 0 ORDER BY ended_ms DESC, number DESC LIMIT 1";
        self.read(|db, _| Ok(db.query_row(query, [], |row| row.get(0)).optional()?))
    }

    pub(crate) fn record(&mut self, number: u64) -> Result<Record, StoreError> {
        self.read(|db, _| games::load(db, number).map(Some))?
            .map(|saved| saved.record)
            .ok_or(StoreError::NoGame(number))
    }

    /// Each kind of board with a finished game, the smallest first.
    pub(crate) fn stats(&mut self) -> Result<Listing<KindStats>, StoreError> {
        let Listing { items: mut finished, damaged } = self.history()?;
        finished.retain(|entry| entry.standing.result().is_over());
        finished.sort_by_key(|entry| entry.ended);
        let mut kinds = BTreeMap::new();
        for entry in finished {
            tally(kinds.entry(entry.kind).or_insert_with(|| KindStats::new(entry.kind)), entry);
        }
        let mut kinds: Vec<_> = kinds.into_values().collect();
        kinds.sort_by_key(|stats| stats.kind.dimensions.size.area());
        for stats in &mut kinds {
            stats.recent.drain(..stats.recent.len().saturating_sub(CHARTED_TIMES));
        }
        Ok(Listing { items: kinds, damaged })
    }
}

fn entries(db: &Connection, clauses: &str) -> Result<Listing<Entry>, StoreError> {
    let mut listing = Listing::default();
    for entry in db.prepare(&format!("{} {clauses}", games::ENTRIES))?.query_and_then([], games::entry)? {
        match entry {
            Ok(entry) => listing.items.push(entry),
            Err(StoreError::BadGame(number)) => listing.damaged.push(number),
            Err(error) => return Err(error),
        }
    }
    Ok(listing)
}

fn tally(stats: &mut KindStats, entry: Entry) {
    let is_won = entry.standing.result() == Status::Won;
    stats.games += 1;
    stats.wins += usize::from(is_won);
    stats.streak = if is_won { stats.streak + 1 } else { 0 };
    stats.best_streak = stats.best_streak.max(stats.streak);
    if entry.standing.is_ranked() {
        stats.recent.push(entry.time);
        stats.best.insert(stats.best.partition_point(|best| best.time <= entry.time), entry);
        stats.best.truncate(BEST_TIMES);
        if entry.time > 0 {
            let pace = entry.bbbv as f64 * 1000.0 / entry.time as f64;
            stats.best_bbbv_per_second = Some(stats.best_bbbv_per_second.map_or(pace, |best| best.max(pace)));
        }
    }
}
