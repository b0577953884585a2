//! What there is to say about a finished game.

use super::{TimedGame, race};
use crate::engine::rules::{Score, Status};
use crate::engine::solver::{Loss, Review};
use crate::midend::career::Placing;
use crate::midend::job::{self, Jobs, Pending};
use crate::midend::message::Message;
use crate::midend::play::{Cue, Intent, OfferAction, Panel, Tone, Topic};

#[derive(Debug)]
pub(super) struct Ending {
    score: Score,
    pub(super) placing: Option<Placing>,
    pub(super) is_first_loss: bool,
    /// The review of a lost game, once it is ready.
    pub(super) review: Option<Review>,
    reviewing: Pending<job::ReviewGame>,
}

impl Ending {
    pub(super) fn of(timed: &TimedGame, jobs: &mut Jobs) -> Self {
        let lost = timed.record().filter(|_| timed.game().status() == Status::Lost);
        Self {
            score: Score::of(timed.game(), timed.time()),
            placing: None,
            is_first_loss: false,
            review: None,
            reviewing: lost
                .map(|record| jobs.start(job::ReviewGame { record: record.without_undone() }))
                .unwrap_or_default(),
        }
    }

    pub(super) fn poll(&mut self) {
        if let Some(review) = self.reviewing.take() {
            self.review = Some(review);
        }
    }

    fn loss(&self) -> Option<&Loss> {
        self.review.as_ref()?.loss.as_ref()
    }

    /// The event that lost the game, if there is something to learn from it.
    pub(super) fn fatal_event(&self) -> Option<usize> {
        self.loss().filter(|loss| loss.verdict.kind().is_mistake()).map(|loss| loss.event)
    }

    /// `rung` is the game's place on the ladder, if the player came by it.
    pub(super) fn panel(&self, timed: &TimedGame, rung: Option<usize>) -> Panel {
        let standing = timed.standing();
        let is_lost = standing.status == Status::Lost;
        let (mut headline, tone) = match self.loss() {
            Some(loss) => (Message::verdict(loss), Tone::Plain),
            None if is_lost => (Message::Nothing, Tone::Plain),
            None if let Some(placing) = self.placing => {
                (placing.message(), if placing.is_best() { Tone::Accent } else { Tone::Plain })
            }
            None if standing.lost_once => (Message::ClearedAfterLoss, Tone::Plain),
            None if standing.is_assisted() => (Message::ClearedWithHelp, Tone::Plain),
            None if standing.resumed => (Message::ClearedAfterBreak, Tone::Plain),
            None => (Message::Cleared, Tone::Plain),
        };
        if let Some(remark) = timed.remark().filter(|_| !is_lost) {
            headline = Message::ClearedBy { cleared: headline.into(), remark: remark.clone().into() };
        }
        let score = (Message::score(self.score, standing.status), Tone::Dim);
        let lines = match timed.rival().map(|rival| (race::message(timed, rival), Tone::Accent)) {
            Some(results) if is_lost => vec![(headline, tone), results],
            Some(results) => vec![results, score],
            None => vec![(headline, tone), score],
        };
        let panel = Panel::of_lines(lines);
        // Which buttons there are depends on the verdict, and they must not change places when it comes.
        if self.reviewing.is_running() {
            return panel;
        }
        if let Some(place) = rung.filter(|_| standing.result() == Status::Won && !standing.is_assisted()) {
            return panel
                .climb_from(place)
                .offer(Message::NewGame, Intent::NewGame)
                .offer(Message::Review, Intent::Replay(Cue::Review));
        }
        let challenge = if timed.rival().is_some() { Message::SendBack } else { Message::Challenge };
        panel
            .offer(if rung.is_some() { Message::TryAgain } else { Message::NewGame }, Intent::NewGame)
            .offer_if(self.loss().is_some_and(Loss::can_be_shown), Message::ShowMe, Intent::Replay(Cue::Loss))
            .offer_if(self.fatal_event().is_some(), Message::PractiseThis, Intent::Practise(Topic::ThisLoss))
            .offer_if(is_lost, Message::Undo, Intent::Undo)
            .offer(Message::Replay, Intent::Replay(Cue::PlayOrPause))
            .offer(Message::Review, Intent::Replay(Cue::Review))
            .offer_if(timed.can_challenge(), challenge, OfferAction::CopyChallenge)
    }
}
