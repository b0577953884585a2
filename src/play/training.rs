//! How a midend goes from one exercise to the next. The game on the table waits meanwhile.

use super::midend::Mode;
use super::practice::{Practice, Subject};
use super::{Change, GameName, Intent, Midend, MistakeName, Query, Setting, StoreRequest, Topic};
use crate::generate::{Level, Logic, NoGuess, Seed};
use crate::message::Message;
use crate::rules::Click;
use crate::training::Mistake;

impl Midend {
    pub(crate) fn is_practising(&self) -> bool {
        self.practice().is_some()
    }

    pub(crate) fn seed_exercises(&mut self, seed: Seed) {
        self.exercise_seed = seed;
    }

    pub(super) fn practice(&self) -> Option<&Practice> {
        if let Mode::Practice(practice) = &self.mode { Some(practice) } else { None }
    }

    pub(super) fn practise(&mut self, topic: Topic) {
        self.seen_mistakes.clear();
        let practice = match topic {
            Topic::Mistakes => return self.ask_store(Query::NextMistake { seen: Vec::new() }),
            Topic::Lesson(lesson) => Practice::scene(lesson, 0),
            Topic::Drills(kind) => Practice::drill(kind, self.next_exercise_seed()),
            Topic::ThisLoss => {
                let mistake = self.fatal_mistake().zip(self.table.timed.record());
                let mistake = mistake.map(|(event, record)| Mistake { record: record.without_undone(), event });
                return self.practise_mistake(GameName::OnTable(self.table.timed.key()), mistake.as_ref());
            }
        };
        self.sit_down_to(practice);
    }

    pub(super) fn practise_mistake(&mut self, game: GameName, mistake: Option<&Mistake>) {
        let seed = self.next_exercise_seed();
        match mistake.and_then(|mistake| Practice::mistake(game, mistake, seed)) {
            Some(practice) => {
                self.seen_mistakes.extend(mistake.map(|mistake| MistakeName { game, event: mistake.event }));
                self.sit_down_to(Some(practice));
            }
            None => self.run_out_of_mistakes(),
        }
    }

    pub(super) fn run_out_of_mistakes(&mut self) {
        self.sit_down_to(None);
        self.notify(if self.seen_mistakes.is_empty() { Message::NoMistakeDue } else { Message::NoMistakeLeft });
    }

    /// The event that lost the game on the table, if there is something to learn from it.
    pub(super) fn fatal_mistake(&self) -> Option<usize> {
        let loss = self.table.ending.as_ref()?.review.as_ref()?.loss.as_ref()?;
        loss.verdict.kind().is_mistake().then_some(loss.event)
    }

    pub(super) fn next_exercise(&mut self) {
        match self.practice().map(|practice| practice.subject) {
            Some(Subject::Scene { lesson, scene }) => {
                self.sit_down_to(Practice::scene(lesson, scene + 1).or_else(|| Practice::scene(lesson + 1, 0)));
            }
            Some(Subject::Drill { chosen, .. }) => self.practise(Topic::Drills(chosen)),
            Some(Subject::Mistake(_)) => self.ask_store(Query::NextMistake { seen: self.seen_mistakes.clone() }),
            None => {}
        }
    }

    pub(super) fn click_in_practice(&mut self, click: Click) {
        let Mode::Practice(practice) = &mut self.mode else {
            return;
        };
        let attempt = practice.click(click, self.options.controls());
        if let Some(lesson) = practice.finished_lesson() {
            self.remember(Setting::LessonsDone(self.options.lessons_done | 1 << lesson));
        }
        self.requests.extend(attempt.map(Change::Attempt).map(StoreRequest::Change));
    }

    pub(super) fn begin_easy_game(&mut self) {
        self.act(Intent::Set(Setting::Level(Level::Beginner.dimensions())));
        self.act(Intent::Set(Setting::NoGuess(NoGuess::Only(Logic::Easy))));
    }

    fn sit_down_to(&mut self, practice: Option<Practice>) {
        self.stop_waiting();
        self.mode = practice.map_or(Mode::AtTable, |practice| Mode::Practice(practice.into()));
    }

    fn next_exercise_seed(&mut self) -> Seed {
        let seed = self.exercise_seed;
        self.exercise_seed = seed.nth(seed.index + 1);
        seed
    }
}
