//! Hints and the risk overlay for the position on the board.

use super::explanation::{Explanation, Talk};
use super::job::Job;
use crate::message::Message;
use crate::rules::View;
use crate::solver::{Budget, Cancel, Probabilities, SolveError, advise};

#[derive(Debug, Default)]
pub(super) struct Coach {
    explanation: Option<Explanation>,
    thinking: Job<Explanation>,
    shows_risks: bool,
    /// Kept until the next ones are ready, so that the overlay does not flicker.
    risks: Option<Result<Probabilities, SolveError>>,
    counting: Job<Result<Probabilities, SolveError>>,
}

impl Coach {
    pub(super) fn with_risks(risks: Probabilities) -> Self {
        Self { shows_risks: true, risks: Some(Ok(risks)), ..Self::default() }
    }

    pub(super) fn poll(&mut self) {
        if let Some(explanation) = self.thinking.poll() {
            self.explanation = Some(explanation);
        }
        if let Some(risks) = self.counting.poll() {
            self.risks = Some(risks);
        }
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.thinking.is_running()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.thinking.is_running() || self.counting.is_running()
    }

    /// Gives the next step of the hint, or begins one.
    pub(super) fn hint(&mut self, view: &View) {
        match &mut self.explanation {
            Some(explanation) if explanation.talk().more.is_some() => explanation.advance(),
            _ if self.thinking.is_running() => {}
            _ => {
                let view = view.clone();
                self.explanation = None;
                self.think(move |cancel| match advise(&view, &mut Budget::new(cancel)) {
                    Ok(advice) => Explanation::hint(&advice, &view),
                    Err(error) => Explanation::note(Message::NoHint { unsolved: Message::unsolved(error).into() }),
                });
            }
        }
    }

    /// Works out an explanation on another thread, and shows it when it is ready.
    pub(super) fn think(&mut self, work: impl FnOnce(&Cancel) -> Explanation + Send + 'static) {
        self.thinking = Job::spawn(work);
    }

    pub(super) fn explain(&mut self, explanation: Option<Explanation>) {
        self.explanation = explanation;
        self.thinking = Job::default();
    }

    pub(super) fn talk(&self) -> Option<&Talk> {
        self.explanation.as_ref().map(Explanation::talk)
    }

    pub(super) fn shows_risks(&self) -> bool {
        self.shows_risks
    }

    pub(super) fn risks(&self) -> Option<&Result<Probabilities, SolveError>> {
        self.risks.as_ref()
    }

    pub(super) fn toggle_risks(&mut self, view: &View) {
        self.shows_risks ^= true;
        self.risks = None;
        self.position_changed(view);
    }

    /// Follows the board after cells have opened or closed.
    pub(super) fn position_changed(&mut self, view: &View) {
        self.explain(None);
        self.counting = Job::default();
        if self.shows_risks {
            let view = view.clone();
            self.counting = Job::spawn(move |cancel| Probabilities::of(&view, &mut Budget::new(cancel)));
        }
    }
}
