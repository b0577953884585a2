//! The exact chance of a mine on every covered cell of a view.

use super::{Budget, Counter, Deducer, Fact, Rules, SolveError};
use crate::engine::rules::{Cell, Grid, View};

/// Each covered cell's chance of holding a mine.
#[derive(Clone, Debug)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub struct Probabilities {
    /// Many cells share a risk, so each has only an index into these.
    pub(crate) shared: Vec<Option<f64>>,
    pub(crate) indices: Grid<u32>,
}

/// The first of the shared risks are those of an open cell, a safe one and a mine.
const SETTLED: [Option<f64>; 3] = [None, Some(0.0), Some(1.0)];

impl PartialEq for Probabilities {
    fn eq(&self, other: &Self) -> bool {
        self.indices.size() == other.indices.size() && self.risks().eq(other.risks())
    }
}

/// Counts every layout that fits the numbers and the total of mines. Flags are not trusted.
///
/// # Errors
/// If no layout fits, or counting them is past the solver's budget.
pub fn probabilities(view: &View) -> Result<Probabilities, SolveError> {
    Probabilities::of(view, &mut Budget::default())
}

impl Probabilities {
    pub(crate) fn of(view: &View, budget: &mut Budget) -> Result<Self, SolveError> {
        let (mut deducer, mut counter) = (Deducer::of(view), Counter::default());
        deducer.settle(Rules::Pair)?;
        if view.has_total {
            counter.count(&mut deducer, budget)?;
        } else {
            counter.count_without_total(&mut deducer, budget)?;
        }
        let is_known = |&risk: &f64| view.has_total || risk == 0.0 || risk == 1.0;
        let shared =
            SETTLED.into_iter().chain(counter.shared_risks().map(|risk| Some(risk).filter(is_known))).collect();
        let mut indices = Grid::filled(view.size(), 0);
        for (y, row) in indices.rows_mut().enumerate() {
            let first = deducer.place(Cell::new(0, y));
            let places = deducer.facts()[first..].iter().zip(&counter.frontier.indices()[first..]);
            for (index, (&fact, &group)) in row.iter_mut().zip(places) {
                let settled = u32::from(fact == Fact::Safe) + 2 * u32::from(fact == Fact::Mine);
                *index = if fact == Fact::Unknown { SETTLED.len() as u32 + group } else { settled };
            }
        }
        if !view.has_total {
            view.size().cells().filter(|&cell| view.shown(cell).is_none()).for_each(|beyond| indices[beyond] = 0);
        }
        Ok(Self { shared, indices })
    }

    /// Takes the risks off the cells that `view` shows open, for risks that were counted without their numbers.
    pub(crate) fn forget_open_in(&mut self, view: &View) {
        view.tiles.iter().filter(|(_, tile)| tile.is_open()).for_each(|(cell, _)| self.indices[cell] = 0);
    }

    /// Each cell that has a risk, with that risk, row by row.
    pub(crate) fn risks(&self) -> impl Iterator<Item = (Cell, f64)> {
        self.indices.iter().filter_map(|(cell, index)| Some((cell, self.shared[index as usize]?)))
    }

    /// The chance of a mine on `cell`: exactly 0 or 1 only where that is proved.
    /// `None` on an open cell or off the board.
    pub fn risk(&self, cell: Cell) -> Option<f64> {
        self.indices.size().contains(cell).then(|| self.shared[self.indices[cell] as usize]).flatten()
    }

    /// The covered cells that are proved safe, row by row.
    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells_at(0.0)
    }

    /// The covered cells that are proved to be mines, row by row.
    pub fn certain_mines(&self) -> impl Iterator<Item = Cell> {
        self.cells_at(1.0)
    }

    /// The first of the cells with the lowest risk.
    pub(crate) fn safest(&self) -> Option<(Cell, f64)> {
        self.risks().min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn cells_at(&self, risk: f64) -> impl Iterator<Item = Cell> {
        let (is_wanted, size): (Vec<_>, _) =
            (self.shared.iter().map(|&own| own == Some(risk)).collect(), self.indices.size());
        let found = self.indices.values().iter().enumerate().filter(move |&(_, &index)| is_wanted[index as usize]);
        found.map(move |(at, _)| size.cell(at))
    }
}

/// A chance in whole percent: 0 or 100 only if it is certain.
pub(crate) fn whole_percent(chance: f64) -> u8 {
    let percent = (chance * 100.0).round() as u8;
    if chance == 0.0 || chance == 1.0 { percent } else { percent.clamp(1, 99) }
}
