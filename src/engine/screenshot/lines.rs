//! Third stage: where the lines between the cells lie, along one side of the whole picture.

use super::contrast::{BAND, Contrast, peaks};
use super::pixels::Span;

/// A cell counts as whole though this share of it is outside the picture.
const OVERHANG: f32 = 0.18;

/// What parts one cell from the next.
#[derive(Clone, Copy)]
pub(super) enum Border {
    Line,
    /// Only the space between their digits. Where nearly every cell has a digit, its strokes could pass for lines.
    Gap,
}

/// The lines of a board that lies roughly `along` this side and `beside` the other, carried on to the picture's ends.
pub(super) fn find(contrast: &Contrast, rough_pitch: usize, along: Span, beside: Span, kind: Border) -> Vec<f32> {
    let profile = contrast.mean(contrast.bands_in(beside));
    let within = along.from as usize..contrast.length.min(along.to as usize);
    let pitch = exact_pitch(&peaks(&profile, 6)[within.clone()], rough_pitch);
    let fold = |values: &[f32]| {
        let mut sums = vec![(0.0, 0.0f32); pitch.round() as usize];
        let places = sums.len();
        for at in within.clone() {
            let sum = &mut sums[((at as f32 + 0.5) / pitch * places as f32).round() as usize % places];
            *sum = (sum.0 + values[at], sum.1 + 1.0);
        }
        sums.into_iter().map(|(sum, count)| sum / count.max(1.0)).collect::<Vec<_>>()
    };
    let usual = fold(&profile);
    let border = match kind {
        Border::Line => border(&usual, &fold(&long_lines(contrast, beside, pitch))),
        Border::Gap => quietest(&usual),
    };
    let first = border as f32 / usual.len() as f32 * pitch - pitch;
    let even: Vec<f32> =
        (0..).map(|line| first + line as f32 * pitch).take_while(|&at| at < contrast.length as f32 + pitch).collect();
    // What lies around the board must not pull its lines.
    let (mean, margin) = (usual.iter().sum::<f32>() / usual.len() as f32, rough_pitch / 5);
    let is_within = |at: usize| (within.start.saturating_sub(margin)..within.end + margin).contains(&at);
    let profile: Vec<f32> =
        profile.iter().enumerate().map(|(at, &value)| if is_within(at) { value } else { mean }).collect();
    let mut lines = snap(&even, &profile, &usual, border, pitch);
    lines.retain(|&at| at > -OVERHANG * pitch && at < contrast.length as f32 + OVERHANG * pitch);
    lines
}

/// The one near `rough` whose multiples best shift the lines onto each other.
fn exact_pitch(lines: &[f32], rough: usize) -> f32 {
    // This many pixels are enough to judge by, and their sums still fit in 32 bits.
    let lines: Vec<i16> = lines.iter().take(8000).map(|&line| line as i16).collect();
    let reach = (lines.len() * 2 / 3).min(24 * rough);
    let likeness = |shift: usize| {
        lines.iter().zip(&lines[shift..]).map(|(&one, &other)| i32::from(one) * i32::from(other)).sum::<i32>() as f32
    };
    let likeness: Vec<f32> = (0..reach).map(likeness).collect();
    let at = |shift: f32| {
        let [before, after] = [0, 1].map(|next| likeness.get(shift as usize + next).copied().unwrap_or(0.0));
        before + (after - before) * shift.fract()
    };
    let score = |pitch: f32| (1..=(reach / (rough + 2)).max(1)).map(|times| at(times as f32 * pitch)).sum::<f32>();
    let pitches = (-100..=100).map(|step| rough as f32 + step as f32 / 100.0).map(|pitch| (score(pitch), pitch));
    pitches.max_by(|one, other| one.0.total_cmp(&other.0)).map_or(rough as f32, |best| best.1)
}

/// The mean of the changes that run on for most of a cell.
fn long_lines(contrast: &Contrast, beside: Span, pitch: f32) -> Vec<f32> {
    let (bands, run) = (contrast.bands_in(beside), ((0.6 * pitch) as usize / BAND).max(2));
    let starts = (bands.start..bands.end.saturating_sub(run)).step_by(run.div_ceil(4));
    let (mut sums, count) = (vec![0.0; contrast.length], starts.len() as f32);
    for start in starts {
        sums.iter_mut().zip(contrast.least(start..start + run)).for_each(|(sum, line)| *sum += f32::from(line) / count);
    }
    sums
}

/// The place in the usual cell that has long lines around it, and is far from the short ones of digits.
fn border(all: &[f32], long: &[f32]) -> usize {
    let places = all.len();
    let score = |border: usize| {
        let weigh = |place: usize| {
            let away = place.abs_diff(border).min(places - place.abs_diff(border)) as f32 / places as f32;
            (1.0 - (away / 0.3).powi(2)).max(0.0) * (long[place] - 0.15 * all[place])
        };
        (0..places).map(weigh).sum::<f32>()
    };
    (0..places)
        .map(|border| (score(border), border))
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .map_or(0, |best| best.1)
}

/// The place in the usual cell where the colour changes least.
fn quietest(usual: &[f32]) -> usize {
    let (places, reach) = (usual.len(), usual.len() / 14);
    let mean_around = |place: usize| {
        (places - reach..=places + reach).map(|step| usual[(place + step) % places]).sum::<f32>()
            / (2 * reach + 1) as f32
    };
    // The place itself counts most, and of several that are still, the widest wins.
    let around = |place: usize| 2.0 * usual[place] + mean_around(place);
    (0..usual.len()).min_by(|&one, &other| around(one).total_cmp(&around(other))).unwrap_or(0)
}

/// Toolkits give their spare pixels to some of the cells, so each line may drift to where it is most like the usual one.
fn snap(even: &[f32], profile: &[f32], usual: &[f32], border: usize, pitch: f32) -> Vec<f32> {
    // What a pixel of drift costs, where a line in its place is worth 1.
    let cost = (8.0 / pitch).max(0.25);
    let (places, reach) = (usual.len() as isize, (pitch / 4.0) as isize);
    let steps = -places / 2..(places + 1) / 2;
    let mut pattern: Vec<f32> =
        steps.clone().map(|step| usual[(border as isize + step).rem_euclid(places) as usize]).collect();
    let mean = pattern.iter().sum::<f32>() / pattern.len() as f32;
    pattern.iter_mut().for_each(|value| *value -= mean);
    let energy = pattern.iter().map(|value| value * value).sum::<f32>().max(1.0);
    let value = |at: f32| if at < 0.0 { mean } else { profile.get(at as usize).copied().unwrap_or(mean) };
    let between = |at: f32| value(at - 0.5) + (value(at + 0.5) - value(at - 0.5)) * (at - 0.5).rem_euclid(1.0);
    let fit = |at: f32| {
        (steps.clone().zip(&pattern).map(|(step, usual)| usual * between(at + step as f32)).sum::<f32>() / energy)
            .min(1.3)
    };

    // For each line and each drift, the best score so far and the drift of the line before.
    let drifts = 2 * reach as usize + 1;
    let mut best = vec![vec![(0.0, 0); drifts]];
    for &line in even {
        let before = &best[best.len() - 1];
        let step = |drift: usize| {
            let steps = (drift.saturating_sub(1)..drifts.min(drift + 2))
                .map(|from| (before[from].0 - cost * from.abs_diff(drift) as f32, from));
            let (score, from) = steps.max_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_default();
            let shift = (drift as isize - reach) as f32;
            (score + fit(line + shift) - 0.2 * shift.abs() / pitch, from)
        };
        best.push((0..drifts).map(step).collect());
    }
    let last = &best[even.len()];
    let mut drift = (0..drifts).max_by(|&one, &other| last[one].0.total_cmp(&last[other].0)).unwrap_or(0);
    let mut lines = even.to_vec();
    for (line, scores) in lines.iter_mut().zip(&best[1..]).rev() {
        *line += (drift as isize - reach) as f32;
        drift = scores[drift].1;
    }
    lines
}
