//! Fits the weights by Adam, on cells that are each seen once.

use ndarray::{Array2, ArrayView2, Axis, Zip, s};
use rayon::prelude::*;

use crate::dice::Dice;
use crate::net::{Ink, SHAPES, Shape, Sign, softmax};
use crate::pixels::Rgb;

/// A step learns from this many batches, side by side, of this many cells.
const BATCHES: u64 = 4;
const BATCH: u64 = 32;
const RATE: f32 = 0.003;
const DECAY: f32 = 0.02;

/// For each layer, a row for each value of its window, and last the biases.
type Weights = Vec<Array2<f32>>;

/// Gives the weights as the game stores them.
pub fn fit(cells: u64, draw: &(impl Fn(u64) -> (Sign, Vec<Rgb>) + Sync), dice: &mut Dice) -> Vec<u8> {
    let start = |shape: &Shape| {
        let most = (6.0 / shape.reach() as f32).sqrt();
        Array2::from_shape_simple_fn((shape.reach() + 1, shape.outputs), || dice.between(-most, most))
    };
    let mut weights: Weights = SHAPES.iter().map(start).collect();
    let mut means: Weights = weights.iter().map(|layer| layer * 0.0).collect();
    let mut squares = means.clone();
    let (steps, mut recent_loss) = (cells / (BATCHES * BATCH), 0.0);
    for step in 0..steps {
        let batch = |batch: u64| slopes(&weights, (batch * BATCH..(batch + 1) * BATCH).map(draw).collect());
        // Summed in order, so that the number of threads changes nothing.
        let batches: Vec<_> = (step * BATCHES..(step + 1) * BATCHES).into_par_iter().map(batch).collect();
        let rate = RATE * (step as f32 / 300.0).min(1.0 - step as f32 / steps as f32);
        for layer in 0..SHAPES.len() {
            let slope = batches[1..].iter().fold(batches[0].1[layer].clone(), |sum, batch| sum + &batch.1[layer]);
            Zip::from(&mut weights[layer]).and(&mut means[layer]).and(&mut squares[layer]).and(&slope).for_each(
                |weight, mean, square, &slope| {
                    // The tiny terms keep an unused weight's values out of the slow range next to zero.
                    *mean += 0.1 * (slope - *mean) + 1e-20;
                    *square += 0.005 * (slope * slope - *square) + 1e-20;
                    *weight -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *weight);
                },
            );
        }
        recent_loss += batches.iter().map(|batch| batch.0).sum::<f32>() / (1000 * BATCHES * BATCH) as f32;
        if step % 1000 == 999 {
            println!("step {} of {steps}: loss {:.4}", step + 1, std::mem::take(&mut recent_loss));
        }
    }
    weights.iter().flat_map(stored).collect()
}

fn stored(layer: &Array2<f32>) -> Vec<u8> {
    let scale = layer.fold(0.0f32, |most, weight| most.max(weight.abs())) / 127.0;
    scale.to_le_bytes().into_iter().chain(layer.iter().map(|weight| (weight / scale).round() as i8 as u8)).collect()
}

/// The loss on some cells, and how it changes with each weight.
fn slopes(weights: &Weights, cells: Vec<(Sign, Vec<Rgb>)>) -> (f32, Weights) {
    let mut values: Vec<f32> = cells.iter().flat_map(|(_, snip)| Ink::of(snip).values).collect();
    let (mut inputs, mut unfolded) = (Vec::new(), Vec::new());
    for (layer, shape) in SHAPES.into_iter().enumerate() {
        if layer > 0 {
            values.iter_mut().for_each(|value| *value = value.max(0.0));
        }
        unfolded.push(unfold(shape, &values));
        inputs.push(std::mem::replace(&mut values, unfolded[layer].dot(&weights[layer]).into_raw_vec_and_offset().0));
    }
    let mut loss = 0.0;
    for ((sign, _), scores) in cells.iter().zip(values.chunks_mut(SHAPES[SHAPES.len() - 1].outputs)) {
        let odds = softmax(scores);
        loss -= odds[sign.index()].max(1e-9).ln();
        scores.fill(0.0);
        scores.iter_mut().zip(odds).for_each(|(score, odds)| *score = odds.max(1e-9));
        scores[sign.index()] -= 1.0;
    }
    let mut slopes = Vec::new();
    for (layer, shape) in SHAPES.into_iter().enumerate().rev() {
        let blame = ArrayView2::from_shape((unfolded[layer].nrows(), shape.outputs), &values).expect("a row a window");
        slopes.insert(0, unfolded[layer].t().dot(&blame));
        if layer > 0 {
            values = fold(shape, &blame.dot(&weights[layer].slice(s![..-1, ..]).t()), &inputs[layer]);
        }
    }
    (loss, slopes)
}

/// A row for each window of each cell, ending in a 1 for the bias.
fn unfold(shape: Shape, input: &[f32]) -> Array2<f32> {
    let cells = input.chunks(shape.side * shape.side * shape.inputs);
    let mut rows = Vec::with_capacity(cells.len() * shape.windows().count() * (shape.reach() + 1));
    for cell in cells {
        for window in shape.windows() {
            window.for_each(|range| rows.extend_from_slice(&cell[range]));
            rows.push(1.0);
        }
    }
    Array2::from_shape_vec((rows.len() / (shape.reach() + 1), shape.reach() + 1), rows).expect("the rows are whole")
}

/// Passes each window's blame back to those of its inputs that were not cut off at zero.
fn fold(shape: Shape, blame: &Array2<f32>, input: &[f32]) -> Vec<f32> {
    let (mut sums, blame) = (vec![0.0; input.len()], blame.as_standard_layout());
    let mut rows = blame.axis_iter(Axis(0));
    for cell in sums.chunks_mut(shape.side * shape.side * shape.inputs) {
        for (window, row) in shape.windows().zip(&mut rows) {
            let parts = row.to_slice().expect("the rows are in order").chunks(shape.window * shape.inputs);
            for (range, part) in window.zip(parts) {
                cell[range].iter_mut().zip(part).for_each(|(sum, blame)| *sum += blame);
            }
        }
    }
    sums.iter().zip(input).map(|(&sum, &input)| if input > 0.0 { sum } else { 0.0 }).collect()
}
