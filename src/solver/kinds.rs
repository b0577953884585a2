//! The kinds of reasoning that prove cells safe, and the time that a game spends on each.

use serde::{Deserialize, Serialize};

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Budget, Counter, Deducer, Fact, Place, Rules, SolveError};
use crate::rules::{Cell, Millis, View};

/// A move so far from the one before is a jump.
const JUMP: usize = 4;

/// The easiest first. Each takes in those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, const_into_str)]
pub(crate) enum StepKind {
    /// One number has all its mines, or needs all its cells.
    Basic,
    #[strum(serialize = "1-1")]
    OneOne,
    #[strum(serialize = "1-2")]
    OneTwo,
    /// The numbers together.
    Chain,
    /// The numbers and the total of mines.
    Count,
    /// Nothing proves it.
    Guess,
}

/// The easiest kind that proves enough, short of the total, where `known` has used only single numbers.
/// `is_enough` is asked of what each kind knows in turn.
pub(super) fn easiest(
    known: &Deducer,
    is_enough: impl Fn(&Deducer) -> bool,
    budget: &mut Budget,
) -> Result<StepKind, SolveError> {
    budget.spend(3 * known.places())?;
    let mut reasoned = known.clone();
    for (kind, rules) in
        [(StepKind::Basic, Rules::Single), (StepKind::OneOne, Rules::Subset), (StepKind::OneTwo, Rules::Pair)]
    {
        reasoned.restore(known);
        reasoned.settle(rules)?;
        if is_enough(&reasoned) {
            return Ok(kind);
        }
    }
    Ok(StepKind::Chain)
}

/// Whether the numbers alone prove enough.
pub(super) fn is_chain(
    known: &Deducer,
    is_enough: impl Fn(&Deducer) -> bool,
    budget: &mut Budget,
) -> Result<bool, SolveError> {
    let mut reasoned = known.clone();
    for place in Counter::default().safe_without_total(&mut reasoned, budget)? {
        reasoned.learn(place, false);
    }
    Ok(is_enough(&reasoned))
}

/// The easiest kind that proves any cell of a position safe, flags aside, given that one does.
pub(crate) fn easiest_in(view: &View, budget: &mut Budget) -> Result<StepKind, SolveError> {
    let any_is_safe = |reasoned: &Deducer| reasoned.safe_places().next().is_some();
    let mut known = Deducer::of(view);
    known.settle(Rules::Single)?;
    match easiest(&known, any_is_safe, budget)? {
        StepKind::Chain if !is_chain(&known, any_is_safe, budget)? => Ok(StepKind::Count),
        kind => Ok(kind),
    }
}

/// The kind of a step whose `cells` are provably safe. The player's right `flags` count as known mines.
pub(super) fn of_step(
    known: &Deducer,
    flags: &[Place],
    cells: &[Place],
    budget: &mut Budget,
) -> Result<StepKind, SolveError> {
    let are_safe = |reasoned: &Deducer| cells.iter().all(|&cell| reasoned.fact(cell) == Fact::Safe);
    if are_safe(known) {
        return Ok(StepKind::Basic);
    }
    budget.spend(known.places())?;
    let mut with_flags = known.clone();
    for &flag in flags.iter().filter(|&&flag| known.fact(flag) == Fact::Unknown) {
        with_flags.learn(flag, true);
    }
    match easiest(&with_flags, are_safe, budget)? {
        StepKind::Chain if !is_chain(known, are_safe, budget)? => Ok(StepKind::Count),
        kind => Ok(kind),
    }
}

/// A move that opened cells, the first aside. Its time runs from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimedStep {
    pub(crate) length: Millis,
    pub(crate) kind: StepKind,
    pub(crate) is_jump: bool,
}

impl TimedStep {
    pub(super) fn new(kind: StepKind, (from, then): (Cell, Millis), (to, now): (Cell, Millis)) -> Self {
        Self { length: now - then, kind, is_jump: from.distance(to) >= JUMP }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Spent {
    pub(crate) count: usize,
    pub(crate) time_ms: Millis,
}

impl Spent {
    fn add(&mut self, other: Self) {
        self.count = self.count.saturating_add(other.count);
        self.time_ms = self.time_ms.saturating_add(other.time_ms);
    }
}

/// Where the time of a game, or of many, went. This is part of the stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TimeSpent {
    kinds: [Spent; StepKind::VARIANTS.len()],
    /// These are among the kinds too.
    pub(crate) jumps: Spent,
    /// The basic steps that were no jumps, which show how fast the player can be.
    pub(crate) plain: Spent,
}

impl TimeSpent {
    pub(super) fn note(&mut self, step: TimedStep) {
        let spent = Spent { count: 1, time_ms: step.length };
        self.kinds[step.kind as usize].add(spent);
        if step.is_jump {
            self.jumps.add(spent);
        } else if step.kind == StepKind::Basic {
            self.plain.add(spent);
        }
    }

    pub(crate) fn add(&mut self, other: &Self) {
        for (own, &other) in self.kinds.iter_mut().zip(&other.kinds) {
            own.add(other);
        }
        self.jumps.add(other.jumps);
        self.plain.add(other.plain);
    }

    pub(crate) fn on(&self, kind: StepKind) -> Spent {
        self.kinds[kind as usize]
    }

    /// Each kind that occurs.
    pub(crate) fn by_kind(&self) -> impl Iterator<Item = (StepKind, Spent)> {
        StepKind::VARIANTS.iter().map(|&kind| (kind, self.on(kind))).filter(|(_, spent)| spent.count > 0)
    }

    pub(crate) fn total(&self) -> Millis {
        self.kinds.iter().fold(0, |total, spent| total.saturating_add(spent.time_ms))
    }
}
