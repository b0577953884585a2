//! What many games add up to: how they are lost, where the time goes, and what would gain most.

use std::collections::BTreeMap;
use std::time::SystemTime;

use super::{BoardKind, Entry, Summaries, Summary, finished};
use crate::message::{Chance, Message};
use crate::rules::{Millis, Status};
use crate::solver::{LossKind, Spent, StepKind, TimeSpent};

/// The finished games on one kind of board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Progress {
    pub(crate) kind: BoardKind,
    pub(crate) games: usize,
    pub(crate) wins: usize,
    pub(crate) losses: BTreeMap<LossKind, usize>,
    pub(crate) time_spent: TimeSpent,
    pub(crate) clicks: usize,
    pub(crate) wasted_clicks: usize,
    /// The ranked wins, oldest first.
    pub(crate) times: Vec<(SystemTime, Millis)>,
}

impl Progress {
    pub(crate) fn new(kind: BoardKind) -> Self {
        Self {
            kind,
            games: 0,
            wins: 0,
            losses: BTreeMap::new(),
            time_spent: TimeSpent::default(),
            clicks: 0,
            wasted_clicks: 0,
            times: Vec::new(),
        }
    }

    /// Takes the games oldest first.
    pub(crate) fn add(&mut self, entry: &Entry, summary: &Summary) {
        self.games += 1;
        if entry.standing.result() == Status::Won {
            self.wins += 1;
        } else {
            let loss = summary.loss().unwrap_or(LossKind::Unknown);
            *self.losses.entry(loss).or_default() += 1;
        }
        self.time_spent.add(&summary.time_spent);
        self.clicks = self.clicks.saturating_add(summary.clicks);
        self.wasted_clicks = self.wasted_clicks.saturating_add(summary.wasted_clicks);
        if entry.standing.is_ranked() {
            self.times.push((entry.ended, entry.time));
        }
    }

    /// What would gain most. Winning comes before speed, for as long as mistakes lose more games than are won.
    pub(crate) fn advice(&self) -> Message {
        let lost_to = |kind| self.losses.get(&kind).copied().unwrap_or(0);
        let (misreads, needless) = (lost_to(LossKind::Misread), lost_to(LossKind::NeedlessGuess));
        let share = |games: usize| Chance(games as f64 / self.games as f64);
        match (misreads + needless > self.wins, misreads >= needless) {
            (true, true) => Message::AdviceMisreads { share: share(misreads) },
            (true, false) => Message::AdviceNeedless { share: share(needless) },
            (false, _) => self.advice_on_speed(),
        }
    }

    /// Each habit is charged the time that it takes beyond as many plain steps.
    fn advice_on_speed(&self) -> Message {
        let (spent, total) = (&self.time_spent, self.time_spent.total() as f64);
        if spent.plain.time_ms == 0 {
            return Message::AdviceNone;
        }
        let plain_step = spent.plain.time_ms as f64 / spent.plain.count.max(1) as f64;
        let beyond = |spent: Spent| (spent.time_ms as f64 - spent.count as f64 * plain_step) / total;
        let patterns: f64 = [StepKind::OneOne, StepKind::OneTwo, StepKind::Chain, StepKind::Count]
            .map(|kind| beyond(spent.on(kind)))
            .iter()
            .sum();
        let guesses = beyond(spent.on(StepKind::Guess));
        // A wasted click is taken to cost half as long as an average one, since the hand is there already.
        let wasted = 0.5 * self.wasted_clicks as f64 / self.clicks.max(1) as f64;
        let habits = [
            (beyond(spent.jumps), Message::AdviceJumps { share: Chance(beyond(spent.jumps)) }),
            (patterns, Message::AdvicePatterns { share: Chance(patterns) }),
            (guesses, Message::AdviceGuesses { share: Chance(guesses) }),
            (wasted, Message::AdviceWasted { share: Chance(2.0 * wasted) }),
        ];
        let worst = habits.into_iter().filter(|(cost, _)| *cost >= 0.01).max_by(|a, b| a.0.total_cmp(&b.0));
        worst.map_or(Message::AdviceNone, |(_, advice)| advice)
    }
}

/// The `last` finished games of each kind of board, oldest first within each.
pub(crate) fn latest_of_each_kind(games: &[Entry], last: usize) -> Vec<Entry> {
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for entry in finished(games) {
        kinds.entry(entry.kind).or_default().push(entry);
    }
    kinds.values().flat_map(|entries| &entries[entries.len().saturating_sub(last)..]).copied().collect()
}

/// Each kind of board over its `last` finished games, the most played first.
pub(crate) fn progress(games: &[Entry], summaries: &Summaries, last: usize) -> Vec<Progress> {
    let mut kinds = BTreeMap::new();
    for entry in latest_of_each_kind(games, last) {
        if let Some(summary) = summaries.get(&entry.number) {
            kinds.entry(entry.kind).or_insert_with(|| Progress::new(entry.kind)).add(&entry, summary);
        }
    }
    let mut kinds: Vec<_> = kinds.into_values().collect();
    kinds.sort_by_key(|progress| std::cmp::Reverse(progress.games));
    kinds
}
