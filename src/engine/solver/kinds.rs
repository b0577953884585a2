//! The kinds of reasoning that prove cells safe.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Budget, Counter, Deducer, Fact, Place, Rules, SolveError};
use crate::engine::rules::View;

/// The easiest first. Each takes in those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, const_into_str)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum StepKind {
    /// One number has all its mines, or needs all its cells.
    Basic,
    #[strum(serialize = "1-1")]
    OneOne,
    #[strum(serialize = "1-2")]
    OneTwo,
    /// It takes several numbers together.
    Chain,
    /// The numbers and the total of mines.
    Count,
    /// Nothing proves the cell safe.
    Guess,
}

impl StepKind {
    pub(crate) const PATTERNS: [Self; 4] = [Self::OneOne, Self::OneTwo, Self::Chain, Self::Count];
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
