//! A proof as the passages that a player reads, one at a time.

use super::{Clue, Message, StepFigures, Voice};
use crate::engine::rules::{Cell, View};
use crate::engine::solver::{Argument, BoxCount, Proof, Step};

/// Up to this many numbers that have no cell to spare are told in one sentence.
const TOLD_AT_ONCE: usize = 3;
/// The mines of more boxes than this are not added up aloud.
const ADDED_ALOUD: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Telling {
    /// The boxes of a count, before what they show.
    Boxes,
    /// What a supposition begins with, before its steps.
    Supposing,
    /// What a step comes to.
    Outcome,
}

#[derive(Clone, Debug)]
pub(crate) struct Passage {
    pub(crate) telling: Telling,
    pub(crate) step: Step,
    /// Whether the passage is within a supposition, or begins one.
    pub(crate) is_supposed: bool,
}

impl Passage {
    pub(crate) fn all_of(proof: &Proof) -> Vec<Self> {
        let (_, earlier) = proof.steps.split_last().unzip();
        let is_plain = |step: &&Step| step.argument == Argument::Single && step.mine;
        let plain: Vec<_> = earlier.unwrap_or_default().iter().take_while(is_plain).collect();
        let mut passages = Vec::new();
        if plain.len() >= TOLD_AT_ONCE {
            let all = |cells: fn(&Step) -> &[Cell]| plain.iter().flat_map(|step| cells(step)).copied().collect();
            let at_once =
                Step { clues: all(|step| &step.clues), settled: all(|step| &step.settled), ..plain[0].clone() };
            Self::tell(&[at_once], false, &mut passages);
            Self::tell(&proof.steps[plain.len()..], false, &mut passages);
        } else {
            Self::tell(&proof.steps, false, &mut passages);
        }
        passages
    }

    fn tell(steps: &[Step], is_supposed: bool, passages: &mut Vec<Self>) {
        for step in steps {
            if step.box_count().is_some_and(|box_count| !box_count.boxes.is_empty()) {
                passages.push(Self { telling: Telling::Boxes, step: step.clone(), is_supposed });
            }
            if let Argument::Suppose(inner) = &step.argument {
                let supposed = Step { mine: !step.mine, ..step.clone() };
                passages.push(Self { telling: Telling::Supposing, step: supposed, is_supposed: true });
                Self::tell(inner, true, passages);
            }
            passages.push(Self { telling: Telling::Outcome, step: step.clone(), is_supposed });
        }
    }

    pub(crate) fn message(&self, view: &View, voice: Voice) -> Message {
        let Step { argument, clues, known: [known, second_known], mine, .. } = self.step.clone();
        let step = self.figures(view, voice);
        let first = step.clues.first().map_or(0, |clue| clue.number);
        match argument {
            Argument::Single if clues.len() > 1 => Message::StepEachNeedsAll { step },
            Argument::Single if mine => Message::StepNeedsAll { step, known },
            Argument::Single if first == 0 => Message::StepTouchesNone { step },
            Argument::Single => Message::StepHasAll { step },
            Argument::Pair { shared } if mine => Message::StepAllowsAtMost { step, shared, known },
            Argument::Pair { shared } => {
                Message::StepLeavesSafe { step, shared, known, all: shared + known == first, second_known }
            }
            Argument::Suppose(_) if self.telling == Telling::Supposing => Message::StepSuppose { step },
            Argument::Suppose(_) => Message::StepOpposite { step },
            Argument::Search { uses_total } => Message::StepSearch { step, uses_total },
            Argument::TooMany => Message::StepTooMany { step },
            Argument::TooFew => Message::StepTooFew { step },
            Argument::PairClash { needs, allows } => Message::StepPairClash { step, shared: needs, known, allows },
            Argument::Count(box_count) | Argument::Miscount(box_count) => self.count(step, &box_count, view.mines),
        }
    }

    fn count(&self, step: StepFigures, box_count: &BoxCount, total: usize) -> Message {
        let (known, boxed, left) = (box_count.known, box_count.boxed(), total.saturating_sub(box_count.known));
        let has_boxes = !box_count.boxes.is_empty();
        match self.step.argument {
            _ if self.telling == Telling::Boxes => {
                let terms: Vec<_> = box_count.boxes.iter().map(|boxed| boxed.mines.to_string()).collect();
                let is_aloud = (2..=ADDED_ALOUD).contains(&terms.len());
                let sum = if is_aloud { format!("{} = {boxed}", terms.join("+")) } else { boxed.to_string() };
                Message::StepBoxes { step, sum }
            }
            Argument::Count(_) if has_boxes => Message::StepBoxesLeave { step, total, known, left, boxed },
            Argument::Count(_) if left == 0 => Message::StepTotalFound { step, total },
            Argument::Count(_) => Message::StepTotalNoPlace { step, total, known, left },
            _ if known > total => Message::StepPastTotal { step, total, known },
            _ if known + boxed > total => Message::StepBoxesPastTotal { step, total, known, left, boxed },
            _ => Message::StepNoRoom { step, total, known, left, boxed, has_boxes },
        }
    }

    fn figures(&self, view: &View, voice: Voice) -> StepFigures {
        let shown = |cells: &[Cell]| cells.iter().map(|&cell| view.shown(cell)).collect();
        let clue = |&cell| Clue {
            cell: view.shown(cell).unwrap_or(cell),
            number: view.tiles[cell].number().unwrap_or(0).into(),
        };
        StepFigures {
            voice,
            clues: self.step.clues.iter().map(clue).collect(),
            marked: shown(&self.step.marked),
            settled: shown(&self.step.settled),
            mine: self.step.mine,
            is_supposed: self.is_supposed,
        }
    }
}

impl Message {
    /// A whole proof, for a reader with no board to point at.
    pub(crate) fn proof(proof: &Proof, view: &View) -> Vec<Self> {
        Passage::all_of(proof).iter().map(|passage| passage.message(view, Voice::Coordinates)).collect()
    }
}
