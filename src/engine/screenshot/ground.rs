//! What tells a covered cell from an open one.

use super::net::SIDE;
use super::pixels::{Rgb, difference, usual_colour};

/// A dot differs from its ground by more than this.
const BOLD_DOT: u32 = 120;
/// A dot is too small to show in the means, but it sets two cells this far apart.
const DOT_APART: f32 = 45.0;

#[derive(Clone)]
pub(super) struct Ground {
    /// Around the sign, if there is one.
    colour: Rgb,
    /// The outer ring of the cell, once the cell is shrunk to 6 pixels by 6.
    rim: [Rgb; 20],
    middle: [Rgb; 16],
    /// The greatest difference from `colour` at the very middle, where some skins put a dot on each covered cell.
    dot: u32,
}

impl Ground {
    pub(super) fn of(snip: &[Rgb]) -> Self {
        let mut sums = [[0u16; 3]; 36];
        for (index, pixel) in snip.iter().enumerate() {
            let sum = &mut sums[index / SIDE / 4 * 6 + index % SIDE / 4];
            sum.iter_mut().zip(pixel).for_each(|(sum, &value)| *sum += u16::from(value));
        }
        let block = |x: usize, y: usize| sums[6 * y + x].map(|sum| (sum / 16) as u8);
        let rim = std::array::from_fn(|index| {
            let (x, y) = on_square(index, 0, 5);
            block(x, y)
        });
        let ring = (0..4 * (SIDE - 9)).map(|index| on_square(index, 4, SIDE - 5));
        let colour = usual_colour(ring.map(|(x, y)| snip[y * SIDE + x]));
        let centre = snip.chunks(SIDE).skip(8).take(8).flat_map(|row| &row[8..16]);
        let dot = centre.map(|&pixel| difference(pixel, colour)).max().unwrap_or(0);
        Self { colour, dot, rim, middle: std::array::from_fn(|index| block(1 + index % 4, 1 + index / 4)) }
    }

    pub(super) fn distance(&self, other: &Self) -> f32 {
        let blocks = (apart(&self.rim, &other.rim) + apart(&self.middle, &other.middle)) / 36.0;
        let has_only_one_a_dot = self.dot.max(other.dot) > 4 * self.dot.min(other.dot) + BOLD_DOT;
        (difference(self.colour, other.colour) as f32 + blocks) / 2.0 + if has_only_one_a_dot { DOT_APART } else { 0.0 }
    }

    /// Leaves out the middle, where a sign would be.
    pub(super) fn rim_distance(&self, other: &Self) -> f32 {
        (difference(self.colour, other.colour) as f32 + apart(&self.rim, &other.rim) / 20.0) / 2.0
    }
}

/// Goes round the square whose corners are at `first` and `last`.
fn on_square(index: usize, first: usize, last: usize) -> (usize, usize) {
    let along = first + index / 4;
    [(along, first), (last, along), (along + 1, last), (first, along + 1)][index % 4]
}

fn apart(these: &[Rgb], those: &[Rgb]) -> f32 {
    let pairs = these.as_flattened().iter().zip(those.as_flattened());
    pairs.map(|(&one, &other)| (i32::from(one) - i32::from(other)).abs()).sum::<i32>() as f32
}
