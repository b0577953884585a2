//! Where a board's cells lie in a picture.

use super::perspective::Spot;
use super::pixels::Span;
use crate::engine::rules::{Cell, Edge, Edges, Size};

/// A screenshot's board has at most this many cells each way.
pub(crate) const MOST_CELLS: usize = 200;

/// The lines around and between the cells, in pixels: first the upright ones, then the level ones.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Lattice(pub(super) [Vec<f32>; 2]);

// No line is ever at NaN.
impl Eq for Lattice {}

impl Lattice {
    pub(crate) fn even([across, down]: [Span; 2], size: Size) -> Self {
        let lines = |span: Span, cells: usize| (0..=cells).map(|line| span.part(line, cells).from).collect();
        Self([lines(across, size.width()), lines(down, size.height())])
    }

    pub(crate) fn size(&self) -> Size {
        Size::clamped(self.0[0].len() - 1, self.0[1].len() - 1)
    }

    /// The pixels that the whole lattice spans: first across, and then down.
    pub(crate) fn whole(&self) -> [Span; 2] {
        self.0.each_ref().map(|lines| Span { from: lines[0], to: lines[lines.len() - 1] })
    }

    /// Top left, top right, bottom left and bottom right.
    pub(crate) fn corners(&self) -> [Spot; 4] {
        let [across, down] = self.whole();
        [[across.from, down.from], [across.to, down.from], [across.from, down.to], [across.to, down.to]]
    }

    pub(crate) fn cell(&self, cell: Cell) -> [Span; 2] {
        [self.span(0, cell.x), self.span(1, cell.y)]
    }

    /// With one more line of cells at each of these edges, as wide as the one beside it.
    pub(crate) fn with(&self, edges: Edges) -> Self {
        let grown = |lines: &[f32], first, last| {
            let (before, after) = (2.0 * lines[0] - lines[1], 2.0 * lines[lines.len() - 1] - lines[lines.len() - 2]);
            let (before, after) = (edges.has(first).then_some(before), edges.has(last).then_some(after));
            before.into_iter().chain(lines.iter().copied()).chain(after).collect()
        };
        Self([grown(&self.0[0], Edge::Left, Edge::Right), grown(&self.0[1], Edge::Top, Edge::Bottom)])
    }

    /// Less a line of cells at each of these edges.
    pub(crate) fn without(&self, edges: Edges) -> Self {
        let kept = |lines: &[f32], first, last| {
            lines[usize::from(edges.has(first))..lines.len() - usize::from(edges.has(last))].to_vec()
        };
        Self([kept(&self.0[0], Edge::Left, Edge::Right), kept(&self.0[1], Edge::Top, Edge::Bottom)])
    }

    pub(super) fn span(&self, way: usize, index: usize) -> Span {
        Span { from: self.0[way][index], to: self.0[way][index + 1] }
    }
}
