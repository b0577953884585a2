//! The units of 3BV: each opening, and each number that no opening uncovers.

use super::{Cell, Grid, Minefield};

#[derive(Clone, Debug)]
pub(crate) struct Units {
    /// The unit of each blank and of each lone number.
    pub(crate) of: Grid<Option<u32>>,
    /// How many cells of each unit are still closed.
    closed: Vec<u32>,
}

impl Units {
    pub(crate) fn new(field: &Minefield) -> Self {
        let size = field.size();
        let is_blank = |cell| field.number(cell) == Some(0);
        let mut of = Grid::filled(size, None);
        let mut closed = Vec::new();
        for first in size.cells() {
            let unit = Some(closed.len() as u32);
            if of[first].is_some() || field.is_mine(first) || (!is_blank(first) && size.neighbours(first).any(is_blank))
            {
                continue;
            }
            of[first] = unit;
            let mut cells = 1;
            if is_blank(first) {
                size.spread(first, |cell| {
                    let joins = is_blank(cell) && std::mem::replace(&mut of[cell], unit).is_none();
                    cells += u32::from(joins);
                    joins
                });
            }
            closed.push(cells);
        }
        Self { of, closed }
    }

    pub(crate) fn total(&self) -> usize {
        self.closed.len()
    }

    pub(crate) fn is_solved(&self, unit: u32) -> bool {
        self.closed[unit as usize] == 0
    }

    /// Notes that a cell has opened, and says whether that solved a unit.
    pub(crate) fn open(&mut self, cell: Cell) -> bool {
        self.of[cell].is_some_and(|unit| {
            self.closed[unit as usize] -= 1;
            self.is_solved(unit)
        })
    }
}
