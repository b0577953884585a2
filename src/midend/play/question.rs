//! The one question to the store that somebody waits for.

use super::{Progress, Query, StoreRequest, Ticket};
use crate::midend::message::Message;

#[derive(Debug, Default)]
pub(super) struct Question {
    ticket: Ticket,
    is_awaited: bool,
    progress: Option<Progress>,
    /// What the store has still to hear.
    unsent: Option<StoreRequest>,
}

impl Question {
    pub(super) fn ask(&mut self, query: Query) {
        let ticket = self.ticket.next();
        *self = Self { ticket, is_awaited: true, progress: None, unsent: Some(StoreRequest::Ask(ticket, query)) };
    }

    pub(super) fn withdraw(&mut self) {
        if std::mem::take(&mut self.is_awaited) {
            self.unsent = Some(StoreRequest::Withdraw);
        }
    }

    pub(super) fn take_request(&mut self) -> Option<StoreRequest> {
        self.unsent.take()
    }

    /// Says whether an answer is the one that was waited for. If so, the wait is over.
    pub(super) fn accept(&mut self, ticket: Ticket) -> bool {
        ticket == self.ticket && std::mem::take(&mut self.is_awaited)
    }

    pub(super) fn note(&mut self, ticket: Ticket, progress: Progress) {
        if ticket == self.ticket {
            self.progress = Some(progress);
        }
    }

    /// What to say until the answer comes.
    pub(super) fn waiting(&self) -> Option<Message> {
        self.is_awaited.then_some(match self.progress {
            Some(Progress { done, all }) => Message::ReviewingGames { done, all },
            None => Message::Looking,
        })
    }

    pub(super) fn ticket(&self) -> Ticket {
        self.ticket
    }
}
