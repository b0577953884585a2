//! What tells a covered cell from an open one.

use super::net::SIDE;
use super::pixels::{Rgb, difference, usual_colour};

pub(super) struct Ground {
    /// Around the sign, if there is one.
    colour: Rgb,
    /// All of the cell, as 6 pixels by 6.
    blocks: [Rgb; 36],
}

impl Ground {
    pub(super) fn of(snip: &[Rgb]) -> Self {
        let mut sums = [[0u16; 3]; 36];
        for (index, pixel) in snip.iter().enumerate() {
            let sum = &mut sums[index / SIDE / 4 * 6 + index % SIDE / 4];
            sum.iter_mut().zip(pixel).for_each(|(sum, &value)| *sum += u16::from(value));
        }
        let ring =
            (4..SIDE - 5).flat_map(|along| [(along, 4), (SIDE - 5, along), (along + 1, SIDE - 5), (4, along + 1)]);
        let colour = usual_colour(ring.map(|(x, y)| snip[y * SIDE + x]));
        Self { colour, blocks: sums.map(|sum| sum.map(|sum| (sum / 16) as u8)) }
    }

    pub(super) fn distance(&self, other: &Self) -> f32 {
        self.distance_over(other, |_| true)
    }

    /// Leaves out the middle, where a sign would be.
    pub(super) fn rim_distance(&self, other: &Self) -> f32 {
        self.distance_over(other, |block| block / 6 % 5 == 0 || block % 6 % 5 == 0)
    }

    fn distance_over(&self, other: &Self, counts: impl Fn(usize) -> bool) -> f32 {
        let blocks = (0..36).filter(|&block| counts(block));
        let (sum, count) = blocks
            .fold((0, 0), |(sum, count), block| (sum + difference(self.blocks[block], other.blocks[block]), count + 1));
        (difference(self.colour, other.colour) as f32 + sum as f32 / count as f32) / 2.0
    }
}
