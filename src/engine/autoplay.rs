//! The bot plays whole games, to measure how often it wins.

use std::borrow::Cow;

use crate::engine::cancel::Cancel;
use crate::engine::generate::{DealError, Dice, Recipe, Seed};
use crate::engine::referee::move_mines;
use crate::engine::rules::{Cell, GuessRule, Minefield};
use crate::engine::solver::{Budget, Counter, Deducer, Fact, SolveError, next_move};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct BotResult {
    /// A position past the solver's budget counts as a loss.
    pub(crate) won: bool,
    /// Of a game that was won: the chance that all its guesses had of being safe.
    pub(crate) survival: f64,
}

/// Deals the board of `seed` and plays it.
pub(crate) fn play_dealt(recipe: Recipe, seed: Seed) -> Result<BotResult, DealError> {
    let start = recipe.first_move(None);
    let field = recipe.lay(seed, start, &mut Budget::default())?.field;
    // The bot guesses only when nothing is safe, so the fair and the strict rule are one to it.
    let mercy = (recipe.guess_rule != GuessRule::Luck).then(|| Dice::for_guess(seed, 0));
    let first_risk = if recipe.starts_with_guess() { field.mines() as f64 / field.size().area() as f64 } else { 0.0 };
    Ok(play(&field, start, first_risk, mercy).unwrap_or_default())
}

pub(crate) fn play_given(field: &Minefield) -> BotResult {
    play(field, Recipe::of(field).first_move(Some(field)), 0.0, None).unwrap_or_default()
}

/// Plays one game. If `mercy` is given, its dice move the mines out of the way of every guess.
fn play(field: &Minefield, start: Cell, first_risk: f64, mut mercy: Option<Dice>) -> Result<BotResult, SolveError> {
    let mut field = Cow::Borrowed(field);
    let mut deducer = Deducer::new(field.size(), field.mines());
    let mut counter = Counter::default();
    let cancel = Cancel::default();
    let mut survival = 1.0 - first_risk;
    let mut place = deducer.place(start);
    loop {
        match (field.number(deducer.cell(place)), &mut mercy) {
            (Some(number), _) => deducer.open(place, number),
            (None, None) => return Ok(BotResult::default()),
            (None, Some(dice)) => {
                let wanted = [(deducer.cell(place), false)];
                let Some(moved) = move_mines(deducer.clone(), &field, &wanted, dice, &mut Budget::new(&cancel))? else {
                    return Ok(BotResult::default());
                };
                field = Cow::Owned(moved);
                continue;
            }
        }
        let Some(next) = next_move(&mut deducer, &mut counter, &mut Budget::new(&cancel))? else {
            return Ok(BotResult { won: true, survival });
        };
        place = next;
        if deducer.fact(place) == Fact::Unknown {
            survival *= 1.0 - counter.risk(&deducer, place);
        }
    }
}

/// The sums over many games. They are whole numbers, so the order of adding does not matter.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BotTotals {
    pub(crate) games: u64,
    pub(crate) wins: u64,
    survival: u128,
    squares: u128,
}

impl BotTotals {
    /// Survival is counted in parts of this many.
    const WHOLE: f64 = (1_u64 << 40) as f64;

    pub(crate) fn of(outcome: BotResult) -> Self {
        let survival = (outcome.survival * Self::WHOLE) as u128;
        Self { games: 1, wins: outcome.won.into(), survival, squares: survival * survival }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            wins: self.wins + other.wins,
            survival: self.survival + other.survival,
            squares: self.squares + other.squares,
        }
    }

    /// The mean survival, and its 95% interval.
    pub(crate) fn survival(self) -> (f64, [f64; 2]) {
        let games = self.games as f64;
        let mean = self.survival as f64 / Self::WHOLE / games;
        let variance = (self.squares as f64 / Self::WHOLE.powi(2) / games - mean * mean).max(0.0);
        let reach = if self.games > 1 { Z * (variance / (games - 1.0)).sqrt() } else { 1.0 };
        (mean, [(mean - reach).max(0.0), (mean + reach).min(1.0)])
    }
}

/// 95% of a normal distribution lies within so many standard deviations.
const Z: f64 = 1.959_963_984_540_054;

/// Wilson's 95% interval for a win rate.
pub(crate) fn interval95(wins: u64, games: u64) -> [f64; 2] {
    let (rate, games) = (wins as f64 / games as f64, games as f64);
    let centre = rate + Z * Z / (2.0 * games);
    let reach = Z * (rate * (1.0 - rate) / games + Z * Z / (4.0 * games * games)).sqrt();
    [(centre - reach).clamp(0.0, f64::MAX), centre + reach].map(|end| (end / (1.0 + Z * Z / games)).min(1.0))
}
