//! All that a player reads, as values with their figures in them. Only `text` knows the words.

mod figure;
mod list;
mod proof;
#[cfg(test)]
pub(crate) mod samples;
mod solver;

pub(crate) use figure::{Chance, Clue, Date, Decimal, Figure, Part, StepFigures, Time, Voice};
pub(crate) use list::Message;
pub(crate) use proof::{Passage, Telling};

impl Message {
    /// What to say in its place to a player who has no mouse.
    pub(crate) fn for_finger(&self) -> Option<Self> {
        match self {
            Self::StatusTip { .. } => Some(Self::StatusFingerTip),
            Self::HelpPage => Some(Self::HelpPageFinger),
            Self::Lesson { entry } => Some(Self::LessonFinger { entry: entry.clone() }),
            _ => None,
        }
    }
}
