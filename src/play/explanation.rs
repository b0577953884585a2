//! A hint, given away a little at a time.

use std::collections::BTreeMap;

use crate::rules::{Cell, Tile, View};
use crate::solver::{Advice, Proof, Step, Voice, percent};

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
}

/// What the coach says and shows now.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Talk {
    pub(crate) text: String,
    /// The label for asking on, if there is more.
    pub(crate) more: Option<&'static str>,
    pub(crate) highlights: BTreeMap<Cell, Highlight>,
    /// The cell to bring into view.
    pub(crate) focus: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Explanation {
    /// Last first.
    talks: Vec<Talk>,
}

impl Explanation {
    pub(crate) fn note(text: impl Into<String>) -> Self {
        Self { talks: vec![Talk { text: text.into(), ..Talk::default() }] }
    }

    pub(super) fn ringing(cell: Cell, text: String) -> Self {
        Self {
            talks: vec![Talk {
                text,
                more: None,
                highlights: BTreeMap::from([(cell, Highlight::Best)]),
                focus: Some(cell),
            }],
        }
    }

    /// Whether a safe cell exists; then where to look; then why.
    pub(super) fn hint(advice: &Advice, view: &View) -> Self {
        let Advice::Safe(proof) = advice else {
            return Self::telling(advice, view);
        };
        let is_wrong_flag = view.tiles[proof.cell] == Tile::Flagged;
        let exists = if is_wrong_flag {
            "One of your flags is provably wrong: the cell under it is safe."
        } else {
            "There is a cell that is provably safe."
        };
        let near = proof.clues.iter().filter(|clue| clue.distance(proof.cell) <= 2).chain([&proof.cell]);
        let area = near.flat_map(|&cell| view.size().neighbours(cell).chain([cell]));
        let place = Talk {
            text: if proof.uses_total {
                "Look here, and count the mines that are left."
            } else {
                "Look at this part of the board."
            }
            .into(),
            more: Some("Why?"),
            highlights: area.map(|cell| (cell, Highlight::Area)).collect(),
            focus: Some(proof.cell),
        };
        let mut explanation = Self::proving(proof, view);
        explanation.talks.extend([place, Talk { text: exists.into(), more: Some("Where?"), ..Talk::default() }]);
        explanation
    }

    /// All of the advice, with no holding back.
    pub(super) fn telling(advice: &Advice, view: &View) -> Self {
        let (best, safest, lowest_risk) = match *advice {
            Advice::Safe(ref proof) => return Self::proving(proof, view),
            Advice::Finished => return Self::note("Only mines are left."),
            Advice::Guess { best, safest, lowest_risk } => (best, safest, lowest_risk),
        };
        let lowest = format!("No cell is safe. The lowest risk is {}", percent(lowest_risk));
        if percent(best.risk) == percent(lowest_risk) {
            return Self::ringing(best.cell, format!("{lowest}. The best guess is the ringed cell: {}.", best.why()));
        }
        let text = format!(
            "{lowest}, on the marked cell, but the best guess is the ringed one, at {}: {}.",
            percent(best.risk),
            best.why()
        );
        let mut explanation = Self::ringing(best.cell, text);
        explanation.talks[0].highlights.insert(safest, Highlight::Marked);
        explanation
    }

    pub(super) fn proving(proof: &Proof, view: &View) -> Self {
        // The player has no need to hear of mines that they have flagged.
        let is_news = |step: &&Step| {
            step.settled.contains(&proof.cell)
                || !step.mine
                || step.settled.iter().any(|&cell| view.tiles[cell] != Tile::Flagged)
        };
        let steps: Vec<_> = proof.steps.iter().filter(is_news).collect();
        let mut talks = Vec::new();
        for (index, step) in steps.iter().enumerate().rev() {
            let is_last = index + 1 == steps.len();
            let layers = [
                (&proof.clues, Highlight::Support),
                (&step.clues, Highlight::Clue),
                (&step.marked, Highlight::Marked),
                (&step.settled, if step.mine { Highlight::Mine } else { Highlight::Safe }),
            ];
            let mut text = step.sentence(view, Voice::Pointing);
            if steps.len() > 1 {
                text = format!("({}/{}) {text}", index + 1, steps.len());
            }
            if is_last && !step.mine && view.tiles[proof.cell] == Tile::Flagged {
                text += " Its flag is wrong.";
            }
            let highlights = layers
                .into_iter()
                .flat_map(|(cells, highlight)| cells.iter().map(move |&cell| (cell, highlight)))
                .collect();
            talks.push(Talk {
                text,
                more: (!is_last).then_some("Next"),
                highlights,
                focus: step.settled.first().copied(),
            });
        }
        Self { talks }
    }

    /// Puts a word before the first talk.
    pub(super) fn after(mut self, text: String, highlights: BTreeMap<Cell, Highlight>) -> Self {
        let focus = highlights.keys().next().copied();
        self.talks.push(Talk { text, more: Some("Next"), highlights, focus });
        self
    }

    pub(super) fn talk(&self) -> Option<&Talk> {
        self.talks.last()
    }

    pub(super) fn advance(&mut self) {
        self.talks.pop();
    }
}
