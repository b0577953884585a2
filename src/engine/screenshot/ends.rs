//! Where the picture shows that the board ends. Past every other edge the board may go on.

use super::contrast::Contrast;
use super::extent::drawn_lines;
use super::lattice::Lattice;
use super::pixels::{Rgb, Screenshot, Span, difference};
use super::repair::faults;
use crate::engine::rules::{Edge, Edges, Grid, Position, Tile};

/// The two ends of each way.
const ENDS: [[Edge; 2]; 2] = [[Edge::Left, Edge::Right], [Edge::Top, Edge::Bottom]];
/// A margin of fewer pixels than this shows nothing.
const LEAST_MARGIN: f32 = 2.5;
/// The share of a cell, next to the board, that is looked at. An app's bar may hide the rest of that cell.
const DEPTH: f32 = 0.35;
/// The share of a cell, next to the board, that even a crowded frame leaves free.
const HEM: f32 = 0.15;
/// A strip is compared with about this many of the board's cells, besides those next to it.
const SAMPLED_CELLS: usize = 60;
/// Two strips are alike if their pixels differ by less than this on average.
const ALIKE: u32 = 40;

/// The edges at which no frame is seen.
pub(super) fn unframed(picture: &Screenshot, contrast: &[Contrast; 2], lattice: &Lattice) -> Edges {
    let ends = [0, 1].into_iter().flat_map(|way| [(way, false), (way, true)]);
    let is_open = |&(way, is_far): &(usize, bool)| !End { picture, contrast, lattice, way, is_far }.is_framed();
    let open: Edges = ends.filter(is_open).map(|(way, is_far)| ENDS[way][usize::from(is_far)]).collect();
    // A board that runs off both sides of the picture is zoomed in, and what lies across its other ends may be an app's bars.
    if [(2, 0), (0, 2)].contains(&open.lines()) { Edges::ALL } else { open }
}

/// If the numbers show that one of the walls is false, then none of them is to be trusted.
pub(super) fn beyond(unframed: Edges, tiles: &Grid<Tile>) -> Edges {
    let is_possible = |beyond| faults(&Position { tiles: tiles.clone(), total: None, beyond }).is_empty();
    if !is_possible(unframed) && is_possible(Edges::ALL) { Edges::ALL } else { unframed }
}

/// One side of the lattice.
struct End<'a> {
    picture: &'a Screenshot,
    contrast: &'a [Contrast; 2],
    lattice: &'a Lattice,
    /// 0 for the left or the right side, and 1 for the top or the bottom.
    way: usize,
    /// Whether it is the right or the bottom.
    is_far: bool,
}

impl End<'_> {
    /// Whether what follows the last cells is something other than more cells.
    fn is_framed(&self) -> bool {
        let (whole, cells) = (self.lattice.whole()[self.way], self.lattice.0[self.way].len() - 1);
        let pitch = whole.length() / cells as f32;
        let margin = if self.is_far { self.contrast[self.way].length as f32 - whole.to } else { whole.from };
        if margin < LEAST_MARGIN {
            return false;
        }
        let depth = margin.min(DEPTH * pitch);
        let has_dividers = self.dividers(self.strip(0, depth)) > self.dividers(self.strip(1, depth)) / 3;
        // The lines between the cells stop at the last cells, although there is room to see them go on.
        let do_lines_stop = margin > DEPTH * pitch
            && self.dividers(self.strip(0, margin)) == 0
            && self.dividers(self.strip(1, margin)) > 0;
        if do_lines_stop {
            return true;
        }
        // With room for a whole cell, plain ground is either the frame or open cells, and neither hides a mine.
        // A counter's digits can pass for dividers, but they keep a little distance from the board.
        let is_set_off = self.is_plain(0, HEM * pitch) && !self.is_plain(1, HEM * pitch);
        if margin > pitch && (!has_dividers || is_set_off) {
            return true;
        }
        // The more of a cell shows, the less it can be taken for a frame's bevel.
        let is_divided_throughout =
            margin <= pitch && self.dividers(self.strip(0, margin)) > self.dividers(self.strip(1, margin)) / 2;
        let goes_on = self.looks_like_cells(depth) || (is_divided_throughout && margin > DEPTH * pitch);
        !goes_on
    }

    /// The strip of this depth that lies outside the board, or the same part of the cell that is so many lines in.
    fn strip(&self, lines_in: usize, depth: f32) -> Span {
        let lines = &self.lattice.0[self.way];
        if self.is_far {
            let from = lines[lines.len() - 1 - lines_in];
            Span { from, to: from + depth }
        } else {
            Span { from: lines[lines_in] - depth, to: lines[lines_in] }
        }
    }

    /// Whether a strip has one colour from end to end.
    fn is_plain(&self, lines_in: usize, depth: f32) -> bool {
        let (strip, along) = (self.strip(lines_in, depth), self.lattice.whole()[1 - self.way]);
        let samples = 8 * (self.lattice.0[1 - self.way].len() - 1);
        let colours = if self.way == 0 {
            self.picture.scaled([strip, along], 1, samples)
        } else {
            self.picture.scaled([along, strip], samples, 1)
        };
        colours.iter().all(|&colour| difference(colour, colours[samples / 2]) < ALIKE)
    }

    /// How many of the lines between the cells run on through a strip.
    fn dividers(&self, strip: Span) -> usize {
        let drawn = drawn_lines(&self.contrast[1 - self.way], &self.lattice.0[1 - self.way], strip.middle(0.5));
        drawn[1..drawn.len() - 1].iter().filter(|&&is_drawn| is_drawn).count()
    }

    /// Whether much of the strip outside the board looks like the same part of some of its cells.
    fn looks_like_cells(&self, depth: f32) -> bool {
        let [lines, beside] = [self.way, 1 - self.way].map(|way| self.lattice.0[way].len() - 1);
        let patch = |lines_in: usize, index: usize| -> Vec<Rgb> {
            let (strip, cell) = (self.strip(lines_in, depth), self.lattice.span(1 - self.way, index));
            if self.way == 0 {
                self.picture.scaled([strip, cell], 3, 8)
            } else {
                self.picture.scaled([cell, strip], 8, 3)
            }
        };
        let sampled = (beside..lines * beside).step_by((lines * beside / SAMPLED_CELLS) | 1);
        let known: Vec<_> = (0..beside).chain(sampled).map(|cell| patch(1 + cell / beside, cell % beside)).collect();
        let has_twin = |own: &Vec<Rgb>| {
            let distance =
                |other: &Vec<Rgb>| own.iter().zip(other).map(|(&one, &two)| difference(one, two)).sum::<u32>();
            known.iter().any(|other| distance(other) < ALIKE * own.len() as u32)
        };
        3 * (0..beside).map(|index| patch(0, index)).filter(has_twin).count() > beside
    }
}
