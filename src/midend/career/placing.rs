//! Where a win stands among the player's games of its kind.

use super::GameEntry;
use crate::engine::rules::{Millis, Status, Zone};
use crate::midend::message::{Date, Message, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Placing {
    /// Counted from 1. A win that only equals an earlier one comes after it.
    pub(crate) rank: usize,
    pub(crate) ranked_wins: usize,
    /// How far its time is from that of the fastest other win, if there is one.
    pub(crate) gap: Option<Millis>,
    /// The games that were finished on the day of the win, and how many of them were won.
    pub(crate) games_today: usize,
    pub(crate) wins_today: usize,
}

impl Placing {
    /// `None` unless the game with this number is a ranked win among the `games`.
    pub(crate) fn of(number: u64, games: &[GameEntry], zone: Zone) -> Option<Self> {
        let win = games.iter().find(|entry| entry.number == number && entry.standing.is_ranked())?;
        let alike = || games.iter().filter(|entry| entry.kind == win.kind);
        let rivals =
            || alike().filter(|entry| entry.standing.is_ranked() && entry.number != number).map(|entry| entry.time);
        let day = |entry: &GameEntry| Date::of(entry.ended, zone).day();
        let is_recent = |entry: &&GameEntry| {
            win.ended.duration_since(entry.ended).is_ok_and(|age| age.as_secs() < 2 * Date::DAY as u64)
        };
        let today: Vec<_> = alike()
            .filter(is_recent)
            .filter(|entry| day(entry) == day(win))
            .map(|entry| entry.standing.result())
            .collect();
        Some(Self {
            rank: 1 + rivals().filter(|&time| time <= win.time).count(),
            ranked_wins: 1 + rivals().count(),
            gap: rivals().min().map(|best| best.abs_diff(win.time)),
            games_today: today.iter().filter(|result| result.is_over()).count(),
            wins_today: today.iter().filter(|&&result| result == Status::Won).count(),
        })
    }

    pub(crate) fn is_best(self) -> bool {
        self.rank == 1
    }

    pub(crate) fn message(self) -> Message {
        let standing = match self.gap.map(Time) {
            None => Message::BestTime,
            Some(gap) if self.is_best() => Message::BestTimeBy { gap },
            Some(gap) => Message::RankOfWin { rank: self.rank, wins: self.ranked_wins, gap },
        };
        match self.games_today {
            0 | 1 => standing,
            games => Message::AndToday { standing: standing.into(), wins: self.wins_today, games },
        }
    }
}
