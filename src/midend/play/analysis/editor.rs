//! A position with its history, and the changes that can be made to it.

use std::collections::VecDeque;

use super::Draft;
use crate::engine::generate::{Level, MineCount};
use crate::engine::rules::{Cell, Edges, Grid, Position, Size, Tile};
use crate::engine::screenshot::Reading;

/// The history holds whole positions, with this many cells in all: 10,000 steps on Expert, and 5 on the largest.
const HISTORY_CELLS: usize = 5_000_000;

#[derive(Debug)]
pub(super) struct Editor {
    draft: Draft,
    done: VecDeque<Draft>,
    undone: Vec<Draft>,
    /// The latest step is the stroke that is under way.
    is_in_stroke: bool,
}

/// Each method that changes the position returns whether it made a difference.
impl Editor {
    pub(super) fn new(draft: Draft) -> Self {
        Self { draft, done: VecDeque::new(), undone: Vec::new(), is_in_stroke: false }
    }

    pub(super) fn draft(&self) -> &Draft {
        &self.draft
    }

    pub(super) fn position(&self) -> &Position {
        &self.draft.position
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn replace(&mut self, next: Draft) -> bool {
        self.end_stroke();
        if next == self.draft {
            return false;
        }
        self.done.push_back(std::mem::replace(&mut self.draft, next));
        self.undone.clear();
        let mut cells: usize = self.done.iter().map(|draft| draft.position.size().area()).sum();
        while let Some(oldest) = self.done.pop_front_if(|_| cells > HISTORY_CELLS) {
            cells -= oldest.position.size().area();
        }
        true
    }

    /// Makes a change that leaves each cell where it is, and so keeps the screenshot and its doubts.
    fn change(&mut self, position: Position) -> bool {
        self.replace(Draft { position, ..self.draft.clone() })
    }

    pub(super) fn undo(&mut self) -> bool {
        self.end_stroke();
        self.done.pop_back().map(|earlier| self.undone.push(std::mem::replace(&mut self.draft, earlier))).is_some()
    }

    pub(super) fn redo(&mut self) -> bool {
        self.undone.pop().map(|later| self.done.push_back(std::mem::replace(&mut self.draft, later))).is_some()
    }

    /// All that is painted until the stroke ends is one step.
    pub(super) fn paint(&mut self, cells: impl Iterator<Item = Cell>, tile: Tile) -> bool {
        let is_news = |cell: &Cell| self.position().tiles[*cell] != tile || self.draft.unsure.contains(cell);
        let cells: Vec<_> = cells.filter(is_news).collect();
        if cells.is_empty() {
            return false;
        }
        let mut next = self.draft.clone();
        next.paint(&cells, tile);
        if self.is_in_stroke {
            self.draft = next;
        } else {
            self.replace(next);
        }
        self.is_in_stroke = true;
        true
    }

    pub(super) fn end_stroke(&mut self) {
        self.is_in_stroke = false;
    }

    pub(super) fn take_back_stroke(&mut self) -> bool {
        self.is_in_stroke && self.undo() && self.undone.pop().is_some()
    }

    /// The size with a line added (1) or taken off (-1) at some edges, if a position can have it.
    pub(super) fn size_after(&self, edges: Edges, by: isize) -> Option<Size> {
        let (size, (columns, rows)) = (self.position().size(), edges.lines());
        let width = size.width().checked_add_signed(by * columns as isize)?;
        let height = size.height().checked_add_signed(by * rows as isize)?;
        Size::new(width, height).ok().filter(|&size| self.position().beyond.around(size).is_some())
    }

    pub(super) fn resize(&mut self, edges: Edges, by: isize) -> bool {
        let Some(size) = self.size_after(edges, by) else { return false };
        let (corner, before) =
            (edges.corner(), |place: usize, moves: usize| place.wrapping_add_signed(-by * moves as isize));
        let follows =
            |reading: &Reading| if by > 0 { reading.lattice.with(edges) } else { reading.lattice.without(edges) };
        let lattice = self.draft.reading.as_deref().map(follows);
        self.replace(self.draft.resized(
            size,
            |cell| Cell::new(before(cell.x, corner.x), before(cell.y, corner.y)),
            lattice,
        ))
    }

    /// The cells that still fit stay where they are.
    pub(super) fn become_level(&mut self, level: Level) -> bool {
        let size = level.dimensions().size;
        let lattice =
            self.draft.reading.as_ref().map(|reading| reading.lattice.clone()).filter(|lattice| lattice.size() == size);
        let draft = self.draft.resized(size, |cell| cell, lattice);
        self.replace(Draft {
            position: Position { total: classic_total(size), beyond: Edges::NONE, ..draft.position },
            ..draft
        })
    }

    /// Changes the total as a part of the latest step.
    pub(super) fn amend_total(&mut self, total: usize) {
        self.draft.position.total = Some(total);
    }

    pub(super) fn goes_on_past(&self, edges: Edges) -> bool {
        edges.iter().all(|edge| self.position().beyond.has(edge))
    }

    pub(super) fn toggle_beyond(&mut self, edges: Edges) -> bool {
        let (was, goes_on) = (self.position().beyond, !self.goes_on_past(edges));
        let beyond = Edges::ALL.iter().filter(|&edge| if edges.has(edge) { goes_on } else { was.has(edge) }).collect();
        let next = Position { total: None, beyond, ..self.position().clone() };
        beyond.around(next.size()).is_some() && self.change(next)
    }

    /// An unknown total first becomes the usual one. Only a whole board has any.
    pub(super) fn add_mines(&mut self, more: isize) -> bool {
        let size = self.position().size();
        let total = self
            .position()
            .total
            .map_or(classic_total(size).unwrap_or(size.area() / 6), |total| total.saturating_add_signed(more));
        let closed_for_total =
            if self.position().total.is_some() { self.draft.closed_for_total } else { self.position().beyond };
        let position = Position { total: Some(total.min(size.area())), beyond: Edges::NONE, ..self.position().clone() };
        self.replace(Draft { position, closed_for_total, ..self.draft.clone() })
    }

    pub(super) fn forget_total(&mut self) -> bool {
        let beyond = self.draft.closed_for_total;
        self.position().total.is_some() && self.change(Position { total: None, beyond, ..self.position().clone() })
    }

    pub(super) fn make_whole(&mut self) -> bool {
        self.change(Position { beyond: Edges::NONE, ..self.position().clone() })
    }

    pub(super) fn clear(&mut self) -> bool {
        self.replace(Position { tiles: Grid::filled(self.position().size(), Tile::Covered), ..*self.position() }.into())
    }
}

/// A phone may show Expert on its side.
pub(super) fn classic_total(size: Size) -> Option<usize> {
    let levels = [Level::Beginner, Level::Beginner8x8, Level::Intermediate, Level::Expert].map(Level::dimensions);
    let turned = Size::clamped(size.height(), size.width());
    match levels.iter().find(|level| level.size == size || level.size == turned)?.count {
        MineCount::Exactly(mines) => Some(mines),
        MineCount::OneIn(_) => None,
    }
}

/// The cells from one to another, with no gap between.
pub(super) fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = from.distance(to).max(1);
    let between = move |from: usize, to: usize, step: usize| (from * (steps - step) + to * step + steps / 2) / steps;
    (0..=steps).map(move |step| Cell::new(between(from.x, to.x, step), between(from.y, to.y, step)))
}
