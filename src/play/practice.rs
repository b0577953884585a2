//! One scene of a lesson, one drill or one mistake, while the player works at it.

use super::coach::Coach;
use super::explanation::{Explanation, Talk};
use super::{Attempt, GameKey, GameName, Highlight, Intent, MistakeName, Panel};
use crate::generate::Seed;
use crate::message::{Chance, Decimal, Message};
use crate::rules::{Action, Cell, Click, Controls, Millis, Move};
use crate::solver::{Budget, StepKind, prove_from_flags};
use crate::training::{DRILL_KINDS, Exercise, Goal, Mark, Mistake, drill, lessons};

/// What a player may choose to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Lesson(usize),
    /// `None` takes the kinds in turn.
    Drills(Option<StepKind>),
    /// The fatal move of the game on the table.
    ThisLoss,
    /// Those that are due, from all the stored games.
    Mistakes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Scene { lesson: usize, scene: usize },
    Drill { chosen: Option<StepKind>, kind: StepKind },
    Mistake(MistakeName),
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
    pub(super) key: GameKey,
    pub(super) subject: Subject,
    pub(super) exercise: Exercise,
    pub(super) coach: Coach,
    pub(super) time: Millis,
    /// The window went out of sight while its clock ran.
    pub(super) is_paused: bool,
    stage: Stage,
}

impl Practice {
    pub(super) fn scene(lesson: usize, scene: usize) -> Option<Self> {
        Some(Self::new(Subject::Scene { lesson, scene }, lessons().get(lesson)?.scenes.get(scene)?.exercise()?))
    }

    pub(super) fn drill(chosen: Option<StepKind>, seed: Seed) -> Option<Self> {
        let kind = chosen.unwrap_or(DRILL_KINDS[seed.index as usize % DRILL_KINDS.len()]);
        Some(Self::new(Subject::Drill { chosen, kind }, drill(kind, seed)?))
    }

    pub(super) fn mistake(game: GameName, mistake: &Mistake, seed: Seed) -> Option<Self> {
        let exercise = mistake.exercise(seed.seed.wrapping_add(seed.index))?;
        Some(Self::new(Subject::Mistake(MistakeName { game, event: mistake.event }), exercise))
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
    pub(super) fn ask(&mut self) {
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

    pub(super) fn pass(&mut self, time: Millis) {
        if self.is_timed() {
            self.time += time;
        }
    }

    pub(super) fn is_timed(&self) -> bool {
        self.stage == Stage::Asked && !self.is_lesson() && !self.is_paused
    }

    /// Answers a click, and gives what is to be stored of it.
    pub(super) fn click(&mut self, click: Click, controls: Controls) -> Option<Attempt> {
        if self.stage == Stage::Solved || (self.stage == Stage::Wrong && !self.is_lesson()) {
            return None;
        }
        for action in controls.actions(click, self.exercise.game.view()) {
            if let Action::Move(play) = action
                && let Some(was_right) = self.answer(play)
            {
                return self.attempt(was_right);
            }
        }
        None
    }

    /// Whether the player was right, if this move decides that.
    fn answer(&mut self, play: Move) -> Option<bool> {
        match self.exercise.mark(play) {
            Mark::Idle => return None,
            Mark::Sound if self.is_lesson() => self.ask(),
            Mark::Sound => self.coach.explain(Some(Explanation::note(Message::RightSoFar))),
            Mark::Solved => self.praise(),
            Mark::Wrong { cell, risk } => self.correct(cell, risk),
        }
        (self.stage != Stage::Asked).then_some(self.stage == Stage::Solved)
    }

    fn attempt(&self, was_right: bool) -> Option<Attempt> {
        match self.subject {
            Subject::Scene { .. } => None,
            Subject::Drill { kind, .. } => Some(Attempt::Drill { kind, was_right, time: self.time }),
            Subject::Mistake(name) => Some(Attempt::Mistake { name, was_right }),
        }
    }

    fn praise(&mut self) {
        self.stage = Stage::Solved;
        let praise = if self.exercise.goal == Goal::LowestRisk {
            self.coach.toggle_risks(self.exercise.game.view());
            Message::RightOdds
        } else if self.is_lesson() {
            Message::RightInLesson
        } else {
            Message::RightIn { seconds: Decimal(self.time as f64 / 1000.0, 1) }
        };
        self.coach.explain(Some(Explanation::note(praise)));
    }

    /// Says what is wrong with a cell, and then proves that, or else proves what would have been right.
    fn correct(&mut self, cell: Cell, risk: f64) {
        self.stage = Stage::Wrong;
        let (said, (cells, mine)) = match risk {
            _ if self.exercise.goal == Goal::LowestRisk => {
                let lowest = Chance(self.exercise.lowest_risk());
                (Message::WrongOdds { risk: Chance(risk), lowest }, self.exercise.answers())
            }
            0.0 => (Message::WrongIsSafe, ([cell].into(), false)),
            1.0 => (Message::WrongIsMine, ([cell].into(), true)),
            _ => (Message::WrongUnproved { risk: Chance(risk) }, self.exercise.answers()),
        };
        let (talk, view) = (Talk::new(said).with(&[cell], Highlight::Best), self.exercise.game.view().clone());
        self.coach.explain(Some(talk.clone().into()));
        self.coach.think(move |cancel| match prove_from_flags(&view, &cells, mine, &mut Budget::new(cancel)) {
            Ok(Some(proof)) => Explanation::proving(&proof, &view).after(talk, Message::Why),
            _ => talk.into(),
        });
    }

    fn is_lesson(&self) -> bool {
        matches!(self.subject, Subject::Scene { .. })
    }

    pub(super) fn is_being_corrected(&self) -> bool {
        self.is_lesson() && self.stage == Stage::Wrong
    }

    /// The lesson whose last scene has just been solved.
    pub(super) fn finished_lesson(&self) -> Option<usize> {
        let Subject::Scene { lesson, scene } = self.subject else {
            return None;
        };
        (self.stage == Stage::Solved && scene + 1 == lessons()[lesson].scenes.len()).then_some(lesson)
    }

    pub(super) fn ends_the_course(&self) -> bool {
        self.finished_lesson() == Some(lessons().len() - 1)
    }

    pub(super) fn status(&self) -> Message {
        match self.subject {
            Subject::Scene { lesson, scene } => Message::StatusLesson {
                lesson: lesson + 1,
                title: Message::Lesson { entry: lessons()[lesson].name.clone() }.into(),
                scene: scene + 1,
                scenes: lessons()[lesson].scenes.len(),
            },
            Subject::Drill { kind, .. } => Message::StatusDrill { kind: Message::step_kind(kind).into() },
            Subject::Mistake(_) => Message::StatusMistake,
        }
    }

    pub(super) fn panel(&self) -> Panel {
        let Some(talk) = self.coach.talk() else {
            return Panel::default();
        };
        let mut panel = Panel::plain(talk.message.clone());
        if let Some(more) = &talk.more {
            panel = panel.offer(more.clone(), Intent::Hint);
        }
        match self.stage {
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
}
