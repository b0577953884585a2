//! The `hint` of `saolei solve --hint`.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::output::Xy;
use crate::engine::rules::{Cell, Tile, View};
use crate::engine::solver::{Argument, Budget, Probabilities, SolveError, Step, prove, worth_a_hint};
use crate::midend::message::Message;
use crate::midend::text::Language;

#[derive(Serialize)]
pub(super) struct Hint {
    pub(super) cell: Xy,
    clues: Vec<Xy>,
    uses_mine_count: bool,
    wrong_flag: bool,
    pub(super) steps: Vec<String>,
    proof: Vec<ProofStep>,
}

#[derive(Serialize)]
struct ProofStep {
    #[serde(flatten)]
    rule: Rule,
    mines: Vec<Xy>,
    safe: Vec<Xy>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    broken: bool,
}

#[derive(Serialize)]
#[serde(tag = "rule", rename_all = "lowercase")]
enum Rule {
    Number { clues: Vec<Xy> },
    Pair { clues: Vec<Xy> },
    Count { clues: Vec<Xy> },
    Suppose { cell: Xy, mine: bool, steps: Vec<ProofStep> },
    Search { clues: Vec<Xy> },
}

/// As the player counts them. A cell past an edge has no name, and is left out.
fn named(view: &View, cells: &[Cell]) -> Vec<Xy> {
    cells.iter().filter_map(|&cell| view.shown(cell)).map(Xy).collect()
}

impl Hint {
    /// `None` if no cell is safe.
    pub(super) fn of(view: &View, risks: &Probabilities, language: Language) -> Result<Option<Self>, SolveError> {
        let budget = &mut Budget::default();
        let Some(proof) = prove(view, &worth_a_hint(view, risks.safe_cells().collect()), false, budget)? else {
            return Ok(None);
        };
        let wrong_flag = view.tiles[proof.cell] == Tile::Flagged;
        let cell = view.shown(proof.cell).unwrap_or(proof.cell);
        let mut sentences = Message::proof(&proof, view);
        sentences.extend(wrong_flag.then_some(Message::ReportWrongFlag { cell }));
        Ok(Some(Self {
            cell: Xy(cell),
            clues: named(view, &proof.fewest_clues(view, &mut Budget::default())?),
            uses_mine_count: proof.uses_total(),
            wrong_flag,
            steps: sentences.iter().map(|sentence| language.say(sentence)).collect(),
            proof: ProofStep::all_of(&proof.steps, view, HiddenSupport::new()),
        }))
    }
}

/// For each cell past an edge that a step has settled, the numbers that it took.
type HiddenSupport = BTreeMap<Cell, BTreeSet<Cell>>;

impl ProofStep {
    /// The JSON cannot name a cell past an edge. So a step that relies on one takes in the numbers that settled it, and
    /// a step that settles nothing else is left out.
    fn all_of(steps: &[Step], view: &View, mut hidden: HiddenSupport) -> Vec<Self> {
        let mut listed = Vec::new();
        for step in steps {
            let around = step.clues.iter().flat_map(|&clue| view.size().neighbours(clue));
            let borrowed: BTreeSet<_> = around
                .filter_map(|cell| hidden.get(&cell))
                .flatten()
                .filter(|clue| !step.clues.contains(clue))
                .copied()
                .collect();
            let clues: Vec<_> = step.clues.iter().copied().chain(borrowed).collect();
            if step.is_broken() || step.settled.iter().any(|&cell| view.shown(cell).is_some()) {
                listed.push(Self::of(step, &clues, view, &hidden));
            }
            for &cell in step.settled.iter().filter(|&&cell| view.shown(cell).is_none()) {
                hidden.insert(cell, clues.iter().copied().collect());
            }
        }
        listed
    }

    fn of(step: &Step, clues: &[Cell], view: &View, hidden: &HiddenSupport) -> Self {
        let has_borrowed = clues.len() > step.clues.len();
        let (clues, settled) = (named(view, clues), named(view, &step.settled));
        let rule = match &step.argument {
            // Only a cell that is shown is ever supposed.
            Argument::Suppose(inner) => {
                Rule::Suppose { cell: settled[0], mine: !step.mine, steps: Self::all_of(inner, view, hidden.clone()) }
            }
            _ if has_borrowed && clues.len() == 2 => Rule::Pair { clues },
            _ if has_borrowed => Rule::Search { clues },
            Argument::Single | Argument::TooMany | Argument::TooFew => Rule::Number { clues },
            Argument::Pair { .. } | Argument::PairClash { .. } => Rule::Pair { clues },
            Argument::Count(_) | Argument::Miscount(_) => Rule::Count { clues },
            Argument::Search { .. } => Rule::Search { clues },
        };
        let (mines, safe) = if step.mine { (settled, Vec::new()) } else { (Vec::new(), settled) };
        Self { rule, mines, safe, broken: step.is_broken() }
    }
}
