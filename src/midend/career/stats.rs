//! Wins, streaks and best times for each kind of board.

use crate::engine::sorting::SharedSort;
use std::collections::BTreeMap;

use super::{BoardKind, GameEntry, finished};
use crate::engine::rules::{Millis, Size, Status};

const BEST_TIMES: usize = 5;
const CHARTED_TIMES: usize = 60;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct KindStats {
    pub(crate) kind: BoardKind,
    /// Won or lost; unfinished games do not count.
    pub(crate) games: usize,
    pub(crate) wins: usize,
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
            games: 0,
            wins: 0,
            streak: 0,
            best_streak: 0,
            best_bbbv_per_second: None,
            best: Vec::new(),
            recent: Vec::new(),
        }
    }

    pub(crate) fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games as f64
    }
}

/// The figures for each kind of board that has a finished game, the smallest board first.
pub(crate) fn stats(games: &[GameEntry]) -> Vec<KindStats> {
    let mut kinds = BTreeMap::new();
    for entry in finished(games) {
        tally(kinds.entry(entry.kind).or_insert_with(|| KindStats::new(entry.kind)), *entry);
    }
    let mut kinds: Vec<_> = kinds.into_values().collect();
    kinds.order_by_key(|stats| stats.kind.dimensions.size.area());
    for stats in &mut kinds {
        stats.recent.drain(..stats.recent.len().saturating_sub(CHARTED_TIMES));
    }
    kinds
}

fn tally(stats: &mut KindStats, entry: GameEntry) {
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

/// Whether `rival` keeps a ranked win of this kind and time from being the best.
pub(crate) fn is_as_fast(rival: &GameEntry, kind: BoardKind, time: Millis) -> bool {
    rival.kind == kind && rival.standing.is_ranked() && rival.time <= time
}

/// The fastest ranked win on a board of this size and total. Where the total is drawn, any will do.
pub(crate) fn best_like(games: &[GameEntry], size: Size, mines: usize) -> Option<&GameEntry> {
    let is_alike = |entry: &&GameEntry| {
        entry.kind.dimensions.size == size && (entry.mines == mines || entry.kind.dimensions.count.one_in().is_some())
    };
    games
        .iter()
        .filter(is_alike)
        .filter(|entry| entry.standing.is_ranked())
        .min_by_key(|entry| (entry.time, entry.ended))
}
