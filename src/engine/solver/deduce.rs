//! What follows from one number, or from two, kept up to date as cells open.

use super::SolveError;
use super::places::{AROUND, BEYOND, MARGIN, Neighbours, Place, REACH, TOUCHING_ANY, each_bit, ones};
use crate::engine::rules::{Cell, Game, Size, Tile, View};

/// Each has a bit of its own, so that eight in a row can be tested at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Fact {
    Unknown = 1,
    Mine = 2,
    /// No mine, and no number to go by.
    Safe = 4,
    Open = 8,
    OffBoard = 16,
}

/// How many numbers a deduction may use at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rules {
    Single,
    /// Two that need as many mines, where the cells of one lie among those of the other.
    Subset,
    Pair,
}

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
struct Notes {
    /// Whether the cell is a number that is not yet in the queue of single numbers to look at.
    is_at_rest: bool,
    in_pairs: bool,
    in_clues: bool,
    is_lone_mine: bool,
}

#[derive(Clone, Debug)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Deducer {
    stride: usize,
    /// These four have an entry for each place. Kept apart, they can be worked on a row at a time.
    facts: Vec<Fact>,
    /// The number, once open, less the known mines around.
    needs: Vec<i8>,
    /// A bit for each unknown neighbour.
    unknowns: Vec<u8>,
    notes: Vec<Notes>,
    singles: Vec<Place>,
    pairs: Vec<Place>,
    /// Every number that still touches an unknown cell, among some that no longer do.
    clues: Vec<Place>,
    /// Every safe cell that is still covered, among some that have been opened.
    safe: Vec<Place>,
    unknown: usize,
    mines_left: isize,
}

impl Deducer {
    /// Knows nothing but the total.
    pub(crate) fn new(size: Size, mines: usize) -> Self {
        Self::of(&View::covered(size, mines))
    }

    /// Knows every number in `view`, and trusts no flag. It is what opening each in turn would give, in a few passes.
    pub(crate) fn of(view: &View) -> Self {
        let stride = view.width() + 2 * MARGIN;
        let places = stride * (view.height() + 2 * MARGIN);
        let (mut facts, mut needs) = (vec![Fact::OffBoard; places], vec![0; places]);
        for (first, tiles) in (MARGIN * stride + MARGIN..).step_by(stride).zip(view.tiles.rows()) {
            for ((tile, fact), need) in tiles.iter().zip(&mut facts[first..]).zip(&mut needs[first..]) {
                *fact = if tile.is_open() { Fact::Open } else { Fact::Unknown };
                *need = tile.number().unwrap_or(0) as i8;
            }
        }
        let mut unknowns = vec![0; places];
        for (bit, (across, down)) in AROUND.into_iter().enumerate() {
            let first = (stride + 1).wrapping_add_signed(down * stride as isize + across);
            for (unknown, &near) in unknowns[stride + 1..].iter_mut().zip(&facts[first..]) {
                *unknown |= if near == Fact::Unknown { 1 << bit } else { 0 };
            }
        }
        let list = || Vec::with_capacity(places.min(256));
        let mut deducer = Self {
            stride,
            unknown: facts.iter().map(|&fact| u32::from(fact == Fact::Unknown)).sum::<u32>() as usize,
            notes: facts.iter().map(|&fact| Notes { is_at_rest: fact == Fact::Open, ..Notes::default() }).collect(),
            facts,
            needs,
            unknowns,
            singles: list(),
            pairs: list(),
            clues: list(),
            safe: list(),
            mines_left: view.mines as isize,
        };
        for first in (0..places - 8).step_by(8) {
            each_bit(deducer.bits_of(Fact::Open, first).into()).for_each(|nth| deducer.queue(first + nth));
        }
        deducer
    }

    /// Becomes a copy of a deducer for the same board, without allocating.
    pub(crate) fn restore(&mut self, other: &Self) {
        self.facts.copy_from_slice(&other.facts);
        self.needs.copy_from_slice(&other.needs);
        self.unknowns.copy_from_slice(&other.unknowns);
        self.notes.copy_from_slice(&other.notes);
        self.singles.clone_from(&other.singles);
        self.pairs.clone_from(&other.pairs);
        self.clues.clone_from(&other.clues);
        self.safe.clone_from(&other.safe);
        self.unknown = other.unknown;
        self.mines_left = other.mines_left;
    }

    /// One more than the highest place.
    pub(crate) fn places(&self) -> usize {
        self.facts.len()
    }

    pub(crate) fn place(&self, cell: Cell) -> Place {
        (cell.y + MARGIN) * self.stride + cell.x + MARGIN
    }

    pub(crate) fn cell(&self, place: Place) -> Cell {
        Cell::new(place % self.stride - MARGIN, place / self.stride - MARGIN)
    }

    pub(crate) fn fact(&self, place: Place) -> Fact {
        self.facts[place]
    }

    /// What is known of each place, indexed by the place.
    pub(crate) fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// Which of eight places in a row have a fact.
    pub(super) fn bits_of(&self, fact: Fact, first: Place) -> u8 {
        let eight = self.facts[first..].first_chunk().map_or([0; 8], |facts: &[Fact; 8]| facts.map(|fact| fact as u8));
        let lowest_bits = u64::from_le_bytes(eight) >> (fact as u8).trailing_zeros() & 0x0101_0101_0101_0101;
        // The product gathers them in its highest byte.
        (lowest_bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    }

    /// The numbers in a place's reach.
    pub(super) fn open_in_reach(&self, place: Place) -> u32 {
        let corner = place - MARGIN * self.stride - MARGIN;
        // The last row is read from further left, since the grid may end just after it.
        let last = self.bits_of(Fact::Open, corner + 4 * self.stride - 3) >> 3;
        let row = |y: usize| u32::from(self.bits_of(Fact::Open, corner + y * self.stride) & 0b11111) << (5 * y);
        row(0) | row(1) | row(2) | row(3) | u32::from(last) << 20
    }

    /// The place that has a bit of another one's reach.
    pub(super) fn in_reach(&self, place: Place, bit: usize) -> Place {
        place + bit / 5 * self.stride + bit % 5 - MARGIN * self.stride - MARGIN
    }

    pub(super) fn size(&self) -> Size {
        Size::clamped(self.stride - 2 * MARGIN, self.places() / self.stride - 2 * MARGIN)
    }

    /// The board's total of mines, whether they are known or not.
    pub(super) fn mines(&self) -> usize {
        self.known_mines().saturating_add_signed(self.mines_left)
    }

    pub(super) fn known_mines(&self) -> usize {
        self.facts.iter().filter(|&&fact| fact == Fact::Mine).count()
    }

    /// The mines that an open cell still needs. For a covered one, minus the known mines around it.
    pub(crate) fn need(&self, place: Place) -> i8 {
        self.needs[place]
    }

    /// Whether it is a mine that was found as the last unknown cell of a number. Without that mine the same number
    /// would prove the cell safe, and every other step would stand.
    pub(crate) fn is_lone_mine(&self, place: Place) -> bool {
        self.notes[place].is_lone_mine
    }

    pub(crate) fn unknown(&self) -> usize {
        self.unknown
    }

    pub(crate) fn mines_left(&self) -> isize {
        self.mines_left
    }

    /// All eight neighbours, those off the board included.
    pub(crate) fn around(&self, place: Place) -> [Place; 8] {
        let (above, below) = (place - self.stride, place + self.stride);
        [above - 1, above, above + 1, place - 1, place + 1, below - 1, below, below + 1]
    }

    pub(crate) fn unknown_around(&self, place: Place) -> Neighbours {
        self.picked(place, self.unknowns[place])
    }

    /// For each number that shares unknown cells with a covered cell: its need, the cell's unknown neighbours
    /// that it does not touch, and its own that the cell does not touch.
    pub(super) fn for_each_overlap(&self, place: Place, mut visit: impl FnMut(i8, Neighbours, Neighbours)) {
        for bit in each_bit(self.overlapping(place)) {
            let clue = self.in_reach(place, bit);
            let (ours, theirs) = self.apart(place, clue, bit);
            visit(self.needs[clue], self.picked(place, ours), self.picked(clue, theirs));
        }
    }

    /// Whether a covered cell's number is known already: it has no unknown neighbours, or just those of a number.
    pub(super) fn is_mute(&self, place: Place) -> bool {
        let has_the_same = |bit| self.apart(place, self.in_reach(place, bit), bit) == (0, 0);
        self.unknowns[place] == 0 || each_bit(self.overlapping(place)).any(has_the_same)
    }

    pub(crate) fn unknown_places(&self) -> impl Iterator<Item = Place> {
        (0..self.places()).filter(|&place| self.fact(place) == Fact::Unknown)
    }

    /// The numbers that still touch an unknown cell, in order, once the rules have settled.
    pub(crate) fn clues(&mut self) -> &[Place] {
        self.clues.retain(|&place| {
            self.notes[place].in_clues = self.unknowns[place] != 0;
            self.notes[place].in_clues
        });
        self.clues.sort_unstable();
        &self.clues
    }

    /// The latest number that still touches an unknown cell, or one a little before it.
    pub(crate) fn recent_clue(&mut self, back: usize) -> Option<Place> {
        loop {
            let index = self.clues.len().checked_sub(1 + back % self.clues.len().max(1))?;
            let clue = self.clues[index];
            if self.unknowns[clue] != 0 {
                return Some(clue);
            }
            self.notes[clue].in_clues = false;
            self.clues.swap_remove(index);
        }
    }

    /// A covered cell that is proved safe.
    pub(crate) fn safe_place(&mut self) -> Option<Place> {
        while self.safe.pop_if(|place| self.facts[*place] != Fact::Safe).is_some() {}
        self.safe.last().copied()
    }

    /// Every covered cell that is proved safe.
    pub(crate) fn safe_places(&self) -> impl Iterator<Item = Place> {
        self.safe.iter().copied().filter(|&place| self.fact(place) == Fact::Safe)
    }

    /// Takes an unknown cell as a mine, or as safe.
    pub(crate) fn learn(&mut self, place: Place, mine: bool) {
        self.resolve(place, mine);
        if !mine {
            self.safe.push(place);
        }
    }

    pub(crate) fn open(&mut self, place: Place, number: u8) {
        if self.fact(place) == Fact::Unknown {
            self.resolve(place, false);
        }
        self.notes[place].is_at_rest |= self.facts[place] != Fact::Open;
        self.facts[place] = Fact::Open;
        self.needs[place] += number as i8;
        self.queue(place);
    }

    /// Learns the numbers that a game's latest move has opened.
    pub(crate) fn follow(&mut self, game: &Game) {
        for cell in game.last_changed() {
            if let Tile::Open(number) = game.view().tiles[cell] {
                self.open(self.place(cell), number);
            }
        }
    }

    /// Allows for a mine that was put on a covered cell, or taken off it, behind the scenes.
    /// The cell becomes unknown if it was a known mine.
    pub(crate) fn shift_mine(&mut self, place: Place, added: bool) {
        let was_known = std::mem::replace(&mut self.facts[place], Fact::Unknown) == Fact::Mine;
        self.notes[place].is_lone_mine = false;
        let change = if added { 1 } else { -1 };
        self.unknown += usize::from(was_known);
        self.mines_left += isize::from(change) + isize::from(was_known);
        for (bit, near) in self.around(place).into_iter().enumerate() {
            self.unknowns[near] |= 0x80 >> bit;
            self.needs[near] += i8::from(was_known) + if self.facts[near] == Fact::Open { change } else { 0 };
            self.queue(near);
        }
    }

    /// Draws every conclusion that `rules` allow. Numbers that `Subset` has tried are not tried again, so
    /// only a copy should settle by that.
    pub(crate) fn settle(&mut self, rules: Rules) -> Result<(), SolveError> {
        self.settle_singles()?;
        while rules != Rules::Single && self.try_pairs(rules) {
            self.settle_singles()?;
        }
        Ok(())
    }

    /// Makes one deduction from two numbers, if there is one. Single numbers must have settled.
    pub(crate) fn try_pairs(&mut self, rules: Rules) -> bool {
        while let Some(&place) = self.pairs.last() {
            if self.unknowns[place] != 0 && self.pair_up(place, rules) {
                return true;
            }
            self.notes[place].in_pairs = false;
            self.pairs.pop();
        }
        false
    }

    fn settle_singles(&mut self) -> Result<(), SolveError> {
        while let Some(place) = self.singles.pop() {
            let (need, unknown) = (self.needs[place], self.unknowns[place]);
            if need < 0 || need > ones(unknown) {
                return Err(SolveError::Clash(self.cell(place)));
            }
            if need == 0 || need == ones(unknown) {
                for near in self.picked(place, unknown) {
                    self.notes[near].is_lone_mine = need == 1;
                    self.learn(near, need != 0);
                }
            } else {
                let known = &mut self.notes[place];
                if !std::mem::replace(&mut known.in_pairs, true) {
                    self.pairs.push(place);
                }
                if !std::mem::replace(&mut known.in_clues, true) {
                    self.clues.push(place);
                }
            }
            self.notes[place].is_at_rest = true;
        }
        Ok(())
    }

    fn pair_up(&mut self, place: Place, rules: Rules) -> bool {
        // The middle of the reach is the number itself.
        for bit in each_bit(self.overlapping(place) & !(1 << (REACH / 2))) {
            let partner = self.in_reach(place, bit);
            let ((ours, theirs), excess) = (self.apart(place, partner, bit), self.needs[place] - self.needs[partner]);
            // One number can exceed the other only by mines on the cells that it has to itself.
            let we_exceed = excess == ones(ours);
            let is_allowed = (rules != Rules::Subset) | (excess == 0);
            if (we_exceed | (-excess == ones(theirs))) & (ours | theirs != 0) & is_allowed {
                self.learn_all(place, ours, we_exceed);
                self.learn_all(partner, theirs, !we_exceed);
                return true;
            }
        }
        false
    }

    /// The numbers in a place's reach that share an unknown cell with it.
    fn overlapping(&self, place: Place) -> u32 {
        self.open_in_reach(place) & TOUCHING_ANY[usize::from(self.unknowns[place])]
    }

    /// The unknown neighbours that a place and an `other`, which has that `bit` of its reach, each have to themselves.
    fn apart(&self, place: Place, other: Place, bit: usize) -> (u8, u8) {
        (self.unknowns[place] & BEYOND[bit], self.unknowns[other] & BEYOND[REACH - 1 - bit])
    }

    fn learn_all(&mut self, place: Place, mask: u8, mine: bool) {
        for near in self.picked(place, mask) {
            self.learn(near, mine);
        }
    }

    fn resolve(&mut self, place: Place, mine: bool) {
        self.facts[place] = if mine { Fact::Mine } else { Fact::Safe };
        self.unknown -= 1;
        self.mines_left -= isize::from(mine);
        let around = self.around(place);
        let end = around[7] + 1;
        let (notes, unknowns, needs) = (&mut self.notes[..end], &mut self.unknowns[..end], &mut self.needs[..end]);
        // No branch could predict which neighbours are to be queued, so all are written down, and only those counted.
        let (before, mut count) = (self.singles.len(), 0);
        self.singles.extend([0; 8]);
        let due = &mut self.singles[before..][..8];
        for (bit, &near) in around.iter().enumerate() {
            let (unknown, need) = (unknowns[near] & !(0x80 >> bit), needs[near] - i8::from(mine));
            (unknowns[near], needs[near]) = (unknown, need);
            let is_due = notes[near].is_at_rest & (unknown | need as u8 != 0);
            notes[near].is_at_rest ^= is_due;
            due[count] = near;
            count += usize::from(is_due);
        }
        self.singles.truncate(before + count);
    }

    /// Queues a number whose surroundings have changed.
    fn queue(&mut self, place: Place) {
        if self.notes[place].is_at_rest & (self.unknowns[place] | self.needs[place] as u8 != 0) {
            self.notes[place].is_at_rest = false;
            self.singles.push(place);
        }
    }

    fn picked(&self, place: Place, mask: u8) -> Neighbours {
        Neighbours { place, stride: self.stride, mask }
    }
}
