//! Where the time of a game goes.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::StepKind;
use crate::engine::rules::{Cell, Millis};

/// How far a step is from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Reach {
    Beside,
    /// Two or three cells away.
    Near,
    Jump,
}

impl Reach {
    /// The farthest that is no jump.
    pub(super) const NEAR: usize = 3;
}

/// A move that opened cells, the first aside. Its time runs from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TimedStep {
    pub(super) length: Millis,
    pub(super) kind: StepKind,
    pub(super) reach: Reach,
}

impl TimedStep {
    pub(super) fn new(kind: StepKind, (from, then): (Cell, Millis), (to, now): (Cell, Millis)) -> Self {
        let reach = match from.distance(to) {
            0..=1 => Reach::Beside,
            2..=Reach::NEAR => Reach::Near,
            _ => Reach::Jump,
        };
        Self { length: now - then, kind, reach }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Spent {
    pub(crate) count: usize,
    pub(crate) time_ms: Millis,
}

impl Spent {
    fn add(&mut self, other: Self) {
        *self = self.and(other);
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self { count: self.count.saturating_add(other.count), time_ms: self.time_ms.saturating_add(other.time_ms) }
    }

    /// The mean, in milliseconds.
    pub(crate) fn each(self) -> Option<f64> {
        (self.count > 0).then(|| self.time_ms as f64 / self.count as f64)
    }
}

/// Where the time of one game, or of many games, went. This is part of a stored summary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TimeSpent {
    kinds: [Spent; StepKind::VARIANTS.len()],
    /// The basic steps again, by their reach.
    basic: [Spent; Reach::VARIANTS.len()],
    /// The time of the steps, of whatever kind, that lay far from the step before.
    pub(crate) jumps: Spent,
    /// The jumps to a basic step, and the guesses, that were made while an easy cell lay near the step before.
    pub(crate) needless_jumps: Spent,
    pub(crate) needless_guesses: Spent,
    /// Each flag takes the time since the move before it, which is also part of the step that follows.
    pub(crate) flags: Spent,
}

impl TimeSpent {
    pub(super) fn note(&mut self, step: TimedStep) {
        let spent = Spent { count: 1, time_ms: step.length };
        self.kinds[step.kind as usize].add(spent);
        if step.kind == StepKind::Basic {
            self.basic[step.reach as usize].add(spent);
        }
        if step.reach == Reach::Jump {
            self.jumps.add(spent);
        }
    }

    /// Counts a step that has been noted as one that passed over an easy cell.
    pub(super) fn note_needless(&mut self, step: TimedStep) {
        let part = if step.kind == StepKind::Guess { &mut self.needless_guesses } else { &mut self.needless_jumps };
        part.add(Spent { count: 1, time_ms: step.length });
    }

    pub(super) fn note_flag(&mut self, length: Millis) {
        self.flags.add(Spent { count: 1, time_ms: length });
    }

    pub(crate) fn add(&mut self, other: &Self) {
        let own = self.kinds.iter_mut().chain(&mut self.basic);
        own.zip(other.kinds.iter().chain(&other.basic)).for_each(|(own, &other)| own.add(other));
        self.jumps.add(other.jumps);
        self.needless_jumps.add(other.needless_jumps);
        self.needless_guesses.add(other.needless_guesses);
        self.flags.add(other.flags);
    }

    pub(crate) fn on(&self, kind: StepKind) -> Spent {
        self.kinds[kind as usize]
    }

    pub(crate) fn on_basic(&self, reach: Reach) -> Spent {
        self.basic[reach as usize]
    }

    /// The proved steps that take more than one number.
    pub(crate) fn on_patterns(&self) -> Spent {
        StepKind::PATTERNS.into_iter().fold(Spent::default(), |sum, kind| sum.and(self.on(kind)))
    }

    /// The time spent on each kind of step that occurs.
    pub(crate) fn by_kind(&self) -> impl Iterator<Item = (StepKind, Spent)> {
        StepKind::VARIANTS.iter().map(|&kind| (kind, self.on(kind))).filter(|(_, spent)| spent.count > 0)
    }

    pub(crate) fn total(&self) -> Millis {
        self.kinds.iter().fold(0, |total, spent| total.saturating_add(spent.time_ms))
    }
}
