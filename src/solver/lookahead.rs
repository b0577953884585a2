//! Rates the safer cells by the chance of surviving this guess and the next.

use super::weight::{Weight, Wide};
use super::{Budget, Counter, Deducer, Fact, Place, Rules, SolveError};

pub(super) fn knob(index: usize) -> f64 {
    static K: std::sync::LazyLock<Vec<f64>> = std::sync::LazyLock::new(|| {
        let defaults = [0.8, 0.15, 0.2, 1000.0, 3e6, 1.0, 1.0, 0.0, 0.55, 0.0, 0.0, 0.0];
        defaults
            .iter()
            .enumerate()
            .map(|(i, &d)| std::env::var(format!("K{i}")).map_or(d, |v| v.parse().unwrap()))
            .collect()
    });
    K[index]
}

/// What opening a cell promises.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    pub(super) place: Place,
    /// The chance that it is safe and proves another cell safe.
    pub(super) progress: f64,
    score: f64,
}

/// The most promising cell, or the safest if the budget ends before any is rated.
pub(super) fn best(deducer: &Deducer, counter: &Counter, layouts: Wide, budget: &mut Budget) -> Option<Outlook> {
    let candidates = candidates(deducer, counter);
    let &(top_safety, safest) = candidates.first()?;
    let mut ahead = Ahead {
        lambda: knob(10) + knob(11) / layouts.over(Wide::of(1.0)).ln().max(5.0),
        now: deducer,
        layouts,
        trial: deducer.clone(),
        counter: Counter::default(),
        budget,
    };
    let mut best = Outlook { place: safest, progress: 0.0, score: 0.0 };
    for (safety, place) in candidates {
        if best.score > 0.0 && safety < top_safety * knob(0) {
            break;
        }
        let bonus = if knob(7) == 0.0 { 1.0 } else { 1.0 + knob(7) * ahead.toss_chance(place, counter) / safety };
        if bonus * score(safety, 1.8, ahead.lambda) <= best.score {
            continue;
        }
        match ahead.rate(place, safety, best.score / bonus) {
            Ok(Some(outlook)) => best = Outlook { score: outlook.score * bonus, ..outlook },
            Ok(None) => {}
            Err(_) => break,
        }
    }
    Some(best)
}

/// The cells worth rating, with their safety: safest first, then those with fewer unknown neighbours.
fn candidates(deducer: &Deducer, counter: &Counter) -> Vec<(f64, Place)> {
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
    cells.sort_by_key(|&(safety, around, _)| (-(safety * 1e9).round() as i64, around));
    cells.into_iter().map(|(safety, _, place)| (safety, place)).collect()
}

fn score(survival: f64, entropy: f64, lambda: f64) -> f64 {
    survival * (1.0 + lambda * entropy)
}

struct Ahead<'a> {
    lambda: f64,
    now: &'a Deducer,
    layouts: Wide,
    trial: Deducer,
    counter: Counter,
    budget: &'a mut Budget,
}

impl Ahead<'_> {
    /// Tries every number that a cell could show. `None` if it cannot beat a score, or teaches nothing.
    fn rate(&mut self, place: Place, safety: f64, to_beat: f64) -> Result<Option<Outlook>, SolveError> {
        let (mut survival, mut progress, mut unseen) = (0.0, 0.0, safety);
        let mut entropy = 0.0;
        let known_mines = self.now.need(place).unsigned_abs();
        for more in 0..=self.now.unknown_around(place).len() as u8 {
            let Some((chance, next_safety, freed)) = self.show(place, known_mines + more)? else {
                continue;
            };
            if chance > safety - 1e-9 && freed == 0 {
                return Ok(None);
            }
            survival += chance * next_safety;
            progress += if freed > 0 { chance } else { 0.0 };
            unseen -= chance;
            entropy -= chance / safety * (chance / safety).ln();
            let u = (unseen / safety).max(1e-12);
            if score(survival + unseen, entropy - u * (u / 4.0).ln(), self.lambda) <= to_beat + 1e-12 {
                return Ok(None);
            }
            if unseen < 1e-9 {
                break;
            }
        }
        Ok(Some(Outlook { place, progress, score: score(survival, entropy, self.lambda) }))
    }

    /// The chance that a cell is the safe half of a pair that mines will wall in.
    /// Such a toss must be taken some time, so taking it now costs nothing.
    fn toss_chance(&mut self, place: Place, odds: &Counter) -> f64 {
        let (now, around) = (self.now, self.now.around(place));
        let mut chance = 0.0;
        // A neighbour's index, then those of the three cells behind it and the three behind this cell.
        for (side, beyond) in [(1, [0, 1, 2]), (3, [0, 3, 5]), (4, [2, 4, 7]), (6, [5, 6, 7])] {
            let twin = around[side];
            if now.fact(twin) != Fact::Unknown {
                continue;
            }
            let flanks = beyond.map(|index| [now.around(twin)[index], around[7 - index]]);
            let mines =
                || flanks.as_flattened().iter().copied().chain([twin]).filter(|&cell| now.fact(cell) != Fact::OffBoard);
            if mines().map(|cell| odds.risk(now, cell)).product::<f64>() < 0.002 {
                continue;
            }
            self.trial.restore(now);
            self.trial.learn(place, false);
            mines().filter(|&cell| now.fact(cell) == Fact::Unknown).for_each(|cell| self.trial.learn(cell, true));
            chance += self
                .counter
                .layouts(&mut self.trial, true, self.budget)
                .map_or(0.0, |layouts| layouts.over(self.layouts));
        }
        chance
    }

    /// The chance that a cell shows `number`, and how safe the move after that would be.
    fn show(&mut self, place: Place, number: u8) -> Result<Option<(f64, f64, usize)>, SolveError> {
        self.budget.spend(self.now.places())?;
        self.trial.restore(self.now);
        self.trial.open(place, number);
        let counted =
            self.trial.settle(Rules::Single).and_then(|()| self.counter.layouts(&mut self.trial, true, self.budget));
        let chance = match counted {
            Ok(layouts) => layouts.over(self.layouts),
            Err(SolveError::OverBudget) => return Err(SolveError::OverBudget),
            Err(_) => return Ok(None),
        };
        self.counter.share_out(&self.trial);
        let (mut lowest, mut second, mut freed) = (1.0, 1.0, self.trial.safe_count());
        for (risk, cells) in self.counter.risks() {
            if risk == 0.0 {
                freed += cells;
                continue;
            }
            for _ in 0..cells.min(2) {
                (lowest, second) = (risk.min(lowest), risk.max(lowest).min(second));
            }
        }
        if lowest == 1.0 {
            return Ok(Some((chance, 1.0, 1)));
        }
        let second = if second == 1.0 { lowest } else { second };
        let stuck = knob(8).powi(freed as i32);
        let mut value = 1.0 - stuck * (lowest + knob(2) * (second - lowest) + knob(1)).min(1.0);
        if knob(9) > 0.0
            && let Some(t) = super::toss::unavoidable(&mut self.trial)
            && self.counter.risk(&self.trial, t) > 0.49
        {
            value *= 1.0 - knob(9);
        }
        Ok(Some((chance, value, freed)))
    }
}
