//! Runs the jobs that need nothing but time.

use std::sync::Arc;

use super::*;
use crate::engine::cancel::Cancel;
use crate::engine::clicks::{ClickReview, FewestClicks};
use crate::engine::generate::Dice;
use crate::engine::referee::Ruling;
use crate::engine::rules::{Cell, Figures, Pace, human_zini, wasted_cells, zini};
use crate::engine::screenshot::read_at;
use crate::engine::solver::{
    Budget, Counter, Deducer, Probabilities, Study, advise, next_move, prove_from_flags, review,
};

/// What there is to know of a replay, besides its review.
#[derive(Clone, Debug)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Measured {
    pub(crate) figures: Figures,
    pub(crate) zini: usize,
    pub(crate) human_zini: usize,
    pub(crate) pace: Pace,
    pub(crate) clicks: ClickReview,
    pub(crate) wasted_cells: Vec<Cell>,
}

impl SolverJob {
    /// A job that is cancelled ends soon, and its output is then worthless.
    pub(crate) fn run(self, cancel: &Cancel, report: impl Fn(Progress) + 'static) -> Output {
        let budget =
            &mut Budget::new(cancel).watched_by(move |percent| report(Progress { done: percent.into(), all: 100 }));
        match self {
            Self::Lay(Lay { recipe, seed, first }) => Output::Lay(recipe.lay(seed, first, budget)),
            Self::RuleOnGuess(job) => Output::RuleOnGuess(job.run(budget)),
            Self::MakePuzzle(MakePuzzle { grade, seed }) => Output::MakePuzzle(grade.make(seed, cancel)),
            Self::Advise(Advise { view }) => Output::Advise(advise(&view, budget)),
            Self::CountRisks(CountRisks { view }) => Output::CountRisks(Probabilities::of(&view, budget)),
            Self::StudyPosition(StudyPosition { view }) => Output::StudyPosition(Study::of(&view, budget)),
            Self::ReadCells(ReadCells { picture, corners, size, beyond }) => {
                Output::ReadCells(read_at(picture, corners, size, beyond).map(Arc::new))
            }
            Self::ChooseMove(ChooseMove { view }) => {
                let mut deducer = Deducer::of(&view);
                let place = next_move(&mut deducer, &mut Counter::default(), budget);
                Output::ChooseMove(place.map(|place| place.map(|place| deducer.cell(place))))
            }
            Self::Prove(Prove { view, cells, mine }) => {
                Output::Prove(prove_from_flags(&view, &cells, mine, budget).ok().flatten())
            }
            Self::ReviewGame(ReviewGame { record }) => Output::ReviewGame(review(&record, cancel)),
            Self::MeasureGame(MeasureGame { record }) => Output::MeasureGame(Measured {
                figures: Figures::of(&record),
                zini: zini(&record.field),
                human_zini: human_zini(&record.field),
                pace: Pace::of(&record),
                clicks: ClickReview::of(&record),
                wasted_cells: wasted_cells(&record),
            }),
            Self::FindFewestClicks(FindFewestClicks { field }) => {
                Output::FindFewestClicks(FewestClicks::of(&field, cancel))
            }
        }
    }
}

impl RuleOnGuess {
    pub(crate) fn run(self, budget: &mut Budget) -> Ruling {
        self.referee.rule(&self.field, &self.cells, Dice::for_guess(self.seed, self.turn), budget)
    }
}
