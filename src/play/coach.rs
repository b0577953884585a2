//! Hints and the risk overlay for the position on the board.

use super::job::Job;
use super::{Explanation, Talk};
use crate::rules::View;
use crate::solver::{Budget, Probabilities, SolveError, advise};

#[derive(Debug, Default)]
pub(crate) struct Coach {
    explanation: Option<Explanation>,
    thinking: Job<Explanation>,
    shows_risks: bool,
    /// Kept until the next ones are ready, so that the overlay does not flicker.
    risks: Option<Result<Probabilities, SolveError>>,
    counting: Job<Result<Probabilities, SolveError>>,
}

impl Coach {
    pub(super) fn poll(&mut self) {
        if let Some(explanation) = self.thinking.poll() {
            self.explanation = Some(explanation);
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
        match &mut self.explanation {
            Some(explanation) if explanation.talk().is_some_and(|talk| talk.more.is_some()) => explanation.advance(),
            _ if self.thinking.is_running() => {}
            _ => {
                let view = view.clone();
                self.explanation = None;
                self.thinking = Job::spawn(move |cancel| match advise(&view, &mut Budget::new(cancel)) {
                    Ok(advice) => Explanation::hint(&advice, &view),
                    Err(error) => Explanation::note(format!("No hint: {error}.")),
                });
            }
        }
    }

    pub(crate) fn teach(&mut self, explanation: Option<Explanation>) {
        (self.explanation, self.thinking) = (explanation, Job::default());
    }

    pub(crate) fn talk(&self) -> Option<&Talk> {
        self.explanation.as_ref()?.talk()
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
            .map(|view| Job::spawn(move |cancel| Probabilities::of(&view, &mut Budget::new(cancel))))
            .unwrap_or_default();
    }
}
