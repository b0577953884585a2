//! What each key asks for.

use super::keys::Key;
use crate::play::{Cue, Intent, Panel};
use crate::rules::{Cell, Click};

pub(super) fn of(key: Key, cursor: Cell, panel: &Panel) -> Option<Intent> {
    offered(key, panel).or(match key {
        Key::Letter('1') => Some(Intent::Click(Click::Left(Some(cursor)))),
        Key::Letter('2') => Some(Intent::Click(Click::Right(Some(cursor)))),
        Key::Letter('3') => Some(Intent::Click(Click::Chord(cursor))),
        Key::Letter('?') => Some(Intent::Hint),
        Key::Letter('r') => Some(Intent::ToggleRisks),
        Key::Letter('u') => Some(Intent::Undo),
        Key::Letter('n') => Some(Intent::NewGame),
        _ => None,
    })
}

/// The offer that a key takes up.
pub(super) fn offered(key: Key, panel: &Panel) -> Option<Intent> {
    panel.offers.iter().map(|&(_, intent)| intent).find(|&intent| letter_for(intent).map(Key::Letter) == Some(key))
}

/// The key that takes up an offer. The console leaves out those that have none.
pub(super) fn letter_for(offer: Intent) -> Option<char> {
    match offer {
        Intent::Hint | Intent::Replay(Cue::Loss) => Some('?'),
        Intent::CancelLaying => Some('n'),
        _ => None,
    }
}
