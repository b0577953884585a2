//! Tells whether two records are copies of one game.
//!
//! A game is known by its moves: what each one was, what it showed, and when it was made. One copy continues another
//! if it has all of the other's moves. Clicks that changed nothing and the pointer's path are left out, since the
//! replay formats do not all keep them alike.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::engine::rules::{Action, Game, GuessRule, Millis, Move, Record, Size, Started, Status, Tile};

/// Two times are the same if they differ by no more than this, since some formats keep only hundredths of a second.
pub(super) const TIME_SLACK: Millis = 9;

/// Something that every copy of a game has in common, and that few other games have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Family {
    Layout(Size, [u8; sha1_smol::DIGEST_LENGTH]),
    /// The second in which the game began. Under a rule that moves mines, copies may differ in their layouts.
    Start(Size, i64),
}

impl Family {
    pub(super) fn all_of(size: Size, bitmap: &[u8], rule: GuessRule, started: Option<i64>) -> Vec<Self> {
        let layout = Self::Layout(size, sha1_smol::Sha1::from(bitmap).digest().bytes());
        let start = started.filter(|_| rule != GuessRule::Luck).map(|second| Self::Start(size, second));
        [layout].into_iter().chain(start).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    time: Millis,
    /// A hash of the move and of what it showed, or `None` for an undo.
    outcome: Option<u64>,
}

impl Step {
    fn matches(self, other: Self) -> bool {
        self.outcome == other.outcome && self.time.abs_diff(other.time) <= TIME_SLACK
    }
}

/// A point that a game has passed through: a hash of the moves up to there, and the time of the last of them.
pub(super) type Waypoint = (u64, Millis);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Moves(Vec<Step>);

impl Moves {
    pub(super) fn of(record: &Record) -> Self {
        let mut game = Game::new(record.field.clone());
        let mut steps = Vec::new();
        // For each move that can still be undone, whether it became a step.
        let mut counted = Vec::new();
        for event in &record.events {
            let play = if let Action::Move(play) = event.action { Some(play) } else { None };
            let plain = play.and_then(|play| without_question_marks(play, &game));
            if !game.perform(event.action) {
                continue;
            }
            if play.is_none() {
                if counted.pop() == Some(true) {
                    steps.push(Step { time: event.time, outcome: None });
                }
                continue;
            }
            // Some formats leave out the flags that were set before the first cell opened.
            let plain = plain.filter(|_| game.status() != Status::Ready);
            counted.push(plain.is_some());
            steps.extend(plain.map(|play| Step { time: event.time, outcome: Some(outcome(play, &game)) }));
        }
        Self(steps)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether these moves include all of `earlier`, which they do if the two are equal.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        let is_prefix = earlier.len() <= self.len() && earlier.0.iter().zip(&self.0).all(|(a, b)| a.matches(*b));
        is_prefix || self.once_stood_at(earlier)
    }

    /// A replay file leaves out the moves that were undone, so it holds the moves that stood when it was written.
    fn once_stood_at(&self, line: &Self) -> bool {
        let (mut standing, mut matched) = (0, 0);
        for &step in &self.0 {
            if step.outcome.is_none() {
                standing -= 1;
                matched = matched.min(standing);
                continue;
            }
            if matched == standing && line.0.get(matched).is_some_and(|other| other.matches(step)) {
                matched += 1;
            }
            standing += 1;
            if matched == line.len() {
                return true;
            }
        }
        false
    }

    /// Where the game has come to.
    pub(super) fn end(&self) -> Waypoint {
        self.0.iter().fold((0, 0), |(hash, _), &step| after(hash, step))
    }

    /// The end of every copy that these moves continue is among these.
    pub(super) fn waypoints(&self) -> Vec<Waypoint> {
        let (mut waypoints, mut all_moves, mut standing) = (vec![(0, 0)], 0, Vec::new());
        for &step in &self.0 {
            waypoints.push(after(all_moves, step));
            all_moves = after(all_moves, step).0;
            if step.outcome.is_none() {
                standing.pop();
                continue;
            }
            let waypoint = after(standing.last().copied().unwrap_or(0), step);
            standing.push(waypoint.0);
            if waypoint.0 != all_moves {
                waypoints.push(waypoint);
            }
        }
        waypoints
    }
}

fn after(hash: u64, step: Step) -> Waypoint {
    let mut hasher = DefaultHasher::new();
    (hash, step.outcome).hash(&mut hasher);
    (hasher.finish(), step.time)
}

/// The move as an exported replay has it, where a question mark is no mark at all.
fn without_question_marks(play: Move, before: &Game) -> Option<Move> {
    match play {
        Move::Question(cell) | Move::Unmark(cell) => {
            (before.view().tile(cell) == Some(Tile::Flagged)).then_some(Move::Unmark(cell))
        }
        _ => Some(play),
    }
}

/// Each hash is only ever compared within one run of one program, so it need not be the same in the next release.
fn outcome(play: Move, after: &Game) -> u64 {
    let mut hasher = DefaultHasher::new();
    (std::mem::discriminant(&play), play.cell(), after.status() == Status::Lost).hash(&mut hasher);
    after.last_changed().for_each(|cell| (cell, after.view().tiles[cell].number()).hash(&mut hasher));
    hasher.finish()
}

/// Whether the dates in two records rule out that they are one game.
pub(super) fn dates_differ(one: Option<Started>, other: Option<Started>) -> bool {
    matches!((one, other), (Some(Started::Utc(one)), Some(Started::Utc(other))) if one != other)
}
