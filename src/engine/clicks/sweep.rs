//! Decides the candidates one by one, and keeps every plan for the decided ones that could still turn out best.

use super::bits::count;
use super::boundary::{Boundary, Step};
use super::candidate::Candidate;
use crate::engine::cancel::Cancel;
use crate::engine::rules::Cell;

/// How many plans may be kept at a step. The work of a step grows with the square of that number.
pub(super) struct Allowance {
    /// So many may always be kept.
    pub(super) plans: usize,
    /// The work that is in hand for the few steps that need more.
    pub(super) reserve: u64,
}

impl Allowance {
    fn most_plans(&self) -> usize {
        self.plans.max((self.reserve / 8).isqrt() as usize)
    }

    fn spend(&mut self, plans: usize) {
        self.reserve = self.reserve.saturating_sub((plans as u64).pow(2));
    }
}

/// A choice of chords among the decided candidates, as far as the others can tell it from another choice.
#[derive(Clone, Debug, Default)]
struct Plan {
    /// The clicks, less the 3BV. Each chain is charged a click when it begins, which is given back if it joins another.
    cost: i32,
    /// The flagged mines and the unsolved units. Each can make a later chord cheaper by one click.
    assets: u64,
    /// What each chain reaches beyond the boundary.
    chains: Vec<u64>,
    /// The place of its latest chord in the trail.
    latest_chord: Option<usize>,
}

impl Plan {
    fn with_chord(&self, step: &Step, latest_chord: usize) -> Self {
        let mut chains = self.chains.clone();
        let joined = chains.extract_if(.., |chain| *chain & step.entries != 0);
        let chain = joined.fold(step.reach, |chain, other| chain | other);
        chains.push(chain);
        let new_chains = chains.len() as i32 - self.chains.len() as i32;
        Self {
            cost: self.cost + 1 + new_chains + count(step.mines & !self.assets) - count(step.units & self.assets),
            assets: (self.assets | step.mines) & !step.units,
            chains,
            latest_chord: Some(latest_chord),
        }
    }

    fn forget(&mut self, ended: u64) {
        self.assets &= !ended;
        self.chains.iter_mut().for_each(|chain| *chain &= !ended);
        self.chains.retain(|&chain| chain != 0);
    }

    /// Twice the cost, if each thing that could still save a click had an even chance of doing so.
    fn outlook(&self, boundary: &Boundary<'_>) -> i32 {
        let joins: i32 = self.chains.iter().map(|&chain| boundary.most_chains_in(chain)).sum();
        2 * self.cost - count(self.assets) - joins
    }

    /// Whether it ends with no more clicks than `other`, whichever of the later candidates are chorded.
    fn is_as_good_as(&self, other: &Self, boundary: &Boundary<'_>) -> bool {
        let mut lead = other.cost - self.cost - count(other.assets & !self.assets);
        let mut matched = 0_u64;
        for &theirs in &other.chains {
            if lead < 0 {
                return false;
            }
            // Their chain can save a click for each later chain that ours misses, and one more if ours stands in for two.
            let (mut missed, mut stand_in) = (boundary.most_chains_in(theirs), 0);
            for (nth, &ours) in self.chains.iter().enumerate().filter(|&(_, ours)| ours & theirs != 0) {
                let missed_by_this = boundary.most_chains_in(theirs & !ours) + count(matched & 1 << nth);
                if missed_by_this < missed {
                    (missed, stand_in) = (missed_by_this, 1 << nth);
                }
            }
            lead -= missed;
            matched |= stand_in;
        }
        lead >= 0
    }
}

pub(super) struct Choice {
    pub(super) chords: Vec<Cell>,
    /// No plan was dropped for lack of room.
    pub(super) is_best: bool,
}

/// The candidates must come line by line across a band. A sweep that is cancelled gives the best plan so far.
pub(super) fn sweep(candidates: &[Candidate], allowance: &mut Allowance, cancel: &Cancel) -> Choice {
    let mut boundary = Boundary::new(candidates);
    // Each chord of any plan, with the place of the chord before it.
    let mut trail: Vec<(Cell, Option<usize>)> = Vec::new();
    let (mut plans, mut is_best) = (vec![Plan::default()], true);
    for (place, candidate) in candidates.iter().enumerate().take_while(|_| !cancel.is_cancelled()) {
        let step = boundary.pass(place);
        let mut next = Vec::with_capacity(2 * plans.len());
        for mut plan in plans {
            plan.assets |= step.new_units;
            next.push(plan.with_chord(&step, trail.len()));
            trail.push((candidate.cell, plan.latest_chord));
            next.push(plan);
        }
        next.iter_mut().for_each(|plan| plan.forget(step.ended));
        let most = allowance.most_plans();
        plans = promising(next, most, &boundary);
        is_best &= plans.len() < most;
        allowance.spend(plans.len());
    }
    let chords = std::iter::successors(plans[0].latest_chord, |&chord| trail[chord].1).map(|chord| trail[chord].0);
    Choice { chords: chords.collect(), is_best: is_best && !boundary.has_overflowed && !cancel.is_cancelled() }
}

/// Up to `most` of the plans, the best outlook first, without those that an earlier one is as good as.
fn promising(mut plans: Vec<Plan>, most: usize, boundary: &Boundary<'_>) -> Vec<Plan> {
    let reach = |plan: &Plan| plan.chains.iter().map(|&chain| count(chain)).sum::<i32>();
    plans.sort_by_cached_key(|plan| (plan.outlook(boundary), -reach(plan)));
    let mut kept: Vec<Plan> = Vec::new();
    for plan in plans {
        if kept.len() == most {
            break;
        }
        if !kept.iter().any(|earlier| earlier.is_as_good_as(&plan, boundary)) {
            kept.push(plan);
        }
    }
    kept
}
