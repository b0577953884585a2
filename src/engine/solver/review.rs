//! Looks back at a game: its guesses, where its time went, and whether a loss could have been avoided.

use crate::engine::sorting::SharedSort;
use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::spent::TimedStep;
use super::weight::Weight;
use super::{
    Advice, Budget, Counter, Deducer, Example, Examples, Fact, Gamble, Habit, Hesitation, Loss, Place, Probabilities,
    Reach, Review, Rules, SolveError, StepKind, TimeSpent, Verdict, advise, choose, is_forced, kinds, prove_from_flags,
};
use crate::engine::cancel::Cancel;
use crate::engine::clicks::Saving;
use crate::engine::rules::{Action, Cell, Game, GuessRule, Millis, Move, Origin, Record, Status, Tile, Undone};

const HESITATIONS: usize = 3;
const SHORTEST_HESITATION: Millis = 1000;
/// Whoever takes longer over a click has looked at the numbers.
const SLOWEST_OPENING_CLICK: Millis = 1000;

/// Reviews a record that has no undos in it.
pub(crate) fn review(record: &Record, cancel: &Cancel) -> Review {
    let mut reviewer = Reviewer::through(record, true, &[], cancel);
    reviewer.waits.order_by_key(|wait| std::cmp::Reverse(wait.length));
    for wait in reviewer.waits.into_iter().take(HESITATIONS) {
        let advice = explain_wait(record, wait.event, &mut reviewer.budget).ok();
        reviewer.review.hesitations.push(Hesitation { advice, ..wait });
    }
    reviewer.review
}

/// The same with no proofs, advice or hesitations, which is much faster. It also finds which of the game's `savings`
/// the player could have seen.
pub(crate) fn review_figures(record: &Record, savings: &[Saving], cancel: &Cancel) -> Review {
    Reviewer::through(record, false, savings, cancel).review
}

/// Explains a wait by the next cell that was opened, if that cell was provably safe.
fn explain_wait(record: &Record, event: usize, budget: &mut Budget) -> Result<Advice, SolveError> {
    let mut game = record.game_after(event);
    let view = game.view().clone();
    let opened = record.events[event..].iter().find_map(|event| {
        let targets = if let Action::Move(play) = event.action { game.targets(play) } else { Vec::new() };
        game.perform(event.action);
        (!targets.is_empty()).then_some(targets)
    });
    let risks = Probabilities::of(&view, budget)?;
    let safe = opened.into_iter().flatten().filter(|&cell| risks.risk(cell) == Some(0.0)).collect();
    prove_from_flags(&view, &safe, false, budget)?
        .map_or_else(|| advise(&view, budget), |proof| Ok(Advice::Safe(proof)))
}

struct Reviewer {
    explains: bool,
    origin: Origin,
    /// Follows the game, so that a plainly safe move costs next to nothing on any board.
    deducer: Deducer,
    /// The same by single numbers alone, which the kinds of step start from.
    basic: Deducer,
    /// The right flags that stood at the latest step, and those that stand now.
    flags_before: Vec<Place>,
    flags: BTreeSet<Place>,
    last_step: Option<(Cell, Millis)>,
    is_opening: bool,
    waits: Vec<Hesitation>,
    counter: Counter,
    budget: Budget,
    review: Review,
}

impl Reviewer {
    fn through(record: &Record, explains: bool, savings: &[Saving], cancel: &Cancel) -> Self {
        let deducer = Deducer::new(record.field.size(), record.field.mines());
        let time_spent = Some(TimeSpent::default());
        let mut reviewer = Self {
            explains,
            origin: record.origin,
            basic: deducer.clone(),
            deducer,
            flags_before: Vec::new(),
            flags: BTreeSet::new(),
            last_step: None,
            is_opening: true,
            waits: Vec::new(),
            counter: Counter::default(),
            budget: Budget::new(cancel),
            review: Review {
                guesses: Vec::new(),
                survival: Some(1.0),
                luck: Some(1.0),
                time_spent,
                examples: Examples::default(),
                spare_clicks: 0,
                loss: None,
                hesitations: Vec::new(),
            },
        };
        let mut game = Game::new(record.field.clone());
        // The steps have a budget of their own, so that they take nothing from the guesses.
        let mut step_budget = Budget::new(cancel);
        let mut last_change = 0;
        let savings: FxHashMap<_, _> = savings.iter().map(|saving| (saving.event, saving)).collect();
        for (index, event) in record.events.iter().enumerate() {
            let Action::Move(play) = event.action else { continue };
            if game.status().is_over() || cancel.is_cancelled() {
                break;
            }
            let targets = game.targets(play);
            let mines: Vec<_> = targets.iter().copied().filter(|&cell| record.field.is_mine(cell)).collect();
            // However much the earlier guesses have cost, the verdict gets its due.
            if !mines.is_empty() {
                reviewer.budget = Budget::new(cancel);
            }
            if !targets.is_empty() {
                if game.status() == Status::Playing {
                    reviewer.weigh(&targets, &mines, index, event.time);
                }
                reviewer.note_step(&targets, index, (play.cell(), event.time), &mut step_budget);
            }
            if let Some(saving) = savings.get(&index) {
                reviewer.note_saving(saving);
            }
            if !mines.is_empty() {
                let flags = game.view().around(play.cell(), |tile| tile == Tile::Flagged);
                let wrong_flags =
                    flags.filter(|&flag| matches!(play, Move::Chord(_)) && !record.field.is_mine(flag)).collect();
                reviewer.review.loss = Some(Loss { wrong_flags, ..reviewer.judge(&game, &mines, index) });
            }
            if game.apply(play) {
                let (from, length) = (last_change, event.time - last_change);
                if length >= SHORTEST_HESITATION {
                    reviewer.waits.push(Hesitation { from, length, advice: None, event: index });
                }
                if let (Move::Flag(_), Some(spent)) = (play, &mut reviewer.review.time_spent) {
                    spent.note_flag(length);
                }
                last_change = event.time;
                reviewer.follow(&game, record, play.cell());
            } else if reviewer.review.examples.of(Habit::WastingClicks).is_none()
                && let Some(better) = reviewer.easy_cell_near(play.cell())
            {
                reviewer.review.examples.note(Habit::WastingClicks, Example { event: index, cost: 1, better });
            }
        }
        reviewer
    }

    fn follow(&mut self, game: &Game, record: &Record, moved_on: Cell) {
        self.deducer.follow(game);
        self.basic.follow(game);
        let place = self.basic.place(moved_on);
        if game.view().tiles[moved_on] == Tile::Flagged && record.field.is_mine(moved_on) {
            self.flags.insert(place);
        } else {
            self.flags.remove(&place);
        }
    }

    /// Adds a move that opens `targets`, just weighed, to the time spent.
    fn note_step(&mut self, targets: &[Cell], event: usize, at: (Cell, Millis), budget: &mut Budget) {
        if let Some(before) = self.last_step.replace(at) {
            let kind = match self.review.guesses.last().filter(|guess| guess.event == event) {
                Some(guess) => guess.risk.map(|_| StepKind::Guess),
                None => {
                    let cells: Vec<_> = targets.iter().map(|&cell| self.basic.place(cell)).collect();
                    self.basic
                        .settle(Rules::Single)
                        .and_then(|()| kinds::of_step(&self.basic, &self.flags_before, &cells, budget))
                        .ok()
                }
            };
            match kind {
                Some(kind) => self.note_time(TimedStep::new(kind, before, at), before.0, event),
                None => self.review.time_spent = None,
            }
        }
        // A flag that single numbers prove adds nothing, now or later.
        self.flags.retain(|&flag| self.basic.fact(flag) == Fact::Unknown);
        self.flags_before = self.flags.iter().copied().collect();
    }

    /// `from` is the cell of the step before.
    fn note_time(&mut self, step: TimedStep, from: Cell, event: usize) {
        self.is_opening &= step.kind == StepKind::Guess && step.length < SLOWEST_OPENING_CLICK;
        let habit = match (step.kind, step.reach) {
            _ if self.is_opening => None,
            (StepKind::Basic, Reach::Jump) => Some(Habit::Jumping),
            // A guess that nothing could ever spare the player is no fault, whenever it is made.
            (StepKind::Guess, _) if self.review.guesses.last().is_some_and(|guess| !guess.forced) => {
                Some(Habit::Guessing)
            }
            _ => None,
        };
        let passed_over = habit.and_then(|habit| Some((habit, self.easy_cell_near(from)?)));
        let review = &mut self.review;
        review.time_spent.iter_mut().for_each(|spent| spent.note(step));
        if let Some((habit, better)) = passed_over {
            review.time_spent.iter_mut().for_each(|spent| spent.note_needless(step));
            review.examples.note(habit, Example { event, cost: step.length, better });
        }
        let own_guesses = review.guesses.iter_mut().rev().take_while(|guess| guess.event == event);
        own_guesses.for_each(|guess| guess.is_opening = self.is_opening);
    }

    /// The nearest covered cell that single numbers prove safe, if going there is no jump.
    fn easy_cell_near(&mut self, from: Cell) -> Option<Cell> {
        self.basic.settle(Rules::Single).ok()?;
        let near = |centre: usize| centre.saturating_sub(Reach::NEAR)..=centre + Reach::NEAR;
        let cells = near(from.y).flat_map(|y| near(from.x).map(move |x| Cell::new(x, y)));
        let is_easy =
            |&cell: &Cell| self.basic.size().contains(cell) && self.basic.fact(self.basic.place(cell)) == Fact::Safe;
        cells.filter(is_easy).min_by_key(|cell| cell.distance(from))
    }

    /// A saving counts against the player only if single numbers had settled every cell around its number.
    fn note_saving(&mut self, saving: &Saving) {
        let basic = &mut self.basic;
        if basic.settle(Rules::Single).is_ok()
            && basic.size().neighbours(saving.number).all(|near| basic.fact(basic.place(near)) != Fact::Unknown)
        {
            self.review.spare_clicks += saving.clicks();
            let example = Example { event: saving.event, cost: saving.clicks() as u64, better: saving.number };
            self.review.examples.note(Habit::ClickingMore, example);
        }
    }

    /// Notes which of the cells that one move opens are guesses.
    fn weigh(&mut self, targets: &[Cell], mines: &[Cell], event: usize, time: Millis) {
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
            let is_needless = forced == Some(false) && risk != Some(1.0);
            let is_punished = is_needless && self.origin.guess_rule == GuessRule::Strict && mines.contains(&cell);
            guesses.push(Gamble {
                event,
                time,
                cell,
                risk,
                safe_available,
                forced: forced == Some(true),
                is_punished,
                is_opening: false,
            });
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
        if !guesses.iter().any(|guess| guess.is_misread()) {
            self.review.luck = self.review.survival;
        }
        self.review.guesses.extend(guesses);
    }

    /// Judges the fatal move, just weighed, by the likeliest of the `mines` that it is about to hit.
    fn judge(&mut self, game: &Game, mines: &[Cell], event: usize) -> Loss {
        let hits = self.review.guesses.iter().filter(|guess| mines.contains(&guess.cell));
        let worst = hits.filter_map(|guess| Some((guess.cell, guess.risk?))).max_by(|a, b| a.1.total_cmp(&b.1));
        let cell = worst.map_or(mines[0], |(cell, _)| cell);
        let forced = self.review.guesses.iter().rfind(|guess| guess.cell == cell).is_some_and(|guess| guess.forced);
        let is_opening = self.review.guesses.last().is_some_and(|guess| guess.event == event && guess.is_opening);
        let (view, deducer, budget) = (game.view(), &mut self.deducer, &mut self.budget);
        let safe: BTreeSet<_> = deducer.safe_places().map(|place| deducer.cell(place)).collect();
        let (explains, Origin { guess_rule, undone, .. }) = (self.explains, self.origin);
        let prove = |cells: &BTreeSet<Cell>, mine, budget: &mut Budget| {
            if explains { prove_from_flags(view, cells, mine, budget) } else { Ok(None) }
        };
        let (verdict, missed) = match worst {
            _ if game.status() == Status::Ready => (Verdict::FirstClick, Ok(None)),
            _ if deducer.fact(deducer.place(cell)) == Fact::Mine => {
                (Verdict::Misread, prove(&BTreeSet::from([cell]), true, budget))
            }
            None => (Verdict::Unknown, Ok(None)),
            Some(_) if forced && guess_rule != GuessRule::Luck && undone != Undone::Nothing => {
                (Verdict::PinnedGuess, Ok(None))
            }
            Some(_) if !forced && guess_rule == GuessRule::Strict => {
                (Verdict::PunishedGuess { safe_cells: safe.len() }, prove(&safe, false, budget))
            }
            Some((_, risk)) if forced && !safe.is_empty() => (Verdict::SealedGuess { risk }, Ok(None)),
            Some((_, risk)) if !forced => {
                (Verdict::NeedlessGuess { risk, safe_cells: safe.len() }, prove(&safe, false, budget))
            }
            Some((_, risk)) => {
                let best = if explains { choose(deducer, &mut self.counter, budget).ok().flatten() } else { None };
                let lowest = Probabilities::of(view, budget).ok().and_then(|risks| risks.safest());
                let (safest, lowest_risk) = lowest.unwrap_or((cell, risk));
                (Verdict::ForcedGuess { risk, safest, lowest_risk, best }, Ok(None))
            }
        };
        Loss { event, cell, verdict, is_opening, wrong_flags: Vec::new(), missed: missed.ok().flatten() }
    }
}
