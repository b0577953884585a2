//! What each key asks for.

use super::keys::Key;
use crate::engine::rules::{Cell, Click, GuessRule};
use crate::midend::play::{Cue, Intent, Midend, OfferAction, Panel, Setting};

pub(super) fn of(key: Key, cursor: Cell, midend: &Midend) -> Option<Intent> {
    offered(key, &midend.panel()).or(match key {
        Key::Char('1') => Some(Intent::Click(Click::Left(Some(cursor)))),
        Key::Char('2') => Some(Intent::Click(Click::Right(Some(cursor)))),
        Key::Char('3') => Some(Intent::Click(Click::Chord(cursor))),
        Key::Char('?') => Some(Intent::Hint),
        Key::Char('r') => Some(Intent::ToggleRisks),
        Key::Char('u') => Some(Intent::Undo),
        Key::Char('g') => Some(Intent::Set(Setting::GuessRule(match midend.next_recipe().guess_rule {
            GuessRule::Luck => GuessRule::Fair,
            GuessRule::Fair => GuessRule::Strict,
            GuessRule::Strict => GuessRule::Luck,
        }))),
        Key::Char('n') => Some(Intent::Smiley),
        _ => None,
    })
}

/// The offer that a key takes up.
pub(super) fn offered(key: Key, panel: &Panel) -> Option<Intent> {
    panel.offers.iter().find_map(|&(_, action)| match action {
        OfferAction::Intent(intent) if letter_for(action).map(Key::Char) == Some(key) => Some(intent),
        _ => None,
    })
}

/// The key that takes up an offer. The console leaves out those that have none.
pub(super) fn letter_for(action: OfferAction) -> Option<char> {
    let OfferAction::Intent(intent) = action else { return None };
    match intent {
        Intent::Hint | Intent::Replay(Cue::Loss) => Some('?'),
        Intent::HintBack => Some('b'),
        Intent::CancelLaying => Some('n'),
        _ => None,
    }
}
