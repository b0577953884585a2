//! The BOARD flags, and the board that they ask for.

use std::ffi::OsString;
use std::sync::Arc;

use super::flags::{one_of, size, whole};
use super::{Failure, source};
use crate::engine::generate::{DealError, Dimensions, FirstClick, Level, MineCount, Recipe, Seed};
use crate::engine::rules::{GuessRule, Logic, Minefield, NoGuess, Size};
use crate::hosts::desktop::system::random_seed;
use crate::midend::play::{Midend, Options, Start};

pub(super) enum Boards {
    Given(Arc<Minefield>),
    Dealt(Recipe),
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Board", about = None)]
pub(super) struct BoardArgs {
    /// original is 10x10, each cell a mine with a chance of 1 in 8; the others are 9x9/10, 8x8/10, 16x16/40 and 30x16/99
    #[arg(long, ignore_case = true, conflicts_with = "size", value_parser = one_of::<Level>())]
    level: Option<Level>,
    /// From 1x1 to 1000x1000; alone, it implies --one-in 8
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
    /// Exactly N mines, from 0 to one fewer than the cells
    #[arg(long, value_name = "N", conflicts_with = "one_in", allow_negative_numbers = true, value_parser = whole(0, Size::MAX_SIDE.pow(2) - 1))]
    mines: Option<usize>,
    /// Each cell is a mine with a chance of 1 in T, 2 or more
    #[arg(long, value_name = "T", allow_negative_numbers = true, value_parser = whole(2, u32::MAX))]
    one_in: Option<u32>,
    /// The first cell is not a mine (the default), is a blank, or may be anything
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of::<FirstClick>())]
    first_click: Option<FirstClick>,
    /// A board that logic alone can clear, from a blank first click
    #[arg(long)]
    no_guess: bool,
    /// No-guess, and the hardest step needs one number; two; or three or more, or the total
    #[arg(long, value_name = "GRADE", ignore_case = true, value_parser = one_of::<Logic>())]
    logic: Option<Logic>,
    /// The mines stay put (the default); a forced guess is safe; or that, and a needless guess loses
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of::<GuessRule>())]
    guesses: Option<GuessRule>,
    /// The same flags, seed and first click give the same board, which sets no best time
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole(0, u64::MAX))]
    seed: Option<u64>,
    /// This very layout, from a board or replay file, a board code, a link or a challenge
    #[arg(long, value_name = "FILE|CODE", value_hint = clap::ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["level", "size", "mines", "one_in", "first_click", "no_guess", "logic", "guesses", "seed"])]
    board: Option<OsString>,
}

impl BoardArgs {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn seed(&self) -> Seed {
        self.seed.map_or_else(random_seed, Seed::known)
    }

    /// The boards from the flags alone, for commands that read no stored options.
    pub(super) fn boards(&self) -> Result<Boards, Failure> {
        Ok(match &self.board {
            Some(board) => Boards::Given(source::game(board)?.field().clone()),
            None => Boards::Dealt(self.recipe_over(Recipe::level(Level::Original))?.0),
        })
    }

    /// A midend at the game of the flags, with the stored options for whatever they leave open.
    pub(super) fn midend(&self, options: Options) -> Result<Midend, Failure> {
        if let Some(board) = &self.board {
            return Ok(Midend::new(options, Start::given(&source::game(board)?), self.seed()));
        }
        let (recipe, gave_way) = self.recipe_over(options.recipe)?;
        let mut midend = Midend::new(options, Start::Fresh(recipe), self.seed());
        midend.note_gave_way(gave_way);
        Ok(midend)
    }

    /// The recipe that the flags make of the `usual` one, and why part of that had to give way, if it did.
    fn recipe_over(&self, usual: Recipe) -> Result<(Recipe, Option<DealError>), Failure> {
        let named =
            self.size.map(|size| Dimensions { size, count: MineCount::ORIGINAL }).or(self.level.map(Level::dimensions));
        let dimensions = named.unwrap_or(usual.dimensions);
        let count =
            self.mines.map(MineCount::Exactly).or(self.one_in.map(MineCount::OneIn)).unwrap_or(dimensions.count);
        let no_guess = self.logic.map(NoGuess::Only).or(self.no_guess.then_some(NoGuess::AnyLogic));
        let forbids_no_guess = self.first_click.is_some_and(|rule| rule != FirstClick::Opening);
        if no_guess.is_some() && forbids_no_guess {
            return Err(Failure::Usage(
                "--no-guess and --logic start on a blank: leave --first-click out, or make it opening".to_owned(),
            ));
        }
        let asked = Recipe {
            dimensions: Dimensions { count, ..dimensions },
            first_click: self.first_click.unwrap_or(FirstClick::Safe),
            no_guess: no_guess.unwrap_or(NoGuess::Off),
            guess_rule: self.guesses.unwrap_or(usual.guess_rule),
        };
        let asked = asked.checked().map_err(|error| Failure::Usage(format!("--mines: {error}")))?;
        let no_guess = no_guess.unwrap_or(if forbids_no_guess { NoGuess::Off } else { usual.no_guess });
        // A stored option that the flags leave no room for gives way.
        let wanted = Recipe { first_click: self.first_click.unwrap_or(usual.first_click), no_guess, ..asked };
        Ok(match wanted.checked() {
            Ok(recipe) => (recipe, None),
            Err(why) => (asked, Some(why)),
        })
    }
}
