//! What the next game is.

use std::sync::Arc;

use super::Saved;
use crate::generate::{Recipe, Seed};
use crate::rules::{Minefield, Record};

/// How a game comes to the table.
#[derive(Clone, Debug)]
pub(crate) enum Start {
    Fresh(Recipe),
    /// A layout that the player may know, which makes the game assisted.
    Known(Recipe, Arc<Minefield>),
    Resumed(Saved),
    /// A new game that has the moves of a record behind it.
    PlayOn(Record),
}

impl Start {
    pub(crate) fn known(field: Arc<Minefield>) -> Self {
        Self::Known(Recipe::of(&field), field)
    }
}

#[derive(Debug)]
pub(crate) struct Dealer {
    seed: Seed,
    /// A board from the command line, which is dealt again and again.
    given: Option<Start>,
}

impl Dealer {
    pub(crate) fn new(first: &Start, seed: Seed) -> Self {
        Self { seed, given: matches!(first, Start::Known(..)).then(|| first.clone()) }
    }

    pub(crate) fn next(&self, recipe: Recipe) -> Start {
        self.given.clone().unwrap_or(Start::Fresh(recipe))
    }

    /// The seed for a game after the first. A fresh one takes the next board.
    pub(crate) fn seed_for(&mut self, start: &Start) -> Seed {
        if matches!(start, Start::Fresh(_)) {
            self.seed.index += 1;
        }
        self.seed
    }

    pub(super) fn forget_given(&mut self) {
        self.given = None;
    }
}
