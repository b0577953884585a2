//! What the store has been told of a game, and so what it must be told next.

use std::sync::Arc;

use super::TimedGame;
use crate::engine::rules::{Action, Millis, Minefield};
use crate::midend::career::Standing;
use crate::midend::play::Change;

#[derive(Debug)]
struct StoredState {
    field: Option<Arc<Minefield>>,
    events: usize,
    time: Millis,
    standing: Standing,
}

impl StoredState {
    fn all_of(timed: &TimedGame) -> Self {
        Self {
            field: timed.game().field().cloned(),
            events: timed.events().len(),
            time: timed.time(),
            standing: timed.standing(),
        }
    }
}

/// A game with no opened cell is not stored, so at first the store has been told nothing.
#[derive(Debug, Default)]
pub(super) struct SaveCursor(Option<StoredState>);

impl SaveCursor {
    /// The cursor of a game that came from the store, which therefore knows all of it.
    pub(super) fn up_to_date(timed: &TimedGame) -> Self {
        Self(Some(StoredState::all_of(timed)))
    }

    pub(super) fn is_stored(&self) -> bool {
        self.0.is_some()
    }

    /// A click goes to the store at once. The clock and the pointer's path go once a second.
    pub(super) fn is_due(&self, timed: &TimedGame) -> bool {
        self.0.as_ref().is_none_or(|stored| {
            let has_click =
                timed.events()[stored.events..].iter().any(|event| !matches!(event.action, Action::Point(_)));
            has_click || stored.standing != timed.standing() || stored.time / 1000 != timed.time() / 1000
        })
    }

    /// Whatever the store has not heard yet.
    pub(super) fn catch_up(&mut self, timed: &TimedGame) -> Option<Change> {
        let now = StoredState::all_of(timed);
        let change = match &self.0 {
            None => Change::Begin(timed.saved()?.into()),
            Some(stored) if (stored.events, stored.time, stored.standing) == (now.events, now.time, now.standing) => {
                return None;
            }
            Some(stored) => Change::Moves {
                key: timed.key(),
                moved: now
                    .field
                    .clone()
                    .filter(|field| !stored.field.as_ref().is_some_and(|stored| Arc::ptr_eq(stored, field)))
                    .map(|field| (field, timed.recipe().no_guess)),
                events: timed.events()[stored.events..].to_vec(),
                time: now.time,
                standing: now.standing,
            },
        };
        self.0 = Some(now);
        Some(change)
    }
}
