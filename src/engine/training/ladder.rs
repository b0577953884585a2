//! The way from the first lesson to Expert. Nothing on it is locked.

use std::ops::Range;

use super::lessons;
use crate::engine::generate::{Dimensions, Level, Recipe};
use crate::engine::rules::{Logic, NoGuess};
use crate::engine::solver::StepKind;

/// The tries in a set, and how many of them must be right for a rung.
pub(crate) const SET: usize = 10;
pub(crate) const PASS_MARK: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rung {
    /// A range of lessons, with the name of their title's entry under `Lesson` in the catalogues.
    Lessons(&'static str, Range<usize>),
    Drills(StepKind),
    Game(Level, NoGuess),
}

pub(crate) static LADDER: [Rung; 18] = [
    Rung::Lessons("rung-basics", 0..4),
    Rung::Drills(StepKind::Basic),
    Rung::Game(Level::Beginner, NoGuess::Only(Logic::Easy)),
    Rung::Lessons("one-one", 4..5),
    Rung::Drills(StepKind::OneOne),
    Rung::Lessons("rung-one-two", 5..8),
    Rung::Drills(StepKind::OneTwo),
    Rung::Game(Level::Beginner, NoGuess::Only(Logic::Medium)),
    Rung::Lessons("suppose", 8..9),
    Rung::Drills(StepKind::Chain),
    Rung::Lessons("rung-count", 9..11),
    Rung::Drills(StepKind::Count),
    Rung::Game(Level::Beginner, NoGuess::Only(Logic::Hard)),
    Rung::Game(Level::Intermediate, NoGuess::AnyLogic),
    Rung::Game(Level::Expert, NoGuess::AnyLogic),
    Rung::Lessons("rung-guess", 11..13),
    Rung::Game(Level::Intermediate, NoGuess::Off),
    Rung::Game(Level::Expert, NoGuess::Off),
];

/// What the store knows that counts on the ladder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Achievements {
    pub(crate) lessons_done: u32,
    pub(crate) drills_passed: Vec<StepKind>,
    /// Each kind of board that was won with no help.
    pub(crate) wins: Vec<(Dimensions, NoGuess)>,
}

impl Achievements {
    pub(crate) fn pass(&self, rung: &Rung) -> bool {
        match *rung {
            Rung::Lessons(_, ref range) => {
                lessons()[range.clone()].iter().all(|lesson| lesson.is_among(self.lessons_done))
            }
            Rung::Drills(kind) => self.drills_passed.contains(&kind),
            Rung::Game(level, wanted) => self.wins.iter().any(|&(dimensions, logic)| {
                dimensions == level.dimensions()
                    && (logic == wanted || (wanted == NoGuess::AnyLogic && logic != NoGuess::Off))
            }),
        }
    }

    /// The first rung still to pass, above the highest game that was won. `None` at the top.
    pub(crate) fn place(&self) -> Option<usize> {
        let highest = LADDER.iter().rposition(|rung| matches!(rung, Rung::Game(..)) && self.pass(rung));
        (highest.unwrap_or(0)..LADDER.len()).find(|&place| !self.pass(&LADDER[place]))
    }
}

impl Rung {
    pub(crate) fn place_of_lesson(lesson: usize) -> Option<usize> {
        LADDER.iter().position(|rung| matches!(rung, Self::Lessons(_, range) if range.contains(&lesson)))
    }

    pub(crate) fn place_of_drills(kind: StepKind) -> Option<usize> {
        LADDER.iter().position(|rung| *rung == Self::Drills(kind))
    }

    pub(crate) fn place_of_game(recipe: Recipe) -> Option<usize> {
        let game = Self::Game(recipe.dimensions.level()?, recipe.no_guess);
        LADDER.iter().position(|rung| *rung == game)
    }
}
