//! Drops the candidates that are never needed, which on Expert is half of them.
//!
//! A candidate is not needed if, whichever of its neighbours are chorded, its own chord can be left out or moved to
//! another candidate nearby at no cost.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::bits::{bits_where, count, ones};
use super::candidate::Candidate;
use crate::engine::rules::{Cell, Size};

/// What is left keeps its order.
pub(super) fn thinned(candidates: Vec<Candidate>, size: Size) -> Vec<Candidate> {
    let mut kept: FxHashMap<_, _> = candidates.into_iter().enumerate().map(|entry| (entry.1.cell, entry)).collect();
    let mut unchecked: BTreeSet<_> = kept.keys().copied().collect();
    while let Some(cell) = unchecked.pop_first() {
        let candidate = &kept[&cell].1;
        let block = candidate.mines.iter().chain([&cell]).flat_map(|&centre| size.neighbours(centre));
        let nearby: BTreeSet<_> = block.filter(|&near| near != cell && kept.contains_key(&near)).collect();
        let others: Vec<_> = nearby.iter().map(|near| &kept[near].1).collect();
        if Surroundings::of(candidate, &others).can_do_without_it() {
            kept.remove(&cell);
            // Those nearby now have fewer cases to answer for.
            unchecked.extend(nearby);
        }
    }
    let in_order: BTreeMap<_, _> = kept.into_values().collect();
    in_order.into_values().collect()
}

/// A chord, as it bears on the candidate in question. Each field is a set, with a bit for each member.
#[derive(Clone, Copy, Default)]
struct Chord {
    /// The mines that it needs, by their places around the candidate.
    mines: u64,
    /// Those of the candidate's units that it solves.
    units: u64,
    /// Those of the candidate's neighbours that it is linked to.
    links: u64,
}

impl Chord {
    fn and(self, other: Self) -> Self {
        Self { mines: self.mines | other.mines, units: self.units | other.units, links: self.links | other.links }
    }
}

struct Surroundings {
    own: Chord,
    neighbours: Vec<Chord>,
    /// The neighbours, and the other candidates that share a mine with it.
    replacements: Vec<Chord>,
    /// The mines that the candidates further off need. Those may be chorded, so these flags are never sure to be saved.
    shared_mines: u64,
}

impl Surroundings {
    fn of(candidate: &Candidate, others: &[&Candidate]) -> Self {
        let (neighbours, further): (Vec<&Candidate>, Vec<_>) =
            others.iter().partition(|other| other.cell.distance(candidate.cell) == 1);
        // No mine of theirs is more than three cells away, so a square of seven by seven has a bit for each.
        let place = |mine: &Cell| (mine.x + 3 - candidate.cell.x) * 7 + (mine.y + 3 - candidate.cell.y);
        let chord = |other: &&Candidate| Chord {
            mines: other.mines.iter().fold(0, |mines, mine| mines | 1 << place(mine)),
            units: bits_where(&candidate.units, |unit| other.units.contains(unit)),
            links: bits_where(&neighbours, |neighbour| neighbour.is_linked_to(other)),
        };
        Self {
            own: chord(&candidate),
            neighbours: neighbours.iter().map(chord).collect(),
            replacements: others.iter().map(chord).collect(),
            shared_mines: further.iter().map(chord).fold(Chord::default(), Chord::and).mines,
        }
    }

    fn can_do_without_it(&self) -> bool {
        (0..1 << self.neighbours.len()).all(|chorded| {
            let (together, chains) = (self.together(chorded), self.chains(chorded));
            // Without the candidate two clicks are saved: its chord, and the one that began its chain.
            let is_no_worse = |chords: Chord, further_clicks: i32| {
                let new_flags = count(chords.mines & !together.mines & !self.own.mines);
                let saved_flags = count(self.own.mines & !chords.mines & !self.shared_mines);
                further_clicks + new_flags + count(self.own.units & !chords.units) <= 2 + saved_flags
            };
            is_no_worse(together, chains.len() as i32)
                || self.replacements.iter().any(|&replacement| {
                    let cut_off = chains.iter().filter(|&chain| chain & replacement.links == 0).count();
                    is_no_worse(together.and(replacement), 2 + cut_off as i32)
                })
        })
    }

    fn together(&self, chorded: u64) -> Chord {
        ones(chorded).map(|index| self.neighbours[index]).fold(Chord::default(), Chord::and)
    }

    /// The chains that some of the neighbours make among themselves.
    fn chains(&self, chorded: u64) -> Vec<u64> {
        let mut chains: Vec<u64> = Vec::new();
        for index in ones(chorded) {
            let linked = chains.extract_if(.., |chain| *chain & self.neighbours[index].links != 0);
            let joined = linked.fold(1 << index, |joined, chain| joined | chain);
            chains.push(joined);
        }
        chains
    }
}
