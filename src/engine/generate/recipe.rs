//! What kind of board to make, and making it.

use std::sync::Arc;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::candidate::Request;
use super::dice::{Dice, Purpose};
use super::{DealError, Refusal, Seed, no_guess};
use crate::engine::rules::{Cell, Game, Grid, GuessRule, Logic, Minefield, Move, NoGuess, Origin, Size};
use crate::engine::solver::Budget;

/// A standard size and number of mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Level {
    /// 10x10, each cell a mine with a chance of 1 in 8.
    Original,
    /// 9x9 with 10 mines.
    Beginner,
    /// 8x8 with 10 mines: the Beginner of the rankings.
    #[strum(serialize = "beginner-8x8")]
    Beginner8x8 = 4,
    /// 16x16 with 40 mines.
    Intermediate = 2,
    /// 30x16 with 99 mines.
    Expert = 3,
}

impl Level {
    pub(crate) fn dimensions(self) -> Dimensions {
        let (width, height, count) = match self {
            Self::Original => (10, 10, MineCount::ORIGINAL),
            Self::Beginner => (9, 9, MineCount::Exactly(10)),
            Self::Beginner8x8 => (8, 8, MineCount::Exactly(10)),
            Self::Intermediate => (16, 16, MineCount::Exactly(40)),
            Self::Expert => (30, 16, MineCount::Exactly(99)),
        };
        Dimensions { size: Size::clamped(width, height), count }
    }
}

/// What the first click is promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub enum FirstClick {
    /// The first cell is never a mine.
    Safe,
    /// The first cell has no mine beside it, so it opens an area.
    Opening,
    /// The first cell may be a mine.
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum MineCount {
    /// Each cell is a mine with a chance of 1 in this many.
    OneIn(u32),
    Exactly(usize),
}

impl MineCount {
    pub(crate) const ORIGINAL: Self = Self::OneIn(8);

    pub(crate) fn exactly(self) -> Option<usize> {
        if let Self::Exactly(mines) = self { Some(mines) } else { None }
    }

    pub(crate) fn one_in(self) -> Option<u32> {
        if let Self::OneIn(chance) = self { Some(chance) } else { None }
    }
}

/// A board's size and how many mines it gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Dimensions {
    pub(crate) size: Size,
    pub(crate) count: MineCount,
}

impl Dimensions {
    pub(crate) fn level(self) -> Option<Level> {
        Level::VARIANTS.iter().copied().find(|level| level.dimensions() == self)
    }
}

/// A kind of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub struct Recipe {
    pub(crate) dimensions: Dimensions,
    pub(crate) first_click: FirstClick,
    pub(crate) no_guess: NoGuess,
    pub(crate) guess_rule: GuessRule,
}

/// A board that has been made, and its grade if it needs no guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Deal {
    pub(crate) field: Arc<Minefield>,
    pub(crate) logic: Option<Logic>,
}

impl Recipe {
    /// A standard level, with a safe first click.
    pub fn level(level: Level) -> Self {
        Self::plain(level.dimensions())
    }

    /// Any size with exactly `mines`, and a safe first click.
    ///
    /// # Errors
    /// If a side is not from 1 to 1000, or no cell would be safe.
    pub fn custom(width: usize, height: usize, mines: usize) -> Result<Self, DealError> {
        let size = Size::new(width, height).map_err(|_| DealError(Refusal::BadSize { width, height }))?;
        Self::plain(Dimensions { size, count: MineCount::Exactly(mines) }).checked()
    }

    /// This recipe, with another promise for the first click.
    #[must_use]
    pub fn first_click(self, first_click: FirstClick) -> Self {
        Self { first_click, ..self }
    }

    /// The same, solvable without a guess from a blank first click, by any grade of logic.
    #[must_use]
    pub fn no_guess(self) -> Self {
        Self { no_guess: NoGuess::AnyLogic, ..self }
    }

    /// Like [`Recipe::no_guess`], and the hardest step is of this grade.
    #[must_use]
    pub fn logic(self, logic: Logic) -> Self {
        Self { no_guess: NoGuess::Only(logic), ..self }
    }

    /// Makes the board of `seed` and opens `start` on it.
    ///
    /// # Errors
    /// If `start` is off the board, the mines leave no room for the first click, or no board of
    /// the wanted logic turns up within the generator's budget.
    pub fn deal(self, seed: u64, start: Cell) -> Result<Game, DealError> {
        let mut game = Game::new(self.lay(Seed::new(seed), start, &mut Budget::default())?.field);
        game.apply(Move::Open(start));
        Ok(game)
    }

    pub(crate) fn plain(dimensions: Dimensions) -> Self {
        Self { dimensions, first_click: FirstClick::Safe, no_guess: NoGuess::Off, guess_rule: GuessRule::Luck }
    }

    /// The kind of a layout that was made elsewhere.
    pub(crate) fn of(field: &Minefield) -> Self {
        Self::plain(Dimensions { size: field.size(), count: MineCount::Exactly(field.mines()) })
    }

    /// Where the bot begins: on the marked start, if the mines are laid and there is one. Else in a corner, which
    /// is likeliest to be blank, or further in, where a promised blank does more.
    pub(crate) fn first_move(self, field: Option<&Minefield>) -> Cell {
        let size = self.dimensions.size;
        let inset = |side: usize| if self.starts_blank() { (side / 4).min(3) } else { 0 };
        field.and_then(Minefield::start).unwrap_or(Cell::new(inset(size.width()), inset(size.height())))
    }

    pub(crate) fn starts_blank(self) -> bool {
        self.first_click == FirstClick::Opening || self.no_guess != NoGuess::Off
    }

    /// Whether the first click may be a mine, and so is a guess like any other.
    pub(crate) fn starts_with_guess(self) -> bool {
        self.first_click == FirstClick::Any && !self.starts_blank()
    }

    pub(crate) fn origin(self) -> Origin {
        Origin { guess_rule: self.guess_rule, no_guess: self.no_guess, ..Origin::default() }
    }

    /// The most mines that leave room for the first click, wherever it falls.
    pub(crate) fn max_mines(self) -> usize {
        let size = self.dimensions.size;
        size.area() - if self.starts_blank() { size.width().min(3) * size.height().min(3) } else { 1 }
    }

    pub(crate) fn checked(self) -> Result<Self, DealError> {
        let (size, most) = (self.dimensions.size, self.max_mines());
        let MineCount::Exactly(mines) = self.dimensions.count else {
            return Ok(self);
        };
        match (self.no_guess, self.first_click) {
            _ if mines <= most => Ok(self),
            (NoGuess::Off, FirstClick::Opening) => Err(DealError(Refusal::TooManyForBlank { size, most, mines })),
            (NoGuess::Off, _) => Err(DealError(Refusal::TooManyMines { size, most, mines })),
            _ => Err(DealError(Refusal::TooManyForNoGuess { size, most, mines })),
        }
    }

    /// The recipe if it can be dealt. Else the same board with only a safe first click, and why.
    pub(crate) fn or_plain(self) -> (Self, Option<DealError>) {
        match self.checked() {
            Ok(recipe) => (recipe, None),
            Err(why) => (Self { guess_rule: self.guess_rule, ..Self::plain(self.dimensions) }, Some(why)),
        }
    }

    /// The number of mines, which is known before the first click. Only a no-guess board may
    /// move a total that was drawn.
    pub(crate) fn total(self, seed: Seed) -> usize {
        match self.dimensions.count {
            MineCount::Exactly(mines) => mines,
            MineCount::OneIn(chance) => {
                let mut dice = Dice::new(seed, Purpose::Total);
                (0..self.dimensions.size.area())
                    .filter(|_| dice.below(chance as usize) == 0)
                    .count()
                    .min(self.max_mines())
            }
        }
    }

    /// Lays the mines around a first click on `start`.
    pub(crate) fn lay(self, seed: Seed, start: Cell, budget: &mut Budget) -> Result<Deal, DealError> {
        let size = self.checked()?.dimensions.size;
        if !size.contains(start) {
            return Err(DealError(Refusal::OffBoard { cell: start, size }));
        }
        let spared = if self.starts_blank() { 2 } else { usize::from(self.first_click == FirstClick::Safe) };
        let mut free = Vec::with_capacity(size.area());
        size.cells().filter(|cell| cell.distance(start) >= spared).for_each(|cell| free.push(size.index(cell) as u32));
        let (mines, mut dice) = (self.total(seed), Dice::new(seed, Purpose::Mines));
        let (field, logic) = if self.no_guess == NoGuess::Off {
            let mut is_mine = Grid::filled(size, false);
            for &index in dice.choose(&mut free, mines) {
                is_mine[size.cell(index as usize)] = true;
            }
            (Minefield::from_fn(size, |cell| is_mine[cell]), None)
        } else {
            let request = Request { size, mines, start, wanted: self.no_guess };
            let (field, logic) = match self.dimensions.count {
                MineCount::Exactly(_) => no_guess::lay(request, &free, &mut dice, budget)?,
                MineCount::OneIn(_) => no_guess::lay_near_total(request, self.max_mines(), &free, &mut dice, budget)?,
            };
            (field, Some(logic))
        };
        Ok(Deal { field: Arc::new(field.starting_at(Some(start))), logic })
    }
}
