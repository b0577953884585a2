//! The exact chance of a mine on every covered cell of a view.

use super::{Budget, Counter, Deducer, Rules, SolveError};
use crate::rules::{Cell, Grid, View};

/// Each covered cell's chance of holding a mine.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub struct Probabilities {
    pub(crate) risks: Grid<Option<f64>>,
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
        let has_risk = |cell| !view.tiles[cell].is_open() && (view.has_total || view.shown(cell).is_some());
        let risk = |cell| has_risk(cell).then(|| counter.risk(&deducer, deducer.place(cell))).filter(is_known);
        Ok(Self { risks: Grid::from_fn(view.size(), risk) })
    }

    /// The chance of a mine on `cell`: exactly 0 or 1 only where that is proved.
    /// `None` on an open cell or off the board.
    pub fn risk(&self, cell: Cell) -> Option<f64> {
        self.risks.size().contains(cell).then(|| self.risks[cell]).flatten()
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
        self.risks.iter().filter_map(|(cell, risk)| Some((cell, risk?))).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn cells_at(&self, risk: f64) -> impl Iterator<Item = Cell> {
        self.risks.size().cells().filter(move |&cell| self.risks[cell] == Some(risk))
    }
}

/// A chance in whole percent: 0 or 100 only if it is certain.
pub(crate) fn whole_percent(chance: f64) -> u8 {
    let percent = (chance * 100.0).round() as u8;
    if chance == 0.0 || chance == 1.0 { percent } else { percent.clamp(1, 99) }
}
