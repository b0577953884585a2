//! One scene of a lesson, one drill or one mistake, while the player works at it.

#[cfg(test)]
mod tests;

use super::coach::Coach;
use super::context::Context;
use super::explanation::{Explanation, Talk};
use super::live::LiveGame;
use super::mode::{Mode, Turn};
use super::{
    Attempt, Change, GameKey, GameName, Highlight, Intent, Jobs, MistakeName, Panel, Query, Setting, Showing, Tools,
    Topic,
};
use crate::generate::Seed;
use crate::message::{Chance, Decimal, Message};
use crate::rules::{Action, Cell, Click, Millis, Move};
use crate::solver::StepKind;
use crate::training::{DRILL_KINDS, Exercise, Goal, Mark, Mistake, drill, lessons};

#[derive(Clone, Debug, PartialEq, Eq)]
enum Subject {
    Scene {
        lesson: usize,
        scene: usize,
    },
    Drill {
        chosen: Option<StepKind>,
        kind: StepKind,
    },
    /// A skipped mistake is still due, so those that were `seen` before are kept from coming straight back.
    Mistake {
        name: MistakeName,
        seen: Vec<MistakeName>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Asked,
    /// A wrong move is being explained. Only a lesson goes back from here.
    Wrong,
    Solved,
}

#[derive(Debug)]
pub(super) struct Practice {
    key: GameKey,
    subject: Subject,
    exercise: Exercise,
    coach: Coach,
    time: Millis,
    /// The window went out of sight while its clock ran.
    is_paused: bool,
    stage: Stage,
}

pub(super) fn begin(topic: Topic, live: &LiveGame, context: &mut Context) -> Turn {
    match topic {
        Topic::Lesson(lesson) => sit_down_to(Practice::scene(lesson, 0)),
        Topic::Drills(kind) => sit_down_to(Practice::drill(kind, context.next_exercise_seed())),
        Topic::ThisLoss => {
            let mistake = live.record().zip(live.fatal_event());
            let mistake = mistake.map(|(record, event)| Mistake { record: record.without_undone(), event });
            take_up(mistake.map(|mistake| (GameName::OnTable(live.key()), mistake)), Vec::new(), context)
        }
        Topic::Mistakes => {
            context.question.ask(Query::NextMistake { seen: Vec::new() });
            Turn::Stay
        }
    }
}

/// Takes the store's answer.
pub(super) fn next_mistake(next: Option<(u64, Mistake)>, seen: Vec<MistakeName>, context: &mut Context) -> Turn {
    take_up(next.map(|(game, mistake)| (GameName::Stored(game), mistake)), seen, context)
}

fn take_up(mistake: Option<(GameName, Mistake)>, seen: Vec<MistakeName>, context: &mut Context) -> Turn {
    let none = if seen.is_empty() { Message::NoMistakeDue } else { Message::NoMistakeLeft };
    let seed = context.next_exercise_seed();
    let practice = mistake.and_then(|(game, mistake)| {
        let exercise = mistake.exercise(seed.seed.wrapping_add(seed.index))?;
        Some(Practice::new(Subject::Mistake { name: MistakeName { game, event: mistake.event }, seen }, exercise))
    });
    context.notice = practice.is_none().then_some(none);
    sit_down_to(practice)
}

fn sit_down_to(practice: Option<Practice>) -> Turn {
    practice.map_or(Turn::Back, |practice| Turn::Visit(Box::new(practice)))
}

impl Mode for Practice {
    fn key(&self) -> GameKey {
        self.key
    }

    fn allows(&self, intent: Intent, context: &Context) -> bool {
        match intent {
            Intent::NextExercise | Intent::Smiley => true,
            Intent::Click(_) => self.is_in_view(context),
            Intent::GoOn => self.is_paused,
            Intent::Hint => self.coach.talk().is_some_and(|talk| talk.more.is_some()),
            Intent::HintBack => self.coach.can_go_back(),
            Intent::CloseHint => self.is_being_corrected(),
            Intent::EasyGame => self.ends_the_course(),
            _ => false,
        }
    }

    fn act(&mut self, intent: Intent, context: &mut Context) -> Turn {
        match intent {
            Intent::NextExercise | Intent::Smiley => return self.next(context),
            Intent::Click(click) => {
                let attempt = self.click(click, context);
                if let Some(lesson) = self.finished_lesson() {
                    context.remember(Setting::LessonsDone(context.options.lessons_done | 1 << lesson));
                }
                context.changes.extend(attempt.map(Change::Attempt));
            }
            Intent::GoOn => self.is_paused = false,
            Intent::Hint => self.coach.hint(self.exercise.game.view(), &mut context.jobs),
            Intent::HintBack => self.coach.go_back(),
            Intent::CloseHint => self.ask(),
            _ => {}
        }
        Turn::Stay
    }

    fn tick(&mut self, passed: Millis, context: &mut Context) {
        if self.is_timed(context) {
            self.time += passed;
        }
        self.coach.poll(self.exercise.game.view());
    }

    fn showing(&self, context: &Context) -> Showing<'_> {
        let showing = Showing::of(&self.exercise.game, self.time, Some(&self.coach));
        Showing { hides_cells: !self.is_in_view(context), is_paused: self.is_paused, ..showing }
    }

    fn panel(&self, _: &Context) -> Panel {
        let mut panel = self.coach.talk_panel().unwrap_or_default();
        match self.stage {
            _ if self.is_paused => Panel::paused(),
            _ if self.ends_the_course() => {
                panel.lines.extend(Panel::plain(Message::LessonsDone).lines);
                panel.offer(Message::EasyGame, Intent::EasyGame)
            }
            _ if self.is_being_corrected() => panel.offer(Message::TryAgain, Intent::CloseHint),
            _ if self.finished_lesson().is_some() => panel.offer(Message::NextLesson, Intent::NextExercise),
            Stage::Asked => panel,
            Stage::Wrong | Stage::Solved => panel.offer(Message::NextExercise, Intent::NextExercise),
        }
    }

    fn status(&self) -> Message {
        match self.subject {
            Subject::Scene { lesson, scene } => Message::StatusLesson {
                lesson: lesson + 1,
                title: Message::Lesson { entry: lessons()[lesson].name.clone() }.into(),
                scene: scene + 1,
                scenes: lessons()[lesson].scenes.len(),
            },
            Subject::Drill { kind, .. } => Message::StatusDrill { kind: Message::step_kind(kind).into() },
            Subject::Mistake { .. } => Message::StatusMistake,
        }
    }

    fn next_wake(&self, context: &Context) -> Millis {
        if self.is_timed(context) { 1000 - self.time % 1000 } else { Millis::MAX }
    }

    fn look_away(&mut self, context: &mut Context) {
        self.is_paused |= self.is_timed(context);
    }

    fn tools(&self) -> Option<Tools> {
        Some(Tools { offers: vec![(Message::ClosePractice, Intent::BackToGame)], ..Tools::default() })
    }
}

impl Practice {
    fn scene(lesson: usize, scene: usize) -> Option<Self> {
        Some(Self::new(Subject::Scene { lesson, scene }, lessons().get(lesson)?.scenes.get(scene)?.exercise()?))
    }

    fn drill(chosen: Option<StepKind>, seed: Seed) -> Option<Self> {
        let kind = chosen.unwrap_or(DRILL_KINDS[(seed.index % DRILL_KINDS.len() as u64) as usize]);
        Some(Self::new(Subject::Drill { chosen, kind }, drill(kind, seed)?))
    }

    fn next(&self, context: &mut Context) -> Turn {
        match &self.subject {
            &Subject::Scene { lesson, scene } => {
                sit_down_to(Self::scene(lesson, scene + 1).or_else(|| Self::scene(lesson + 1, 0)))
            }
            Subject::Drill { chosen, .. } => sit_down_to(Self::drill(*chosen, context.next_exercise_seed())),
            Subject::Mistake { name, seen } => {
                context.question.ask(Query::NextMistake { seen: [seen, &[*name][..]].concat() });
                Turn::Stay
            }
        }
    }

    fn new(subject: Subject, exercise: Exercise) -> Self {
        let mut practice = Self {
            key: GameKey::fresh(),
            subject,
            exercise,
            coach: Coach::default(),
            time: 0,
            is_paused: false,
            stage: Stage::Asked,
        };
        practice.ask();
        practice
    }

    /// Sets the task.
    fn ask(&mut self) {
        let talk = match self.subject {
            Subject::Scene { lesson, scene } => {
                let scene = &lessons()[lesson].scenes[scene];
                Talk::new(Message::Lesson { entry: scene.say.clone() }).with(&scene.clues(), Highlight::Clue)
            }
            _ if self.exercise.goal == Goal::FlagAny => Talk::new(Message::TaskFlag),
            _ => Talk::new(Message::TaskOpen),
        };
        self.stage = Stage::Asked;
        self.coach.explain(Some(talk.into()));
    }

    fn is_in_view(&self, context: &Context) -> bool {
        !context.is_covered && !self.is_paused
    }

    fn is_timed(&self, context: &Context) -> bool {
        self.stage == Stage::Asked && !self.is_lesson() && self.is_in_view(context)
    }

    /// Answers a click, and gives what is to be stored of it.
    fn click(&mut self, click: Click, context: &mut Context) -> Option<Attempt> {
        if self.stage == Stage::Solved || (self.stage == Stage::Wrong && !self.is_lesson()) {
            return None;
        }
        for action in context.options.controls().actions(click, self.exercise.game.view()) {
            if let Action::Move(play) = action
                && let Some(was_right) = self.answer(play, &mut context.jobs)
            {
                return self.attempt(was_right);
            }
        }
        None
    }

    /// Whether the player was right, if this move decides that.
    fn answer(&mut self, play: Move, jobs: &mut Jobs) -> Option<bool> {
        match self.exercise.mark(play) {
            Mark::Idle => return None,
            Mark::Sound if self.is_lesson() => self.ask(),
            Mark::Sound => self.coach.explain(Some(Explanation::note(Message::RightSoFar))),
            Mark::Solved => self.praise(jobs),
            Mark::Wrong { cell, risk } => self.correct(cell, risk, jobs),
        }
        (self.stage != Stage::Asked).then_some(self.stage == Stage::Solved)
    }

    fn attempt(&self, was_right: bool) -> Option<Attempt> {
        match self.subject {
            Subject::Scene { .. } => None,
            Subject::Drill { kind, .. } => Some(Attempt::Drill { kind, was_right, time: self.time }),
            Subject::Mistake { name, .. } => Some(Attempt::Mistake { name, was_right }),
        }
    }

    fn praise(&mut self, jobs: &mut Jobs) {
        self.stage = Stage::Solved;
        let praise = if self.exercise.goal == Goal::LowestRisk {
            self.coach.toggle_risks(self.exercise.game.view(), jobs);
            Message::RightOdds
        } else if self.is_lesson() {
            Message::RightInLesson
        } else {
            Message::RightIn { seconds: Decimal(self.time as f64 / 1000.0, 1) }
        };
        self.coach.explain(Some(Explanation::note(praise)));
    }

    /// Says what is wrong with a cell, and then proves that, or else proves what would have been right.
    fn correct(&mut self, cell: Cell, risk: f64, jobs: &mut Jobs) {
        self.stage = Stage::Wrong;
        let (said, to_prove) = match risk {
            _ if self.exercise.goal == Goal::LowestRisk => {
                let lowest = Chance(self.exercise.lowest_risk());
                (Message::WrongOdds { risk: Chance(risk), lowest }, self.exercise.answers())
            }
            0.0 => (Message::WrongIsSafe, ([cell].into(), false)),
            1.0 => (Message::WrongIsMine, ([cell].into(), true)),
            _ => (Message::WrongUnproved { risk: Chance(risk) }, self.exercise.answers()),
        };
        self.coach.claim(Talk::new(said).with(&[cell], Highlight::Best), self.exercise.game.view(), to_prove, jobs);
    }

    fn is_lesson(&self) -> bool {
        matches!(self.subject, Subject::Scene { .. })
    }

    fn is_being_corrected(&self) -> bool {
        self.is_lesson() && self.stage == Stage::Wrong
    }

    /// The lesson whose last scene has just been solved.
    fn finished_lesson(&self) -> Option<usize> {
        let Subject::Scene { lesson, scene } = self.subject else {
            return None;
        };
        (self.stage == Stage::Solved && scene + 1 == lessons()[lesson].scenes.len()).then_some(lesson)
    }

    fn ends_the_course(&self) -> bool {
        self.finished_lesson() == Some(lessons().len() - 1)
    }
}
