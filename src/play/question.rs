//! The one question to the store that somebody waits for.

use super::{Headway, Query, StoreRequest, Ticket};
use crate::message::Message;

#[derive(Debug, Default)]
pub(super) struct Question {
    ticket: Ticket,
    is_awaited: bool,
    headway: Option<Headway>,
}

impl Question {
    pub(super) fn ask(&mut self, query: Query) -> StoreRequest {
        *self = Self { ticket: self.ticket.next(), is_awaited: true, headway: None };
        StoreRequest::Ask(self.ticket, query)
    }

    /// Gives what the store must be told, if it is still at work.
    pub(super) fn withdraw(&mut self) -> Option<StoreRequest> {
        std::mem::take(&mut self.is_awaited).then_some(StoreRequest::Withdraw)
    }

    /// Says whether an answer is the one that was waited for. If so, the wait is over.
    pub(super) fn accept(&mut self, ticket: Ticket) -> bool {
        ticket == self.ticket && std::mem::take(&mut self.is_awaited)
    }

    pub(super) fn note(&mut self, ticket: Ticket, headway: Headway) {
        if ticket == self.ticket {
            self.headway = Some(headway);
        }
    }

    /// What to say until the answer comes.
    pub(super) fn waiting(&self) -> Option<Message> {
        self.is_awaited.then_some(match self.headway {
            Some(Headway { done, all }) => Message::ReviewingGames { done, all },
            None => Message::Looking,
        })
    }

    #[cfg(test)]
    pub(super) fn ticket(&self) -> Ticket {
        self.ticket
    }
}
