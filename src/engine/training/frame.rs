//! The part of a board that an exercise is about.

use std::ops::RangeInclusive;

use crate::engine::rules::{Cell, Tile, View};

/// The two margins of a frame together, in cells, before it is widened.
const MARGINS: usize = 4;
const FEWEST_COVERED: usize = 5;
const MOST_WIDENING: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Frame {
    across: RangeInclusive<usize>,
    down: RangeInclusive<usize>,
}

impl Frame {
    /// Around two cells, off centre by `turn` and with a choice of covered cells, so that it gives nothing away.
    pub(super) fn around([a, b]: [Cell; 2], view: &View, turn: u64) -> Self {
        let span = |a: usize, b: usize, length: usize, extra: usize, turn: u64| {
            let before = 1 + (turn % 3) as usize;
            a.min(b).saturating_sub(before + extra)..=(a.max(b) + MARGINS - before + extra).min(length - 1)
        };
        let wider_by = |extra| Self {
            across: span(a.x, b.x, view.width(), extra, turn / 3),
            down: span(a.y, b.y, view.height(), extra, turn / 9),
        };
        let covered =
            |frame: &Self| frame.cells().into_iter().skip(1).filter(|&cell| view.tiles[cell] == Tile::Covered).count();
        (0..MOST_WIDENING)
            .map(wider_by)
            .find(|frame| covered(frame) >= FEWEST_COVERED)
            .unwrap_or_else(|| wider_by(MOST_WIDENING))
    }

    pub(super) fn holds(&self, cell: Cell) -> bool {
        self.across.contains(&cell.x) && self.down.contains(&cell.y)
    }

    /// The frame's cells. The middle one comes first, since the first cell is brought into view.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        let middle = |span: &RangeInclusive<usize>| span.start().midpoint(*span.end());
        let all = self.down.clone().flat_map(|y| self.across.clone().map(move |x| Cell::new(x, y)));
        [Cell::new(middle(&self.across), middle(&self.down))].into_iter().chain(all).collect()
    }
}
