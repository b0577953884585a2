//! The unknown cells beside numbers, grouped and put in an order that is cheap to count in.

use std::ops::Range;

use super::places::{TOUCHING, each_bit};
use super::{Deducer, Place, SolveError};

/// The numbers that a sweep can hold half decided: four bits each in a `u128`.
const SLOTS: u32 = 32;

/// A list of up to eight, the most that a cell has neighbours.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Few {
    items: [u32; 8],
    len: u8,
}

impl Few {
    fn push(&mut self, item: usize) {
        self.items[usize::from(self.len)] = item as u32;
        self.len += 1;
    }

    pub(super) fn len(&self) -> usize {
        usize::from(self.len)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.items[..self.len()].iter().map(|&item| item as usize)
    }
}

/// Cells that touch the very same numbers, and so are interchangeable.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Group {
    pub(super) places: Few,
    clues: Few,
    /// The group's clues as bits, each of which stands for a place within reach of its first clue.
    in_reach: u32,
    ordered: bool,
}

#[derive(Clone, Copy, Debug)]
struct Clue {
    place: Place,
    need: u8,
    groups: Few,
    cells_left: u8,
    groups_left: u8,
    /// Where its remaining need lies in a state, once the sweep has reached it.
    shift: Option<u8>,
}

/// A number that touches the group of a stage.
#[derive(Clone, Copy, Debug)]
pub(super) struct Touch {
    pub(super) shift: u8,
    /// How many of the clue's cells are still undecided after this stage.
    pub(super) room: u8,
}

/// One step of the sweep: deciding how many mines a group holds.
#[derive(Clone, Debug)]
pub(super) struct Stage {
    pub(super) group: usize,
    /// The full needs of the numbers that begin here, each in its slot.
    pub(super) begun: u128,
    /// What one mine takes off a state.
    pub(super) per_mine: u128,
    pub(super) touches: Range<usize>,
    /// A number to blame if nothing fits.
    pub(super) clue: Place,
}

#[derive(Debug, Default)]
pub(crate) struct Frontier {
    pub(super) groups: Vec<Group>,
    pub(super) stages: Vec<Stage>,
    pub(super) touches: Vec<Touch>,
    /// Runs of stages that share no number with each other.
    pub(crate) parts: Vec<Range<usize>>,
    /// How many unknown cells touch no number.
    pub(super) interior: usize,
    clues: Vec<Clue>,
    /// For the places of clues and of grouped cells, one more than their index; else 0.
    index: Vec<u32>,
    begun: Vec<usize>,
}

impl Frontier {
    /// Reads a deducer whose single numbers have settled.
    pub(super) fn read(&mut self, deducer: &mut Deducer) -> Result<(), SolveError> {
        self.clear(deducer.places());
        let clues = deducer.clues();
        // Enough for most positions, so that a new frontier does not grow by many small steps.
        self.clues.reserve(clues.len());
        self.groups.reserve(2 * clues.len());
        self.stages.reserve(2 * clues.len());
        self.touches.reserve(4 * clues.len());
        for &place in clues {
            self.clues.push(Clue {
                place,
                need: 0,
                groups: Few::default(),
                cells_left: 0,
                groups_left: 0,
                shift: None,
            });
            self.index[place] = self.clues.len() as u32;
        }
        self.interior = deducer.unknown();
        for clue in 0..self.clues.len() {
            self.group_around(deducer, clue);
        }
        self.order()
    }

    /// The group of an unknown cell, or `None` in the interior.
    pub(super) fn group_of(&self, place: Place) -> Option<usize> {
        (self.index[place] as usize).checked_sub(1)
    }

    /// For the place of each unknown cell: one more than its group, or 0 in the interior.
    pub(super) fn indices(&self) -> &[u32] {
        &self.index
    }

    /// How many cells a covered cell's group has; 0 off the frontier.
    pub(super) fn alike(&self, place: Place) -> usize {
        self.group_of(place).map_or(0, |group| self.groups[group].places.len())
    }

    /// The unknown cells that touch no number.
    pub(crate) fn interior_places(&self, deducer: &Deducer) -> impl Iterator<Item = Place> {
        deducer.unknown_places().filter(|&place| self.group_of(place).is_none())
    }

    /// The cells of a part, in the order of the sweep.
    pub(crate) fn places(&self, part: Range<usize>) -> impl Iterator<Item = Place> {
        self.stages[part].iter().flat_map(|stage| self.groups[stage.group].places.iter())
    }

    fn clear(&mut self, places: usize) {
        for clue in self.clues.drain(..) {
            self.index[clue.place] = 0;
        }
        for group in self.groups.drain(..) {
            for place in group.places.iter() {
                self.index[place] = 0;
            }
        }
        self.index.resize(places, 0);
        self.stages.clear();
        self.touches.clear();
        self.parts.clear();
        self.begun.clear();
    }

    /// Groups the cells of a clue that no earlier clue touches.
    fn group_around(&mut self, deducer: &Deducer, clue: usize) {
        let middle = self.clues[clue].place;
        let (cells, open) = (deducer.unknown_around(middle), deducer.open_in_reach(middle));
        self.clues[clue].need = deducer.need(middle) as u8;
        self.clues[clue].cells_left = cells.len() as u8;
        let first_new = self.groups.len();
        for (bit, place) in each_bit(cells.mask.into()).zip(cells) {
            if self.index[place] != 0 {
                continue;
            }
            let in_reach = open & TOUCHING[bit];
            let alike = self.groups[first_new..].iter().position(|group| group.in_reach == in_reach);
            let group = alike.map_or(self.groups.len(), |nth| first_new + nth);
            if alike.is_none() {
                self.groups.push(Group { in_reach, ..Group::default() });
                for bit in each_bit(in_reach) {
                    let touched = self.index[deducer.in_reach(middle, bit)] as usize - 1;
                    self.groups[group].clues.push(touched);
                    self.clues[touched].groups.push(group);
                    self.clues[touched].groups_left += 1;
                }
            }
            self.groups[group].places.push(place);
            self.index[place] = group as u32 + 1;
            self.interior -= 1;
        }
    }

    /// Always finishes the begun number with the fewest groups left, which keeps few half decided.
    fn order(&mut self) -> Result<(), SolveError> {
        for first in 0..self.clues.len() {
            let (start, mut slots) = (self.stages.len(), 0);
            let mut next = Some(first).filter(|&clue| self.clues[clue].groups_left > 0);
            while let Some(clue) = next {
                let Clue { groups, place, .. } = self.clues[clue];
                for group in groups.iter() {
                    if !std::mem::replace(&mut self.groups[group].ordered, true) {
                        self.add_stage(group, place, &mut slots)?;
                    }
                }
                self.begun.retain(|&clue| self.clues[clue].groups_left > 0);
                next = self.begun.iter().copied().min_by_key(|&clue| self.clues[clue].groups_left);
            }
            if start < self.stages.len() {
                self.parts.push(start..self.stages.len());
            }
        }
        Ok(())
    }

    fn add_stage(&mut self, group: usize, blame: Place, slots: &mut u32) -> Result<(), SolveError> {
        let Group { places, clues, .. } = &self.groups[group];
        let (first, mut begun, mut per_mine, mut freed) = (self.touches.len(), 0, 0, 0);
        for index in clues.iter() {
            let clue = &mut self.clues[index];
            let shift = match clue.shift {
                Some(shift) => shift,
                None if slots.trailing_ones() == SLOTS => return Err(SolveError::OverBudget),
                None => {
                    let slot = slots.trailing_ones() as u8;
                    *slots |= 1 << slot;
                    begun |= u128::from(clue.need) << (4 * slot);
                    self.begun.push(index);
                    *clue.shift.insert(4 * slot)
                }
            };
            clue.cells_left -= places.len;
            clue.groups_left -= 1;
            freed |= u32::from(clue.groups_left == 0) << (shift / 4);
            per_mine |= 1 << shift;
            self.touches.push(Touch { shift, room: clue.cells_left });
        }
        *slots &= !freed;
        self.stages.push(Stage { group, begun, per_mine, touches: first..self.touches.len(), clue: blame });
        Ok(())
    }
}
