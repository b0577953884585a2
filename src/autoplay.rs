//! The bot plays whole games, to measure how often it wins.

use crate::generate::{DealError, Recipe, Seed};
use crate::rules::{Cell, Minefield};
use crate::solver::{Budget, Counter, Deducer, SolveError, first_move, next_move};

/// Deals the board of `seed` and says whether the bot wins it.
pub(crate) fn wins_dealt(recipe: Recipe, seed: Seed) -> Result<bool, DealError> {
    let start = first_move(recipe.dimensions.size, recipe.starts_blank());
    Ok(wins(&recipe.lay(seed, start, &mut Budget::default())?.field, start))
}

/// A position past the solver's budget counts as a loss.
pub(crate) fn wins(field: &Minefield, start: Cell) -> bool {
    play(field, start).unwrap_or(false)
}

fn play(field: &Minefield, start: Cell) -> Result<bool, SolveError> {
    let (mut deducer, mut counter) = (Deducer::new(field.size(), field.mines()), Counter::default());
    let cancel = crate::solver::Cancel::default();
    let mut next = Some(deducer.place(start));
    while let Some(place) = next {
        let Some(number) = field.number(deducer.cell(place)) else {
            return Ok(false);
        };
        deducer.open(place, number);
        next = next_move(&mut deducer, &mut counter, &mut Budget::new(&cancel))?;
    }
    Ok(true)
}

/// Wilson's 95% interval for a win rate.
pub(crate) fn interval95(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let (rate, games) = (wins as f64 / games as f64, games as f64);
    let centre = rate + Z * Z / (2.0 * games);
    let reach = Z * (rate * (1.0 - rate) / games + Z * Z / (4.0 * games * games)).sqrt();
    [(centre - reach).clamp(0.0, f64::MAX), centre + reach].map(|end| (end / (1.0 + Z * Z / games)).min(1.0))
}
