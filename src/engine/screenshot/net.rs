//! A small convolutional net that says what is drawn in a cell. `benches/train-signs` makes its weights.

use super::pixels::{Rgb, difference, usual_colour};

/// A cell is looked at as this many pixels by this many.
pub(super) const SIDE: usize = 24;

/// What may be drawn in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Number(u8),
    Nothing,
    Flag,
    Question,
    /// A mine, or whatever else a skin may draw.
    Drawing,
}

impl Sign {
    /// Every sign, in the order of the net's outputs.
    pub(super) const ALL: [Self; 13] = {
        use Sign::*;
        [
            Number(0),
            Number(1),
            Number(2),
            Number(3),
            Number(4),
            Number(5),
            Number(6),
            Number(7),
            Number(8),
            Nothing,
            Flag,
            Question,
            Drawing,
        ]
    };

    pub(super) fn index(self) -> usize {
        Self::ALL.iter().position(|&sign| sign == self).unwrap_or(0)
    }
}

/// How likely each sign is.
pub(super) type Odds = [f32; Sign::ALL.len()];

/// A layer slides a square window over its input, which is rows of places, each with its channels.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) side: usize,
    pub(super) window: usize,
    pub(super) stride: usize,
    pub(super) inputs: usize,
    pub(super) outputs: usize,
}

pub(super) const SHAPES: [Shape; 5] = [
    Shape { side: SIDE, window: 4, stride: 2, inputs: 3, outputs: 16 },
    Shape { side: 11, window: 3, stride: 1, inputs: 16, outputs: 32 },
    Shape { side: 9, window: 3, stride: 2, inputs: 32, outputs: 48 },
    Shape { side: 4, window: 4, stride: 1, inputs: 48, outputs: 64 },
    // The outputs past the last sign are unused.
    Shape { side: 1, window: 1, stride: 1, inputs: 64, outputs: LANES },
];

/// So many outputs are summed together, which keeps them in registers.
const LANES: usize = 16;

impl Shape {
    /// How many values a window holds.
    pub(super) fn reach(self) -> usize {
        self.window * self.window * self.inputs
    }

    /// For each place of the output, the rows of its window as ranges of the input.
    pub(super) fn windows(self) -> impl Iterator<Item = impl Iterator<Item = std::ops::Range<usize>>> {
        let places = (self.side - self.window) / self.stride + 1;
        (0..places * places).map(move |place| {
            (0..self.window).map(move |row| {
                let start =
                    ((place / places * self.stride + row) * self.side + place % places * self.stride) * self.inputs;
                start..start + self.window * self.inputs
            })
        })
    }
}

struct Layer {
    shape: Shape,
    /// A row of outputs for each value of the window, and then the biases.
    weights: Vec<f32>,
}

pub(crate) struct Net(Vec<Layer>);

impl Net {
    /// Each layer is a scale as a little-endian `f32`, and then its weights as signed bytes. `None` if they do not fit.
    pub(crate) fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let mut layers = Vec::new();
        for shape in SHAPES {
            let (scale, rest) = bytes.split_first_chunk()?;
            let (weights, rest) = rest.split_at_checked((shape.reach() + 1) * shape.outputs)?;
            let weights = weights.iter().map(|&byte| f32::from(byte as i8) * f32::from_le_bytes(*scale)).collect();
            layers.push(Layer { shape, weights });
            bytes = rest;
        }
        bytes.is_empty().then_some(Self(layers))
    }

    pub(super) fn odds(&self, ink: &Ink) -> Odds {
        let mut values = ink.values.clone();
        for (index, layer) in self.0.iter().enumerate() {
            values = layer.apply(&values);
            if index + 1 < self.0.len() {
                values.iter_mut().for_each(|value| *value = value.max(0.0));
            }
        }
        softmax(&values)
    }
}

impl Layer {
    fn apply(&self, input: &[f32]) -> Vec<f32> {
        let (weights, groups) = (self.weights.as_chunks::<LANES>().0, self.shape.outputs / LANES);
        let (mut output, mut active) = (Vec::new(), vec![(0, 0.0); self.shape.reach() + 1]);
        for window in self.shape.windows() {
            // Most values are zero, and are left out without a branch. The 1 at the end is for the biases.
            let (mut count, mut row) = (0, 0);
            for values in window.map(|range| &input[range]).chain([&[1.0][..]]) {
                for &value in values {
                    active[count] = (row, value);
                    count += usize::from(value != 0.0);
                    row += groups;
                }
            }
            for group in 0..groups {
                let mut sums = [0.0; LANES];
                for &(row, value) in &active[..count] {
                    sums.iter_mut().zip(&weights[row + group]).for_each(|(sum, weight)| *sum += value * weight);
                }
                output.extend(sums);
            }
        }
        output
    }
}

pub(super) fn softmax(scores: &[f32]) -> Odds {
    let most = scores[..Sign::ALL.len()].iter().copied().fold(f32::MIN, f32::max);
    let odds: Odds = std::array::from_fn(|sign| libm::expf(scores[sign] - most));
    let sum: f32 = odds.iter().sum();
    odds.map(|odds| odds / sum)
}

/// A cell as the net takes it: how far each pixel is from the usual colour, how much lighter, and how much redder.
pub(super) struct Ink {
    pub(super) values: Vec<f32>,
    /// The greatest such distance away from the rim, from 0 to 765.
    pub(super) strength: u32,
}

impl Ink {
    pub(super) fn of(snip: &[Rgb]) -> Self {
        let inner = snip.chunks(SIDE).take(SIDE - 4).skip(4).flat_map(|row| row[4..SIDE - 4].iter().copied());
        let ground = usual_colour(inner.clone());
        let strength = inner.map(|pixel| difference(pixel, ground)).max().unwrap_or(0);
        // Faint ink is made as strong as any, but noise is not.
        let scale = 2.0 / (strength as f32 + 60.0);
        let mut values = Vec::with_capacity(3 * snip.len());
        for &pixel in snip {
            let [red, green, blue] = [0, 1, 2].map(|channel| f32::from(pixel[channel]) - f32::from(ground[channel]));
            let channels =
                [difference(pixel, ground) as f32, red + 1.5 * green + 0.5 * blue, red - (green + blue) / 2.0];
            values.extend(channels.map(|value| (value * scale).clamp(-2.5, 2.5)));
        }
        Self { values, strength }
    }
}
