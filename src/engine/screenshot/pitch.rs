//! Second stage: the distances at which the picture repeats itself, and roughly where it does.

use super::contrast::{BAND, Contrast, peaks};
use super::pixels::Span;
use super::rectangle;
use crate::engine::sorting::SharedSort;

/// The narrowest and the widest cell, in pixels.
const LEAST: usize = 9;
const MOST: usize = 320;
/// The picture is searched in strips of this many pixels, so that a small board is not drowned by the rest.
const STRIP: usize = 48;
/// At most this many pitches are tried.
const TRIES: usize = 5;

/// A pattern that repeats in the picture. Each pair holds the figure across, and then the figure down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Repeat {
    pub(super) pitch: [usize; 2],
    pub(super) region: [Span; 2],
}

/// The patterns that could be the board's cells, the likeliest first.
pub(super) fn repeats(contrast: &[Contrast; 2]) -> impl Iterator<Item = Repeat> {
    let strips = contrast.each_ref().map(strips);
    let [across, down] = strips.each_ref().map(|strips| strong_pitches(strips));
    let mut pairs = Vec::new();
    for &(width, one) in &across {
        for &(height, other) in &down {
            let stretch = width.abs_diff(height).saturating_sub(1) as f32 / width.min(height) as f32;
            pairs.push(([width, height], (one * other).sqrt() * if stretch == 0.0 { 1.0 } else { 0.7 - stretch }));
        }
    }
    pairs.order_by(|one, other| other.1.total_cmp(&one.1));
    let least = pairs.first().map_or(0.0, |best| best.1.max(0.0) / 20.0);
    let pitches: Vec<_> = pairs.into_iter().filter(|pair| pair.1 > least).take(TRIES).map(|pair| pair.0).collect();
    // A chequer of rounded squares repeats only at every second cell, so half of the best pitch is tried last.
    let halved = pitches.first().filter(|pitch| pitch[0].min(pitch[1]) >= 2 * LEAST).map(|&pitch| (pitch, 2));
    let tries = pitches.into_iter().map(|pitch| (pitch, 1)).chain(halved);
    tries.filter_map(move |(pitch, cells)| {
        Some(Repeat { pitch: pitch.map(|pitch| pitch / cells), region: region(&strips, pitch)? })
    })
}

/// The lines that cross each strip.
fn strips(contrast: &Contrast) -> Vec<Vec<u8>> {
    let strip = |first: usize| {
        let lines = peaks(&contrast.mean(first..contrast.bands().min(first + STRIP / BAND)), 6);
        // Squared, or the faint pattern of a whole page would outweigh a board.
        lines.into_iter().map(|line| ((line - 4.0).max(0.0).powi(2) / 64.0) as u8).collect()
    };
    (0..contrast.bands()).step_by(STRIP / BAND).map(strip).collect()
}

/// From `pitch` on, how much of a line there is with another on either side. Two alone are mere chance.
fn threes(strip: &[u8], pitch: usize) -> impl Iterator<Item = u8> {
    let from = |start: usize| strip.get(start..).unwrap_or_default();
    strip.iter().zip(from(pitch)).zip(from(2 * pitch)).map(|((&one, &two), &three)| one.min(two).min(three))
}

/// The pitches at which the strips repeat strongly, each with its strength.
fn strong_pitches(strips: &[Vec<u8>]) -> Vec<(usize, f32)> {
    let sum = |pitch| strips.iter().map(|strip| threes(strip, pitch).map(u32::from).sum::<u32>() as f32).sum();
    let sums: Vec<f32> = (0..=MOST + 2).map(|pitch| if pitch + 4 < LEAST { 0.0 } else { sum(pitch) }).collect();
    let strength = |pitch: usize| {
        let mut around = sums[(pitch * 2 / 3).max(LEAST - 4)..(pitch * 3 / 2).min(MOST)].to_vec();
        around.sort_by(f32::total_cmp);
        // A pitch between two whole numbers shares its strength between them.
        sums[pitch] + sums[pitch - 1].max(sums[pitch + 1]) / 2.0 - 1.5 * around[around.len() / 3]
    };
    let is_peak = |&pitch: &usize| (pitch - 1..=pitch + 1).all(|near| (sums[near], near) <= (sums[pitch], pitch));
    let peaks: Vec<_> = (LEAST - 3..=MOST).filter(is_peak).map(|pitch| (pitch, strength(pitch))).collect();
    // A multiple of the pitch repeats nearly as well, and better if it is nearer to a whole number.
    let is_multiple = |whole: usize, strength: f32| {
        peaks.iter().take_while(|peak| peak.0 < whole * 2 / 3).any(|&(part, own)| {
            let times = (whole + part / 2) / part;
            let (slack, share) = if part < LEAST { (0, 1.0) } else { ((times / 2 + 1).min(3), 0.5) };
            (part * times).abs_diff(whole) <= slack && own > share * strength
        })
    };
    let cells = peaks.iter().filter(|&&(pitch, strength)| pitch >= LEAST && strength > 0.0);
    let mut strong: Vec<_> =
        cells.map(|&(pitch, own)| (pitch, if is_multiple(pitch, own) { own / 6.0 } else { own })).collect();
    strong.order_by(|one, other| other.1.total_cmp(&one.1));
    strong.truncate(20);
    strong
}

fn region(strips: &[Vec<Vec<u8>>; 2], pitch: [usize; 2]) -> Option<[Span; 2]> {
    // For each strip, how much repeats in each square of it.
    let [across, down] = [0, 1].map(|way| {
        let squares = |strip: &Vec<u8>| {
            let mut squares = vec![0.0f32; strips[1 - way].len()];
            for (first, three) in threes(strip, pitch[way]).enumerate().filter(|&(_, three)| three > 0) {
                let reach = squares.iter_mut().take((first + 2 * pitch[way]) / STRIP + 1).skip(first / STRIP);
                reach.for_each(|square| *square += f32::from(three));
            }
            squares
        };
        strips[way].iter().map(squares).collect::<Vec<_>>()
    });
    let both =
        |(y, row): (usize, &Vec<f32>)| row.iter().zip(&down).map(|(one, column)| one.min(column[y]).cbrt()).collect();
    let mut table: Vec<Vec<f32>> = across.iter().enumerate().map(both).collect();
    let most = table.iter().flatten().copied().fold(0.0, f32::max);
    table.iter_mut().flatten().for_each(|square| *square -= 0.45 * most);
    let found = rectangle::best(&table)?;
    Some(
        [found.columns, found.rows]
            .map(|range| Span { from: (range.start * STRIP) as f32, to: (range.end * STRIP) as f32 }),
    )
}
