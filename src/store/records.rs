//! Questions about all the stored games: options, history and statistics.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension};

use super::{Store, StoreError, games};
use crate::play::{Entry, HistoryPage, KindStats, Options, Selection, Setting};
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

    /// Every game, oldest first. Played games keep the order of their numbers, and imported ones go between them by date.
    pub(crate) fn history(&mut self) -> Result<Listing<Entry>, StoreError> {
        let Listing { items, damaged } = self.read(|db, _| entries(db))?;
        let (played, mut imported): (Vec<_>, Vec<_>) =
            items.into_iter().partition(|entry| entry.kind.source == Source::Played);
        imported.sort_by_key(|entry| entry.ended);
        let mut items = Vec::with_capacity(played.len() + imported.len());
        let mut imported = imported.into_iter().peekable();
        for entry in played {
            items.extend(std::iter::from_fn(|| imported.next_if(|earlier| earlier.ended <= entry.ended)));
            items.push(entry);
        }
        items.extend(imported);
        Ok(Listing { items, damaged })
    }

    /// The games that are won or lost, in the order in which they ended.
    pub(super) fn finished(&mut self) -> Result<Listing<Entry>, StoreError> {
        let mut listing = self.read(|db, _| entries(db))?;
        listing.items.retain(|entry| entry.standing.result().is_over());
        listing.items.sort_by_key(|entry| entry.ended);
        Ok(listing)
    }

    /// `count` of the games in `history`, after skipping some.
    pub(super) fn page(
        &mut self,
        mut history: Vec<Entry>,
        selection: Selection,
        skip: usize,
        count: usize,
    ) -> Result<HistoryPage, StoreError> {
        let mut games = BTreeMap::<_, usize>::new();
        for entry in &history {
            *games.entry(entry.kind).or_default() += 1;
        }
        let mut kinds: Vec<_> = games.keys().copied().collect();
        kinds.sort_by_key(|kind| std::cmp::Reverse(games[kind]));
        history.retain(|entry| selection.holds(entry));
        history.reverse();
        let is_won = |entry: &Entry| entry.standing.result() == Status::Won;
        if selection.by_time {
            history.sort_by_key(|entry| (!is_won(entry), entry.time));
        }
        let shown = || history.iter().copied().skip(skip).take(count);
        let wins = self.summaries(&shown().filter(is_won).collect::<Vec<_>>())?;
        let entries = shown().map(|entry| (entry, wins.get(&entry.number).is_some_and(|win| win.no_flags))).collect();
        Ok(HistoryPage { entries, total: history.len(), kinds })
    }

    pub(super) fn best_pace(&mut self, size: Size, mines: usize) -> Result<Option<Pace>, StoreError> {
        // On a board whose total is drawn, any total will do.
        let is_alike = |entry: &Entry| {
            entry.kind.dimensions.size == size
                && (entry.mines == mines || entry.kind.dimensions.count.one_in().is_some())
        };
        let best = self
            .finished()?
            .items
            .into_iter()
            .filter(|entry| is_alike(entry) && entry.standing.is_ranked())
            .min_by_key(|entry| entry.time);
        best.map(|best| Ok(Pace::of(&self.record(best.number)?.without_undone()))).transpose()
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
        let Listing { items: finished, damaged } = self.finished()?;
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
