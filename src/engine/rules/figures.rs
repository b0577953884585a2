//! The figures that the community judges a game by.

use std::collections::BTreeSet;

use super::{Action, Cell, Game, Grid, Millis, Move, Record, Score, Spot, Status, Tile, Units};

/// STNB's factor for each standard board, after its width, height and mines.
const STNB: [((usize, usize, usize), f64); 3] = [((8, 8, 10), 36.0), ((16, 16, 40), 162.0), ((30, 16, 99), 435.0)];

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Figures {
    pub(crate) status: Status,
    pub(crate) score: Score,
    /// The moves that opened a safe cell, and the mines that were flagged at some time.
    pub(crate) effective_clicks: usize,
    /// No flag was ever put on.
    pub(crate) no_flags: bool,
    /// The pointer's way, in pixels of a 16-pixel cell.
    pub(crate) path: f64,
    board: (usize, usize, usize),
}

impl Figures {
    /// The record must have no undos in it.
    pub(crate) fn of(record: &Record) -> Self {
        let (field, size) = (&record.field, record.field.size());
        let (mut effective_clicks, mut no_flags) = (0, true);
        let game = judge_moves(record, |play, worth| {
            effective_clicks += usize::from(worth == Worth::Useful);
            no_flags &= worth == Worth::Nothing || !matches!(play, Move::Flag(_));
        });
        Self {
            status: game.status(),
            score: Score::of(&game, record.time),
            effective_clicks,
            no_flags,
            path: record.origin.path.map_or_else(|| path_of(record), |thousandths| thousandths as f64 / 1000.0),
            board: (size.width(), size.height(), field.mines()),
        }
    }

    pub(crate) fn wasted_clicks(self) -> usize {
        self.score.clicks.total().saturating_sub(self.effective_clicks)
    }

    /// Speed, weighed so that the three standard boards compare. `None` on any other.
    pub(crate) fn stnb(self) -> Option<f64> {
        let (_, factor) = STNB.into_iter().find(|&(board, _)| board == self.board)?;
        let (solved, total) = (self.score.bbbv.solved as f64, self.score.bbbv.total as f64);
        (self.score.time > 0).then(|| factor * solved / self.seconds().powf(1.7) * (solved / total).sqrt())
    }

    /// The time divided by 3BV/s.
    pub(crate) fn rqp(self) -> Option<f64> {
        self.score.bbbv_per_second().filter(|&pace| pace > 0.0).map(|pace| self.seconds() / pace)
    }

    /// How long the whole board would have taken at this pace.
    pub(crate) fn estimated_time(self) -> Option<Millis> {
        let (solved, total) = (self.score.bbbv.solved as f64, self.score.bbbv.total as f64);
        (solved > 0.0).then(|| (self.score.time as f64 * total / solved).round() as Millis)
    }

    fn seconds(self) -> f64 {
        self.score.time as f64 / 1000.0
    }
}

/// What a move did for the player.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Worth {
    /// It opened a safe cell, or flagged a mine for the first time.
    Useful,
    /// It changed the board in some other way.
    Useless,
    Nothing,
}

/// Plays a record that has no undos in it, and tells `note` of each move up to the end of the game.
fn judge_moves(record: &Record, mut note: impl FnMut(Move, Worth)) -> Game {
    let (field, mut game) = (&record.field, Game::new(record.field.clone()));
    let mut was_flagged = Grid::filled(field.size(), false);
    for event in &record.events {
        let (Action::Move(play), false) = (event.action, game.status().is_over()) else {
            game.perform(event.action);
            continue;
        };
        let opens_safe_cell = game.targets(play).into_iter().any(|cell| !field.is_mine(cell));
        let worth = match (game.apply(play), play) {
            (false, _) => Worth::Nothing,
            (true, Move::Flag(cell)) if field.is_mine(cell) && !std::mem::replace(&mut was_flagged[cell], true) => {
                Worth::Useful
            }
            _ if opens_safe_cell => Worth::Useful,
            _ => Worth::Useless,
        };
        note(play, worth);
    }
    game
}

/// The cells on which clicks were wasted, each once. The record must have no undos in it.
pub(crate) fn wasted_cells(record: &Record) -> Vec<Cell> {
    let mut cells = BTreeSet::new();
    judge_moves(record, |play, worth| cells.extend((worth != Worth::Useful).then_some(play.cell())));
    cells.into_iter().filter(|&cell| record.field.size().contains(cell)).collect()
}

fn path_of(record: &Record) -> f64 {
    let spot = |action| if let Action::Point(pointer) = action { pointer.spot } else { None };
    let spots: Vec<_> = record.events.iter().filter_map(|event| spot(event.action)).collect();
    let distance = |a: Spot, b: Spot| f64::hypot(a.x.abs_diff(b.x).into(), a.y.abs_diff(b.y).into());
    spots.windows(2).fold(0.0, |path, pair| path + distance(pair[0], pair[1]))
}

/// How the solved 3BV grew through a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Pace {
    pub(crate) bbbv: usize,
    pub(crate) length: Millis,
    /// For each unit in turn, the index and the time of the event that solved it.
    solved: Vec<(usize, Millis)>,
}

impl Pace {
    /// The record must have no undos in it.
    pub(crate) fn of(record: &Record) -> Self {
        let mut game = Game::new(record.field.clone());
        let mut units = Units::new(&record.field);
        let mut solved = Vec::new();
        for (index, event) in record.events.iter().enumerate() {
            if game.perform(event.action) {
                let opened = game.last_changed().filter(|&cell| matches!(game.view().tiles[cell], Tile::Open(_)));
                solved.extend(opened.filter(|&cell| units.open(cell)).map(|_| (index, event.time)));
            }
        }
        Self { bbbv: units.total(), length: record.time, solved }
    }

    /// The solved 3BV after so many events.
    pub(crate) fn after(&self, events: usize) -> usize {
        self.solved.partition_point(|&(event, _)| event < events)
    }

    pub(crate) fn at(&self, time: Millis) -> usize {
        self.solved.partition_point(|&(_, then)| then <= time)
    }

    /// At up to `most` moments, by how many milliseconds this game was ahead of a won one, which is the time that the
    /// other took for the same share of its 3BV. With no other game, it is set against its own mean pace.
    pub(crate) fn lead_over(&self, other: Option<&Self>, most: usize) -> Vec<(Millis, f64)> {
        let solved = self.solved.len();
        let lead = |count: usize| {
            let time = self.solved[count - 1].1;
            let theirs = match other {
                Some(other) => {
                    let same_share = (count as u64 * other.bbbv as u64).div_ceil(self.bbbv as u64) as usize;
                    other.solved.get(same_share.saturating_sub(1)).map_or(other.length, |&(_, time)| time) as f64
                }
                None => self.length as f64 * count as f64 / solved as f64,
            };
            (time, theirs - time as f64)
        };
        let mut leads: Vec<_> = (1..=solved).rev().step_by(solved.div_ceil(most).max(1)).map(lead).collect();
        // Of the units that one click solved, only the last says how the game stood.
        leads.dedup_by_key(|&mut (time, _)| time);
        leads.reverse();
        leads
    }
}
