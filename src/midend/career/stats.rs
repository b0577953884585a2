//! Wins, streaks and best times for each kind of board.

use crate::engine::sorting::SharedSort;
use std::collections::BTreeMap;

use super::{BoardKind, GameEntry, Tally, finished};
use crate::engine::rules::{Millis, Size, Source, Status};

const BEST_TIMES: usize = 10;
const CHARTED_TIMES: usize = 60;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct KindStats {
    pub(crate) kind: BoardKind,
    pub(crate) tally: Tally,
    /// How many of the games were imported as the player's own.
    pub(crate) own_imports: usize,
    /// Archived wins are no part of a streak.
    pub(crate) streak: usize,
    pub(crate) best_streak: usize,
    pub(crate) best_bbbv_per_second: Option<f64>,
    /// The fastest ranked wins, fastest first.
    pub(crate) best: Vec<GameEntry>,
    /// The latest ranked wins' times, oldest first.
    pub(crate) recent: Vec<Millis>,
}

impl KindStats {
    pub(crate) fn new(kind: BoardKind) -> Self {
        Self {
            kind,
            tally: Tally::default(),
            own_imports: 0,
            streak: 0,
            best_streak: 0,
            best_bbbv_per_second: None,
            best: Vec::new(),
            recent: Vec::new(),
        }
    }

    fn count(&mut self, entry: &GameEntry) {
        let is_won = entry.standing.result() == Status::Won;
        self.tally.games += 1;
        self.tally.wins += usize::from(is_won);
        self.own_imports += usize::from(entry.source == Source::OwnImport);
        if entry.is_archived {
            self.tally.archived += 1;
        } else {
            self.streak = if is_won { self.streak + 1 } else { 0 };
            self.best_streak = self.best_streak.max(self.streak);
        }
    }

    fn rank(&mut self, win: GameEntry) {
        self.recent.push(win.time);
        self.best.insert(self.best.partition_point(|best| best.time <= win.time), win);
        self.best.truncate(BEST_TIMES);
        if let Some(pace) = win.bbbv_per_second() {
            self.best_bbbv_per_second = Some(self.best_bbbv_per_second.map_or(pace, |best| best.max(pace)));
        }
    }
}

/// The figures for each kind of board that has a finished game, the smallest board first. The times are those of the
/// ranked wins that `is_listed` lets in.
pub(crate) fn stats(games: &[GameEntry], is_listed: &dyn Fn(&GameEntry) -> bool) -> Vec<KindStats> {
    let mut kinds = BTreeMap::new();
    for entry in finished(games) {
        let stats = kinds.entry(entry.kind).or_insert_with(|| KindStats::new(entry.kind));
        stats.count(entry);
        if entry.standing.is_ranked() && is_listed(entry) {
            stats.rank(*entry);
        }
    }
    let mut kinds: Vec<_> = kinds.into_values().collect();
    kinds.order_by_key(|stats| stats.kind.dimensions.size.area());
    for stats in &mut kinds {
        stats.recent.drain(..stats.recent.len().saturating_sub(CHARTED_TIMES));
    }
    kinds
}

/// The player's fastest ranked win on a board of this size and total, but for any that took the time `except`.
/// Where the total is drawn, any will do.
pub(crate) fn best_like(games: &[GameEntry], size: Size, mines: usize, except: Millis) -> Option<&GameEntry> {
    let is_alike = |entry: &&GameEntry| {
        entry.kind.dimensions.size == size && (entry.mines == mines || entry.kind.dimensions.count.one_in().is_some())
    };
    games
        .iter()
        .filter(is_alike)
        .filter(|entry| entry.kind.is_own() && entry.standing.is_ranked() && entry.time != except)
        .min_by_key(|entry| (entry.time, entry.ended))
}
