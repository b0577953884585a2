//! Why the mid-end would not do what a menu offers.

use super::{Intent, Midend};
use crate::message::Message;
use crate::rules::Status;

impl Midend {
    /// `None` if it would work now.
    pub(crate) fn why_not(&self, intent: Intent) -> Option<Message> {
        if self.allows(intent) {
            return None;
        }
        let (showing, is_visiting) = (self.showing(), self.allows(Intent::BackToGame));
        let is_replay = self.tools().is_some_and(|tools| tools.timeline.is_some());
        Some(match intent {
            Intent::Analyse | Intent::AnalyseThis if showing.is_analysis() => Message::GreyIsAnalysing,
            Intent::Hint | Intent::ToggleRisks if showing.is_analysis() => Message::GreyAllIsShown,
            Intent::SameBoard | Intent::AnalyseThis if showing.status() == Status::Ready => Message::GreyNotBegun,
            _ if is_visiting && !(is_replay && intent == Intent::Hint) => Message::GreyNotOwnGame,
            _ if showing.is_paused => Message::GreyPaused,
            _ if self.is_covered() => Message::GreyCovered,
            _ if showing.status() == Status::Ready => Message::GreyNotBegun,
            Intent::Undo => Message::GreyNothingToUndo,
            _ => Message::GreyGameOver,
        })
    }
}
