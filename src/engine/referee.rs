//! The fair and the strict rule for guesses. Before a guess opens, the mines may move: to a layout drawn
//! evenly from all that fit what the player has seen and what must come of the guess.

use std::sync::Arc;

use crate::engine::generate::{Dice, Recipe, needs_no_guess};
use crate::engine::rules::{Action, Cell, Game, Grid, GuessRule, Minefield, NoGuess, Record, Status};
use crate::engine::solver::{Budget, Counter, Deducer, Fact, Rules, SolveError, is_forced};

/// The search for another layout that needs no guess ends after so many steps: a tenth of a second or so.
const NO_GUESS_STEPS: usize = 60_000_000;

/// What the player is told of a guess.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Call {
    /// The guess was forced, and so was let off. The number is the risk that it had.
    Forgiven(f64),
    /// It was left to luck, since the position is past the solver's budget.
    OverBudget,
    /// It was left to luck, since what the player saw before an undo pins the mines down.
    AlreadyShown,
}

#[derive(Debug, Default)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Ruling {
    /// Where the mines now lie, if they have moved.
    pub(crate) field: Option<Arc<Minefield>>,
    /// The board needed no guess, and no such layout was found for the mines to move to.
    pub(crate) spoils_no_guess: bool,
    pub(crate) call: Option<Call>,
}

impl Ruling {
    fn saying(call: Option<Call>) -> Self {
        Self { call, ..Self::default() }
    }
}

/// Follows a game, so that a plainly safe move costs next to nothing on any board.
#[derive(Clone, Debug)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Referee {
    rule: GuessRule,
    no_guess: NoGuess,
    deducer: Deducer,
    /// Cells that were open before an undo. Their numbers must never change.
    undone: Vec<Cell>,
    /// A loss has shown every mine.
    has_shown_mines: bool,
}

impl Referee {
    /// For a game with the moves of `record` behind it. Luck needs no referee.
    pub(crate) fn new(Recipe { guess_rule: rule, no_guess, .. }: Recipe, record: &Record) -> Option<Self> {
        if rule == GuessRule::Luck {
            return None;
        }
        let (mut game, mut undone, mut has_shown_mines) = (Game::new(record.field.clone()), Vec::new(), false);
        for event in &record.events {
            undone.extend(about_to_be_undone(&game, event.action));
            game.perform(event.action);
            has_shown_mines |= game.status() == Status::Lost;
        }
        Some(Self { rule, no_guess, deducer: Deducer::of(game.view()), undone, has_shown_mines })
    }

    /// [`Game::perform`], under the referee's eye.
    pub(crate) fn perform(&mut self, game: &mut Game, action: Action) -> bool {
        self.undone.extend(about_to_be_undone(game, action));
        let changed = game.perform(action);
        match action {
            _ if !changed => {}
            Action::Undo => self.deducer = Deducer::of(game.view()),
            _ => self.deducer.follow(game),
        }
        self.has_shown_mines |= game.status() == Status::Lost;
        changed
    }

    pub(crate) fn has_shown_mines(&self) -> bool {
        self.has_shown_mines
    }

    /// Whether one or two numbers prove all the cells safe, so that there is nothing to rule on.
    pub(crate) fn finds_safe(&mut self, cells: &[Cell]) -> bool {
        self.deducer.settle(Rules::Pair).is_ok() && cells.iter().all(|&cell| self.fact(cell) == Fact::Safe)
    }

    /// Rules on a move that is about to open `cells`.
    pub(crate) fn rule(mut self, field: &Minefield, cells: &[Cell], mut dice: Dice, budget: &mut Budget) -> Ruling {
        self.try_to_rule(field, cells, &mut dice, budget).unwrap_or(Ruling::saying(Some(Call::OverBudget)))
    }

    fn try_to_rule(
        &mut self,
        field: &Minefield,
        cells: &[Cell],
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<Ruling, SolveError> {
        let mut counter = Counter::default();
        counter.count(&mut self.deducer, budget)?;
        counter.teach(&mut self.deducer);
        if cells.iter().any(|&cell| self.fact(cell) == Fact::Mine) {
            return Ok(Ruling::default());
        }
        // What each cell must be, a mine or not. A chord may open several guesses at once.
        let mut wanted = Vec::new();
        let mut highest_risk = None;
        for &cell in cells.iter().filter(|&&cell| self.fact(cell) == Fact::Unknown) {
            let place = self.deducer.place(cell);
            if is_forced(&self.deducer, &counter, place, budget)? {
                wanted.push((cell, false));
                highest_risk = Some(counter.risk(&self.deducer, place).max(highest_risk.unwrap_or(0.0)));
            } else if self.rule == GuessRule::Strict && wanted.iter().all(|&(_, mine)| !mine) {
                wanted.insert(0, (cell, true));
            }
        }
        let is_punished = wanted.iter().any(|&(_, mine)| mine);
        let call = highest_risk.filter(|_| !is_punished).map(Call::Forgiven);
        if wanted.iter().all(|&(cell, mine)| field.is_mine(cell) == mine) {
            return Ok(Ruling::saying(call));
        }
        let mut moved = self.make_way(field, &wanted, dice, budget)?;
        if moved.is_none() && is_punished {
            moved = self.make_way(field, &wanted[..1], dice, budget)?;
        }
        Ok(match moved {
            Some(moved) => Ruling { call, ..moved },
            // With nothing undone, no layout lets all the cells of this chord be safe.
            None if self.undone.is_empty() && !self.has_shown_mines => Ruling::default(),
            None => Ruling::saying(Some(Call::AlreadyShown)),
        })
    }

    /// `None` if no layout fits both `wanted` and all that was ever shown.
    fn make_way(
        &self,
        field: &Minefield,
        wanted: &[(Cell, bool)],
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<Option<Ruling>, SolveError> {
        if self.has_shown_mines {
            return Ok(None);
        }
        let mut seen = self.deducer.clone();
        for &cell in &self.undone {
            if let Some(number) = field.number(cell).filter(|_| seen.fact(seen.place(cell)) != Fact::Open) {
                seen.open(seen.place(cell), number);
            }
        }
        let stop_at = budget.left().saturating_sub(NO_GUESS_STEPS);
        loop {
            let Some(moved) = move_mines(seen.clone(), field, wanted, dice, budget)? else { return Ok(None) };
            let keeps_promise = |budget: &mut Budget| needs_no_guess(&moved, self.no_guess, budget);
            let spoils_no_guess = self.no_guess != NoGuess::Off && !budget.allow(NO_GUESS_STEPS, keeps_promise);
            budget.spend(10 * field.size().area())?;
            if !spoils_no_guess || budget.left() <= stop_at {
                return Ok(Some(Ruling { field: Some(Arc::new(moved)), spoils_no_guess, call: None }));
            }
        }
    }

    fn fact(&self, cell: Cell) -> Fact {
        self.deducer.fact(self.deducer.place(cell))
    }
}

/// The open cells that an action would cover again.
fn about_to_be_undone(game: &Game, action: Action) -> Vec<Cell> {
    if action != Action::Undo || !game.can_undo() {
        return Vec::new();
    }
    game.last_changed().filter(|&cell| game.view().tiles[cell].is_open()).collect()
}

/// A layout drawn evenly from all that fit what is `known`, with a mine or none on each `wanted` cell as it says.
/// `None` if there is none.
pub(crate) fn move_mines(
    mut known: Deducer,
    field: &Minefield,
    wanted: &[(Cell, bool)],
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Option<Minefield>, SolveError> {
    for &(cell, mine) in wanted {
        match known.fact(known.place(cell)) {
            Fact::Unknown => known.learn(known.place(cell), mine),
            _ if mine => return Ok(None),
            _ => {}
        }
    }
    let places = match Counter::default().draw(&mut known, &mut || dice.uniform(), budget) {
        Err(SolveError::Clash(_) | SolveError::WrongTotal) => return Ok(None),
        drawn => drawn?,
    };
    let mut is_mine = Grid::filled(field.size(), false);
    for place in places {
        is_mine[known.cell(place)] = true;
    }
    Ok(Some(Minefield::from_fn(field.size(), |cell| is_mine[cell]).starting_at(field.start())))
}
