//! What goes to the store and what comes back from it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use super::{Attempt, Drills, MistakeName, Progress, Setting};
use crate::generate::{Dimensions, NoGuess, Recipe};
use crate::message::Message;
use crate::rules::{Event, GuessRule, Millis, Minefield, Origin, Pace, Record, Size, Source, Status};
use crate::training::Mistake;

/// Names a game within this process, before the store has given it a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameKey(u64);

impl GameKey {
    pub(crate) fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// What a game counts for in the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) status: Status,
    /// It used a hint, the risk overlay, undo, the bot or a known layout.
    pub(crate) assisted: bool,
    /// Its board was in view with the clock stopped.
    pub(crate) resumed: bool,
    /// It hit a mine, even if that was undone.
    pub(crate) lost_once: bool,
}

impl Standing {
    pub(crate) const FRESH: Self = Self { status: Status::Ready, assisted: false, resumed: false, lost_once: false };

    pub(crate) fn result(self) -> Status {
        if self.lost_once { Status::Lost } else { self.status }
    }

    /// Why it is not ranked.
    pub(crate) fn mark(self) -> Option<Message> {
        match (self.assisted, self.resumed) {
            (true, _) => Some(Message::Assisted),
            (false, true) => Some(Message::Resumed),
            (false, false) => None,
        }
    }

    /// Whether its time may enter the records.
    pub(crate) fn is_ranked(self) -> bool {
        self.result() == Status::Won && !self.assisted && !self.resumed
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Saved {
    pub(crate) key: GameKey,
    pub(crate) recipe: Recipe,
    pub(crate) record: Record,
    pub(crate) standing: Standing,
}

impl Saved {
    /// A record that says what its game counts for, so that a file of it can too.
    pub(crate) fn into_record(self) -> Record {
        let origin =
            Origin { is_aided: self.standing.assisted, is_resumed: self.standing.resumed, ..self.record.origin };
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

/// Tells the answer to one question from that to an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ticket(u64);

impl Ticket {
    pub(super) fn next(self) -> Self {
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
    Begin(Saved),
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
    Set(Setting),
    Attempt(Attempt),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Stats,
    /// Over the `last` finished games of each kind of board.
    Progress {
        last: usize,
    },
    /// `count` games of a selection, after skipping some.
    History {
        selection: Selection,
        skip: usize,
        count: usize,
    },
    /// The pace of the fastest ranked win on a board of this size and total.
    BestPace(Size, usize),
    Drills,
    /// The first that is due, and not among those that the player has just seen.
    NextMistake {
        seen: Vec<MistakeName>,
    },
    Watch(u64),
    Continue(u64),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    Stats(Vec<KindStats>),
    Progress(Vec<Progress>),
    History(HistoryPage),
    BestPace(Option<Pace>),
    Drills(Drills),
    /// With its game's number. `None` if none is due.
    Mistake(Option<(u64, Mistake)>),
    Watch(Record),
    Continue(Saved),
    /// Why there is no other answer.
    Refused(Message),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StoreReply {
    Answer(Ticket, Answer),
    /// The answer waits for games to be reviewed.
    Reviewing(Ticket, Headway),
    BestTime(GameKey),
    /// What is wrong with the store; `None` when it is well again.
    Trouble(Option<Message>),
}

/// How much of some slow work is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Headway {
    pub(crate) done: usize,
    pub(crate) all: usize,
}

/// Which games the history lists, and in what order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Selection {
    pub(crate) kind: Option<BoardKind>,
    pub(crate) shown: Shown,
    /// The fastest wins first, and not the newest games.
    pub(crate) by_time: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shown {
    /// All but the starts that were abandoned.
    #[default]
    Played,
    Won,
    Lost,
    Unfinished,
}

impl Selection {
    /// A game that was left as soon as this is an abandoned start.
    const ABANDONED: Millis = 10_000;

    pub(crate) fn holds(self, entry: &Entry) -> bool {
        let result = entry.standing.result();
        let is_shown = match self.shown {
            Shown::Played => result.is_over() || entry.time >= Self::ABANDONED,
            Shown::Won => result == Status::Won,
            Shown::Lost => result == Status::Lost,
            Shown::Unfinished => !result.is_over(),
        };
        is_shown && self.kind.is_none_or(|kind| kind == entry.kind)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct HistoryPage {
    /// Each with whether it was won without a flag.
    pub(crate) entries: Vec<(Entry, bool)>,
    /// How many games the selection has.
    pub(crate) total: usize,
    /// Every kind of board in the history, the most played first.
    pub(crate) kinds: Vec<BoardKind>,
}

/// Games rank against others of their kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BoardKind {
    pub(crate) dimensions: Dimensions,
    pub(crate) no_guess: bool,
    pub(crate) guess_rule: GuessRule,
    pub(crate) source: Source,
}

impl BoardKind {
    pub(crate) fn of(recipe: Recipe) -> Self {
        Self {
            dimensions: recipe.dimensions,
            no_guess: recipe.origin().no_guess,
            guess_rule: recipe.guess_rule,
            source: Source::Played,
        }
    }

    pub(crate) fn message(self) -> Message {
        let board = Message::dimensions(self.dimensions);
        self.with_terms(if self.no_guess { Message::BoardNoGuess { board: board.into() } } else { board })
    }

    /// A board's name, followed by whatever else sets this kind apart.
    pub(crate) fn with_terms(self, board: Message) -> Message {
        let board = match self.guess_rule {
            GuessRule::Luck => board,
            GuessRule::Fair => Message::BoardFair { board: board.into() },
            GuessRule::Strict => Message::BoardStrict { board: board.into() },
        };
        if self.source == Source::Imported { Message::BoardImported { board: board.into() } } else { board }
    }
}

/// A line of the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) number: u64,
    /// When it was last played.
    pub(crate) ended: SystemTime,
    pub(crate) kind: BoardKind,
    pub(crate) mines: usize,
    pub(crate) time: Millis,
    pub(crate) bbbv: usize,
    pub(crate) standing: Standing,
}

impl Entry {
    /// Of a win that took any time.
    pub(crate) fn bbbv_per_second(&self) -> Option<f64> {
        (self.standing.result() == Status::Won && self.time > 0).then(|| self.bbbv as f64 * 1000.0 / self.time as f64)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KindStats {
    pub(crate) kind: BoardKind,
    /// Won or lost; unfinished games do not count.
    pub(crate) games: usize,
    pub(crate) wins: usize,
    pub(crate) streak: usize,
    pub(crate) best_streak: usize,
    pub(crate) best_bbbv_per_second: Option<f64>,
    /// The fastest ranked wins, fastest first.
    pub(crate) best: Vec<Entry>,
    /// The latest ranked wins' times, oldest first.
    pub(crate) recent: Vec<Millis>,
}

impl KindStats {
    pub(crate) fn new(kind: BoardKind) -> Self {
        Self {
            kind,
            games: 0,
            wins: 0,
            streak: 0,
            best_streak: 0,
            best_bbbv_per_second: None,
            best: Vec::new(),
            recent: Vec::new(),
        }
    }

    pub(crate) fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games as f64
    }
}
