//! The search of the game tree. It follows a cell only while that could still beat the best so far.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::layouts::{Cells, Layouts, each};
use crate::engine::solver::{Budget, SolveError};

/// What a cell shows when it is a mine. Else it shows one more than the mines around it.
const MINE: u8 = 0;
/// What so many cells show fits in a `u64` along with a layout's index.
const CELLS_AT_ONCE: usize = 12;

/// A layout with room for `WIDTH` cells.
struct Row<const WIDTH: usize> {
    shown: [u8; WIDTH],
    mines: Cells,
    class: usize,
    /// The sum of its layouts' keys names a position.
    key: u64,
}

#[derive(Clone, Copy)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

/// What one pass over a position finds out about each cell.
struct Scan<const WIDTH: usize> {
    /// The classes in which it can be safe. It cannot win more layouts than that.
    safe_classes: [u16; WIDTH],
    /// The cells that can show several numbers. Others tell nothing, now or later.
    telling: Cells,
    always_safe: Cells,
}

pub(super) struct TreeSearch<'a, const WIDTH: usize> {
    rows: Vec<Row<WIDTH>>,
    cells: usize,
    known: FxHashMap<u64, Wins>,
    budget: &'a mut Budget,
}

impl<'a, const WIDTH: usize> TreeSearch<'a, WIDTH> {
    pub(super) fn new(layouts: &Layouts, budget: &'a mut Budget) -> Self {
        let rows = layouts.all.iter().enumerate().map(|(index, layout)| {
            let mut shown = [MINE; WIDTH];
            for (cell, around) in layouts.around.iter().enumerate().filter(|(cell, _)| layout.mines >> cell & 1 == 0) {
                shown[cell] = 1 + (layout.mines & around).count_ones() as u8;
            }
            Row { shown, mines: layout.mines, class: layout.class, key: scrambled(index) }
        });
        Self { rows: rows.collect(), cells: layouts.around.len(), known: FxHashMap::default(), budget }
    }

    /// The most layouts that can be won, and the cell to open for them.
    pub(super) fn run(mut self) -> Result<(usize, usize), SolveError> {
        let all: Vec<u16> = (0..self.rows.len() as u16).collect();
        let scan = self.scan(&all)?;
        let (wins, cell) = self.best_guess(&all, &scan, 0)?;
        let safe_layouts = |&cell: &usize| self.rows.iter().filter(|row| row.shown[cell] != MINE).count();
        Ok((wins, cell.or_else(|| (0..self.cells).max_by_key(safe_layouts)).unwrap_or(0)))
    }

    /// How many of the `possible` layouts can be won. If that is `to_beat` or fewer, it may give a figure
    /// between the two instead, and so may the methods below.
    fn wins(&mut self, possible: &[u16], to_beat: usize) -> Result<usize, SolveError> {
        let key = possible.iter().fold(0_u64, |sum, &layout| sum.wrapping_add(self.row(layout).key));
        match self.known.get(&key) {
            Some(&Wins::Exactly(wins)) => return Ok(wins),
            Some(&Wins::AtMost(wins)) if wins <= to_beat => return Ok(wins),
            _ => {}
        }
        let scan = self.scan(possible)?;
        let wins = match scan.telling & scan.always_safe {
            0 => self.best_guess(possible, &scan, to_beat)?.0,
            free => self.open(free, possible, to_beat)?,
        };
        self.known.insert(key, if wins > to_beat { Wins::Exactly(wins) } else { Wins::AtMost(wins) });
        Ok(wins)
    }

    fn best_guess(
        &mut self,
        possible: &[u16],
        scan: &Scan<WIDTH>,
        to_beat: usize,
    ) -> Result<(usize, Option<usize>), SolveError> {
        if scan.telling == 0 {
            // With nothing to tell the layouts apart, one of them can still be played for.
            return Ok((1, None));
        }
        let (mut most, mut best, mut untried) = (to_beat, None, scan.telling);
        while let Some(cell) = each(untried).min_by_key(|&cell| Reverse(scan.safe_classes[cell])) {
            if usize::from(scan.safe_classes[cell]) <= most {
                break;
            }
            let wins = self.open(1 << cell, possible, most)?;
            if wins > most {
                (most, best) = (wins, Some(cell));
            }
            // A cell that is safe only where this one is safe is no better: it could be opened next.
            let lost = possible.iter().map(|&layout| self.row(layout).mines).filter(|mines| mines >> cell & 1 == 1);
            untried &= lost.fold(0, |safe, mines| safe | !mines);
        }
        Ok((most, best))
    }

    /// The wins after opening `cells`, or the first few of them.
    fn open(&mut self, cells: Cells, possible: &[u16], to_beat: usize) -> Result<usize, SolveError> {
        self.budget.spend(50 + 6 * possible.len())?;
        let mut by_numbers = Vec::with_capacity(possible.len());
        for &layout in possible.iter().filter(|&&layout| self.row(layout).mines & cells == 0) {
            let shown = each(cells).take(CELLS_AT_ONCE).map(|cell| self.row(layout).shown[cell]);
            by_numbers
                .push(shown.fold(0, |numbers, number| numbers << 4 | u64::from(number)) << 16 | u64::from(layout));
        }
        by_numbers.sort_unstable();
        let sorted: Vec<_> = by_numbers.iter().map(|&entry| entry as u16).collect();
        let (mut outcomes, mut rest, mut at_most) = (Vec::new(), &sorted[..], 0);
        for alike in by_numbers.chunk_by(|a, b| a >> 16 == b >> 16) {
            let outcome;
            (outcome, rest) = rest.split_at(alike.len());
            let classes = self.classes(outcome).count();
            at_most += classes;
            if classes > 1 {
                outcomes.push((classes, outcome));
            }
        }
        // The small ones are cheap, and what they lose leaves the large ones less room.
        outcomes.sort_by_key(|&(classes, _)| classes);
        for (classes, outcome) in outcomes {
            if at_most <= to_beat {
                break;
            }
            let others = at_most - classes;
            at_most = others + self.wins(outcome, to_beat.saturating_sub(others))?;
        }
        Ok(at_most)
    }

    fn scan(&mut self, possible: &[u16]) -> Result<Scan<WIDTH>, SolveError> {
        self.budget.spend(150 + 6 * possible.len())?;
        let (mut safe_classes, mut ever_mines) = ([0; WIDTH], 0);
        // Taking one off turns a mine into the highest byte, which leaves the lowest number.
        let (mut highest, mut lowest_less_one) = ([MINE; WIDTH], [u8::MAX; WIDTH]);
        for class in self.classes(possible) {
            let mut in_class = [MINE; WIDTH];
            for row in class.iter().map(|&layout| self.row(layout)) {
                ever_mines |= row.mines;
                for cell in 0..WIDTH {
                    in_class[cell] = in_class[cell].max(row.shown[cell]);
                    lowest_less_one[cell] = lowest_less_one[cell].min(row.shown[cell].wrapping_sub(1));
                }
            }
            for cell in 0..WIDTH {
                highest[cell] = highest[cell].max(in_class[cell]);
                safe_classes[cell] += u16::from(in_class[cell] != MINE);
            }
        }
        let is_telling = |cell: usize| highest[cell].wrapping_sub(1) != lowest_less_one[cell];
        let telling = (0..self.cells).rev().fold(0, |cells, cell| cells << 1 | Cells::from(is_telling(cell)));
        Ok(Scan { safe_classes, telling, always_safe: !ever_mines })
    }

    fn classes<'b>(&self, layouts: &'b [u16]) -> impl Iterator<Item = &'b [u16]> {
        layouts.chunk_by(|&a, &b| self.row(a).class == self.row(b).class)
    }

    fn row(&self, layout: u16) -> &Row<WIDTH> {
        &self.rows[usize::from(layout)]
    }
}

/// SplitMix64's output for an index: bits with no pattern, so that no two sums of keys agree.
fn scrambled(index: usize) -> u64 {
    let mut bits = (index as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}
