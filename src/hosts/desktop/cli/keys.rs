//! JSON keys that several commands share.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::engine::solver::{Reach, Spent, TimeSpent};
use crate::midend::career::BoardKind;

/// A game's or many games' time as JSON keys.
#[derive(Serialize)]
pub(super) struct TimeKeys {
    steps: Option<BTreeMap<&'static str, Spent>>,
    jumps: Option<Spent>,
    basic_steps: Option<BasicSteps>,
    flagging: Option<Spent>,
}

#[derive(Serialize)]
struct BasicSteps {
    beside: Spent,
    near: Spent,
    jump: Spent,
}

impl TimeKeys {
    pub(super) fn of(spent: Option<&TimeSpent>) -> Self {
        Self {
            steps: spent.map(|spent| spent.by_kind().map(|(kind, spent)| (kind.into_str(), spent)).collect()),
            jumps: spent.map(|spent| spent.jumps),
            basic_steps: spent.map(|spent| BasicSteps {
                beside: spent.on_basic(Reach::Beside),
                near: spent.on_basic(Reach::Near),
                jump: spent.on_basic(Reach::Jump),
            }),
            flagging: spent.map(|spent| spent.flags),
        }
    }
}

/// The JSON keys that name a kind of board.
#[derive(Serialize)]
pub(super) struct KindKeys {
    width: usize,
    height: usize,
    mines: Option<usize>,
    one_in: Option<u32>,
    no_guess: bool,
    guess_rule: &'static str,
    source: &'static str,
    logic: Option<&'static str>,
}

impl From<BoardKind> for KindKeys {
    fn from(BoardKind { dimensions, no_guess, guess_rule, source }: BoardKind) -> Self {
        let (size, count) = (dimensions.size, dimensions.count);
        Self {
            width: size.width(),
            height: size.height(),
            mines: count.exactly(),
            one_in: count.one_in(),
            no_guess: no_guess.is_on(),
            guess_rule: guess_rule.into_str(),
            source: source.into_str(),
            logic: no_guess.grade().map(Into::into),
        }
    }
}
