//! Randomness. All of it comes from the raw ChaCha8 stream, which no release of `rand` changes.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// Names one board: the `index`th that follows from the player's `seed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Seed {
    pub(crate) seed: u64,
    pub(crate) index: u64,
    /// The player typed it, and so could have looked at its boards beforehand.
    pub(crate) is_known: bool,
}

impl Seed {
    /// The first board of `seed`.
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, index: 0, is_known: false }
    }

    /// The first board of a seed that the player has typed.
    pub(crate) fn known(seed: u64) -> Self {
        Self { is_known: true, ..Self::new(seed) }
    }

    pub(crate) fn nth(self, index: u64) -> Self {
        Self { index, ..self }
    }
}

/// The total is drawn before the first click and the mines after it, so each has its own stream.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Total = 1,
    Mines = 2,
    Guess = 3,
    Drill = 4,
    Puzzle = 5,
}

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(super) fn new(seed: Seed, purpose: Purpose) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.seed.to_le_bytes());
        key[8..16].copy_from_slice(&seed.index.to_le_bytes());
        key[16] = purpose as u8;
        Self(ChaCha8Rng::from_seed(key))
    }

    /// The dice that move the mines at one `turn` of a game.
    pub(crate) fn for_guess(seed: Seed, turn: u64) -> Self {
        let mut dice = Self::new(seed, Purpose::Guess);
        dice.0.set_stream(turn);
        dice
    }

    pub(crate) fn for_drill(seed: Seed) -> Self {
        Self::new(seed, Purpose::Drill)
    }

    pub(crate) fn for_puzzle(seed: Seed) -> Self {
        Self::new(seed, Purpose::Puzzle)
    }

    /// A number that is at least 0 and less than 1.
    pub(crate) fn uniform(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// A fair draw from `0..bound`, by Lemire's method. `bound` is from 1 to `u32::MAX`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// Moves a fair choice of `count` items to the front, and gives them.
    pub(super) fn choose<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for index in 0..count {
            items.swap(index, index + self.below(items.len() - index));
        }
        &items[..count]
    }
}
