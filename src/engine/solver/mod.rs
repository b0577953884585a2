//! Deductions, exact probabilities, proofs and guesses, all made from the player's view alone.

mod advice;
mod boxes;
mod budget;
mod chain;
mod clash;
mod count;
mod deduce;
pub(crate) mod endgame;
mod fifty_fifty;
mod findings;
mod forced;
#[cfg(test)]
mod forced_tests;
mod frontier;
pub(crate) mod guess;
mod kinds;
mod known;
pub(crate) mod learned;
mod lookahead;
mod odds;
mod pattern;
mod places;
mod probabilities;
mod proof;
#[cfg(test)]
mod proof_tests;
mod review;
mod spent;
mod step;
mod study;
#[cfg(test)]
mod study_tests;
mod suppose;
#[cfg(test)]
mod tests;
mod trial;
mod trim;
mod weight;

pub(crate) use advice::{Advice, advise, worth_a_hint};
pub(crate) use budget::Budget;
pub use budget::SolveError;
pub(crate) use clash::{Cause, Clash};
pub(crate) use deduce::{Deducer, Fact, Rules};
pub(crate) use findings::{Example, Examples, Gamble, Habit, Hesitation, Loss, LossKind, Review, Verdict};
pub(crate) use forced::is_forced;
pub use guess::best_move;
pub(crate) use guess::{Guess, Reason, choose, next_move};
pub(crate) use kinds::{StepKind, easiest_in};
pub(crate) use odds::Counter;
pub(crate) use places::Place;
pub(crate) use probabilities::whole_percent;
pub use probabilities::{Probabilities, probabilities};
pub(crate) use proof::{Proof, prove, prove_from_flags};
pub(crate) use review::{review, review_figures};
pub(crate) use spent::{Reach, Spent, TimeSpent};
pub(crate) use step::{Argument, BoxCount, Step};
pub(crate) use study::{Study, total_would_settle_more};
