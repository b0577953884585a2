//! A command's answer for a position counts as help in any game in play that the position shows.

use super::Failure;
use crate::engine::rules::Position;
use crate::hosts::desktop::system;
use crate::midend::career::Aid;
use crate::midend::store::{GameInPlay, Store};

pub(super) struct GamesInPlay {
    store: Store,
    games: Vec<GameInPlay>,
}

impl GamesInPlay {
    /// A store that cannot be read has no game in play, and must not keep a position from being solved.
    pub(super) fn find() -> Self {
        let mut store = system::store();
        Self { games: store.games_in_play().unwrap_or_default(), store }
    }

    /// Call it before the answer is given out.
    pub(super) fn note_answer(&mut self, position: &Position) -> Result<(), Failure> {
        if self.games.is_empty() {
            return Ok(());
        }
        Ok(self.store.note_aid(&Aid::Answer(position.clone()), &self.games)?)
    }
}
