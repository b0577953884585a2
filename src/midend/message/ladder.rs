//! What the rungs of the ladder are called, and what passing each takes.

use super::Message;
use crate::engine::training::{PASS_MARK, Rung, SET, lessons};

impl Rung {
    pub(crate) fn title(&self) -> Message {
        match *self {
            Self::Lessons(entry, _) => {
                Message::RungLessons { title: Message::Lesson { entry: entry.to_owned() }.into() }
            }
            Self::Drills(kind) => Message::StartDrill { kind: Message::step_kind(kind).into() },
            Self::Game(level, logic) => {
                Message::RungGame { level: Message::level(level).into(), logic: logic.into_str().to_owned() }
            }
        }
    }

    /// What passing the rung takes.
    pub(crate) fn demand(&self, lessons_done: u32) -> Message {
        match self {
            Self::Lessons(_, range) => {
                let done = lessons()[range.clone()].iter().filter(|lesson| lesson.is_among(lessons_done)).count();
                match done {
                    0 => Message::TakesLessons { count: range.len() },
                    _ => Message::LessonsFinished { done, count: range.len() },
                }
            }
            Self::Drills(_) => Message::TakesSet { right: PASS_MARK, count: SET },
            Self::Game(..) => Message::TakesWin,
        }
    }
}
