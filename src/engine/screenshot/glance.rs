//! Fifth stage: what the net sees in a cell.

use super::ground::Ground;
use super::lattice::Lattice;
use super::net::{Ink, Net, Odds, SIDE, Sign};
use super::pixels::{Rgb, Screenshot, Span};

/// Ink that is weaker than this is not shown to the net.
const FAINTEST_INK: u32 = 45;
/// The share of a cell that is looked at if its sign is small.
const CLOSER: f32 = 0.55;
/// Ink that is nearer than this has the same sign.
const SAME_INK: f32 = 0.004;
/// At most this many cells are remembered, so that a cell like an earlier one need not be read again.
const MEMORY: usize = 100;

/// What one cell shows.
#[derive(Clone)]
pub(super) struct Glance {
    pub(super) odds: Odds,
    pub(super) sketch: Sketch,
    pub(super) ground: Ground,
    /// Something lies on top of the cell, and has left its reading in doubt.
    pub(super) is_stained: bool,
}

pub(super) fn likeliest(odds: &Odds) -> Sign {
    Sign::ALL
        .into_iter()
        .max_by(|one, other| odds[one.index()].total_cmp(&odds[other.index()]))
        .unwrap_or(Sign::Nothing)
}

/// A texture may have thousands of cells, which would take seconds to read. A few of them tell it from a board.
pub(super) fn is_jumble(picture: &Screenshot, lattice: &Lattice, net: &Net) -> bool {
    const SAMPLE: usize = 41;
    let (size, mut eye) = (lattice.size(), Eye::new(picture, net));
    let is_plain = |sample: &usize| {
        let [across, down] = lattice.cell(size.cell(sample * size.area() / SAMPLE));
        let odds = eye.glance(&picture.snip(across, down, SIDE), [across, down]).odds;
        likeliest(&odds) != Sign::Drawing && odds[likeliest(&odds).index()] > 0.9
    };
    size.area() > 500 && (0..SAMPLE).filter(is_plain).count() < SAMPLE * 2 / 3
}

/// Shows cells to the net, which is slow, unless it has just been sure of one that is all but the same.
pub(super) struct Eye<'a> {
    picture: &'a Screenshot,
    net: &'a Net,
    known: Vec<(Sketch, Odds)>,
}

impl<'a> Eye<'a> {
    pub(super) fn new(picture: &'a Screenshot, net: &'a Net) -> Self {
        Self { picture, net, known: Vec::new() }
    }

    pub(super) fn glance(&mut self, snip: &[Rgb], [across, down]: [Span; 2]) -> Glance {
        let ink = Ink::of(snip);
        let sketch = Sketch::of(&ink);
        let odds = if ink.strength < FAINTEST_INK {
            Sign::ALL.map(|sign| f32::from(sign == Sign::Nothing))
        } else if let Some((_, odds)) =
            self.known.iter().rev().take(MEMORY).find(|known| known.0.distance(&sketch) < SAME_INK)
        {
            *odds
        } else {
            let closer =
                is_small(&ink).then(|| Ink::of(&self.picture.snip(across.middle(CLOSER), down.middle(CLOSER), SIDE)));
            let odds = self.net.odds(closer.as_ref().unwrap_or(&ink));
            // The sketch of a small sign is too coarse to know it by.
            if closer.is_none() && odds.iter().any(|&odds| odds > 0.95) {
                self.known.push((sketch.clone(), odds));
            }
            odds
        };
        Glance { odds, sketch, ground: Ground::of(snip), is_stained: false }
    }
}

/// The ink, blurred so that half a pixel's shift makes no difference.
#[derive(Clone)]
pub(super) struct Sketch([i16; 8 * 8 * 3]);

impl Sketch {
    fn of(ink: &Ink) -> Self {
        let mut sums = [[0.0; 3]; 8 * 8];
        for (place, sum) in sums.iter_mut().enumerate() {
            for row in ink.values.chunks(3 * SIDE).skip(3 + place / 8 * 2).take(4) {
                for pixel in row[3 * (3 + place % 8 * 2)..][..3 * 4].chunks(3) {
                    *sum = [sum[0] + pixel[0], sum[1] + pixel[1], sum[2] + pixel[2]];
                }
            }
        }
        Self(std::array::from_fn(|index| (16.0 * sums.as_flattened()[index]) as i16))
    }

    /// 0 for the same ink, and about 1 for ink that has nothing in common.
    pub(super) fn distance(&self, other: &Self) -> f32 {
        let product = |one: &Self, other: &Self| {
            one.0.iter().zip(&other.0).map(|(&one, &other)| i32::from(one) * i32::from(other)).sum::<i32>() as f32
        };
        1.0 - (2.0 * product(self, other) + 256.0) / (product(self, self) + product(other, other) + 256.0)
    }
}

/// Whether all of it lies in the middle third or so.
fn is_small(ink: &Ink) -> bool {
    let (inner, middle) = (4..SIDE - 4, 7..SIDE - 7);
    let mut ring = inner
        .clone()
        .flat_map(|y| inner.clone().map(move |x| (x, y)))
        .filter(|(x, y)| !(middle.contains(x) && middle.contains(y)));
    ring.all(|(x, y)| ink.values[3 * (y * SIDE + x)] < 0.35)
}
