//! What follows from one number, or from two, kept up to date as cells open.

use super::SolveError;
use crate::rules::{Cell, Game, Size, Tile, View};

/// A cell's index in a grid with a margin, where no neighbour needs a bounds check.
pub(crate) type Place = usize;

/// Two numbers that share a cell are at most this far apart.
pub(super) const MARGIN: usize = 2;
/// The neighbours in the order of their bits. Bit `i` and bit `7 - i` face each other.
const AROUND: [(isize, isize); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// For each of the 5x5 cells around a number, the number's neighbours that the cell does not touch.
const BEYOND: [u8; 25] = {
    let mut table = [0; 25];
    let mut entry = 0;
    while entry < 25 * 8 {
        let (other, bit) = (entry / 8, entry % 8);
        let (dx, dy) = (other as isize % 5 - 2 - AROUND[bit].0, other as isize / 5 - 2 - AROUND[bit].1);
        if dx.abs() > 1 || dy.abs() > 1 {
            table[other] |= 1 << bit;
        }
        entry += 1;
    }
    table
};

/// Baseline x86-64 has no instruction for counting bits.
const ONES: [i8; 256] = {
    let mut table = [0; 256];
    let mut mask = 0;
    while mask < 256 {
        table[mask] = mask.count_ones() as i8;
        mask += 1;
    }
    table
};

fn ones(mask: u8) -> i8 {
    ONES[usize::from(mask)]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Fact {
    Unknown,
    Mine,
    /// No mine, and no number to go by.
    Safe,
    Open,
    OffBoard,
}

/// How many numbers a deduction may use at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rules {
    Single,
    /// Two that need as many mines, where the cells of one lie among those of the other.
    Subset,
    Pair,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
struct Knowledge {
    fact: Fact,
    /// The number, once open, less the known mines around.
    need: i8,
    /// A bit for each unknown neighbour.
    unknown: u8,
    in_singles: bool,
    in_pairs: bool,
    in_clues: bool,
}

#[derive(Clone, Debug)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Deducer {
    stride: usize,
    offsets: [isize; 8],
    cells: Vec<Knowledge>,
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
        let stride = size.width() + 2 * MARGIN;
        let off = Knowledge {
            fact: Fact::OffBoard,
            need: 0,
            unknown: 0,
            in_singles: false,
            in_pairs: false,
            in_clues: false,
        };
        let mut cells = vec![off; stride * (size.height() + 2 * MARGIN)];
        let unless = |edge: bool, bits: u8| if edge { !bits } else { !0 };
        for y in 0..size.height() {
            let row = unless(y == 0, 0b0000_0111) & unless(y + 1 == size.height(), 0b1110_0000);
            for x in 0..size.width() {
                let unknown = row & unless(x == 0, 0b0010_1001) & unless(x + 1 == size.width(), 0b1001_0100);
                cells[(y + MARGIN) * stride + x + MARGIN] = Knowledge { fact: Fact::Unknown, unknown, ..off };
            }
        }
        Self {
            stride,
            offsets: AROUND.map(|(dx, dy)| dy * stride as isize + dx),
            cells,
            singles: Vec::new(),
            pairs: Vec::new(),
            clues: Vec::new(),
            safe: Vec::new(),
            unknown: size.area(),
            mines_left: mines as isize,
        }
    }

    /// Knows every number in `view`, and trusts no flag.
    pub(crate) fn of(view: &View) -> Self {
        let mut deducer = Self::new(view.size(), view.mines);
        view.tiles.iter().for_each(|(cell, tile)| {
            if let Tile::Open(number) = tile {
                deducer.open(deducer.place(cell), number);
            }
        });
        deducer
    }

    /// Becomes a copy of a deducer for the same board, without allocating.
    pub(crate) fn restore(&mut self, other: &Self) {
        self.cells.copy_from_slice(&other.cells);
        self.singles.clone_from(&other.singles);
        self.pairs.clone_from(&other.pairs);
        self.clues.clone_from(&other.clues);
        self.safe.clone_from(&other.safe);
        self.unknown = other.unknown;
        self.mines_left = other.mines_left;
    }

    /// One more than the highest place.
    pub(crate) fn places(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn place(&self, cell: Cell) -> Place {
        (cell.y + MARGIN) * self.stride + cell.x + MARGIN
    }

    pub(crate) fn cell(&self, place: Place) -> Cell {
        Cell::new(place % self.stride - MARGIN, place / self.stride - MARGIN)
    }

    pub(crate) fn fact(&self, place: Place) -> Fact {
        self.cells[place].fact
    }

    /// The facts of a run of places.
    pub(super) fn facts(&self, first: Place, len: usize) -> impl DoubleEndedIterator<Item = Fact> + ExactSizeIterator {
        self.cells[first..][..len].iter().map(|known| known.fact)
    }

    pub(super) fn size(&self) -> Size {
        Size::clamped(self.stride - 2 * MARGIN, self.places() / self.stride - 2 * MARGIN)
    }

    /// All of them, known or not.
    pub(super) fn mines(&self) -> usize {
        self.facts(0, self.places()).filter(|&fact| fact == Fact::Mine).count().saturating_add_signed(self.mines_left)
    }

    /// The mines that an open cell still needs. For a covered one, minus the known mines around it.
    pub(crate) fn need(&self, place: Place) -> i8 {
        self.cells[place].need
    }

    pub(crate) fn unknown(&self) -> usize {
        self.unknown
    }

    pub(crate) fn mines_left(&self) -> isize {
        self.mines_left
    }

    /// All eight neighbours, those off the board included.
    pub(crate) fn around(&self, place: Place) -> [Place; 8] {
        self.offsets.map(|offset| place.wrapping_add_signed(offset))
    }

    pub(crate) fn unknown_around(&self, place: Place) -> Neighbours {
        self.picked(place, self.cells[place].unknown)
    }

    /// For each number that shares unknown cells with a covered cell: its need, the cell's unknown neighbours
    /// that it does not touch, and its own that the cell does not touch.
    pub(super) fn for_each_overlap(&self, place: Place, mut visit: impl FnMut(i8, Neighbours, Neighbours)) {
        let (unknown, corner) = (self.cells[place].unknown, place - MARGIN * self.stride - MARGIN);
        for index in 0..25 {
            let clue = corner + index / 5 * self.stride + index % 5;
            let (other, ours) = (self.cells[clue], unknown & BEYOND[index]);
            if (other.fact == Fact::Open) & (ours != unknown) {
                visit(other.need, self.picked(place, ours), self.picked(clue, other.unknown & BEYOND[24 - index]));
            }
        }
    }

    /// Whether a covered cell's number is known already: it has no unknown neighbours, or just those of a number.
    pub(super) fn is_mute(&self, place: Place) -> bool {
        let mut is_mute = self.cells[place].unknown == 0;
        self.for_each_overlap(place, |_, ours, theirs| is_mute |= ours.mask | theirs.mask == 0);
        is_mute
    }

    pub(crate) fn unknown_places(&self) -> impl Iterator<Item = Place> {
        (0..self.places()).filter(|&place| self.fact(place) == Fact::Unknown)
    }

    /// The numbers that still touch an unknown cell, in order, once the rules have settled.
    pub(crate) fn clues(&mut self) -> &[Place] {
        self.clues.retain(|&place| {
            let known = &mut self.cells[place];
            known.in_clues = known.unknown != 0;
            known.in_clues
        });
        self.clues.sort_unstable();
        &self.clues
    }

    /// The latest number that still touches an unknown cell, or one a little before it.
    pub(crate) fn recent_clue(&mut self, back: usize) -> Option<Place> {
        loop {
            let index = self.clues.len().checked_sub(1 + back % self.clues.len().max(1))?;
            let known = &mut self.cells[self.clues[index]];
            if known.unknown != 0 {
                return Some(self.clues[index]);
            }
            known.in_clues = false;
            self.clues.swap_remove(index);
        }
    }

    /// A covered cell that is proved safe.
    pub(crate) fn safe_place(&mut self) -> Option<Place> {
        while self.safe.pop_if(|place| self.cells[*place].fact != Fact::Safe).is_some() {}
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
        let known = &mut self.cells[place];
        known.fact = Fact::Open;
        known.need += number as i8;
        self.review(place);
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
        let was_known = std::mem::replace(&mut self.cells[place].fact, Fact::Unknown) == Fact::Mine;
        let change = if added { 1 } else { -1 };
        self.unknown += usize::from(was_known);
        self.mines_left += isize::from(change) + isize::from(was_known);
        for (bit, near) in self.around(place).into_iter().enumerate() {
            let known = &mut self.cells[near];
            known.unknown |= 0x80 >> bit;
            known.need += i8::from(was_known) + if known.fact == Fact::Open { change } else { 0 };
            self.review(near);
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
            if self.cells[place].unknown != 0 && self.pair_up(place, rules) {
                return true;
            }
            self.cells[place].in_pairs = false;
            self.pairs.pop();
        }
        false
    }

    fn settle_singles(&mut self) -> Result<(), SolveError> {
        while let Some(place) = self.singles.pop() {
            let Knowledge { need, unknown, .. } = self.cells[place];
            if need < 0 || need > ones(unknown) {
                return Err(SolveError::Clash(self.cell(place)));
            }
            if need == 0 || need == ones(unknown) {
                self.learn_all(place, unknown, need != 0);
            } else {
                let known = &mut self.cells[place];
                if !std::mem::replace(&mut known.in_pairs, true) {
                    self.pairs.push(place);
                }
                if !std::mem::replace(&mut known.in_clues, true) {
                    self.clues.push(place);
                }
            }
            self.cells[place].in_singles = false;
        }
        Ok(())
    }

    fn pair_up(&mut self, place: Place, rules: Rules) -> bool {
        let this = self.cells[place];
        let corner = place - MARGIN * self.stride - MARGIN;
        for index in 0..25 {
            let partner = corner + index / 5 * self.stride + index % 5;
            let other = self.cells[partner];
            if other.fact != Fact::Open || (rules == Rules::Subset && other.need != this.need) {
                continue;
            }
            let (ours, theirs) = (this.unknown & BEYOND[index], other.unknown & BEYOND[24 - index]);
            // One number can exceed the other only by mines on the cells that it has to itself.
            let we_exceed = this.need - other.need == ones(ours);
            if ours != this.unknown && ours | theirs != 0 && (we_exceed || other.need - this.need == ones(theirs)) {
                self.learn_all(place, ours, we_exceed);
                self.learn_all(partner, theirs, !we_exceed);
                return true;
            }
        }
        false
    }

    fn learn_all(&mut self, place: Place, mask: u8, mine: bool) {
        for near in self.picked(place, mask) {
            self.learn(near, mine);
        }
    }

    fn resolve(&mut self, place: Place, mine: bool) {
        self.cells[place].fact = if mine { Fact::Mine } else { Fact::Safe };
        self.unknown -= 1;
        self.mines_left -= isize::from(mine);
        for (bit, near) in self.around(place).into_iter().enumerate() {
            let known = &mut self.cells[near];
            known.unknown &= !(0x80 >> bit);
            known.need -= i8::from(mine);
            self.review(near);
        }
    }

    /// Queues a number whose surroundings have changed.
    fn review(&mut self, place: Place) {
        let known = &mut self.cells[place];
        if (known.fact == Fact::Open) & !known.in_singles & (known.unknown | known.need as u8 != 0) {
            known.in_singles = true;
            self.singles.push(place);
        }
    }

    fn picked(&self, place: Place, mask: u8) -> Neighbours {
        Neighbours { place, offsets: self.offsets, mask }
    }
}

/// Some of a cell's neighbours.
pub(crate) struct Neighbours {
    place: Place,
    offsets: [isize; 8],
    mask: u8,
}

impl Iterator for Neighbours {
    type Item = Place;

    fn next(&mut self) -> Option<Place> {
        let offset = *self.offsets.get(self.mask.trailing_zeros() as usize)?;
        self.mask &= self.mask - 1;
        Some(self.place.wrapping_add_signed(offset))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = ones(self.mask) as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Neighbours {}
