//! A hint, given away a little at a time.

use std::collections::BTreeMap;

use super::{Intent, Panel};
use crate::message::{Chance, Message, Voice};
use crate::rules::{Cell, Tile, View};
use crate::solver::{Advice, Proof};

/// Why a cell is picked out on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Highlight {
    /// In the part of the board to look at.
    Area,
    /// A number that another step of the proof uses.
    Support,
    /// A number that this step uses.
    Clue,
    Marked,
    Safe,
    Mine,
    /// The guess to make.
    Best,
    /// One of some numbers that cannot all be right.
    Clash,
}

/// What the coach says and shows at one moment.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Talk {
    pub(super) message: Message,
    /// The label for asking on, if there is more.
    pub(super) more: Option<Message>,
    pub(super) highlights: BTreeMap<Cell, Highlight>,
    /// The cell to bring into view.
    pub(super) focus: Option<Cell>,
}

impl Talk {
    pub(super) fn new(message: Message) -> Self {
        Self { message, more: None, highlights: BTreeMap::new(), focus: None }
    }

    /// Its words, and the offer to go on.
    pub(super) fn panel(&self) -> Panel {
        let offers = self.more.iter().map(|more| (more.clone(), Intent::Hint)).collect();
        Panel { offers, ..Panel::plain(self.message.clone()) }
    }

    /// Picks out some cells too, over any earlier highlight. The first of them is the one to look at.
    pub(super) fn with(mut self, cells: &[Cell], highlight: Highlight) -> Self {
        self.highlights.extend(cells.iter().map(|&cell| (cell, highlight)));
        self.focus = cells.first().copied().or(self.focus);
        self
    }
}

/// One talk or more, in order.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Explanation {
    talks: Vec<Talk>,
    shown: usize,
}

impl From<Talk> for Explanation {
    fn from(talk: Talk) -> Self {
        Self { talks: vec![talk], shown: 0 }
    }
}

impl Explanation {
    pub(super) fn note(message: Message) -> Self {
        Talk::new(message).into()
    }

    /// Whether a safe cell exists; then where to look; then why.
    pub(super) fn hint(advice: &Advice, view: &View) -> Self {
        let Advice::Safe(proof) = advice else {
            return Self::telling(advice, view);
        };
        let exists =
            if view.tiles[proof.cell] == Tile::Flagged { Message::WrongFlagExists } else { Message::SafeExists };
        // A count of mines may use numbers from all over the board.
        let clues = proof.clues.iter().copied().filter(|clue| !proof.uses_total || clue.distance(proof.cell) <= 2);
        let near = [proof.cell].into_iter().chain(clues);
        let area: Vec<_> = near.flat_map(|cell| [cell].into_iter().chain(view.size().neighbours(cell))).collect();
        let look = if proof.uses_total { Message::LookAndCount } else { Message::LookHere };
        Self::proving(proof, view)
            .after(Talk::new(look).with(&area, Highlight::Area), Message::Why)
            .after(Talk::new(exists), Message::Where)
    }

    /// All of the advice, with no holding back.
    pub(super) fn telling(advice: &Advice, view: &View) -> Self {
        let (best, safest, lowest) = match *advice {
            Advice::Safe(ref proof) => return Self::proving(proof, view),
            Advice::Finished => return Self::note(Message::OnlyMines),
            Advice::Guess { best, safest, lowest_risk } => (best, safest, Chance(lowest_risk)),
        };
        let reason = Message::reason(best.reason).into();
        let looks_as_safe = (best.risk * 1000.0).round() == (lowest.0 * 1000.0).round();
        let talk = if looks_as_safe {
            Talk::new(Message::BestGuess { lowest, reason })
        } else {
            Talk::new(Message::BestGuessNotSafest { lowest, risk: Chance(best.risk), reason })
                .with(&[safest], Highlight::Marked)
        };
        talk.with(&[best.cell], Highlight::Best).into()
    }

    pub(super) fn proving(proof: &Proof, view: &View) -> Self {
        let steps = &proof.steps;
        let mut talks = Vec::new();
        for (index, step) in (1..).zip(steps) {
            let is_last = index == steps.len();
            let wrong_flag = is_last && !step.mine && view.tiles[proof.cell] == Tile::Flagged;
            let sentence = Message::step(step, view, Voice::Pointing).into();
            let message = Message::ProofStep {
                index,
                steps: steps.len(),
                pattern: step.pattern.as_ref().map(|pattern| pattern.name.clone()).unwrap_or_default(),
                named: step.pattern.is_some(),
                reduced: step.pattern.as_ref().is_some_and(|pattern| pattern.is_reduced),
                sentence,
                wrong_flag,
            };
            let talk = Talk::new(message)
                .with(&proof.clues, Highlight::Support)
                .with(&step.clues, Highlight::Clue)
                .with(&step.marked, Highlight::Marked)
                .with(&step.settled, if step.mine { Highlight::Mine } else { Highlight::Safe });
            talks.push(Talk { more: (!is_last).then_some(Message::Next), ..talk });
        }
        Self { talks, shown: 0 }
    }

    /// Puts a talk before the first, with a label for asking on.
    pub(super) fn after(mut self, talk: Talk, more: Message) -> Self {
        self.talks.insert(0, Talk { more: Some(more), ..talk });
        self
    }

    pub(super) fn talk(&self) -> &Talk {
        &self.talks[self.shown]
    }

    pub(super) fn advance(&mut self) {
        self.shown = (self.shown + 1).min(self.talks.len() - 1);
    }
}
