//! The position before a misread or a needless guess, and when it comes back.

use std::time::{Duration, SystemTime};

use super::exercise::position;
use super::{Exercise, Goal};
use crate::rules::{Action, Cell, Minefield, Record, Tile};
use crate::solver::probabilities;

const DAYS_BETWEEN: [u64; 4] = [1, 3, 7, 21];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// With no undos in it.
    pub(crate) record: Record,
    /// The index of the move that was wrong.
    pub(crate) event: usize,
}

impl Mistake {
    /// Mirrored in one of three ways, by `turn`. Only the flags that are provably right stay.
    pub(crate) fn exercise(&self, turn: u64) -> Option<Exercise> {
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
        let mut exercise = Exercise::new(game, Goal::OpenAny)?;
        if exercise.risks().safe_cells().next().is_none() {
            let is_misread = before.targets(play).into_iter().any(|cell| risks.risk(cell) == Some(1.0));
            exercise.goal = is_misread.then_some(Goal::FlagAny)?;
        }
        Some(exercise)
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
