//! One copy of a game, as far as a merge compares it, and what two copies come to together.

use std::time::SystemTime;

use super::identity::{Moves, dates_differ};
use crate::engine::generate::Recipe;
use crate::engine::rules::{Millis, Origin, Source};
use crate::midend::career::Standing;
use crate::midend::play::SavedGame;

/// A game as one store or one file has it. Another may have the same game at an earlier or a later move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Version {
    pub(super) moves: Moves,
    pub(super) recipe: Recipe,
    pub(super) origin: Origin,
    pub(super) source: Source,
    pub(super) standing: Standing,
    pub(super) time: Millis,
    pub(super) ended: SystemTime,
}

impl Version {
    pub(super) fn of_stored(saved: &SavedGame, source: Source) -> Self {
        let SavedGame { recipe, standing, ref record, .. } = *saved;
        let ended = SystemTime::UNIX_EPOCH + std::time::Duration::from_millis(record.origin.ended.unwrap_or(0));
        Self { moves: Moves::of(record), recipe, origin: record.origin, source, standing, time: record.time, ended }
    }

    /// The two must be of one [`Family`](super::identity::Family).
    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        self.may_share_start(other) && (self.moves.continues(&other.moves) || other.moves.continues(&self.moves))
    }

    /// Every try at a board begins at time 0, and often on the same cell, so one move in common proves little.
    fn may_share_start(&self, other: &Self) -> bool {
        match (self.origin.begun, other.origin.begun) {
            (Some(own), Some(others)) => own == others,
            _ if self.moves.len().min(other.moves.len()) > 1 => true,
            // The first release kept no date but the last.
            _ if self.source == Source::Played && other.source == Source::Played => self.ended == other.ended,
            _ => self.moves.len() == other.moves.len() || !dates_differ(self.origin.started, other.origin.started),
        }
    }

    /// Whether it has moves that another copy of the game lacks.
    pub(super) fn is_longer_than(&self, other: &Self) -> bool {
        !other.moves.continues(&self.moves)
    }

    /// Whether its record is to be kept in place of another copy's. A file says less than the store that it came from.
    pub(super) fn replaces(&self, other: &Self) -> bool {
        let is_the_original = self.source == Source::Played && other.source != Source::Played;
        self.is_longer_than(other) || (is_the_original && !other.is_longer_than(self))
    }

    /// Adds what a copy knows whose record is not kept.
    pub(super) fn absorb(&mut self, other: &Self) {
        if other.source != Source::Played {
            // Once the player has called a game their own, it stays so whichever copy is kept.
            self.source = self.source.min(other.source);
            return;
        }
        // Help that was given on one machine is known to the player on the other.
        self.standing.assistance = self.standing.assistance.max(other.standing.assistance);
        if self.source != Source::Played {
            self.source = Source::Played;
            self.recipe.dimensions = other.recipe.dimensions;
            (self.origin.started, self.origin.begun) = (other.origin.started, other.origin.begun);
        } else if !self.is_longer_than(other) {
            self.standing.resumed |= other.standing.resumed;
            (self.time, self.ended) = (self.time.max(other.time), self.ended.max(other.ended));
        }
    }
}
