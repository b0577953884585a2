//! What the mid-end asks of its host and of the store, and what comes back.

use std::sync::Arc;

use super::{GameKey, Job, MistakeName, Options, Outcome, SavedPosition, Setting};
use crate::engine::generate::{Dimensions, Recipe};
use crate::engine::rules::{
    Challenge, Event, Millis, Minefield, NoGuess, Origin, Pace, Position, Record, Size, Started, Status,
};
use crate::engine::solver::StepKind;
use crate::engine::training::{Achievements, Mistake};
use crate::midend::career::{
    Assistance, Drills, Form, HistoryPage, KindProgress, KindStats, Moment, Scope, Selection, Standing,
};
use crate::midend::message::{Date, Message};

#[derive(Debug)]
pub(crate) enum Errand {
    Store(StoreRequest),
    Run(Ticket, Job),
    Cancel(Ticket),
}

#[derive(Debug)]
pub(crate) enum News {
    Store(StoreReply),
    /// How far a job has come, in percent.
    Percent(Ticket, u8),
    Done(Ticket, Outcome),
    /// The host had nothing to play a sound on.
    NoSound,
}

/// What the store has for a start.
#[derive(Debug, Default)]
pub(crate) struct Startup {
    pub(crate) options: Options,
    /// The game that was left on the table.
    pub(crate) saved: Option<SavedGame>,
    /// In its place, the board of one that is too large to read before the first picture.
    pub(crate) large: Option<Dimensions>,
    /// And what was left on the analysis board.
    pub(crate) position: Option<SavedPosition>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub(crate) key: GameKey,
    pub(crate) recipe: Recipe,
    pub(crate) record: Record,
    pub(crate) standing: Standing,
    /// The challenge that it answers.
    pub(crate) rival: Option<Arc<Challenge>>,
}

impl SavedGame {
    /// A record that says what its game counts for, so that a file of it can too.
    pub(crate) fn into_record(self) -> Record {
        let origin =
            Origin { is_aided: self.standing.is_assisted(), is_resumed: self.standing.resumed, ..self.record.origin };
        Record { origin, ..self.record }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StoreRequest {
    Change(Change),
    /// It takes the place of any earlier question.
    Ask(Ticket, Query),
    /// Nobody waits for the latest question any more.
    Withdraw,
}

/// Ties an answer to its question, or an outcome to its job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ticket(u64);

impl Ticket {
    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl StoreRequest {
    /// A game under way can only be answered with trouble, which may wait for the clock's next second.
    pub(crate) fn is_awaited(&self) -> bool {
        !matches!(self, Self::Change(Change::Progress { standing, .. }) if standing.status == Status::Playing)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// A game has opened its first cell.
    Begin(SavedGame),
    Progress {
        key: GameKey,
        /// Where the mines now lie if they have moved, and whether that still needs no guess.
        moved: Option<(Arc<Minefield>, NoGuess)>,
        events: Vec<Event>,
        time: Millis,
        standing: Standing,
    },
    /// The player has turned to another game.
    Leave(GameKey),
    /// The large game that was left on the table is taken up.
    Resume,
    Set(Setting),
    /// The analysis board's.
    Position(SavedPosition),
    /// The solver has answered for this position, which may help a game that another running copy holds.
    Answered(Position),
    Attempt(Attempt),
    /// A stored game, by its number.
    Delete(u64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Stats,
    Progress(Scope),
    /// `count` games of a selection, after skipping some.
    History {
        selection: Selection,
        skip: usize,
        count: usize,
    },
    /// The pace of the fastest ranked win on a board of this size and total.
    BestPace(Size, usize),
    Drills,
    /// The day's set of them.
    Mistakes,
    /// How the tries before the latest set went, of one kind of drill or of any.
    SetBefore(Option<StepKind>),
    Ladder,
    Watch(u64),
    Moment(Moment),
    Continue(u64),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    Stats(Vec<KindStats>),
    Progress(Vec<KindProgress>),
    History(HistoryPage),
    BestPace(Option<Pace>),
    Drills(Drills),
    Mistakes(Vec<PastMistake>),
    SetBefore(Option<Form>),
    Ladder(Achievements),
    Watch(Record),
    Moment(Record, Moment),
    Continue(SavedGame),
    /// Why there is no other answer.
    Refused(Message),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PastMistake {
    pub(crate) game: u64,
    pub(crate) date: Date,
    pub(crate) mistake: Mistake,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StoreReply {
    Answer(Ticket, Answer),
    /// The answer waits for games to be reviewed.
    Reviewing(Ticket, Progress),
    /// `None` if it is damaged or in other hands, and no other game was on the table.
    Resumed(Option<Box<SavedGame>>),
    /// When a game that has just begun did so, by the calendar.
    Dated(GameKey, Started),
    BestTime(GameKey),
    /// The store knows of more finished lessons than the mid-end does.
    LessonsDone(u32),
    /// Another program has helped with this game.
    Assisted(GameKey, Assistance),
    /// With the cause.
    NotDeleted(Message),
    /// What is wrong with the store; `None` when it is well again.
    Trouble(Option<Message>),
}

/// How much of some slow work is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Progress {
    pub(crate) done: usize,
    pub(crate) all: usize,
}

/// What an import has come to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportReport {
    pub(crate) imported: usize,
    pub(crate) duplicates: usize,
    /// Each file's name, and the cause.
    pub(crate) failures: Vec<(String, String)>,
    /// The zips that hold no replay.
    pub(crate) empty: Vec<String>,
    /// By a backup's player.
    pub(crate) lessons_done: u32,
}

impl ImportReport {
    pub(crate) fn message(&self) -> Message {
        Message::ReportImported { imported: self.imported, duplicates: self.duplicates, failed: self.failures.len() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    Drill {
        kind: StepKind,
        was_right: bool,
        time: Millis,
    },
    Mistake {
        name: MistakeName,
        was_right: bool,
    },
    /// The player never wants to see it again.
    Drop(MistakeName),
}
