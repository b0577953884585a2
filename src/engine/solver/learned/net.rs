//! A small neural net that estimates the chance of clearing a region. `benches/train` fits its weights.

use super::cell_features::CELL_FEATURES;
use super::features::{FEATURES, Feature, Features};

/// What the net makes of each cell is added up over a region, and set beside the region's own features.
pub(crate) const POOLED: usize = 32;
pub(crate) const POOL_SCALE: f32 = 0.125;
pub(crate) const INPUTS: usize = FEATURES + POOLED;
pub(crate) const FIRST: usize = 96;
pub(crate) const SECOND: usize = 32;
/// The share of the likely 50/50s' toll that is charged outright, so that the net need learn only the rest.
const TOSS_SHARE: f32 = 0.7;

#[derive(Clone)]
pub(crate) struct Layer<const IN: usize, const OUT: usize> {
    pub(crate) weights: [[f32; OUT]; IN],
    pub(crate) biases: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    const ZERO: Self = Self { weights: [[0.0; OUT]; IN], biases: [0.0; OUT] };

    fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.biases;
        for (input, weights) in inputs.iter().zip(&self.weights) {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += input * weight;
            }
        }
        sums
    }
}

#[derive(Clone)]
pub(crate) struct Net {
    pub(crate) cell: Layer<CELL_FEATURES, POOLED>,
    pub(crate) first: Layer<INPUTS, FIRST>,
    pub(crate) second: Layer<FIRST, SECOND>,
    pub(crate) last: Layer<SECOND, 1>,
    /// Goes straight from the features to the sum.
    pub(crate) direct: Layer<INPUTS, 1>,
}

impl Net {
    pub(crate) const ZERO: Self =
        Self { cell: Layer::ZERO, first: Layer::ZERO, second: Layer::ZERO, last: Layer::ZERO, direct: Layer::ZERO };

    /// The file holds each of [`Net::numbers`] in turn, as a little-endian `f32`.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        let mut net = Self::ZERO;
        for (number, &bytes) in net.numbers().into_iter().flatten().zip(bytes.as_chunks().0) {
            *number = f32::from_le_bytes(bytes);
        }
        net
    }

    pub(crate) fn numbers(&mut self) -> [&mut [f32]; 10] {
        let Self { cell, first, second, last, direct } = self;
        [
            cell.weights.as_flattened_mut(),
            &mut cell.biases,
            first.weights.as_flattened_mut(),
            &mut first.biases,
            second.weights.as_flattened_mut(),
            &mut second.biases,
            last.weights.as_flattened_mut(),
            &mut last.biases,
            direct.weights.as_flattened_mut(),
            &mut direct.biases,
        ]
    }

    pub(crate) fn of_cell(&self, cell: &[f32; CELL_FEATURES]) -> [f32; POOLED] {
        self.cell.apply(cell).map(relu)
    }

    pub(crate) fn inputs(region: &[f32; FEATURES], cells: impl Iterator<Item = [f32; POOLED]>) -> [f32; INPUTS] {
        let sums = cells.fold([0.0; POOLED], |sums, cell| std::array::from_fn(|at| sums[at] + cell[at]));
        std::array::from_fn(|at| if at < FEATURES { region[at] } else { POOL_SCALE * sums[at - FEATURES] })
    }

    /// What the two hidden layers make of a region.
    pub(crate) fn hidden(&self, inputs: &[f32; INPUTS]) -> ([f32; FIRST], [f32; SECOND]) {
        let first = self.first.apply(inputs).map(relu);
        (first, self.second.apply(&first).map(relu))
    }

    /// The net's value for a region, from 0 to 1.
    pub(crate) fn output(&self, inputs: &[f32; INPUTS], second: &[f32; SECOND]) -> f32 {
        let ([deep], [direct]) = (self.last.apply(second), self.direct.apply(inputs));
        1.0 / (1.0 + libm::expf(-deep - direct))
    }

    /// The chance of winning: that of clearing every region.
    pub(crate) fn value(&self, regions: impl Iterator<Item = Features>) -> f32 {
        let value = |features: Features| {
            let inputs = Self::inputs(&features.region, features.cells.iter().map(|cell| self.of_cell(cell)));
            self.output(&inputs, &self.hidden(&inputs).1) * after_tosses(&features)
        };
        regions.map(value).product()
    }
}

fn relu(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

/// The most that a region can be worth.
pub(crate) fn after_tosses(features: &Features) -> f32 {
    libm::expf(-TOSS_SHARE * (features[Feature::LikelyPairs] + features[Feature::LikelyBoxes]))
}
