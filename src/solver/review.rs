//! Looks back at a game: its guesses, its hesitations, and whether a loss could have been avoided.

use std::collections::BTreeSet;

use super::weight::Weight;
use super::{
    Advice, Budget, Cancel, Counter, Deducer, Fact, Guess, Probabilities, Proof, Rules, SolveError, advise, choose,
    is_forced, prove,
};
use crate::rules::{Action, Cell, Game, Millis, Move, Record, Status, Tile};

const HESITATIONS: usize = 3;
const SHORTEST_HESITATION: Millis = 1000;

/// An opened cell that was not provably safe at the time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gamble {
    /// Its move's index among the record's events.
    pub(crate) event: usize,
    pub(crate) time: Millis,
    pub(crate) cell: Cell,
    /// `None` past the solver's budget.
    pub(crate) risk: Option<f64>,
    pub(crate) safe_available: bool,
    /// Not where the risk is unknown.
    pub(crate) forced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    FirstClick,
    /// The cell was provably a mine.
    Misread,
    NeedlessGuess {
        risk: f64,
        safe_cells: usize,
    },
    ForcedGuess {
        risk: f64,
        safest: Cell,
        lowest_risk: f64,
        best: Option<Guess>,
    },
    /// Forced, although other cells were safe: nothing could ever have settled this one.
    SealedGuess {
        risk: f64,
    },
    Unknown,
}

/// The move that lost the game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Loss {
    /// Its index among the record's events.
    pub(crate) event: usize,
    pub(crate) cell: Cell,
    pub(crate) verdict: Verdict,
    /// The wrong flags that a fatal chord relied on.
    pub(crate) wrong_flags: Vec<Cell>,
    /// That the cell was a mine, or that another was safe.
    pub(crate) missed: Option<Proof>,
}

/// A long wait before a move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hesitation {
    pub(crate) from: Millis,
    pub(crate) length: Millis,
    /// What could be deduced there, unless that is past the solver's budget.
    pub(crate) advice: Option<Advice>,
    /// The index of the event that ended it.
    pub(crate) event: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    pub(crate) guesses: Vec<Gamble>,
    /// The chance of surviving every guess, if all their risks are known.
    pub(crate) survival: Option<f64>,
    pub(crate) loss: Option<Loss>,
    /// The longest first.
    pub(crate) hesitations: Vec<Hesitation>,
}

/// Reviews a record that has no undos in it.
pub(crate) fn review(record: &Record, cancel: &Cancel) -> Review {
    let mut reviewer = Reviewer {
        deducer: Deducer::new(record.field.size(), record.field.mines()),
        counter: Counter::default(),
        budget: Budget::new(cancel),
        review: Review { guesses: Vec::new(), survival: Some(1.0), loss: None, hesitations: Vec::new() },
    };
    let mut game = Game::new(record.field.clone());
    let (mut waits, mut last_change) = (Vec::new(), 0);
    for (index, event) in record.events.iter().enumerate().take_while(|_| !cancel.is_cancelled()) {
        if let Action::Move(play) = event.action
            && !game.status().is_over()
        {
            let targets = game.targets(play);
            let mines: Vec<_> = targets.iter().copied().filter(|&cell| record.field.is_mine(cell)).collect();
            // However much the earlier guesses have cost, the verdict gets its due.
            if !mines.is_empty() {
                reviewer.budget = Budget::new(cancel);
            }
            if game.status() == Status::Playing {
                reviewer.weigh(&targets, index, event.time);
            }
            if !mines.is_empty() {
                let mut loss = reviewer.judge(&game, &mines, index);
                if let Move::Chord(number) = play {
                    loss.wrong_flags = game
                        .view()
                        .around(number, |tile| tile == Tile::Flagged)
                        .filter(|&flag| !record.field.is_mine(flag))
                        .collect();
                }
                reviewer.review.loss = Some(loss);
            }
        }
        if game.perform(event.action) {
            waits.push((event.time - last_change, last_change, index));
            last_change = event.time;
            reviewer.deducer.follow(&game);
        }
    }
    waits.retain(|&(length, ..)| length >= SHORTEST_HESITATION);
    waits.sort_by_key(|&(length, ..)| std::cmp::Reverse(length));
    for (length, from, event) in waits.into_iter().take(HESITATIONS) {
        let advice = advise(record.game_after(event).view(), &mut reviewer.budget).ok();
        reviewer.review.hesitations.push(Hesitation { from, length, advice, event });
    }
    reviewer.review
}

struct Reviewer {
    /// Follows the game, so that a plainly safe move costs next to nothing on any board.
    deducer: Deducer,
    counter: Counter,
    budget: Budget,
    review: Review,
}

impl Reviewer {
    /// Notes which of the cells that one move opens are guesses.
    fn weigh(&mut self, targets: &[Cell], event: usize, time: Millis) {
        let unproved = |deducer: &Deducer| {
            targets.iter().copied().filter(|&cell| deducer.fact(deducer.place(cell)) != Fact::Safe).collect::<Vec<_>>()
        };
        if self.deducer.settle(Rules::Pair).is_err() || unproved(&self.deducer).is_empty() {
            return;
        }
        let layouts = self.counter.count(&mut self.deducer, &mut self.budget).ok();
        if layouts.is_some() {
            self.counter.teach(&mut self.deducer);
        }
        let (cells, safe_available) = (unproved(&self.deducer), self.deducer.safe_place().is_some());
        let mut guesses = Vec::new();
        for &cell in &cells {
            let place = self.deducer.place(cell);
            let forced = layouts.and_then(|_| is_forced(&self.deducer, &self.counter, place, &mut self.budget).ok());
            let risk = forced.map(|_| self.counter.risk(&self.deducer, place));
            guesses.push(Gamble { event, time, cell, risk, safe_available, forced: forced == Some(true) });
        }
        let survival = match guesses[..] {
            [] => Some(1.0),
            [only] => only.risk.map(|risk| 1.0 - risk),
            // The cells of one chord depend on each other, so they are counted together.
            _ if guesses.iter().any(|guess| guess.risk == Some(1.0)) => Some(0.0),
            _ => {
                let mut all_safe = self.deducer.clone();
                for &cell in &cells {
                    all_safe.learn(all_safe.place(cell), false);
                }
                match self.counter.count(&mut all_safe, &mut self.budget) {
                    Ok(surviving) => layouts.map(|layouts| surviving.over(layouts)),
                    Err(SolveError::OverBudget) => None,
                    Err(_) => Some(0.0),
                }
            }
        };
        self.review.survival = self.review.survival.zip(survival).map(|(so_far, this)| so_far * this);
        self.review.guesses.extend(guesses);
    }

    /// Judges the fatal move, just weighed, by the likeliest of the `mines` that it is about to hit.
    fn judge(&mut self, game: &Game, mines: &[Cell], event: usize) -> Loss {
        let hits = self.review.guesses.iter().filter(|guess| mines.contains(&guess.cell));
        let worst = hits.filter_map(|guess| Some((guess.cell, guess.risk?))).max_by(|a, b| a.1.total_cmp(&b.1));
        let cell = worst.map_or(mines[0], |(cell, _)| cell);
        let forced = self.review.guesses.iter().rfind(|guess| guess.cell == cell).is_some_and(|guess| guess.forced);
        let (view, deducer, budget) = (game.view(), &mut self.deducer, &mut self.budget);
        let safe: BTreeSet<_> = deducer.safe_places().map(|place| deducer.cell(place)).collect();
        let (verdict, missed) = match worst {
            _ if game.status() == Status::Ready => (Verdict::FirstClick, Ok(None)),
            _ if deducer.fact(deducer.place(cell)) == Fact::Mine => {
                (Verdict::Misread, prove(view, &BTreeSet::from([cell]), true, budget))
            }
            None => (Verdict::Unknown, Ok(None)),
            Some((_, risk)) if forced && !safe.is_empty() => (Verdict::SealedGuess { risk }, Ok(None)),
            Some((_, risk)) if !forced => {
                (Verdict::NeedlessGuess { risk, safe_cells: safe.len() }, prove(view, &safe, false, budget))
            }
            Some((_, risk)) => {
                let best = choose(deducer, &mut self.counter, budget).ok().flatten();
                let lowest = Probabilities::of(view, budget).ok().and_then(|risks| risks.safest());
                let (safest, lowest_risk) = lowest.unwrap_or((cell, risk));
                (Verdict::ForcedGuess { risk, safest, lowest_risk, best }, Ok(None))
            }
        };
        Loss { event, cell, verdict, wrong_flags: Vec::new(), missed: missed.ok().flatten() }
    }
}
