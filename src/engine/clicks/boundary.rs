//! The line between the candidates that are decided and those that are not. Each thing that matters on both sides of
//! it has one of 64 slots, so that a set of such things is one word.

use rustc_hash::FxHashMap;

use super::bits::ones;
use super::candidate::Candidate;
use crate::engine::rules::Cell;

const SLOTS: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Thing {
    Mine(Cell),
    Unit(u32),
    /// A candidate, by its place in the sweep.
    Number(usize),
}

/// One candidate as sets of slots.
#[derive(Debug, Default)]
pub(super) struct Step {
    pub(super) mines: u64,
    pub(super) units: u64,
    /// Those of its units that no earlier candidate could solve.
    pub(super) new_units: u64,
    /// The candidate itself and its openings. A chain that reaches any of these is joined by its chord.
    pub(super) entries: u64,
    /// Its openings, and the later candidates that its chord opens in another way.
    pub(super) reach: u64,
    /// The things that no later candidate has to do with.
    pub(super) ended: u64,
}

pub(super) struct Boundary<'a> {
    candidates: &'a [Candidate],
    /// What each candidate has to do with.
    things: Vec<Vec<Thing>>,
    last_needed: FxHashMap<Thing, usize>,
    slots: [Option<Thing>; SLOTS],
    /// For each slot, the others that it is linked to.
    links: [u64; SLOTS],
    /// Something found no free slot and was overlooked, so the sweep proves nothing.
    pub(super) has_overflowed: bool,
}

impl<'a> Boundary<'a> {
    pub(super) fn new(candidates: &'a [Candidate]) -> Self {
        let things: Vec<_> = (0..candidates.len()).map(|place| things_of(candidates, place)).collect();
        let uses =
            things.iter().enumerate().flat_map(|(place, things)| things.iter().map(move |&thing| (thing, place)));
        let last_needed = uses.collect();
        Self { candidates, things, last_needed, slots: [None; SLOTS], links: [0; SLOTS], has_overflowed: false }
    }

    /// Moves past the next candidate.
    pub(super) fn pass(&mut self, place: usize) -> Step {
        let (candidate, mut step) = (&self.candidates[place], Step::default());
        for thing in std::mem::take(&mut self.things[place]) {
            let known = self.slots.iter().position(|&slot| slot == Some(thing));
            let Some(slot) = known.or_else(|| self.take_slot(thing)) else {
                self.has_overflowed = true;
                continue;
            };
            let bit = 1 << slot;
            match thing {
                Thing::Mine(_) => step.mines |= bit,
                Thing::Unit(unit) => {
                    step.units |= bit;
                    if known.is_none() {
                        step.new_units |= bit;
                    }
                    if candidate.openings.contains(&unit) {
                        step.entries |= bit;
                        step.reach |= bit;
                    }
                }
                Thing::Number(other) if other == place => step.entries |= bit,
                Thing::Number(_) => step.reach |= bit,
            }
            if self.last_needed[&thing] == place {
                step.ended |= bit;
            }
        }
        ones(step.ended).for_each(|slot| self.slots[slot] = None);
        step
    }

    /// The most chains that later chords could make among some slots. It may be an overestimate.
    pub(super) fn most_chains_in(&self, mut slots: u64) -> i32 {
        let mut chains = 0;
        while slots != 0 {
            // Slots that are all linked to each other can hold only one chain.
            let mut linked_to_all = slots;
            while linked_to_all != 0 {
                let slot = linked_to_all.trailing_zeros() as usize;
                slots &= !(1 << slot);
                linked_to_all &= self.links[slot];
            }
            chains += 1;
        }
        chains
    }

    fn take_slot(&mut self, thing: Thing) -> Option<usize> {
        let slot = self.slots.iter().position(Option::is_none)?;
        self.links[slot] = 0;
        for other in 0..SLOTS {
            let is_linked = u64::from(self.slots[other].is_some_and(|other| self.are_linked(thing, other)));
            self.links[slot] |= is_linked << other;
            self.links[other] = self.links[other] & !(1 << slot) | is_linked << slot;
        }
        self.slots[slot] = Some(thing);
        Some(slot)
    }

    fn are_linked(&self, one: Thing, other: Thing) -> bool {
        match (one, other) {
            (Thing::Number(one), Thing::Number(other)) => self.candidates[one].is_linked_to(&self.candidates[other]),
            (Thing::Number(number), Thing::Unit(unit)) | (Thing::Unit(unit), Thing::Number(number)) => {
                self.candidates[number].openings.contains(&unit)
            }
            _ => false,
        }
    }
}

fn things_of(candidates: &[Candidate], place: usize) -> Vec<Thing> {
    let candidate = &candidates[place];
    let is_neighbour =
        |other: &Candidate| other.cell.distance(candidate.cell) == 1 && !other.shares_opening_with(candidate);
    // A neighbour lies at most one line across the band further on.
    let later =
        (place..candidates.len()).take(super::WIDEST_SWEEP + 2).filter(|&other| is_neighbour(&candidates[other]));
    let numbers = [place].into_iter().chain(later).map(Thing::Number);
    let mines = candidate.mines.iter().map(|&mine| Thing::Mine(mine));
    numbers.chain(mines).chain(candidate.units.iter().map(|&unit| Thing::Unit(unit))).collect()
}
