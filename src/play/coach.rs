//! Hints and the risk overlay for the position on the board.

use super::task::Task;
use super::{Lesson, Talk};
use crate::rules::View;
use crate::solver::{Budget, Probabilities, SolveError, advise};

#[derive(Debug, Default)]
pub(crate) struct Coach {
    lesson: Option<Lesson>,
    thinking: Task<Lesson>,
    shows_risks: bool,
    /// Kept until the next ones are ready, so that the overlay does not flicker.
    risks: Option<Result<Probabilities, SolveError>>,
    counting: Task<Result<Probabilities, SolveError>>,
}

impl Coach {
    pub(super) fn poll(&mut self) {
        if let Some(lesson) = self.thinking.poll() {
            self.lesson = Some(lesson);
        }
        if let Some(risks) = self.counting.poll() {
            self.risks = Some(risks);
        }
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.thinking.is_running()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.thinking.is_running() || self.counting.is_running()
    }

    /// Gives the next step of the hint, or begins one.
    pub(crate) fn hint(&mut self, view: &View) {
        match &mut self.lesson {
            Some(lesson) if lesson.talk().is_some_and(|talk| talk.more.is_some()) => lesson.advance(),
            _ if self.thinking.is_running() => {}
            _ => {
                let view = view.clone();
                self.lesson = None;
                self.thinking = Task::spawn(move |cancel| match advise(&view, &mut Budget::new(cancel)) {
                    Ok(advice) => Lesson::hint(&advice, &view),
                    Err(error) => Lesson::note(format!("No hint: {error}.")),
                });
            }
        }
    }

    pub(crate) fn teach(&mut self, lesson: Option<Lesson>) {
        (self.lesson, self.thinking) = (lesson, Task::default());
    }

    pub(crate) fn talk(&self) -> Option<&Talk> {
        self.lesson.as_ref()?.talk()
    }

    pub(crate) fn shows_risks(&self) -> bool {
        self.shows_risks
    }

    pub(crate) fn risks(&self) -> Option<&Result<Probabilities, SolveError>> {
        self.risks.as_ref()
    }

    pub(crate) fn toggle_risks(&mut self, view: &View) {
        self.shows_risks ^= true;
        self.risks = None;
        self.position_changed(view);
    }

    /// Follows the board after cells have opened or closed.
    pub(super) fn position_changed(&mut self, view: &View) {
        self.teach(None);
        self.count(view);
    }

    fn count(&mut self, view: &View) {
        let view = self.shows_risks.then(|| view.clone());
        self.counting = view
            .map(|view| Task::spawn(move |cancel| Probabilities::of(&view, &mut Budget::new(cancel))))
            .unwrap_or_default();
    }
}
