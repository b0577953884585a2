//! First stage: where the picture's colour changes, going across it and going down it.

use std::ops::Range;

use super::pixels::{Screenshot, Span};

/// So many rows or columns are taken together, which favours straight lines over specks.
pub(super) const BAND: usize = 4;

/// For each band, how sharply the colour changes at each pixel along it.
pub(super) struct Contrast {
    pub(super) length: usize,
    values: Vec<u8>,
}

/// Going across, which shows upright lines, and going down.
pub(super) fn both_ways(picture: &Screenshot) -> [Contrast; 2] {
    // A faint line says nearly as much as a bold one.
    let levels: Vec<u8> = (0..=765).map(|change: u32| (255 * change.saturating_sub(2) / (change + 18)) as u8).collect();
    let level = |before: &[u16; 3], after: &[u16; 3]| {
        levels[(0..3).map(|channel| usize::from(before[channel].abs_diff(after[channel]))).sum::<usize>() / BAND]
    };
    let (width, height) = (picture.width(), picture.height());

    let mut across = Contrast { length: width, values: vec![0; width * (height / BAND)] };
    for (band, values) in across.values.chunks_mut(width).enumerate() {
        let mut sums = vec![[0; 3]; width];
        for row in (band * BAND..).take(BAND).map(|y| picture.row(y).as_flattened()) {
            sums.as_flattened_mut().iter_mut().zip(row).for_each(|(sum, &value)| *sum += u16::from(value));
        }
        values[1..].iter_mut().zip(sums.windows(3)).for_each(|(value, near)| *value = level(&near[0], &near[2]));
    }

    let mut down = Contrast { length: height, values: vec![0; height * (width / BAND)] };
    let (mut above, mut here) = (Vec::new(), Vec::new());
    for y in 0..height {
        let sum =
            |band: &[[u8; 3]; BAND]| [0, 1, 2].map(|channel| band.iter().map(|pixel| u16::from(pixel[channel])).sum());
        let below: Vec<[u16; 3]> = picture.row(y).as_chunks().0.iter().map(sum).collect();
        for (band, (before, after)) in above.iter().zip(&below).enumerate() {
            down.values[band * height + y - 1] = level(before, after);
        }
        above = std::mem::replace(&mut here, below);
    }
    [across, down]
}

impl Contrast {
    pub(super) fn bands(&self) -> usize {
        self.values.len() / self.length
    }

    pub(super) fn band(&self, band: usize) -> &[u8] {
        &self.values[band * self.length..][..self.length]
    }

    /// Those that lie mostly within a span of the other side, and at least one.
    pub(super) fn bands_in(&self, span: Span) -> Range<usize> {
        let band = |at: f32| (at / BAND as f32).round() as usize;
        let first = band(span.from).min(self.bands() - 1);
        first..band(span.to).clamp(first + 1, self.bands())
    }

    pub(super) fn mean(&self, bands: Range<usize>) -> Vec<f32> {
        let (mut sums, count) = (vec![0u32; self.length], bands.len() as f32);
        for band in bands {
            sums.iter_mut().zip(self.band(band)).for_each(|(sum, &value)| *sum += u32::from(value));
        }
        sums.into_iter().map(|sum| sum as f32 / count).collect()
    }

    /// What runs through all of these bands.
    pub(super) fn least(&self, bands: Range<usize>) -> Vec<u8> {
        let mut least = vec![u8::MAX; self.length];
        for band in bands {
            least.iter_mut().zip(self.band(band)).for_each(|(least, &value)| *least = value.min(*least));
        }
        least
    }
}

/// How far each value stands above those within `reach` of it.
pub(super) fn peaks(values: &[f32], reach: usize) -> Vec<f32> {
    let mut running = vec![0.0f64];
    values.iter().for_each(|&value| running.push(running[running.len() - 1] + f64::from(value)));
    let peak = |at: usize| {
        let (from, to) = (at.saturating_sub(reach), values.len().min(at + reach + 1));
        values[at] - (running[to] - running[from]) as f32 / (to - from) as f32
    };
    (0..values.len()).map(peak).collect()
}
