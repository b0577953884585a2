//! The position before a misread or a needless guess, and when it comes back.

use std::time::{Duration, SystemTime};

use super::exercise::position;
use super::frame::Frame;
use super::{Exercise, Goal};
use crate::engine::rules::{Action, Cell, Minefield, Record, Tile};
use crate::engine::solver::probabilities;

const DAYS_BETWEEN: [u64; 4] = [1, 3, 7, 21];
/// A guess that was further than this from the nearest safe cell is left out of the frame.
const WIDEST: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// The game in which it was made, with no undos in it.
    pub(crate) record: Record,
    /// The index of the move that was wrong.
    pub(crate) event: usize,
}

impl Mistake {
    /// The step that was missed, and the cell that was opened instead. They are mirrored in one of three ways, by
    /// `turn`. Only the flags that are provably right stay.
    pub(crate) fn exercise(&self, turn: u64) -> Option<(Exercise, Cell)> {
        let Action::Move(play) = self.record.events.get(self.event)?.action else {
            return None;
        };
        let (before, size) = (self.record.game_after(self.event), self.record.field.size());
        let risks = probabilities(before.view()).ok()?;
        let (across, down) = [(true, false), (false, true), (true, true)][(turn % 3) as usize];
        let mirrored = |cell: Cell| {
            let x = if across { size.width() - 1 - cell.x } else { cell.x };
            Cell::new(x, if down { size.height() - 1 - cell.y } else { cell.y })
        };
        let field = Minefield::from_fn(size, |cell| self.record.field.is_mine(mirrored(cell)));
        let game = position(field, |cell| match before.view().tiles[mirrored(cell)] {
            Tile::Flagged if risks.risk(mirrored(cell)) != Some(1.0) => Tile::Covered,
            tile => tile,
        });
        let targets = before.targets(play).into_iter().filter_map(|cell| Some((mirrored(cell), risks.risk(cell)?)));
        let (opened, risk) = targets.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let (missed, goal) = if risk == 1.0 {
            (opened, Goal::Settle(vec![opened]))
        } else {
            (risks.safe_cells().map(mirrored).min_by_key(|safe| safe.distance(opened))?, Goal::OpenAny)
        };
        let mut exercise = Exercise::new(game, goal)?;
        let corner = if missed.distance(opened) <= WIDEST { opened } else { missed };
        exercise.frame = Some(Frame::around([missed, corner], exercise.game.view(), turn));
        Some((exercise, opened))
    }
}

/// How far a mistake has been learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Schedule {
    /// How many waits it has been given since it was new, or last failed.
    pub(crate) waits: usize,
    pub(crate) tried: SystemTime,
}

impl Schedule {
    /// More waits than any mistake is given, so that it is never due.
    pub(crate) const DROPPED: usize = 100;
    pub(crate) fn after(before: Option<Self>, was_right: bool, now: SystemTime) -> Self {
        match before {
            // A try before its time shows nothing about the memory.
            Some(before) if was_right && !before.is_due(now) => before,
            Some(before) if was_right => Self { waits: before.waits + 1, tried: now },
            _ => Self { waits: 1, tried: now },
        }
    }

    /// One that was right after its last wait is learned, and never due.
    pub(crate) fn is_due(self, now: SystemTime) -> bool {
        let waited = now.duration_since(self.tried).unwrap_or_default();
        DAYS_BETWEEN.get(self.waits.saturating_sub(1)).is_some_and(|days| waited >= Duration::from_secs(days * 86_400))
    }
}
