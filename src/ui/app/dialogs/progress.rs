//! The page of how the player is coming on, for each kind of board.

use strum::VariantArray;

use super::kinds::KindPages;
use super::{charts, comparison, trend};
use crate::engine::generate::Recipe;
use crate::midend::career::{BoardKind, KindProgress, Measure, Remedy, Scope, Totals};
use crate::midend::message::{Chance, Message};
use crate::midend::play::{Intent, Query, Topic};
use crate::ui::app::Ink;
use crate::ui::app::command::Command;
use crate::ui::app::layout::{Choice, Column, Ui};

/// How many of the latest games may be chosen.
const SPANS: [usize; 3] = [usize::MAX, 1000, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui::app) struct ProgressView {
    last: usize,
    tab: Tab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tab {
    Trend(Measure),
    Habits,
    Comparison,
}

#[derive(Debug)]
pub(in crate::ui::app) struct ProgressPage {
    playing: BoardKind,
    view: ProgressView,
    kinds: KindPages<KindProgress>,
}

impl ProgressPage {
    pub(super) fn new(playing: Recipe) -> Self {
        let view = ProgressView { last: SPANS[0], tab: Tab::Trend(Measure::Time) };
        Self { playing: BoardKind::of(playing), view, kinds: KindPages::waiting() }
    }

    /// Keeps its order and its kind, or opens at the most played kind of the board in hand, imported or not.
    pub(super) fn fill(&mut self, mut kinds: Vec<KindProgress>) {
        kinds.sort_by_cached_key(|new| self.kinds.pages().iter().position(|old| old.kind == new.kind));
        let shown = self.kinds.shown().map(|progress| progress.kind);
        let is_in_hand = |kind: BoardKind| kind.dimensions == self.playing.dimensions;
        self.kinds = KindPages::new(kinds, |progress| (Some(progress.kind) == shown, is_in_hand(progress.kind)));
    }

    pub(super) fn turn(&mut self, by: isize) {
        self.kinds.turn(by);
    }

    /// Gives the question for other games, if they are wanted.
    pub(super) fn change(&mut self, view: ProgressView) -> Option<Query> {
        let before = std::mem::replace(&mut self.view, view);
        (before.last != view.last).then_some(Query::Progress(Scope { last: view.last, ..Scope::ALL }))
    }

    pub(super) fn show(&self, ui: &mut Ui, waiting: Option<&Message>) {
        let show_kind = |column: &mut Column<'_>, progress: &KindProgress| show_kind(column, progress, self.view);
        self.kinds.show(ui, Message::ProgressTitle, waiting, |progress| progress.kind, show_kind);
    }
}

fn show_kind(column: &mut Column<'_>, progress: &KindProgress, view: ProgressView) {
    column.caption(&progress.all.message(), Ink::Print);
    column.gap();
    let span = |last| {
        (
            if last == usize::MAX { Message::AllGames } else { Message::LastGames { games: last } },
            ProgressView { last, ..view },
        )
    };
    tabs(column, SPANS.map(span), view);
    column.y += 4;
    let trends = Measure::VARIANTS.iter().map(|&measure| (measure.name(), Tab::Trend(measure)));
    let all = trends.chain([(Message::TabHabits, Tab::Habits), (Message::TabCompare, Tab::Comparison)]);
    tabs(column, all.map(|(name, tab)| (name, ProgressView { tab, ..view })), view);
    column.gap();
    match view.tab {
        Tab::Trend(measure) => trend::show(column, &progress.months, measure),
        Tab::Habits => habits(column, &progress.all),
        Tab::Comparison => comparison::show(column, progress),
    }
    column.gap();
    column.caption(&progress.advice.message, Ink::Alert);
    column.buttons(&[offer(progress.advice.remedy)]);
}

fn tabs(column: &mut Column<'_>, views: impl IntoIterator<Item = (Message, ProgressView)>, chosen: ProgressView) {
    let choices: Vec<_> = views.into_iter().map(|(label, view)| (label, Command::Show(view))).collect();
    column.tabs(&choices, Some(Command::Show(chosen)));
}

fn offer(remedy: Remedy) -> Choice {
    let (label, intent) = match remedy {
        Remedy::Mistakes => (Message::PractiseMistakes, Intent::Practise(Topic::Mistakes)),
        Remedy::Drills(kind) => {
            let name = kind.map_or(Message::AllKinds, Message::step_kind);
            (Message::StartDrill { kind: name.into() }, Intent::Practise(Topic::Drills(kind)))
        }
        Remedy::Watch(moment) => (Message::ShowMoment, Intent::WatchMoment(moment)),
    };
    (label, intent.into())
}

fn habits(column: &mut Column<'_>, all: &Totals) {
    let how_lost = |column: &mut Column<'_>| {
        let counted = |(way, games): (Message, usize)| (Message::LostGames { way: way.into(), games }, games as u64);
        let losses: Vec<_> = all.ways_of_losing().into_iter().map(counted).collect();
        if !losses.is_empty() {
            charts::bars(column, &Message::HowLost, &losses, (all.games - all.wins) as u64);
            column.gap();
        }
        column.paragraph(&Message::WastedShare { share: Chance(all.wasted_share()) }, Ink::Print);
    };
    column.beside(charts::NARROWEST, |column| charts::time_bars(column, &all.time_spent), how_lost);
    column.gap();
    column.paragraph(&Message::ReachKey, Ink::Print);
}
