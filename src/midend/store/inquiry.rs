//! A question about the stored games, answered in steps, since thousands of them may need a review first.

use std::time::SystemTime;

use super::{GameList, Store, StoreError};
use crate::engine::rules::{Pace, Record, Zone};
use crate::engine::training::SET;
use crate::midend::career::{self, Drills, Form, GameEntry, HistoryPage, Summaries, Summary};
use crate::midend::play::{Answer, Progress, Query};

/// So many games are read, reviewed and kept at a time. Keeping them holds up a move for a millisecond or so.
const BATCH: usize = 64;

/// An answer, and the games that had to be left out of it.
pub(crate) struct Findings {
    pub(crate) answer: Answer,
    pub(crate) damaged: Vec<u64>,
}

pub(crate) struct Inquiry {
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

impl Inquiry {
    pub(crate) fn begin(store: &mut Store, query: Query) -> Result<Self, StoreError> {
        let games = match query {
            Query::Watch(_) | Query::Moment(_) | Query::Ladder | Query::SetBefore(_) => GameList::default(),
            _ => store.entries()?,
        };
        let page = match query {
            Query::History { selection, skip, count } => career::page(&games.items, selection, skip, count),
            _ => HistoryPage::default(),
        };
        let needed = match query {
            Query::Progress(scope) => scope.games(&games.items),
            Query::Drills | Query::Mistakes => career::finished(&games.items).into_iter().copied().collect(),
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

    pub(crate) fn answer(self, store: &mut Store, now: SystemTime, zone: Zone) -> Result<Findings, StoreError> {
        let Self { query, games: GameList { items: games, damaged }, needed, page, summaries, .. } = self;
        let due = |store: &mut Store| {
            let schedules = store.schedules()?;
            Ok::<_, StoreError>((
                career::due_mistakes(&needed, &summaries, &schedules, now),
                career::left_today(&schedules, now, zone),
            ))
        };
        let answer = match query {
            Query::Stats => Answer::Stats(career::stats(&games)),
            Query::Progress(_) => Answer::Progress(career::progress(&needed, &summaries, zone)),
            Query::Moment(moment) => Answer::Moment(Summary::judged(&store.record(moment.game)?), moment),
            Query::History { .. } => Answer::History(page.with_flags_from(&summaries)),
            // The review is worth reading without it.
            Query::BestPace(size, mines) => {
                let best = career::best_like(&games, size, mines).and_then(|best| store.record(best.number).ok());
                Answer::BestPace(best.map(|best| Pace::of(&best.without_undone())))
            }
            Query::Drills => {
                let (due, left_today) = due(store)?;
                Answer::Drills(Drills { kinds: store.drill_stats()?, mistakes_today: due.take(left_today).count() })
            }
            // Whoever has done the day's set may have another.
            Query::Mistakes => {
                let (due, left_today) = due(store)?;
                Answer::Mistakes(store.mistakes(due, if left_today == 0 { SET } else { left_today }, zone)?)
            }
            Query::SetBefore(kind) => Answer::SetBefore(store.tries(kind)?.chunks(SET).nth(1).and_then(Form::of)),
            Query::Ladder => Answer::Ladder(store.achievements()?),
            Query::Watch(number) | Query::Continue(number) => Answer::Watch(store.disclose(number)?),
        };
        Ok(Findings { answer, damaged })
    }
}
