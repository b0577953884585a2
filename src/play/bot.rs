//! The solver playing on the player's board, slowly enough to watch.

use super::job::Job;
use super::timed_game::TimedGame;
use crate::rules::{Cell, Click, Controls, Millis, Tile};
use crate::solver::{Budget, Counter, Deducer, SolveError, next_move};

const PACE: Millis = 220;

#[derive(Debug, Default)]
pub(super) struct Bot {
    thinking: Job<Result<Option<Cell>, SolveError>>,
    due: Millis,
}

impl Bot {
    pub(super) fn is_due(&self, now: Millis) -> bool {
        now >= self.due
    }

    /// Makes a move, once it is time and the bot has made up its mind.
    pub(super) fn play(&mut self, now: Millis, timed: &mut TimedGame) -> Result<(), SolveError> {
        let Some(cell) = self.choose(now, timed)? else {
            return Ok(());
        };
        if timed.game().view().tiles[cell] == Tile::Flagged {
            timed.click(Click::Right(Some(cell)), Controls::default());
        }
        timed.click(Click::Left(Some(cell)), Controls::default());
        Ok(())
    }

    fn choose(&mut self, now: Millis, timed: &TimedGame) -> Result<Option<Cell>, SolveError> {
        if let Some(first) = timed.first_move() {
            return Ok(Some(first));
        }
        if let Some(choice) = self.thinking.poll() {
            self.due = now + PACE;
            return choice;
        }
        if self.is_due(now) && !self.thinking.is_running() {
            let view = timed.game().view().clone();
            self.thinking = Job::spawn(move |cancel| {
                let mut deducer = Deducer::of(&view);
                let place = next_move(&mut deducer, &mut Counter::default(), &mut Budget::new(cancel))?;
                Ok(place.map(|place| deducer.cell(place)))
            });
        }
        Ok(None)
    }
}
