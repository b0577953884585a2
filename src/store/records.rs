//! Questions about all the stored games: options, history and statistics.

use std::collections::{BTreeMap, HashMap};

use rusqlite::{Connection, OptionalExtension};

use super::{Store, StoreError, games};
use crate::play::{Entry, HistoryPage, KindStats, Options, Saved, Selection, Setting, Summary};
use crate::rules::{Pace, Record, Size, Source, Status};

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

    /// Every game, by number.
    pub(super) fn entries(&mut self) -> Result<Listing<Entry>, StoreError> {
        self.read(|db, _| entries(db))
    }

    pub(crate) fn history(&mut self) -> Result<Listing<Entry>, StoreError> {
        self.entries().map(|Listing { items, damaged }| Listing { items: history(&items), damaged })
    }

    pub(super) fn best_pace(&mut self, games: &[Entry], size: Size, mines: usize) -> Result<Option<Pace>, StoreError> {
        // On a board whose total is drawn, any total will do.
        let is_alike = |entry: &&Entry| {
            entry.kind.dimensions.size == size
                && (entry.mines == mines || entry.kind.dimensions.count.one_in().is_some())
        };
        let ranked = games.iter().filter(is_alike).filter(|entry| entry.standing.is_ranked());
        let best = ranked.min_by_key(|entry| (entry.time, entry.ended));
        best.map(|best| Ok(Pace::of(&self.record(best.number)?.without_undone()))).transpose()
    }

    /// The number of the game that was played most recently.
    pub(crate) fn last(&mut self) -> Result<Option<u64>, StoreError> {
        let query = "SELECT number FROM games WHERE number >= 0 ORDER BY ended_ms DESC, number DESC LIMIT 1";
        self.read(|db, _| Ok(db.query_row(query, [], |row| row.get(0)).optional()?))
    }

    pub(crate) fn record(&mut self, number: u64) -> Result<Record, StoreError> {
        self.read(|db, _| games::load(db, number).map(Some))?.map(Saved::into_record).ok_or(StoreError::NoGame(number))
    }

    pub(crate) fn stats(&mut self) -> Result<Listing<KindStats>, StoreError> {
        self.entries().map(|Listing { items, damaged }| Listing { items: stats(&items), damaged })
    }
}

/// Oldest first. Played games keep the order of their numbers, and imported ones go between them by date.
fn history(games: &[Entry]) -> Vec<Entry> {
    let (played, mut imported): (Vec<Entry>, Vec<Entry>) =
        games.iter().partition(|entry| entry.kind.source == Source::Played);
    imported.sort_by_key(|entry| entry.ended);
    let mut history = Vec::with_capacity(games.len());
    let mut imported = imported.into_iter().peekable();
    for entry in played {
        history.extend(std::iter::from_fn(|| imported.next_if(|earlier| earlier.ended <= entry.ended)));
        history.push(entry);
    }
    history.extend(imported);
    history
}

/// The games that are won or lost, in the order in which they ended.
pub(super) fn finished(games: &[Entry]) -> Vec<Entry> {
    let mut finished: Vec<_> = games.iter().copied().filter(|entry| entry.standing.result().is_over()).collect();
    finished.sort_by_key(|entry| entry.ended);
    finished
}

/// `count` games of a selection, after skipping some.
pub(super) fn page(games: &[Entry], selection: Selection, skip: usize, count: usize) -> HistoryPage {
    let mut played = BTreeMap::<_, usize>::new();
    for entry in games {
        *played.entry(entry.kind).or_default() += 1;
    }
    let mut kinds: Vec<_> = played.keys().copied().collect();
    kinds.sort_by_key(|kind| std::cmp::Reverse(played[kind]));
    let mut selected: Vec<_> = history(games).into_iter().rev().filter(|entry| selection.holds(entry)).collect();
    if selection.by_time {
        selected.sort_by_key(|entry| (entry.standing.result() != Status::Won, entry.time));
    }
    let entries = selected.iter().skip(skip).take(count).map(|&entry| (entry, false)).collect();
    HistoryPage { entries, total: selected.len(), kinds }
}

impl HistoryPage {
    pub(super) fn wins(&self) -> Vec<Entry> {
        self.entries.iter().map(|&(entry, _)| entry).filter(|entry| entry.standing.result() == Status::Won).collect()
    }

    /// Marks the games that were won without a flag, given the summaries of its wins.
    pub(super) fn with_flags_from(mut self, wins: &HashMap<u64, Summary>) -> Self {
        for (entry, no_flags) in &mut self.entries {
            *no_flags = wins.get(&entry.number).is_some_and(|win| win.no_flags);
        }
        self
    }
}

/// Each kind of board with a finished game, the smallest first.
pub(super) fn stats(games: &[Entry]) -> Vec<KindStats> {
    let mut kinds = BTreeMap::new();
    for entry in finished(games) {
        tally(kinds.entry(entry.kind).or_insert_with(|| KindStats::new(entry.kind)), entry);
    }
    let mut kinds: Vec<_> = kinds.into_values().collect();
    kinds.sort_by_key(|stats| stats.kind.dimensions.size.area());
    for stats in &mut kinds {
        stats.recent.drain(..stats.recent.len().saturating_sub(CHARTED_TIMES));
    }
    kinds
}

fn entries(db: &Connection) -> Result<Listing<Entry>, StoreError> {
    let mut listing = Listing::default();
    for entry in db.prepare(&format!("{} ORDER BY number", games::ENTRIES))?.query_and_then([], games::entry)? {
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
        if let Some(pace) = entry.bbbv_per_second() {
            stats.best_bbbv_per_second = Some(stats.best_bbbv_per_second.map_or(pace, |best| best.max(pace)));
        }
    }
}
