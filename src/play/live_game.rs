//! The player's own game, with all that follows it: the coach, the verdict and the store's cursor.

use super::Start;
use super::coach::Coach;
use super::explanation::Explanation;
use super::job::Job;
use super::save_cursor::SaveCursor;
use super::timed_game::TimedGame;
use crate::generate::{FirstClick, Seed};
use crate::message::Message;
use crate::rules::{Score, Status};
use crate::solver::{Review, review};

/// What there is to say about a finished game.
#[derive(Debug)]
pub(super) struct Ending {
    pub(super) score: Score,
    pub(super) is_best_time: bool,
    pub(super) is_first_loss: bool,
    /// Of a loss, once it is ready.
    pub(super) review: Option<Review>,
    reviewing: Job<Review>,
}

#[derive(Debug)]
pub(super) struct LiveGame {
    pub(super) timed: TimedGame,
    pub(super) cursor: SaveCursor,
    pub(super) coach: Coach,
    pub(super) ending: Option<Ending>,
    /// The timed's position that the coach and the ending are about.
    followed: u64,
}

impl LiveGame {
    pub(super) fn new(start: Start, seed: Seed) -> Self {
        let is_stored = matches!(start, Start::Resumed(_));
        let timed = TimedGame::new(start, seed);
        let cursor = if is_stored { SaveCursor::up_to_date(&timed) } else { SaveCursor::default() };
        Self { followed: timed.position(), timed, cursor, coach: Coach::default(), ending: None }
    }

    /// Takes in what the workers have finished, and follows the board if it has changed.
    pub(super) fn follow(&mut self) {
        // A hint on where to start would hide how the board is coming on.
        if self.timed.is_laying() {
            self.coach.explain(None);
        }
        self.timed.poll();
        if self.followed != self.timed.position() {
            self.followed = self.timed.position();
            self.coach.position_changed(self.timed.game().view());
            self.ending = self.timed.game().status().is_over().then(|| self.end());
        }
        self.coach.poll();
        if let Some(ending) = &mut self.ending
            && let Some(review) = ending.reviewing.poll()
        {
            ending.review = Some(review);
        }
    }

    pub(super) fn hint(&mut self) {
        let game = self.timed.game();
        match game.status() {
            Status::Ready => self.coach.explain(Some(Explanation::note(self.first_hint()))),
            Status::Playing => {
                self.coach.hint(game.view());
                self.timed.mark_assisted();
            }
            Status::Won | Status::Lost => {}
        }
    }

    pub(super) fn toggle_risks(&mut self) {
        self.coach.toggle_risks(self.timed.game().view());
        self.timed.mark_assisted();
    }

    /// Whether a worker's result is on its way.
    pub(super) fn is_busy(&self) -> bool {
        let is_reviewing = self.ending.as_ref().is_some_and(|ending| ending.reviewing.is_running());
        self.timed.is_working() || self.coach.is_busy() || is_reviewing
    }

    /// It gives nothing away, so it does not count as help.
    fn first_hint(&self) -> Message {
        let recipe = self.timed.recipe();
        match self.timed.game().field() {
            Some(field) if field.start().is_some() => Message::StartMarked,
            None if recipe.starts_blank() => Message::StartBlank,
            None if recipe.first_click == FirstClick::Safe => Message::StartSafe,
            _ => Message::StartBlind,
        }
    }

    fn end(&self) -> Ending {
        let game = self.timed.game();
        let reviewing = match self.timed.record() {
            Some(record) if game.status() == Status::Lost => {
                Job::spawn(move |cancel| review(&record.without_undone(), cancel))
            }
            _ => Job::default(),
        };
        Ending {
            score: Score::of(game, self.timed.time()),
            is_best_time: false,
            is_first_loss: false,
            review: None,
            reviewing,
        }
    }
}
