//! Games and wins, where some wins may have come without their losses.

use std::collections::BTreeSet;

use super::GameEntry;
use crate::engine::rules::{Source, Status};
use crate::midend::message::{Chance, Message};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Tally {
    /// Won or lost; unfinished games do not count.
    pub(crate) games: usize,
    pub(crate) wins: usize,
    /// How many of the wins are archived, and so say nothing of the win rate.
    pub(crate) archived: usize,
}

impl Tally {
    pub(crate) fn win_rate(self) -> Option<f64> {
        let games = self.games - self.archived;
        (games > 0).then(|| (self.wins - self.archived) as f64 / games as f64)
    }

    pub(crate) fn message(self) -> Message {
        let Self { games, wins, archived } = self;
        match self.win_rate().map(Chance) {
            None => Message::RecordsOnlyWins { wins },
            Some(rate) if archived == 0 => Message::RecordsGames { games, wins, rate },
            Some(rate) => {
                Message::RecordsWithArchive { games: games - archived, wins: wins - archived, rate, archived }
            }
        }
    }
}

/// Other programs often save only the games that were won. So where no imported game of a kind of board was lost,
/// this marks them all as archived.
pub(crate) fn mark_archives(games: &mut [GameEntry]) {
    let is_lost_import = |entry: &&GameEntry| entry.source != Source::Played && entry.standing.result() == Status::Lost;
    let with_losses: BTreeSet<_> = games.iter().filter(is_lost_import).map(|entry| entry.kind).collect();
    for entry in games {
        entry.is_archived = entry.source != Source::Played && !with_losses.contains(&entry.kind);
    }
}
