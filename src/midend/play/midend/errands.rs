//! What a host carries out for the mid-end, and the news that it brings back.

use super::Midend;
use crate::engine::rules::Millis;
use crate::midend::career::Aid;
use crate::midend::message::Message;
use crate::midend::play::jobs::NOTICEABLE;
use crate::midend::play::mode::Turn;
use crate::midend::play::replay::Replay;
use crate::midend::play::{Answer, Change, Errand, News, SavedGame, Sound, Start, StoreReply, StoreRequest, practice};

impl Midend {
    pub(crate) fn take_errands(&mut self) -> Vec<Errand> {
        let question = self.context.question.take_request();
        // A question must see the game as it stands.
        if question.is_some() || self.live.is_due_for_the_store() {
            self.live.tell_store(&mut self.context);
        }
        let requests = self.context.changes.drain(..).map(StoreRequest::Change).chain(question);
        requests.map(Errand::Store).chain(self.context.jobs.take_errands()).collect()
    }

    pub(crate) fn take_sound(&mut self) -> Option<Sound> {
        self.context.sound.take()
    }

    /// Gives back an answer that a dialog of the front end waits for.
    pub(crate) fn hear(&mut self, news: News) -> Option<Answer> {
        let question = &mut self.context.question;
        match news {
            News::Percent(ticket, percent) => self.context.jobs.note_percent(ticket, percent),
            News::Done(ticket, outcome) => {
                self.context.jobs.deliver(ticket, outcome);
                self.pass(0);
            }
            News::Store(StoreReply::Answer(ticket, answer)) if question.accept(ticket) => {
                return self.take_answer(answer);
            }
            // The store holds that game for a player who has gone on to something else.
            News::Store(StoreReply::Answer(_, Answer::Continue(saved))) => {
                self.context.changes.push(Change::Leave(saved.key))
            }
            News::Store(StoreReply::Answer(..)) => {}
            News::Store(StoreReply::Reviewing(ticket, progress)) => question.note(ticket, progress),
            News::Store(StoreReply::Resumed(saved)) => self.take_resumed(saved.map(|saved| *saved)),
            News::Store(StoreReply::Dated(key, started)) => self.live.note_date(key, started),
            News::Store(StoreReply::LessonsDone(done)) => self.context.options.lessons_done |= done,
            News::Store(StoreReply::BestTime(key)) => self.live.note_best_time(key),
            News::Store(StoreReply::Assisted(key, assistance)) => self.live.note_assistance(key, assistance),
            News::Store(StoreReply::NotDeleted(trouble)) => {
                self.notify(Message::NotDeleted { trouble: trouble.into() })
            }
            News::Store(StoreReply::Trouble(trouble)) => self.trouble = trouble,
            News::NoSound if self.has_said_no_sound => {}
            News::NoSound => {
                self.has_said_no_sound = true;
                self.notify_late(Message::NoSound);
            }
        }
        None
    }

    /// Whether a job's outcome is on its way.
    pub(crate) fn is_busy(&self) -> bool {
        self.context.jobs.is_busy()
    }

    /// How long until `tick` may have something new to show.
    pub(crate) fn next_wake(&self) -> Millis {
        self.mode().next_wake(&self.context).min(if self.is_busy() { NOTICEABLE / 3 } else { Millis::MAX })
    }

    /// Before quitting: sees that the errands hold the game to the millisecond. It says false while clicks still
    /// wait for a ruling, and must then be called again.
    pub(crate) fn close(&mut self) -> bool {
        self.live.close(&mut self.context)
    }

    /// It takes the stand-in's place, also behind another mode, unless the player has begun another game meanwhile.
    fn take_resumed(&mut self, saved: Option<SavedGame>) {
        if !self.is_resuming {
            return self.context.changes.extend(saved.map(|saved| Change::Leave(saved.key)));
        }
        let visit = self.visit.take();
        self.begin(saved.map_or_else(|| self.dealer.next(), Start::Resumed));
        self.visit = visit;
        self.pass(0);
    }

    fn take_answer(&mut self, answer: Answer) -> Option<Answer> {
        let turn = match answer {
            Answer::Stats(_) | Answer::Progress(_) | Answer::History(_) | Answer::Drills(_) | Answer::Ladder(_) => {
                return Some(answer);
            }
            Answer::Mistakes(mistakes) => practice::begin_mistakes(mistakes, &mut self.context),
            Answer::Watch(record) => self.watch(&record),
            Answer::Moment(record, moment) => {
                self.live.take_aid(&Aid::Mines(record.field.clone()));
                Turn::Visit(Box::new(Replay::at(&record, moment, &mut self.context)))
            }
            Answer::Continue(saved) => Turn::Begin(Start::Resumed(saved)),
            Answer::Refused(why) => {
                self.notify(why);
                Turn::Stay
            }
            Answer::BestPace(_) | Answer::SetBefore(_) => {
                self.mode_mut().0.hear(answer);
                Turn::Stay
            }
        };
        self.take_turn(turn);
        None
    }
}
