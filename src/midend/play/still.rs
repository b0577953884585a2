//! One position, to be drawn for a paper or a class.

use super::Showing;
use super::coach::Coach;
use crate::engine::rules::{Game, Millis, View};
use crate::engine::solver::{SolveError, probabilities};
use crate::midend::format::Contents;

#[derive(Debug)]
pub(crate) struct Still {
    game: Game,
    time: Millis,
    shows_layout: bool,
    coach: Coach,
}

impl Still {
    /// A replay's last position, or a bare board's mines and numbers.
    pub(crate) fn of(contents: &Contents) -> Self {
        let (game, time) = match contents {
            Contents::Replay(record) => (record.without_undone().game(), record.time),
            Contents::Board(_) | Contents::Challenge(_) => (Game::new(contents.field().clone()), 0),
        };
        Self { game, time, shows_layout: !matches!(contents, Contents::Replay(_)), coach: Coach::default() }
    }

    pub(crate) fn of_view(view: View) -> Self {
        Self { game: Game::of_view(view), time: 0, shows_layout: false, coach: Coach::default() }
    }

    pub(crate) fn with_risks(self) -> Result<Self, SolveError> {
        Ok(Self { coach: Coach::with_risks(probabilities(self.game.view())?), ..self })
    }

    pub(crate) fn showing(&self) -> Showing<'_> {
        Showing { shows_layout: self.shows_layout, ..Showing::of(&self.game, self.time, Some(&self.coach)) }
    }
}
