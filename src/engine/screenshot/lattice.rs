//! Where a board's cells lie in a picture.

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

    pub(crate) fn cell(&self, cell: Cell) -> [Span; 2] {
        [self.span(0, cell.x), self.span(1, cell.y)]
    }

    /// Less a line of cells at each of these edges.
    pub(super) fn without(&self, edges: Edges) -> Self {
        let kept = |lines: &[f32], first, last| {
            lines[usize::from(edges.has(first))..lines.len() - usize::from(edges.has(last))].to_vec()
        };
        Self([kept(&self.0[0], Edge::Left, Edge::Right), kept(&self.0[1], Edge::Top, Edge::Bottom)])
    }

    pub(super) fn span(&self, way: usize, index: usize) -> Span {
        Span { from: self.0[way][index], to: self.0[way][index + 1] }
    }
}
