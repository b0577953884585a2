//! Rates the safer cells by the chance of surviving this guess and the next.
//!
//! The constants were tuned by self-play on Expert, on the boards of seed 1.

use super::weight::{Weight, Wide};
use super::{Budget, Counter, Deducer, Place, SolveError};

/// Only cells at least this share as safe as the safest are rated.
const CONTENDERS: f64 = 0.8;
/// Having to guess again costs this much beyond that guess's risk.
const GUESS_COST: f64 = 0.11;
/// The chance that a freed cell, once opened, still leaves a guess to make.
const STILL_STUCK: f64 = 0.5;
/// The weight of the second safest cell in the next guess's risk, since the safest may be a poor one.
const SECOND_CHOICE: f64 = 0.2;
/// Chances that differ by less are the same, but for rounding.
const ROUNDING: f64 = 1e-9;

/// What opening a cell promises.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outlook {
    pub(crate) place: Place,
    /// The chance that it is safe and proves another cell safe.
    pub(super) progress: f64,
    pub(crate) score: f64,
}

/// The most promising cell, or the safest if the budget ends before any is rated.
pub(super) fn best(deducer: &Deducer, counter: &Counter, layouts: Wide, budget: &mut Budget) -> Option<Outlook> {
    let candidates = candidates(deducer, counter);
    let &(top_safety, safest) = candidates.first()?;
    let mut ahead = Ahead { now: deducer, layouts, supposed: deducer.clone(), counter: Counter::default(), budget };
    let mut best = Outlook { place: safest, progress: 0.0, score: 0.0 };
    for (safety, place) in candidates {
        if best.score > 0.0 && safety <= best.score.max(top_safety * CONTENDERS) {
            break;
        }
        match ahead.rate(place, safety, best.score) {
            Ok(outlook) => best = outlook.unwrap_or(best),
            Err(_) => break,
        }
    }
    Some(best)
}

/// The cells worth rating, with their safety: safest first, then those with fewer unknown neighbours.
pub(super) fn candidates(deducer: &Deducer, counter: &Counter) -> Vec<(f64, Place)> {
    let on_frontier = |place| counter.frontier.group_of(place).is_some();
    let mut far_seen = [false; 9];
    let mut cells = Vec::new();
    for place in deducer.unknown_places() {
        let around = deducer.unknown_around(place).len();
        // Far from the frontier, cells differ only in how many neighbours they have.
        let is_far = !on_frontier(place) && !deducer.unknown_around(place).any(on_frontier);
        if !is_far || !std::mem::replace(&mut far_seen[around], true) {
            cells.push((1.0 - counter.risk(deducer, place), around, place));
        }
    }
    cells.sort_by_key(|&(safety, around, _)| (-(safety / ROUNDING).round() as i64, around));
    cells.into_iter().map(|(safety, _, place)| (safety, place)).collect()
}

/// The position after a cell has shown one of its numbers.
struct NumberOutcome {
    chance: f64,
    frees_a_cell: bool,
    /// From 0 to 1: roughly, the chance of getting past the next move.
    worth: f64,
}

struct Ahead<'a> {
    now: &'a Deducer,
    layouts: Wide,
    supposed: Deducer,
    counter: Counter,
    budget: &'a mut Budget,
}

impl Ahead<'_> {
    /// Tries every number that a cell could show. `None` if it cannot beat a score, or can show one only.
    fn rate(&mut self, place: Place, safety: f64, to_beat: f64) -> Result<Option<Outlook>, SolveError> {
        let (mut outlook, mut unseen) = (Outlook { place, progress: 0.0, score: 0.0 }, safety);
        let known_mines = self.now.need(place).unsigned_abs();
        for more in 0..=self.now.unknown_around(place).len() as u8 {
            let Some(NumberOutcome { chance, frees_a_cell, worth }) = self.show(place, known_mines + more)? else {
                continue;
            };
            outlook.score += chance * worth;
            outlook.progress += if frees_a_cell { chance } else { 0.0 };
            unseen -= chance;
            if chance > safety - ROUNDING || outlook.score + unseen <= to_beat + ROUNDING {
                return Ok(None);
            }
            if unseen < ROUNDING {
                break;
            }
        }
        Ok(Some(outlook))
    }

    /// `None` if the cell cannot show that number.
    fn show(&mut self, place: Place, number: u8) -> Result<Option<NumberOutcome>, SolveError> {
        let Self { now, layouts, supposed, counter, budget } = self;
        budget.spend(now.places())?;
        supposed.restore(now);
        supposed.open(place, number);
        let chance = match counter.count(supposed, budget) {
            Ok(left) => left.over(*layouts),
            Err(SolveError::OverBudget) => return Err(SolveError::OverBudget),
            Err(_) => return Ok(None),
        };
        let (mut lowest, mut second) = (1.0, 1.0);
        for (risk, cells) in counter.risks().filter(|&(risk, _)| risk > 0.0) {
            for _ in 0..cells.min(2) {
                (lowest, second) = (risk.min(lowest), risk.max(lowest).min(second));
            }
        }
        let freed = || supposed.safe_places().chain(counter.safe_places(supposed));
        let telling = freed().filter(|&place| !supposed.is_mute(place)).count();
        // With nothing left in doubt the game is won. Else doubt always spans two cells or more.
        let next_guess = if lowest == 1.0 { 0.0 } else { lowest + SECOND_CHOICE * (second - lowest) + GUESS_COST };
        let worth = 1.0 - STILL_STUCK.powi(telling as i32) * next_guess.min(1.0);
        Ok(Some(NumberOutcome { chance, frees_a_cell: freed().next().is_some(), worth }))
    }
}
