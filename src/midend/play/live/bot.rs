//! The solver playing on the player's board, slowly enough to watch.

use super::TimedGame;
use crate::engine::rules::{Cell, Click, Controls, Millis, Tile};
use crate::engine::solver::SolveError;
use crate::midend::job::{self, Jobs, Pending};

const PACE: Millis = 220;

#[derive(Debug, Default)]
pub(super) struct Bot {
    thinking: Pending<job::ChooseMove>,
    due: Millis,
}

impl Bot {
    /// Makes a move, once it is time and the bot has made up its mind.
    pub(super) fn play(&mut self, timed: &mut TimedGame, jobs: &mut Jobs) -> Result<(), SolveError> {
        let Some(cell) = self.choose(timed, jobs)? else {
            return Ok(());
        };
        if timed.game().view().tiles[cell] == Tile::Flagged {
            timed.click(Click::Right(Some(cell)), Controls::default(), jobs);
        }
        timed.click(Click::Left(Some(cell)), Controls::default(), jobs);
        Ok(())
    }

    fn choose(&mut self, timed: &TimedGame, jobs: &mut Jobs) -> Result<Option<Cell>, SolveError> {
        if let Some(first) = timed.first_move() {
            return Ok(Some(first));
        }
        if let Some(choice) = self.thinking.take() {
            self.due = jobs.now + PACE;
            return choice;
        }
        if jobs.now >= self.due && !self.thinking.is_running() {
            self.thinking = jobs.start(job::ChooseMove { view: timed.game().view().clone() });
        }
        Ok(None)
    }
}
