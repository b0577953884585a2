//! Ten drills or a day's mistakes, with their score. One that was wrong returns at the end, until it is right.

use std::collections::VecDeque;

use super::task::{Subject, Task};
use crate::engine::rules::Millis;
use crate::engine::training::{PASS_MARK, Rung, SET};
use crate::midend::career::Form;
use crate::midend::message::Message;
use crate::midend::play::context::Context;
use crate::midend::play::{Intent, OfferAction, Panel, Tone, Topic};

#[derive(Clone, Debug)]
pub(super) struct Set {
    /// What another set would be of.
    pub(super) topic: Topic,
    /// Drills are dealt as they are wanted, so that one may be skipped.
    waiting: VecDeque<Task>,
    /// Whether each first try was right, and how long it took.
    tries: Vec<(bool, Millis)>,
    /// How the set before went, once the store has said.
    pub(super) before: Option<Form>,
}

impl Set {
    pub(super) fn new(topic: Topic, waiting: VecDeque<Task>) -> Self {
        Self { topic, waiting, tries: Vec::new(), before: None }
    }

    pub(super) fn next(&mut self, context: &mut Context) -> Option<Task> {
        match self.topic {
            Topic::Drills(kind) if self.lacks_drills() => Task::drill(kind, context.next_exercise_seed()),
            _ => self.waiting.pop_front(),
        }
    }

    pub(super) fn has_more(&self) -> bool {
        self.lacks_drills() || !self.waiting.is_empty()
    }

    fn lacks_drills(&self) -> bool {
        matches!(self.topic, Topic::Drills(_)) && self.tries.len() < SET
    }

    pub(super) fn note(&mut self, task: &Task, was_right: bool, time: Millis) {
        if !task.has_returned {
            self.tries.push((was_right, time));
        }
        if !was_right {
            self.waiting.push_back(Task { has_returned: true, ..task.clone() });
        }
    }

    /// Keeps one from returning.
    pub(super) fn forget(&mut self, subject: Subject) {
        self.waiting.retain(|task| task.subject != subject);
    }

    pub(super) fn form(&self) -> Option<Form> {
        Form::of(&self.tries)
    }

    /// How far it has come, with `task` on the board.
    pub(super) fn place(&self, task: &Task, is_answered: bool) -> Message {
        let index = self.tries.len() + usize::from(!is_answered);
        let count = match self.topic {
            Topic::Drills(_) => SET,
            _ => index + self.waiting.iter().filter(|task| !task.has_returned).count(),
        };
        if task.has_returned { Message::OnceMore } else { Message::PlaceInSet { index, count } }
    }

    /// The score, and the next step.
    pub(super) fn panel(&self, form: Form) -> Panel {
        let mut panel = Panel::saying(Message::SetDone { form: form.message().into() }, Tone::Accent);
        panel
            .lines
            .extend(self.before.map(|before| (Message::SetBefore { form: before.message().into() }, Tone::Plain)));
        let again = Intent::Practise(self.topic);
        let Topic::Drills(kind) = self.topic else { return panel.offer(Message::MoreMistakes, again) };
        match kind.and_then(Rung::place_of_drills) {
            Some(place) if form.right >= PASS_MARK => panel.climb_from(place).offer(Message::AnotherSet, again),
            place => {
                panel.lines.extend(place.map(|_| (Message::PassMark { right: PASS_MARK, count: SET }, Tone::Dim)));
                panel.offer(Message::AnotherSet, again).offer(Message::Ladder, OfferAction::ShowLadder)
            }
        }
    }
}
