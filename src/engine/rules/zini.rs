//! ZiNi: the clicks that a greedy player needs who knows the board, and flags and chords where that pays.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::units::Units;
use super::{Cell, Grid, Minefield};

pub(crate) fn zini(field: &Minefield) -> usize {
    Greedy::new(field, false).cleared().clicks
}

/// The numbers that ZiNi chords.
pub(crate) fn zini_chords(field: &Minefield) -> Vec<Cell> {
    Greedy::new(field, false).cleared().chords
}

/// The same for a player who first clicks every opening, and chords only on numbers that are open.
pub(crate) fn human_zini(field: &Minefield) -> usize {
    let mut greedy = Greedy::new(field, true);
    for cell in field.size().cells().filter(|&cell| field.number(cell) == Some(0)) {
        greedy.click(cell);
    }
    greedy.cleared().clicks
}

struct Greedy<'a> {
    field: &'a Minefield,
    rates_only_open: bool,
    units: Units,
    /// A safe cell is open, or a mine is flagged.
    done: Grid<bool>,
    /// Each number's premium when it was last rated: the highest first, then column by column.
    rated: BinaryHeap<(isize, Reverse<(usize, usize)>)>,
    /// The cells whose premium may have changed since.
    stale: Vec<Cell>,
    is_stale: Grid<bool>,
    clicks: usize,
    chords: Vec<Cell>,
}

impl<'a> Greedy<'a> {
    fn new(field: &'a Minefield, rates_only_open: bool) -> Self {
        let size = field.size();
        Self {
            field,
            rates_only_open,
            units: Units::new(field),
            done: Grid::filled(size, false),
            rated: BinaryHeap::new(),
            stale: size.cells().collect(),
            is_stale: Grid::filled(size, true),
            clicks: 0,
            chords: Vec::new(),
        }
    }

    fn cleared(mut self) -> Self {
        let size = self.field.size();
        let by_columns = (0..size.width()).flat_map(|x| (0..size.height()).map(move |y| Cell::new(x, y)));
        for next in by_columns {
            while let Some(number) = self.best() {
                self.chord(number);
            }
            if self.units.of[next].is_some() {
                self.click(next);
            }
        }
        self
    }

    /// The clicks that a chord on a number would save.
    fn premium(&self, number: Cell) -> Option<isize> {
        self.field.number(number).filter(|&mines| mines > 0 && (self.done[number] || !self.rates_only_open))?;
        let block = || self.field.size().neighbours(number).chain([number]);
        let mut units: Vec<_> =
            block().filter_map(|cell| self.units.of[cell]).filter(|&unit| !self.units.is_solved(unit)).collect();
        units.sort_unstable();
        units.dedup();
        let flags = block().filter(|&cell| self.field.is_mine(cell) && !self.done[cell]).count();
        Some(units.len() as isize - flags as isize - 1 - isize::from(!self.done[number]))
    }

    fn best(&mut self) -> Option<Cell> {
        for cell in std::mem::take(&mut self.stale) {
            self.is_stale[cell] = false;
            if let Some(premium @ 0..) = self.premium(cell) {
                self.rated.push((premium, Reverse((cell.x, cell.y))));
            }
        }
        while let Some((premium, Reverse((x, y)))) = self.rated.pop() {
            if self.premium(Cell::new(x, y)) == Some(premium) {
                return Some(Cell::new(x, y));
            }
        }
        None
    }

    fn chord(&mut self, number: Cell) {
        self.click(number);
        for near in self.field.size().neighbours(number) {
            if self.field.is_mine(near) {
                self.click(near);
            } else {
                self.open(near);
            }
        }
        self.clicks += 1;
        self.chords.push(number);
    }

    /// Opens a safe cell or flags a mine, unless that is done.
    fn click(&mut self, cell: Cell) {
        self.clicks += usize::from(!self.done[cell]);
        self.open(cell);
    }

    fn open(&mut self, cell: Cell) {
        if self.mark_done(cell) {
            self.field.size().spread(cell, |near| self.mark_done(near));
        }
    }

    /// Says whether that uncovered a blank.
    fn mark_done(&mut self, cell: Cell) -> bool {
        if std::mem::replace(&mut self.done[cell], true) {
            return false;
        }
        self.units.open(cell);
        for near in self.field.size().neighbours(cell).chain([cell]) {
            if !std::mem::replace(&mut self.is_stale[near], true) {
                self.stale.push(near);
            }
        }
        self.field.number(cell) == Some(0)
    }
}
