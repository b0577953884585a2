//! A counted position of the Expert board, laid out for quick estimates.

use super::area::{Area, HEIGHT, WIDTH};
use crate::engine::rules::Cell;
use crate::engine::solver::odds::Part;
use crate::engine::solver::places::MARGIN;
use crate::engine::solver::{Counter, Deducer, Fact, Place};

pub(super) const STRIDE: usize = WIDTH + 2 * MARGIN;
pub(super) const PLACES: usize = STRIDE * (HEIGHT + 2 * MARGIN);

/// Unknown and freed cells that hang together by touching, or by sharing a number.
pub(super) struct Region {
    pub(super) cells: Area,
    /// The most cells that hang together by touching alone.
    pub(super) largest_piece: usize,
    numbers: Area,
}

pub(crate) struct Survey<'a> {
    pub(super) deducer: &'a Deducer,
    pub(super) counter: &'a Counter,
    /// 1 for a mine and off the board, since neither ever shows a number.
    pub(super) risks: [f32; PLACES],
    pub(super) unknown: Area,
    /// The unknown cells that touch no number. The other unknown cells are the frontier.
    pub(super) interior: Area,
    /// The unknown cells whose number would be news.
    pub(super) live: Area,
    /// The safe covered cells whose number would be news.
    pub(super) freed: Area,
    pub(super) mines: Area,
    open: Area,
    parts: Vec<(Area, Part)>,
}

pub(super) fn place_of(cell: Cell) -> Place {
    (cell.y + MARGIN) * STRIDE + cell.x + MARGIN
}

#[inline]
fn area_of(deducer: &Deducer, fact: Fact) -> Area {
    let eight = |x, y| deducer.bits_of(fact, place_of(Cell::new(x, y)));
    Area(std::array::from_fn(|y| u32::from_le_bytes([eight(0, y), eight(8, y), eight(16, y), eight(24, y)])))
}

impl<'a> Survey<'a> {
    /// For a deducer that `counter` has counted, and has nothing more to teach.
    pub(crate) fn new(deducer: &'a Deducer, counter: &'a Counter) -> Self {
        let (unknown, mines, open) =
            (area_of(deducer, Fact::Unknown), area_of(deducer, Fact::Mine), area_of(deducer, Fact::Open));
        let (mut risks, interior_risk) = ([0.0; PLACES], counter.interior_risk() as f32);
        for (risk, &fact) in risks.iter_mut().zip(deducer.facts()) {
            let is_silent = (fact == Fact::Mine) | (fact == Fact::OffBoard);
            *risk = if fact == Fact::Unknown { interior_risk } else { f32::from(is_silent) };
        }
        let interior = unknown - open.grown();
        let mut parts = Vec::with_capacity(counter.frontier.parts.len());
        for (index, stages) in counter.frontier.parts.iter().enumerate() {
            let places = || counter.frontier.places(stages.clone());
            places().for_each(|place| risks[place] = counter.risk(deducer, place) as f32);
            let cells = places().map(|place| Cell::new(place % STRIDE - MARGIN, place / STRIDE - MARGIN));
            parts.push((Area::of(cells), counter.part(index)));
        }
        let covered = Area::ALL - open - mines;
        let maybe_mute = covered - interior.neighbours();
        let mute = Area::of(maybe_mute.cells().filter(|&cell| deducer.is_mute(place_of(cell))));
        Self {
            deducer,
            counter,
            risks,
            unknown,
            interior,
            live: unknown - mute,
            freed: covered - unknown - mute,
            mines,
            open,
            parts,
        }
    }

    pub(super) fn places(&self, area: Area) -> impl Iterator<Item = Place> {
        area.cells().map(place_of)
    }

    pub(super) fn parts_in(&self, region: Area) -> impl Iterator<Item = &(Area, Part)> {
        self.parts.iter().filter(move |(cells, _)| !(*cells & region).is_empty())
    }

    pub(super) fn regions(&self) -> Vec<Region> {
        let mut regions = Vec::<Region>::new();
        for piece in (self.unknown | self.freed).pieces() {
            let numbers = (piece & self.unknown).neighbours() & self.open;
            let mut region = Region { cells: piece, largest_piece: piece.len(), numbers };
            for other in regions.extract_if(.., |other| !(other.numbers & numbers).is_empty()) {
                region.cells = region.cells | other.cells;
                region.numbers = region.numbers | other.numbers;
                region.largest_piece = region.largest_piece.max(other.largest_piece);
            }
            regions.push(region);
        }
        regions
    }
}
