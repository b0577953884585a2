//! What the store has been told of a game, and so what it must be told next.

use std::sync::Arc;

use super::session::Session;
use super::{Change, Standing};
use crate::rules::{Action, Millis, Minefield};

#[derive(Debug)]
struct Told {
    field: Option<Arc<Minefield>>,
    events: usize,
    time: Millis,
    standing: Standing,
}

impl Told {
    fn all_of(session: &Session) -> Self {
        Self {
            field: session.game().field().cloned(),
            events: session.events().len(),
            time: session.time(),
            standing: session.standing(),
        }
    }
}

/// A game with no opened cell is not stored, so at first the store has been told nothing.
#[derive(Debug, Default)]
pub(super) struct Journal(Option<Told>);

impl Journal {
    /// For a game that came from the store.
    pub(super) fn up_to_date(session: &Session) -> Self {
        Self(Some(Told::all_of(session)))
    }

    pub(super) fn is_stored(&self) -> bool {
        self.0.is_some()
    }

    /// A click goes to the store at once. The clock and the pointer's path go once a second.
    pub(super) fn is_due(&self, session: &Session) -> bool {
        self.0.as_ref().is_none_or(|told| {
            let has_click =
                session.events()[told.events..].iter().any(|event| !matches!(event.action, Action::Point(_)));
            has_click || told.standing != session.standing() || told.time / 1000 != session.time() / 1000
        })
    }

    /// Whatever the store has not heard yet.
    pub(super) fn catch_up(&mut self, session: &Session) -> Option<Change> {
        let now = Told::all_of(session);
        let change = match &self.0 {
            None => Change::Begin(session.saved()?),
            Some(told) if (told.events, told.time, told.standing) == (now.events, now.time, now.standing) => {
                return None;
            }
            Some(told) => Change::Progress {
                key: session.key(),
                moved: now
                    .field
                    .clone()
                    .filter(|field| !told.field.as_ref().is_some_and(|told| Arc::ptr_eq(told, field))).map(|field| (field, session.recipe().no_guess)),
                events: session.events()[told.events..].to_vec(),
                time: now.time,
                standing: now.standing,
            },
        };
        self.0 = Some(now);
        Some(change)
    }
}
