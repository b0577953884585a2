//! What would gain a player most, and where to begin with it.

use super::Tally;
use super::totals::{Finished, Totals};
use crate::engine::solver::{Example, Habit, LossKind, Reach, Spent, StepKind};
use crate::engine::sorting::SharedSort;
use crate::midend::message::{Chance, Message};

/// A habit is shown by an example from one of so many of the latest games.
const FRESH_IN_MIND: usize = 20;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Advice {
    pub(crate) message: Message,
    pub(crate) remedy: Remedy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Remedy {
    Mistakes,
    /// `None` takes the kinds in turn.
    Drills(Option<StepKind>),
    Watch(Moment),
}

/// A move of a stored game that shows a habit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Moment {
    pub(crate) game: u64,
    pub(crate) habit: Habit,
    pub(crate) example: Example,
}

impl Advice {
    /// Winning comes before speed, for as long as mistakes lose more games than are won. `games` are oldest first.
    pub(super) fn of(totals: &Totals, games: &[Finished<'_>]) -> Self {
        let (misreads, needless) = (totals.lost_to(LossKind::Misread), totals.lost_to(LossKind::NeedlessGuess));
        let Tally { games: all, wins, archived } = totals.tally();
        let share = |games: usize| Chance(games as f64 / (all - archived) as f64);
        let message = match (misreads + needless > wins - archived, misreads >= needless) {
            (true, true) => Message::AdviceMisreads { share: share(misreads) },
            (true, false) => Message::AdviceNeedless { share: share(needless) },
            (false, _) => return Self::on_speed(totals, games),
        };
        Self { message, remedy: Remedy::Mistakes }
    }

    /// Each habit is charged the time that it takes beyond as many basic steps that are no jumps. A habit of which
    /// there is no example is not blamed.
    fn on_speed(totals: &Totals, games: &[Finished<'_>]) -> Self {
        let none = Self { message: Message::AdviceNone, remedy: Remedy::Drills(None) };
        let spent = &totals.time_spent;
        let plain = spent.on_basic(Reach::Beside).and(spent.on_basic(Reach::Near));
        let Some(plain_step) = plain.each().filter(|&each| each > 0.0) else { return none };
        let beyond = |part: Spent| (part.time_ms as f64 - part.count as f64 * plain_step) / spent.total() as f64;
        let [jumps, patterns, guesses] =
            [spent.needless_jumps, spent.on_patterns(), spent.needless_guesses].map(beyond);
        let dearest =
            StepKind::PATTERNS.into_iter().max_by(|&a, &b| beyond(spent.on(a)).total_cmp(&beyond(spent.on(b))));
        let kind = dearest.map_or(Message::AllKinds, Message::step_kind).into();
        let watch = |habit| typical_moment(games, habit).map(Remedy::Watch);
        let (wasted, spare) = (totals.wasted_share(), totals.spare_clicks as f64 / totals.clicks.max(1) as f64);
        let habits = [
            (jumps, Message::AdviceJumps { share: Chance(jumps) }, watch(Habit::Jumping)),
            (patterns, Message::AdvicePatterns { share: Chance(patterns), kind }, Some(Remedy::Drills(dearest))),
            (guesses, Message::AdviceGuesses { share: Chance(guesses) }, watch(Habit::Guessing)),
            // A wasted click is taken to cost half as long as an average one, since the hand is there already.
            (wasted / 2.0, Message::AdviceWasted { share: Chance(wasted) }, watch(Habit::WastingClicks)),
            (spare, Message::AdviceChords { share: Chance(spare) }, watch(Habit::ClickingMore)),
        ];
        let shown =
            habits.into_iter().filter_map(|(cost, message, remedy)| Some((cost, Self { message, remedy: remedy? })));
        let worst = shown.filter(|(cost, _)| *cost >= 0.01).max_by(|a, b| a.0.total_cmp(&b.0));
        worst.map_or(none, |(_, advice)| advice)
    }
}

/// From a win if there is one, and neither the worst nor the best, which might be a pause or a fluke.
fn typical_moment(games: &[Finished<'_>], habit: Habit) -> Option<Moment> {
    let moment = |game: &Finished<'_>| {
        Some(Moment { game: game.entry.number, habit, example: game.summary.examples.of(habit)? })
    };
    let has_win = games.iter().any(|game| game.is_won());
    let latest = games.iter().rev().filter(|game| game.is_won() == has_win);
    let mut moments: Vec<_> = latest.filter_map(moment).take(FRESH_IN_MIND).collect();
    moments.order_by_key(|moment| moment.example.cost);
    moments.get(moments.len() / 2).copied()
}
