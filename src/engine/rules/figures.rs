//! The figures that the community judges a game by.

use super::units::Units;
use super::{Action, Game, Grid, Millis, Move, Record, Score, Spot, Status, Tile};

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
        let mut game = Game::new(field.clone());
        let mut was_flagged = Grid::filled(size, false);
        let (mut effective_clicks, mut no_flags) = (0, true);
        for event in &record.events {
            let opens_safe_cell = match event.action {
                Action::Move(play) => game.targets(play).into_iter().any(|cell| !field.is_mine(cell)),
                _ => false,
            };
            match (game.perform(event.action), event.action) {
                (true, Action::Move(Move::Open(_) | Move::Chord(_))) => {
                    effective_clicks += usize::from(opens_safe_cell)
                }
                (true, Action::Move(Move::Flag(cell))) => {
                    no_flags = false;
                    effective_clicks +=
                        usize::from(field.is_mine(cell) && !std::mem::replace(&mut was_flagged[cell], true));
                }
                _ => {}
            }
        }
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
}
