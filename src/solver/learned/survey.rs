//! A counted position of the Expert board, laid out for quick estimates.

use super::area::{Area, HEIGHT, WIDTH};
use crate::rules::Cell;
use crate::solver::deduce::MARGIN;
use crate::solver::odds::Part;
use crate::solver::{Counter, Deducer, Fact, Place};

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

impl<'a> Survey<'a> {
    /// For a deducer that `counter` has counted, and has nothing more to teach.
    pub(crate) fn new(deducer: &'a Deducer, counter: &'a Counter) -> Self {
        let (mut unknown, mut mines, mut open) = (Area::default(), Area::default(), Area::default());
        let mut risks = [1.0; PLACES];
        let interior_risk = counter.interior_risk() as f32;
        // Each fact's risk, and its bit in a lane of its own, so that one pass reads a row of all three areas.
        let mut by_fact = [(0.0, 0_u128); 5];
        by_fact[Fact::Unknown as usize] = (interior_risk, 1);
        by_fact[Fact::Mine as usize] = (1.0, 1 << 32);
        by_fact[Fact::Open as usize] = (0.0, 1 << 64);
        for y in 0..HEIGHT {
            let (first, mut lanes) = (deducer.place(Cell::new(0, y)), 0);
            for (fact, risk) in deducer.facts(first, WIDTH).zip(&mut risks[first..][..WIDTH]).rev() {
                *risk = by_fact[fact as usize].0;
                lanes = 2 * lanes + by_fact[fact as usize].1;
            }
            (unknown.0[y], mines.0[y], open.0[y]) = (lanes as u32, (lanes >> 32) as u32, (lanes >> 64) as u32);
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
        let mute = Area::of(maybe_mute.cells().filter(|&cell| deducer.is_mute(deducer.place(cell))));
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
        area.cells().map(|cell| self.deducer.place(cell))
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
