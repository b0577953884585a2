//! A question about the stored games, answered in steps, since thousands of them may need a review first.

use std::time::SystemTime;

use rustc_hash::FxHashSet;

use super::{GameList, Store, StoreError};
use crate::engine::rules::{Pace, Record, Zone};
use crate::engine::training::SET;
use crate::midend::career::{self, Drills, Form, GameEntry, HistoryPage, Summaries, Summary};
use crate::midend::job::{
    GetBestPace, GetHistory, GetMistakes, GetProgress, GetReplay, GetReviewedGame, GetSetBefore, GetStats, Output,
    Progress, Query,
};

/// So many games are read, reviewed and kept at a time. Keeping them holds up a move for a millisecond or so.
const BATCH: usize = 64;

/// The output of a job, and the damaged games that had to be left out of it.
pub(crate) struct Answer {
    pub(crate) output: Output,
    pub(crate) damaged: Vec<u64>,
}

pub(crate) struct RunningQuery {
    query: Query,
    games: GameList<GameEntry>,
    /// The games that the answer needs the summaries of.
    needed: Vec<GameEntry>,
    /// What a question for the history selects.
    page: HistoryPage,
    summaries: Summaries,
    /// The games whose summaries are needed and not stored, and how many of them have been handed out.
    unreviewed: Vec<u64>,
    handed_out: usize,
    can_keep: bool,
}

impl RunningQuery {
    pub(crate) fn begin(store: &mut Store, query: Query) -> Result<Self, StoreError> {
        let mut games = match query {
            Query::GetReplay(_) | Query::GetReviewedGame(_) | Query::GetAchievements(_) | Query::GetSetBefore(_) => {
                GameList::default()
            }
            _ => store.entries()?,
        };
        if matches!(query, Query::GetProgress(GetProgress { scope }) if scope.by_source) {
            career::part_by_source(&mut games.items);
        }
        career::mark_archives(&mut games.items);
        let page = match query {
            Query::GetHistory(GetHistory { selection, skip, count }) => {
                career::page(&games.items, selection, skip, count)
            }
            _ => HistoryPage::default(),
        };
        let needed = match query {
            Query::GetProgress(GetProgress { scope }) => scope.games(&games.items),
            Query::GetDrills(_) | Query::GetMistakes(_) => {
                // Mistakes that the player has begun to practise stay, whoever made them.
                let practised: FxHashSet<_> = store.schedules()?.into_keys().map(|(game, _)| game).collect();
                let is_wanted = |entry: &GameEntry| entry.kind.is_own() || practised.contains(&entry.number);
                career::finished(&games.items).into_iter().copied().filter(is_wanted).collect()
            }
            Query::GetStats(GetStats { no_flags: true }) => {
                games.items.iter().copied().filter(|entry| entry.standing.is_ranked()).collect()
            }
            _ => page.wins(),
        };
        let summaries = store.summaries(&needed)?;
        let numbers = needed.iter().map(|entry| entry.number);
        let unreviewed = numbers.filter(|number| !summaries.contains_key(number)).collect();
        Ok(Self { query, games, needed, page, summaries, unreviewed, handed_out: 0, can_keep: true })
    }

    /// The next games to review, without any that are damaged. `None` once there are no more.
    pub(crate) fn next_batch(&mut self, store: &mut Store) -> Result<Option<Vec<(u64, Record)>>, StoreError> {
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

    /// Takes the summaries of a batch, and stores them. That only saves time, so a store that cannot is no failure.
    pub(crate) fn take(&mut self, store: &mut Store, reviewed: Vec<(u64, Summary)>) {
        self.can_keep = self.can_keep && store.keep(&reviewed).is_ok();
        self.summaries.extend(reviewed.into_iter().map(|(number, summary)| (number, summary.into())));
    }

    pub(crate) fn progress(&self) -> Progress {
        Progress { done: self.handed_out, all: self.unreviewed.len() }
    }

    pub(crate) fn answer(self, store: &mut Store, now: SystemTime, zone: Zone) -> Result<Answer, StoreError> {
        let Self { query, games: GameList { items: games, damaged }, needed, page, summaries, .. } = self;
        let due = |store: &mut Store| {
            let schedules = store.schedules()?;
            Ok::<_, StoreError>((
                career::due_mistakes(&needed, &summaries, &schedules, now),
                career::left_today(&schedules, now, zone),
            ))
        };
        let output = match query {
            Query::GetStats(GetStats { no_flags }) => {
                let has_no_flags = |win: &GameEntry| summaries.get(&win.number).is_some_and(|summary| summary.no_flags);
                Output::GetStats(career::stats(&games, &|win| !no_flags || has_no_flags(win)))
            }
            Query::GetProgress(_) => Output::GetProgress(career::progress(&needed, &summaries, zone)),
            Query::GetHistory(_) => Output::GetHistory(page.with_summaries(&summaries)),
            Query::GetBestPace(GetBestPace { size, mines, except }) => {
                // A review is worth reading even if the best game is damaged.
                let best =
                    career::best_like(&games, size, mines, except).and_then(|best| store.record(best.number).ok());
                Output::GetBestPace(best.map(|best| Pace::of(&best.without_undone())))
            }
            Query::GetDrills(_) => {
                let (due, left_today) = due(store)?;
                Output::GetDrills(Drills { kinds: store.drill_stats()?, mistakes_today: due.take(left_today).count() })
            }
            Query::GetMistakes(GetMistakes { turn }) => {
                let (due, left_today) = due(store)?;
                // Whoever has done the day's set may have another.
                let count = if left_today == 0 { SET } else { left_today };
                Output::GetMistakes(store.mistakes(due, count, turn, zone)?)
            }
            Query::GetSetBefore(GetSetBefore { kind }) => {
                Output::GetSetBefore(store.tries(kind)?.chunks(SET).nth(1).and_then(Form::of))
            }
            Query::GetAchievements(_) => Output::GetAchievements(store.achievements()?),
            Query::GetReplay(GetReplay { number }) => Output::GetReplay(store.disclose(number)?),
            Query::GetReviewedGame(GetReviewedGame { number }) => {
                Output::GetReviewedGame(Summary::judged(&store.record(number)?))
            }
        };
        Ok(Answer { output, damaged })
    }
}
