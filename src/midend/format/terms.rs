//! A game's terms as words, for what a format has no field of its own: `fair no-guess hard resumed`.

use crate::engine::rules::{NoGuess, Origin, Undone};

pub(super) fn write(origin: Origin) -> String {
    let words = [
        (origin.guess_rule.into_str(), true),
        ("no-guess", origin.no_guess.is_on()),
        (origin.no_guess.into_str(), origin.no_guess.grade().is_some()),
        ("assisted", origin.is_aided),
        ("resumed", origin.is_resumed),
        ("undone-move", origin.undone == Undone::Numbers),
        ("undone-loss", origin.undone == Undone::Loss),
    ];
    words.into_iter().filter_map(|(word, holds)| holds.then_some(word)).collect::<Vec<_>>().join(" ")
}

/// Refines what the format's own fields say. Those cannot tell a resumed game from an assisted one.
pub(super) fn read(text: &str, origin: Origin) -> Origin {
    let has = |wanted: &str| text.split_whitespace().any(|word| word.eq_ignore_ascii_case(wanted));
    let undone = [("undone-loss", Undone::Loss), ("undone-move", Undone::Numbers)];
    let grade = text.split_whitespace().find_map(|word| word.parse().ok());
    Origin {
        guess_rule: text.split_whitespace().find_map(|word| word.parse().ok()).unwrap_or(origin.guess_rule),
        no_guess: if has("no-guess") { grade.map_or(NoGuess::AnyLogic, NoGuess::Only) } else { NoGuess::Off },
        is_aided: has("assisted") || (origin.is_aided && !has("resumed")),
        is_resumed: has("resumed"),
        undone: undone.into_iter().find(|(word, _)| has(word)).map_or(Undone::Nothing, |(_, undone)| undone),
        ..origin
    }
}

/// Whether another program may take the game's time at its word.
pub(super) fn is_fair(origin: Origin) -> bool {
    !origin.is_aided && !origin.is_resumed && origin.undone == Undone::Nothing
}
