//! How a photographed screen is turned and leans, going by the straight edges on it.
//!
//! Lines that are upright on the screen meet in one point of a photograph, and so their slope changes evenly from left
//! to right. The right slope and change are those that pile the most edges onto the fewest lines. The level lines are
//! found in the same way.

use super::perspective::Perspective;
use super::pixels::{Screenshot, difference};

/// The picture is looked at with about this many pixels along its longer side.
const LOOKED_AT: usize = 1000;
/// The steepest slope that is tried, which is a turn of 8 degrees.
const STEEPEST: f32 = 0.14;
/// The most that the slope may change between the middle of the picture and its side.
const MOST_FAN: f32 = 0.12;
/// The least change of colour that counts as an edge.
const FAINTEST_EDGE: u32 = 24;
/// The first search uses no more than this many edges.
const SAMPLED_EDGES: usize = 4000;

/// `None` if the picture is square enough as it is.
pub(super) fn find(picture: &Screenshot) -> Option<Perspective> {
    let factor = picture.width().max(picture.height()).div_ceil(LOOKED_AT);
    let small = picture.shrunk(factor)?;
    let radius = small.width().max(small.height()) as f32 / 2.0;
    let [upright, level] = [0, 1].map(|way| Lines::best(&edges(&small, way), radius));
    let most_shift = [upright, level].map(|lines| (lines.slope.abs() + lines.fan.abs()) * radius);
    (most_shift[0].max(most_shift[1]) > 1.5).then(|| perspective(upright, level, radius * factor as f32, picture))
}

/// A place where the colour changes, counted from the middle of the picture: across the line, and along it.
#[derive(Clone, Copy)]
struct EdgePoint {
    across: f32,
    along: f32,
}

/// The places where the colour changes most sharply going across (`way` 0) or down, and much less the other way.
fn edges(picture: &Screenshot, way: usize) -> Vec<EdgePoint> {
    let (length, breadth) =
        if way == 0 { (picture.width(), picture.height()) } else { (picture.height(), picture.width()) };
    let pixel =
        |across: usize, along: usize| if way == 0 { picture.row(along)[across] } else { picture.row(across)[along] };
    let mut found = Vec::new();
    for along in (1..breadth.saturating_sub(1)).step_by(2) {
        let changes: Vec<_> = (2..length).map(|next| difference(pixel(next - 2, along), pixel(next, along))).collect();
        for (across, &[before, change, after]) in (2..).zip(changes.array_windows()) {
            let is_peak = change >= FAINTEST_EDGE && change > before && change >= after;
            if is_peak && 3 * difference(pixel(across, along - 1), pixel(across, along + 1)) < change {
                // The top of the parabola through the three changes places the edge within its pixel.
                let within = (after as f32 - before as f32) / (4 * change - 2 * before - 2 * after) as f32;
                let (across, along) = (across as f32 + within + 0.5, along as f32 + 0.5);
                found.push(EdgePoint { across: across - length as f32 / 2.0, along: along - breadth as f32 / 2.0 });
            }
        }
    }
    found
}

/// Lines that meet in one point.
#[derive(Clone, Copy, Debug, Default)]
struct Lines {
    /// The slope of the line through the middle of the picture.
    slope: f32,
    /// How much greater the slope is at a distance of the radius from the middle.
    fan: f32,
}

impl Lines {
    fn best(edges: &[EdgePoint], radius: f32) -> Self {
        let sampled: Vec<_> = edges.iter().copied().step_by(edges.len() / SAMPLED_EDGES + 1).collect();
        // From one try to the next, a line's end moves by two pixels at most.
        let mut step = 4.0 / radius;
        let mut best = Self::default().best_around(
            &sampled,
            radius,
            step,
            [STEEPEST, MOST_FAN].map(|most| (most / step) as i32),
            3.0,
        );
        for width in [2.0, 1.0, 1.0, 1.0] {
            step /= 2.0;
            best = best.best_around(edges, radius, step, [2, 2], width);
        }
        best
    }

    /// The best of those that are up to so many steps away in slope and in fan.
    fn best_around(self, edges: &[EdgePoint], radius: f32, step: f32, [slopes, fans]: [i32; 2], width: f32) -> Self {
        let mut best = (self.sharpness(edges, radius, width), self);
        for (slope, fan) in (-slopes..=slopes).flat_map(|slope| (-fans..=fans).map(move |fan| (slope, fan))) {
            let lines = Self { slope: self.slope + slope as f32 * step, fan: self.fan + fan as f32 * step };
            let sharpness = lines.sharpness(edges, radius, width);
            if sharpness > best.0 {
                best = (sharpness, lines);
            }
        }
        best.1
    }

    /// How well the edges pile up, if each is counted to the line that it lies on. The piles are `width` pixels apart.
    fn sharpness(self, edges: &[EdgePoint], radius: f32, width: f32) -> f32 {
        let mut piles = vec![0.0_f32; (3.0 * radius / width) as usize + 2];
        for edge in edges {
            let line = (edge.across - self.slope * edge.along) / (1.0 + self.fan / radius * edge.along);
            let place = (line + 1.5 * radius) / width;
            if let Some([nearer, further]) = piles.get_mut(place as usize..).and_then(<[f32]>::first_chunk_mut) {
                let share = place - (place as usize) as f32;
                (*nearer, *further) = (*nearer + 1.0 - share, *further + share);
            }
        }
        piles.array_windows().map(|[one, next]| (one - next) * (one - next)).sum()
    }
}

/// The perspective in which the two sets of lines are upright and level, and which leaves the middle where it is.
fn perspective(upright: Lines, level: Lines, radius: f32, picture: &Screenshot) -> Perspective {
    let (middle_x, middle_y) = (picture.width() as f32 / 2.0, picture.height() as f32 / 2.0);
    // Each of the first two columns is the point in which one set of lines meets.
    let depth = [-level.fan / radius, -upright.fan / radius];
    let row = |[x, y]: [f32; 2], constant: f32| [x, y, constant - x * middle_x - y * middle_y];
    Perspective([
        row([1.0 + middle_x * depth[0], upright.slope + middle_x * depth[1]], middle_x),
        row([level.slope + middle_y * depth[0], 1.0 + middle_y * depth[1]], middle_y),
        row(depth, 1.0),
    ])
}
