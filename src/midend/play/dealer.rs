//! What the next game is.

use std::sync::Arc;

use super::SavedGame;
use crate::engine::generate::{Recipe, Seed};
use crate::engine::rules::{Challenge, Minefield, Record};
use crate::midend::format::Contents;

/// How a game begins.
#[derive(Clone, Debug)]
pub(crate) enum Start {
    Fresh(Recipe),
    /// A layout that the player may know, which makes the game assisted.
    Known(Recipe, Arc<Minefield>),
    /// A layout that the player may know, with someone's time to beat.
    Challenge {
        rival: Arc<Challenge>,
        is_retry: bool,
    },
    Resumed(SavedGame),
    /// A new game that has the moves of a record behind it.
    PlayOn(Record),
}

impl Start {
    /// Starts a game on the board of a file.
    pub(crate) fn given(contents: &Contents) -> Self {
        match contents {
            Contents::Challenge(challenge) => Self::Challenge { rival: challenge.clone(), is_retry: false },
            Contents::Board(_) | Contents::Replay(_) => Self::known(contents.field().clone()),
        }
    }

    pub(crate) fn known(field: Arc<Minefield>) -> Self {
        Self::Known(Recipe::of(&field), field)
    }
}

#[derive(Debug)]
pub(crate) struct Dealer {
    /// It follows the stored options only as far as no flag, file or resumed game has had its say.
    pub(super) recipe: Recipe,
    /// The board of `--board`, which the smiley deals again and again.
    pub(super) given: Option<Start>,
    seed: Seed,
}

impl Dealer {
    /// Goes on as the `first` game began, or else with `usual`.
    pub(crate) fn new(first: &Start, usual: Recipe, seed: Seed) -> Self {
        match first {
            Start::Fresh(recipe) => Self { recipe: *recipe, given: None, seed },
            Start::Known(..) => Self { recipe: usual, given: Some(first.clone()), seed },
            Start::Challenge { rival, .. } => {
                Self { recipe: usual, given: Some(Start::Challenge { rival: rival.clone(), is_retry: true }), seed }
            }
            Start::Resumed(_) | Start::PlayOn(_) => Self { recipe: usual, given: None, seed },
        }
    }

    pub(crate) fn next(&self) -> Start {
        self.given.clone().unwrap_or(Start::Fresh(self.recipe))
    }

    /// The seed for a game after the first. A fresh one takes the next board.
    pub(crate) fn seed_for(&mut self, start: &Start) -> Seed {
        if matches!(start, Start::Fresh(_)) {
            self.seed.index += 1;
        }
        self.seed
    }
}
