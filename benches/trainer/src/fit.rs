//! Fits the net by temporal differences, with AdamW. A running average of the weights gives the targets,
//! and is also the result.

use rayon::prelude::*;

use crate::engine::generate::{Dice, Seed};
use crate::engine::solver::learned::features::{FEATURES, Feature};
use crate::engine::solver::learned::net::{FIRST, INPUTS, Layer, Net, POOL_SCALE, POOLED, SECOND, after_tosses};
use crate::samples::{Lesson, Samples};

/// A batch is always split in the same way, so that the result is the same on any number of cores.
const SHARDS: usize = 4;
const SHARD: usize = 256;
/// How often each lesson is drawn, on average.
const PASSES: usize = 8;
const RATE: f32 = 0.003;
const DECAY: f32 = 0.02;
/// The running average moves this share of the way in each batch.
const AVERAGING: f32 = 0.005;
/// Lessons about a guess are few, and have little noise.
const GUESS_WEIGHT: f32 = 3.0;

pub(crate) struct Fitter {
    /// The nets here take each feature less its mean, and times its scale.
    means: [f32; FEATURES],
    scales: [f32; FEATURES],
    current: Net,
    average: Net,
    dice: Dice,
}

impl Fitter {
    pub(crate) fn new(samples: &Samples) -> Self {
        let regions: Vec<_> = samples
            .lessons
            .iter()
            .step_by(16)
            .flat_map(|lesson| samples.features(&lesson.position))
            .map(|features| features.region)
            .collect();
        let mean = |of: &dyn Fn(&[f32; FEATURES]) -> f32| {
            (regions.iter().map(|region| f64::from(of(region))).sum::<f64>() / regions.len() as f64) as f32
        };
        let means: [f32; FEATURES] = std::array::from_fn(|at| mean(&|region| region[at]));
        let scales = std::array::from_fn(|at| 1.0 / (mean(&|region| (region[at] - means[at]).powi(2)) + 1e-6).sqrt());
        let (mut net, mut dice) = (Net::ZERO, Dice::for_drill(Seed::new(0)));
        let mut scatter = |weights: &mut [f32], reach: f32| {
            weights.iter_mut().for_each(|weight| *weight = reach * (2.0 * dice.uniform() as f32 - 1.0));
        };
        scatter(net.first.weights.as_flattened_mut(), (3.0 / INPUTS as f32).sqrt());
        scatter(net.second.weights.as_flattened_mut(), (3.0 / FIRST as f32).sqrt());
        scatter(net.cell.weights.as_flattened_mut(), 0.7);
        scatter(net.last.weights.as_flattened_mut(), 0.05);
        Self { means, scales, current: net.clone(), average: net, dice }
    }

    /// The net for features as they come.
    pub(crate) fn net(&self) -> Net {
        let mut net = self.average.clone();
        self.fold_scales_into(&mut net.first);
        self.fold_scales_into(&mut net.direct);
        net
    }

    fn fold_scales_into<const OUT: usize>(&self, layer: &mut Layer<INPUTS, OUT>) {
        for (feature, weights) in layer.weights[..FEATURES].iter_mut().enumerate() {
            for (weight, bias) in weights.iter_mut().zip(&mut layer.biases) {
                *weight *= self.scales[feature];
                *bias -= *weight * self.means[feature];
            }
        }
    }

    /// Gives the root mean square error of the last tenth of the batches.
    pub(crate) fn fit(&mut self, samples: &Samples) -> f64 {
        let batches = (PASSES * samples.lessons.len()).div_ceil(SHARDS * SHARD);
        let (mut momentum, mut squares, mut errors) = (Net::ZERO, Net::ZERO, Vec::new());
        for batch in 0..batches {
            let mut draw = || &samples.lessons[(self.dice.uniform() * samples.lessons.len() as f64) as usize];
            let lessons: Vec<_> = (0..SHARDS * SHARD).map(|_| draw()).collect();
            let judge = self.net();
            let shards: Vec<_> = lessons.par_chunks(SHARD).map(|shard| self.gradient(shard, samples, &judge)).collect();
            let mut gradient = Net::ZERO;
            for (mut shard, error) in shards {
                each_pair(&mut gradient, &mut shard, |sum, part| *sum += *part);
                errors.push(f64::from(error));
            }
            // It rises while the running squares fill, and falls over the last two thirds.
            let rate = RATE * (batch as f32 / 200.0).min(1.5 * (batches - batch) as f32 / batches as f32).min(1.0);
            each_pair(&mut momentum, &mut gradient, |mean, slope| *mean += 0.1 * (*slope - *mean));
            each_pair(&mut squares, &mut gradient, |mean, slope| *mean += 0.01 * (*slope * *slope + 1e-12 - *mean));
            let mut step = momentum.clone();
            each_pair(&mut step, &mut squares, |step, square| *step /= square.sqrt());
            each_pair(&mut self.current, &mut step, |weight, step| *weight -= rate * (*step + DECAY * *weight));
            each_pair(&mut self.average, &mut self.current, |mean, weight| *mean += AVERAGING * (*weight - *mean));
            // Weights of dead units shrink for ever, and the tiniest floats are very slow.
            for net in [&mut self.current, &mut self.average, &mut momentum] {
                net.numbers().into_iter().flatten().for_each(|tiny| *tiny *= f32::from(tiny.abs() > 1e-12));
            }
        }
        let last = &errors[errors.len() * 9 / 10..];
        (last.iter().sum::<f64>() / (last.len() * SHARD) as f64).sqrt()
    }

    /// The gradient of the cross-entropy, and the sum of the squared errors.
    fn gradient(&self, lessons: &[&Lesson], samples: &Samples, judge: &Net) -> (Net, f32) {
        let (mut gradient, mut squared_errors, mut passes) = (Net::ZERO, 0.0, Vec::new());
        for lesson in lessons {
            let worth = |(factor, regions): &(f32, _)| factor * judge.value(samples.features(regions));
            let target: f32 = samples.followers(lesson).iter().map(worth).sum();
            let (mut value, mut weight) = (1.0, GUESS_WEIGHT);
            for features in samples.features(&lesson.position) {
                let region = std::array::from_fn(|at| (features.region[at] - self.means[at]) * self.scales[at]);
                let cells: Vec<_> = features.cells.iter().map(|cell| self.current.of_cell(cell)).collect();
                let inputs = Net::inputs(&region, cells.iter().copied());
                let (first, second) = self.current.hidden(&inputs);
                let output = self.current.output(&inputs, &second);
                value *= output * after_tosses(&features);
                weight = if features[Feature::HasFreed] > 0.0 { 1.0 } else { weight };
                passes.push((features, cells, inputs, first, second, output));
            }
            squared_errors += (value - target).powi(2);
            for (features, cells, inputs, first, second, output) in passes.drain(..) {
                let slope = weight * (value - target) * (1.0 - output) / (1.0 - value).max(1e-6);
                add_slopes(&mut gradient.direct, &inputs, &[slope]);
                add_slopes(&mut gradient.last, &second, &[slope]);
                let slopes: [f32; SECOND] = slopes_before(&self.current.last, &second, &[slope]);
                add_slopes(&mut gradient.second, &first, &slopes);
                let slopes = slopes_before(&self.current.second, &first, &slopes);
                add_slopes(&mut gradient.first, &inputs, &slopes);
                let at_inputs = slopes_before(&self.current.first, &inputs, &slopes);
                let direct = &self.current.direct.weights;
                let pooled: [f32; POOLED] = std::array::from_fn(|at| {
                    POOL_SCALE * (at_inputs[FEATURES + at] + slope * direct[FEATURES + at][0])
                });
                for (cell, outputs) in features.cells.iter().zip(&cells) {
                    let slopes = std::array::from_fn(|at| if outputs[at] > 0.0 { pooled[at] } else { 0.0 });
                    add_slopes(&mut gradient.cell, cell, &slopes);
                }
            }
        }
        (gradient, squared_errors)
    }
}

fn each_pair(a: &mut Net, b: &mut Net, mut visit: impl FnMut(&mut f32, &mut f32)) {
    for (a, b) in a.numbers().into_iter().zip(b.numbers()) {
        a.iter_mut().zip(b).for_each(|(a, b)| visit(a, b));
    }
}

/// Adds to a layer's gradient, given the slopes at its outputs.
#[inline(never)]
fn add_slopes<const IN: usize, const OUT: usize>(sum: &mut Layer<IN, OUT>, inputs: &[f32; IN], slopes: &[f32; OUT]) {
    for (row, input) in sum.weights.iter_mut().zip(inputs).chain([(&mut sum.biases, &1.0)]) {
        *row = std::array::from_fn(|out| row[out] + input * slopes[out]);
    }
}

/// The slopes at the outputs of the layer before, whose units pass nothing on while they are at 0.
#[inline(never)]
fn slopes_before<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    inputs: &[f32; IN],
    slopes: &[f32; OUT],
) -> [f32; IN] {
    std::array::from_fn(|unit| {
        // Eight sums side by side can be done in one vector.
        let mut sums = [0.0; 8];
        for (weights, slopes) in layer.weights[unit].chunks(8).zip(slopes.chunks(8)) {
            (0..weights.len()).for_each(|lane| sums[lane] += weights[lane] * slopes[lane]);
        }
        sums.iter().sum::<f32>() * f32::from(inputs[unit] > 0.0)
    })
}
