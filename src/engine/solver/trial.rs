//! Tries some of a position's numbers alone, to see whether they leave any layout.

use crate::engine::sorting::SharedSort;
use std::collections::BTreeSet;

use super::{Budget, Counter, Deducer, Rules, SolveError};
use crate::engine::rules::{Cell, Size, Tile, View};

/// What holds besides the numbers.
#[derive(Clone, Copy)]
pub(super) struct Premise {
    /// The numbers near it are the last to be dropped.
    pub(super) cell: Cell,
    /// Whether it is taken as a mine or as safe, if as either.
    pub(super) mine: Option<bool>,
    pub(super) uses_total: bool,
}

pub(super) struct Trial<'a> {
    pub(super) view: &'a View,
    /// The flags that are taken as right.
    pub(super) given: &'a BTreeSet<Cell>,
    pub(super) budget: &'a mut Budget,
    counter: Counter,
}

impl<'a> Trial<'a> {
    pub(super) fn new(view: &'a View, given: &'a BTreeSet<Cell>, budget: &'a mut Budget) -> Self {
        Self { view, given, budget, counter: Counter::default() }
    }

    /// Some of `all` that leave no layout, and each of which is needed for that. They are sought nearby first.
    pub(super) fn refute(&mut self, premise: Premise, all: &BTreeSet<Cell>) -> Result<Option<Vec<Cell>>, SolveError> {
        for reach in [2, 4, 16, Size::MAX_SIDE] {
            let near: Vec<_> = all.iter().copied().filter(|clue| clue.distance(premise.cell) <= reach).collect();
            if self.is_impossible(premise, &near)? {
                return self.pare(premise, near).map(Some);
            }
        }
        Ok(None)
    }

    /// Drops clues, the farthest first and in ever smaller batches, until each one left is needed.
    pub(super) fn pare(&mut self, premise: Premise, mut clues: Vec<Cell>) -> Result<Vec<Cell>, SolveError> {
        clues.order_by_key(|clue| std::cmp::Reverse(clue.distance(premise.cell)));
        let mut batch = clues.len();
        while batch > 0 {
            let mut from = 0;
            while from < clues.len() {
                let rest = [&clues[..from], &clues[clues.len().min(from + batch)..]].concat();
                if self.is_impossible(premise, &rest)? {
                    clues = rest;
                } else {
                    from += batch;
                }
            }
            batch = if batch == 1 { 0 } else { batch.div_ceil(4) };
        }
        Ok(clues)
    }

    pub(super) fn is_impossible(&mut self, premise: Premise, clues: &[Cell]) -> Result<bool, SolveError> {
        let (corner, size) = self.area(premise, clues);
        self.budget.spend(20 * size.area())?;
        let mut deducer = Deducer::new(size, self.view.mines);
        let within = |cell: Cell| Cell::new(cell.x - corner.x, cell.y - corner.y);
        for cell in size.cells() {
            let on_board = Cell::new(cell.x + corner.x, cell.y + corner.y);
            match self.view.tiles[on_board] {
                Tile::Open(_) => deducer.learn(deducer.place(cell), false),
                Tile::Flagged if self.given.contains(&on_board) => deducer.learn(deducer.place(cell), true),
                _ => {}
            }
        }
        for &clue in clues {
            deducer.open(deducer.place(within(clue)), self.view.tiles[clue].number().unwrap_or(0));
        }
        if let Some(mine) = premise.mine {
            deducer.learn(deducer.place(within(premise.cell)), mine);
        }
        match deducer
            .settle(Rules::Pair)
            .and_then(|()| self.counter.layouts(&mut deducer, premise.uses_total, self.budget))
        {
            Ok(_) => Ok(false),
            Err(SolveError::OverBudget) => Err(SolveError::OverBudget),
            Err(_) => Ok(true),
        }
    }

    /// The corner and size of the part of the board that matters, so that a large board costs no more.
    fn area(&self, premise: Premise, clues: &[Cell]) -> (Cell, Size) {
        let board = self.view.size();
        if premise.uses_total {
            return (Cell::new(0, 0), board);
        }
        let span = |along: fn(Cell) -> usize, side: usize| {
            let first = along(premise.cell);
            let (low, high) =
                clues.iter().fold((first, first), |(low, high), &clue| (low.min(along(clue)), high.max(along(clue))));
            low.saturating_sub(1)..side.min(high + 2)
        };
        let (columns, rows) = (span(Cell::x, board.width()), span(Cell::y, board.height()));
        (Cell::new(columns.start, rows.start), Size::clamped(columns.len(), rows.len()))
    }
}
