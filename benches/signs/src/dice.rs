//! Seeded choices.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::pixels::{Rgb, difference};

pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Each cell has a stream of its own, so it does not matter which thread draws it.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(stream);
        Self(random)
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.0.random::<f32>()
    }

    /// Mostly near zero.
    pub fn within(&mut self, most: f32) -> f32 {
        self.between(0.0, most) - self.between(0.0, most)
    }

    pub fn chance(&mut self, chance: f32) -> bool {
        self.between(0.0, 1.0) < chance
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count)
    }

    pub fn one_of<'a, T>(&mut self, things: &'a [T]) -> &'a T {
        &things[self.below(things.len())]
    }

    pub fn colour(&mut self) -> Rgb {
        let grey = [self.between(-20.0, 280.0) as u8; 3];
        match self.below(4) {
            0 => grey,
            1 => self.near(grey, 50.0),
            2 => [(); 3].map(|()| *self.one_of(&[0, 0, 128, 255])),
            _ => self.0.random(),
        }
    }

    pub fn near(&mut self, colour: Rgb, most: f32) -> Rgb {
        colour.map(|value| (f32::from(value) + self.within(most)) as u8)
    }

    /// One that can be read on `ground`.
    pub fn ink_on(&mut self, ground: Rgb) -> Rgb {
        let light = |[red, green, blue]: Rgb| 0.3 * f32::from(red) + 0.6 * f32::from(green) + 0.1 * f32::from(blue);
        loop {
            let ink = self.colour();
            let apart = (light(ink) - light(ground)).abs();
            if difference(ink, ground) > 110 && (apart > 35.0 || self.chance(0.2)) {
                return ink;
            }
        }
    }
}

pub fn lighter(colour: Rgb, by: f32) -> Rgb {
    colour.map(|value| (f32::from(value) + by) as u8)
}
