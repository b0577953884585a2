//! The list of past games: its order, its selections and its pages.

use std::collections::BTreeMap;

use super::{BoardKind, Entry, Summaries};
use crate::rules::{Millis, Source, Status};

/// Which games the history lists, and in what order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Selection {
    pub(crate) kind: Option<BoardKind>,
    pub(crate) shown: Shown,
    /// The fastest wins first, and not the newest games.
    pub(crate) by_time: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shown {
    /// All but the starts that were abandoned.
    #[default]
    Played,
    Won,
    Lost,
    Unfinished,
}

impl Selection {
    /// A game that was left as soon as this is an abandoned start.
    const ABANDONED: Millis = 10_000;

    pub(crate) fn holds(self, entry: &Entry) -> bool {
        let result = entry.standing.result();
        let is_shown = match self.shown {
            Shown::Played => result.is_over() || entry.time >= Self::ABANDONED,
            Shown::Won => result == Status::Won,
            Shown::Lost => result == Status::Lost,
            Shown::Unfinished => !result.is_over(),
        };
        is_shown && self.kind.is_none_or(|kind| kind == entry.kind)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct HistoryPage {
    /// Each with whether it was won without a flag.
    pub(crate) entries: Vec<(Entry, bool)>,
    /// How many games the selection has.
    pub(crate) total: usize,
    /// Every kind of board in the history, the most played first.
    pub(crate) kinds: Vec<BoardKind>,
}

/// Oldest first. Played games are in the order in which they began, and imported ones go between them by date.
pub(crate) fn history(games: &[Entry]) -> Vec<Entry> {
    let (mut played, mut imported): (Vec<Entry>, Vec<Entry>) =
        games.iter().partition(|entry| entry.kind.source == Source::Played);
    // That is the order of their numbers, unless a backup has brought some.
    played.sort_by_key(|entry| entry.started);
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

/// `count` games of a selection, after skipping some.
pub(crate) fn page(games: &[Entry], selection: Selection, skip: usize, count: usize) -> HistoryPage {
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
    pub(crate) fn wins(&self) -> Vec<Entry> {
        self.entries.iter().map(|&(entry, _)| entry).filter(|entry| entry.standing.result() == Status::Won).collect()
    }

    /// Marks the games that were won without a flag, given the summaries of its wins.
    pub(crate) fn with_flags_from(mut self, wins: &Summaries) -> Self {
        for (entry, no_flags) in &mut self.entries {
            *no_flags = wins.get(&entry.number).is_some_and(|win| win.no_flags);
        }
        self
    }
}
