//! What the store has been told of a game, and so what it must be told next.

use std::sync::Arc;

use super::TimedGame;
use crate::engine::rules::{Action, Millis, Minefield};
use crate::midend::career::Standing;
use crate::midend::play::Change;

#[derive(Debug)]
struct Told {
    field: Option<Arc<Minefield>>,
    events: usize,
    time: Millis,
    standing: Standing,
}

impl Told {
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
pub(super) struct SaveCursor(Option<Told>);

impl SaveCursor {
    /// For a game that came from the store.
    pub(super) fn up_to_date(timed: &TimedGame) -> Self {
        Self(Some(Told::all_of(timed)))
    }

    pub(super) fn is_stored(&self) -> bool {
        self.0.is_some()
    }

    /// A click goes to the store at once. The clock and the pointer's path go once a second.
    pub(super) fn is_due(&self, timed: &TimedGame) -> bool {
        self.0.as_ref().is_none_or(|told| {
            let has_click = timed.events()[told.events..].iter().any(|event| !matches!(event.action, Action::Point(_)));
            has_click || told.standing != timed.standing() || told.time / 1000 != timed.time() / 1000
        })
    }

    /// Whatever the store has not heard yet.
    pub(super) fn catch_up(&mut self, timed: &TimedGame) -> Option<Change> {
        let now = Told::all_of(timed);
        let change = match &self.0 {
            None => Change::Begin(timed.saved()?),
            Some(told) if (told.events, told.time, told.standing) == (now.events, now.time, now.standing) => {
                return None;
            }
            Some(told) => Change::Progress {
                key: timed.key(),
                moved: now
                    .field
                    .clone()
                    .filter(|field| !told.field.as_ref().is_some_and(|told| Arc::ptr_eq(told, field)))
                    .map(|field| (field, timed.recipe().no_guess)),
                events: timed.events()[told.events..].to_vec(),
                time: now.time,
                standing: now.standing,
            },
        };
        self.0 = Some(now);
        Some(change)
    }
}
