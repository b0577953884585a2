//! The catalogue against the list of messages.

use super::{Language, figures};
use crate::message::samples::ROUNDS;
use crate::message::{Chance, Message};

#[test]
fn every_message_has_an_entry_that_takes_its_figures() {
    let language = Language::ENGLISH;
    for name in Message::NAMES {
        for round in 0..ROUNDS {
            let variables = figures::variables(language, &Message::sample(name, round));
            assert!(language.try_entry(name, &variables).is_some(), "{name} in {language:?}");
        }
    }
}

#[test]
fn the_catalogue_parses_and_has_no_entry_without_a_message() {
    let source = Language::ENGLISH.source();
    fluent_bundle::FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| errors).unwrap();
    let entries = source.lines().filter(|line| line.starts_with(|letter: char| letter.is_ascii_uppercase()));
    for name in entries.filter_map(|line| line.split(' ').next()) {
        assert!(Message::NAMES.contains(&name), "{name}");
    }
}

#[test]
fn rounding_never_makes_a_chance_look_certain() {
    let said = [0.0, 0.0004, 0.25, 1.0 / 3.0, 0.9996, 1.0].map(|chance| {
        Language::ENGLISH.say(&Message::GuessForced { risk: Chance(chance) }).replace(" risk, forced", "")
    });
    assert_eq!(said, ["0%", "under 0.1%", "25%", "33.3%", "over 99.9%", "100%"]);
}
