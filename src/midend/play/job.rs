//! Slow work as data, which a host can run on any thread, or in another process.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::engine::cancel::Cancel;
use crate::engine::generate::{Deal, DealError, Dice, Recipe, Seed};
use crate::engine::referee::{Referee, Ruling};
use crate::engine::rules::{Cell, Edges, Figures, Minefield, Pace, Record, View, human_zini, zini};
use crate::engine::screenshot::{Lattice, Reading, Screenshot, read_at};
use crate::engine::solver::{
    Advice, Budget, Counter, Deducer, Probabilities, Proof, Review, SolveError, Study, advise, next_move,
    prove_from_flags, review,
};

#[derive(Debug)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Job {
    Lay {
        recipe: Recipe,
        seed: Seed,
        first: Cell,
    },
    Rule(Box<GuessCheck>),
    Advise(View),
    Count(View),
    Study(View),
    /// A screenshot's cells, where the player says that they are.
    Read(Arc<Screenshot>, Lattice, Edges),
    ChooseMove(View),
    /// That one of the cells is a mine, or else that one is safe.
    Prove {
        view: View,
        cells: BTreeSet<Cell>,
        mine: bool,
    },
    /// These two take a record that has no undos in it.
    Review(Record),
    Measure(Record),
}

/// What each job comes to.
#[derive(Debug)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Outcome {
    Laid(Result<Deal, DealError>),
    Ruled(Ruling),
    Advised(Result<Advice, SolveError>),
    Counted(Result<Probabilities, SolveError>),
    Studied(Study),
    Read(Option<Arc<Reading>>),
    Chosen(Result<Option<Cell>, SolveError>),
    Proved(Option<Proof>),
    Reviewed(Box<Review>),
    Measured(Measured),
}

/// A move that may be a guess, with all that the referee needs to rule on it.
#[derive(Clone, Debug)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct GuessCheck {
    pub(super) referee: Referee,
    pub(super) field: Arc<Minefield>,
    pub(super) cells: Vec<Cell>,
    pub(super) seed: Seed,
    pub(super) turn: u64,
}

/// What there is to know of a replay, besides its review.
#[derive(Clone, Debug)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Measured {
    pub(crate) figures: Figures,
    pub(crate) zini: usize,
    pub(crate) human_zini: usize,
    pub(crate) pace: Pace,
}

impl Job {
    /// If it is cancelled, it ends soon, and what it gives is worthless. One that can tell how far it has come
    /// `report`s that, in percent.
    pub(crate) fn run(self, cancel: &Cancel, report: impl Fn(u8) + 'static) -> Outcome {
        let budget = &mut Budget::new(cancel).watched_by(report);
        match self {
            Self::Lay { recipe, seed, first } => Outcome::Laid(recipe.lay(seed, first, budget)),
            Self::Rule(hearing) => Outcome::Ruled(hearing.rule(budget)),
            Self::Advise(view) => Outcome::Advised(advise(&view, budget)),
            Self::Count(view) => Outcome::Counted(Probabilities::of(&view, budget)),
            Self::Study(view) => Outcome::Studied(Study::of(&view, budget)),
            Self::Read(picture, lattice, beyond) => Outcome::Read(read_at(picture, lattice, beyond).map(Arc::new)),
            Self::ChooseMove(view) => {
                let mut deducer = Deducer::of(&view);
                let place = next_move(&mut deducer, &mut Counter::default(), budget);
                Outcome::Chosen(place.map(|place| place.map(|place| deducer.cell(place))))
            }
            Self::Prove { view, cells, mine } => {
                Outcome::Proved(prove_from_flags(&view, &cells, mine, budget).ok().flatten())
            }
            Self::Review(record) => Outcome::Reviewed(review(&record, cancel).into()),
            Self::Measure(record) => Outcome::Measured(Measured {
                figures: Figures::of(&record),
                zini: zini(&record.field),
                human_zini: human_zini(&record.field),
                pace: Pace::of(&record),
            }),
        }
    }
}

impl GuessCheck {
    pub(super) fn rule(self, budget: &mut Budget) -> Ruling {
        self.referee.rule(&self.field, &self.cells, Dice::for_guess(self.seed, self.turn), budget)
    }
}
