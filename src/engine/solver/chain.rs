//! Takes the steps that follow from one another, the easiest first, and remembers what each rests on.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::discriminant;

use rustc_hash::FxHashMap;

use super::known::{Known, State};
use super::step::Argument;
use super::{Budget, SolveError, Step};
use crate::engine::rules::Cell;

struct Inference {
    step: Step,
    /// Every earlier one that it rests on, however indirectly, by its place in the chain.
    rests_on: BTreeSet<usize>,
}

/// The steps that could be taken next.
#[derive(Default)]
pub(super) struct Choices {
    /// The inferences that are not made yet, ordered by their effort and then by when they were found.
    waiting: BTreeMap<(usize, usize), Inference>,
    offered: usize,
    /// The steps of the chain from this one on are part of a supposition.
    supposed_from: Option<usize>,
}

pub(super) struct Chain<'a> {
    pub(super) known: Known<'a>,
    pub(super) budget: &'a mut Budget,
    taken: Vec<Inference>,
    /// Which of those settled each cell. A mine that is given, or supposed, has none.
    sources: FxHashMap<Cell, usize>,
}

/// How hard a step is to see. A named pattern is easier than three numbers in turn, and harder than two.
fn effort(step: &Step) -> usize {
    match &step.argument {
        Argument::Single if step.mine => 6,
        Argument::Single | Argument::TooMany | Argument::TooFew => 10,
        Argument::Pair { .. } if step.pattern.as_ref().is_some_and(|pattern| pattern.name.len() > "1-2".len()) => 18,
        Argument::Pair { .. } if step.pattern.is_some() => 20,
        Argument::Pair { .. } | Argument::PairClash { .. } => 25,
        Argument::Count(box_count) | Argument::Miscount(box_count) => 15 + 5 * box_count.boxes.len(),
        // What is only supposed has to be kept in mind.
        Argument::Suppose(inner) => 20 + 2 * inner.iter().map(|step| 5 + effort(step)).sum::<usize>(),
        Argument::Search { .. } => 1000,
    }
}

impl<'a> Chain<'a> {
    pub(super) fn new(known: Known<'a>, budget: &'a mut Budget) -> Self {
        Self { known, budget, taken: Vec::new(), sources: FxHashMap::default() }
    }

    /// Offers what a number gives alone, and with each number that shares a cell with it.
    pub(super) fn examine(&mut self, clue: Cell, choices: &mut Choices) -> Result<(), SolveError> {
        self.budget.spend(3000)?;
        let known = &self.known;
        let mut steps = Vec::from_iter(known.single(clue));
        let partners: BTreeSet<_> =
            known.around(clue, State::Unsettled).flat_map(|cell| known.around(cell, State::Open)).collect();
        for partner in partners.into_iter().filter(|&partner| partner != clue) {
            for (greedy, modest) in [(clue, partner), (partner, clue)] {
                steps.extend([false, true].into_iter().filter_map(|mine| known.pair(greedy, modest, mine)));
            }
        }
        steps.into_iter().try_for_each(|step| self.offer(step, choices))
    }

    fn examine_around(&mut self, cells: &[Cell], choices: &mut Choices) -> Result<(), SolveError> {
        let clues: BTreeSet<_> = cells.iter().flat_map(|&cell| self.known.around(cell, State::Open)).collect();
        clues.into_iter().try_for_each(|clue| self.examine(clue, choices))
    }

    pub(super) fn offer(&mut self, step: Step, choices: &mut Choices) -> Result<(), SolveError> {
        let sources: BTreeSet<_> =
            self.premises(&step).iter().filter_map(|cell| self.sources.get(cell)).copied().collect();
        let rests_on: BTreeSet<_> =
            sources.iter().flat_map(|&source| &self.taken[source].rests_on).chain(&sources).copied().collect();
        self.budget.spend(500 + 100 * rests_on.len())?;

        let weight = |nth: usize| if choices.supposed_from.is_some_and(|first| nth >= first) { 3 } else { 1 };
        let earlier: usize = rests_on.iter().map(|&nth| weight(nth) * effort(&self.taken[nth].step)).sum();
        // Steps that are near each other are easier.
        let clues = rests_on.iter().map(|&nth| &self.taken[nth].step).chain(step.whole()).flat_map(|step| &step.clues);
        let spread = step.settled.first().and_then(|cell| clues.map(|clue| clue.distance(*cell)).max()).unwrap_or(0);
        let whole = earlier + weight(self.taken.len()) * effort(&step) + spread;
        choices.offered += 1;
        choices.waiting.insert((whole, choices.offered), Inference { step, rests_on });
        Ok(())
    }

    /// The settled cells that a step needs.
    fn premises(&self, step: &Step) -> Vec<Cell> {
        let own =
            |clue, state, other: Cell| self.known.around(clue, state).filter(move |&cell| other.distance(cell) > 1);
        let of_pair =
            |greedy, modest| own(greedy, State::Safe, modest).chain(own(modest, State::Mine, greedy)).collect();
        match (&step.argument, &step.clues[..]) {
            (Argument::Suppose(inner), _) => inner.iter().flat_map(|step| self.premises(step)).collect(),
            _ if step.box_count().is_some() => self.known.settled().to_vec(),
            (argument, &[clue]) => {
                let lacks_room = step.mine || *argument == Argument::TooFew;
                self.known.around(clue, State::of(!lacks_room)).collect()
            }
            (_, &[modest, greedy]) if step.mine => of_pair(greedy, modest),
            (_, &[greedy, modest]) => of_pair(greedy, modest),
            _ => Vec::new(),
        }
    }

    /// Takes the easiest of the choices that still holds, and offers what follows from it. One that settles
    /// a `wanted` cell ends the chain as it was offered, since it needs nothing that was settled later.
    pub(super) fn take_next(
        &mut self,
        choices: &mut Choices,
        wanted: &BTreeSet<Cell>,
    ) -> Result<Option<&Step>, SolveError> {
        while let Some((_, Inference { step: offered, rests_on })) = choices.waiting.pop_first() {
            self.budget.spend(500)?;
            if offered.settled.iter().any(|cell| wanted.contains(cell)) {
                self.taken.push(Inference { step: offered, rests_on });
                return Ok(self.taken.last().map(|inference| &inference.step));
            }
            let is_alike = |step: &Step| {
                discriminant(&step.argument) == discriminant(&offered.argument) && step.mine == offered.mine
            };
            let Some(step) = self.known.again(&offered).filter(is_alike) else { continue };
            // What has been settled since may have cut a supposition short or emptied a box, and then it rests on that too.
            if step.inner() != offered.inner() || step.clues != offered.clues {
                self.offer(step, choices)?;
                continue;
            }
            let settled = step.settled.clone();
            self.known.learn(&settled, step.mine);
            self.sources.extend(settled.iter().map(|&cell| (cell, self.taken.len())));
            self.taken.push(Inference { step, rests_on });
            self.examine_around(&settled, choices)?;
            return Ok(self.taken.last().map(|inference| &inference.step));
        }
        Ok(None)
    }

    /// The latest step, after those that it rests on. Within a supposition, only its own are given.
    pub(super) fn steps(&self, choices: &Choices) -> Vec<Step> {
        let Some(last) = self.taken.last() else { return Vec::new() };
        let earlier = last.rests_on.range(choices.supposed_from.unwrap_or(0)..).map(|&nth| &self.taken[nth]);
        earlier.chain([last]).map(|inference| inference.step.clone()).collect()
    }

    /// Lets `work` go on from `mine` on a cell, and then forgets all that came of it.
    pub(super) fn supposing<T>(
        &mut self,
        cell: Cell,
        mine: bool,
        work: impl FnOnce(&mut Self, &mut Choices) -> Result<T, SolveError>,
    ) -> Result<T, SolveError> {
        let (settled, taken) = (self.known.settled().len(), self.taken.len());
        let mut choices = Choices { supposed_from: Some(taken), ..Choices::default() };
        self.known.learn(&[cell], mine);
        let result = self.examine_around(&[cell], &mut choices).and_then(|()| work(self, &mut choices));
        for cell in &self.known.settled()[settled..] {
            self.sources.remove(cell);
        }
        self.known.rewind(settled);
        self.taken.truncate(taken);
        result
    }
}
