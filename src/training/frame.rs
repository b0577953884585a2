//! The part of a board that an exercise is about.

use std::ops::RangeInclusive;

use crate::rules::{Cell, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    across: RangeInclusive<usize>,
    down: RangeInclusive<usize>,
}

impl Frame {
    /// Around two cells, and off centre by `turn`, so that its middle gives nothing away.
    pub(super) fn around([a, b]: [Cell; 2], size: Size, turn: u64) -> Self {
        const MARGINS: usize = 4;
        let span = |a: usize, b: usize, length: usize, turn: u64| {
            let before = 1 + (turn % 3) as usize;
            a.min(b).saturating_sub(before)..=(a.max(b) + MARGINS - before).min(length - 1)
        };
        Self { across: span(a.x, b.x, size.width(), turn / 3), down: span(a.y, b.y, size.height(), turn / 9) }
    }

    pub(super) fn holds(&self, cell: Cell) -> bool {
        self.across.contains(&cell.x) && self.down.contains(&cell.y)
    }

    /// Its middle comes first, as the cell to look at.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        let middle = |span: &RangeInclusive<usize>| span.start().midpoint(*span.end());
        let all = self.down.clone().flat_map(|y| self.across.clone().map(move |x| Cell::new(x, y)));
        [Cell::new(middle(&self.across), middle(&self.down))].into_iter().chain(all).collect()
    }
}
