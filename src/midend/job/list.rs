//! Every kind of job, with what it takes and what it gives.

use crate::engine::puzzle::{Day, Grade, Puzzle};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Export, FolderListing, Found, Handed, ImportReport, Job, Measured, StoreJob, Work};
use crate::engine::clicks::FewestClicks;
use crate::engine::generate::{Deal, DealError, Recipe, Seed};
use crate::engine::referee::{Referee, Ruling};
use crate::engine::rules::{Cell, Edges, Millis, Minefield, Pace, Record, Size, View};
use crate::engine::screenshot::{Reading, Screenshot, Spot};
use crate::engine::solver::{Advice, Probabilities, Proof, Review, SolveError, StepKind, Study};
use crate::engine::training::Achievements;
use crate::midend::career::{Drills, Form, HistoryPage, KindProgress, KindStats, Scope, Selection};
use crate::midend::message::Message;
use crate::midend::play::{PastMistake, SavedGame};

/// Makes a struct for each job, an enum for each group of jobs, and the enum `Output` with a variant for each job.
macro_rules! jobs {
    ($($group:ident => $as_job:expr, {
        $($(#[$doc:meta])* $name:ident { $($field:ident: $type:ty),* } -> $output:ty;)+
    })+) => {
        $(
            #[derive(Debug)]
            #[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
            #[allow(clippy::enum_variant_names, reason = "each variant is named for its struct")]
            #[allow(clippy::large_enum_variant, reason = "a job is moved only a few times")]
            pub(crate) enum $group {
                $($name($name)),+
            }

            $(
                $(#[$doc])*
                #[derive(Clone, Debug)]
                #[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
                pub(crate) struct $name {
                    $(pub(crate) $field: $type),*
                }

                impl From<$name> for Job {
                    fn from(job: $name) -> Self {
                        $as_job($group::$name(job))
                    }
                }

                impl Work for $name {
                    type Output = $output;

                    fn own_output(output: Output) -> Option<$output> {
                        if let Output::$name(own) = output { Some(own) } else { None }
                    }
                }
            )+
        )+

        /// What any job has come to.
        #[derive(Debug)]
        #[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
        #[allow(clippy::large_enum_variant, reason = "an output is moved only a few times")]
        pub(crate) enum Output {
            $($($name($output),)+)+
            /// The job has no output, and the player is told why.
            Failed(Message),
        }
    };
}

jobs! {
    SolverJob => Job::Solver, {
        /// Lays the mines of a no-guess board around the first click. Its progress is in percent.
        Lay { recipe: Recipe, seed: Seed, first: Cell } -> Result<Deal, DealError>;
        /// Applies the fair or the strict rule to a move that opens `cells`, and that may be a guess.
        RuleOnGuess { referee: Referee, field: Arc<Minefield>, cells: Vec<Cell>, seed: Seed, turn: u64 } -> Ruling;
        /// Makes a puzzle. It gives none only if it was cancelled.
        MakePuzzle { grade: Grade, seed: Seed } -> Option<Puzzle>;
        /// Finds a hint.
        Advise { view: View } -> Result<Advice, SolveError>;
        CountRisks { view: View } -> Result<Probabilities, SolveError>;
        /// Works out all that the analysis board says of a position.
        StudyPosition { view: View } -> Study;
        /// Reads a screenshot's cells again, where the player says that they are.
        ReadCells { picture: Arc<Screenshot>, corners: [Spot; 4], size: Size, beyond: Edges } -> Option<Arc<Reading>>;
        /// Finds the bot's next move.
        ChooseMove { view: View } -> Result<Option<Cell>, SolveError>;
        /// Proves that one of the cells is a mine if `mine` is true, and otherwise that one of them is safe.
        Prove { view: View, cells: BTreeSet<Cell>, mine: bool } -> Option<Proof>;
        /// Finds the guesses and the waits of a game. The record must have no undos in it.
        ReviewGame { record: Record } -> Review;
        /// Works out the figures of a game. The record must have no undos in it.
        MeasureGame { record: Record } -> Measured;
        FindFewestClicks { field: Arc<Minefield> } -> FewestClicks;
    }

    FileJob => Job::File, {
        Open { handed: Handed } -> Found;
        /// Writes a file at a path, or into the folder at that path. It gives the file's name as the player sees it.
        Save { export: Export, path: PathBuf } -> Result<String, Message>;
        /// Finds today's date in the player's time zone.
        GetToday {} -> Day;
        ListFolder { folder: PathBuf } -> FolderListing;
    }

    ClaimJob => Job::Claim, {
        /// Takes up the unfinished game with this number.
        ContinueGame { number: u64 } -> SavedGame;
        /// Takes up the game that the player last left, unless it is damaged or another running copy has it.
        ResumeGame {} -> Option<SavedGame>;
    }

    Query => |query| Job::Store(StoreJob::Query(query)), {
        /// With `no_flags`, the times are only those of the wins in which no flag was set.
        GetStats { no_flags: bool } -> Vec<KindStats>;
        GetProgress { scope: Scope } -> Vec<KindProgress>;
        /// Lists `count` games of a selection, after skipping some.
        GetHistory { selection: Selection, skip: usize, count: usize } -> HistoryPage;
        /// Finds the pace of the player's fastest win on a board of this size and total, but for one that took `except`.
        GetBestPace { size: Size, mines: usize, except: Millis } -> Option<Pace>;
        GetDrills {} -> Drills;
        /// Makes exercises of the mistakes that are due today. `turn` decides how each one is mirrored.
        GetMistakes { turn: u64 } -> Vec<PastMistake>;
        /// Finds how the set before the latest went, for one kind of drill or for any.
        GetSetBefore { kind: Option<StepKind> } -> Option<Form>;
        GetAchievements {} -> Achievements;
        /// Reads a game to be watched. That shows its mines, so an unfinished game becomes assisted.
        GetReplay { number: u64 } -> Record;
        /// Reads a finished game as its review saw it, so that the review's events can be found in it.
        GetReviewedGame { number: u64 } -> Record;
    }

    TransferJob => |transfer| Job::Store(StoreJob::Transfer(transfer)), {
        /// Adds the games of some files and folders to the store. Its progress is in files and games.
        Import { paths: Vec<PathBuf>, are_own: bool } -> ImportReport;
        /// Writes the whole store as one file, as `Save` does.
        BackUp { path: PathBuf } -> Result<String, Message>;
    }
}
