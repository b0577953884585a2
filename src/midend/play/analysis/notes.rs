//! What the analysis board says of a position, and the cells that it marks.

use std::collections::BTreeMap;

use crate::engine::rules::{Cell, Edges, Tile, View};
use crate::engine::solver::{Cause, Clash, Guess, Probabilities, SolveError, Study};
use crate::midend::message::{Chance, Message};
use crate::midend::play::{Highlight, Tone};

#[derive(Debug, Default)]
pub(super) struct Notes {
    pub(super) lines: Vec<(Message, Tone)>,
    pub(super) marks: BTreeMap<Cell, Highlight>,
    pub(super) has_certain_cells: bool,
    /// A number at an edge may have mines that are not shown, which would change the answer.
    pub(super) may_be_a_piece: bool,
}

impl Notes {
    pub(super) fn of(study: &Study, view: &View) -> Self {
        let mut notes = Self::default();
        match study {
            Study::Solved { risks, guess, wants_total } => notes.note_answer(risks, *guess, *wants_total, view),
            Study::Clash(clash) => notes.note_clash(clash, view),
            &Study::Unsolved(error) => {
                let error = match error {
                    SolveError::Clash(cell) => SolveError::Clash(view.shown(cell).unwrap_or(cell)),
                    other => other,
                };
                notes.lines.push((Message::NoAnswer { unsolved: Message::unsolved(error).into() }, Tone::Accent));
            }
        }
        let is_at_an_edge = |cell| Edges::ALL.iter().any(|edge| edge.has(cell, view.size()));
        notes.may_be_a_piece = !view.has_total
            && view.beyond == Edges::NONE
            && view.tiles.iter().any(|(cell, tile)| tile.is_open() && is_at_an_edge(cell));
        notes
    }

    fn note_answer(&mut self, risks: &Probabilities, guess: Option<Guess>, wants_total: bool, view: &View) {
        let (safe, mines) = (risks.safe_cells().count(), risks.certain_mines().count());
        self.has_certain_cells = safe + mines > 0;
        let answer = match guess {
            Some(Guess { cell, risk, reason }) => {
                self.marks.insert(cell, Highlight::Best);
                Message::AnswerGuess { risk: Chance(risk), reason: Message::reason(reason).into() }
            }
            None if safe > 0 => Message::AnswerSafe { safe, mines },
            None if view.has_total && mines > 0 => Message::OnlyMines,
            None => Message::AnswerNoneSafe,
        };
        self.lines.push((answer, Tone::Plain));
        let flags = risks.safe_cells().filter(|&cell| view.tiles[cell] == Tile::Flagged).count();
        if flags > 0 {
            self.lines.push((Message::AnswerWrongFlags { flags }, Tone::Accent));
        }
        if wants_total {
            self.lines.push((Message::AnswerWantsTotal, Tone::Plain));
        }
    }

    fn note_clash(&mut self, clash: &Clash, view: &View) {
        let number = |index: usize| view.tiles[clash.clues[index]].number().unwrap_or(0).into();
        let (total, numbers) = (view.mines, clash.clues.len());
        let why = match clash.cause {
            Cause::TooFewCells(cells) => Message::ClashOfOne { number: number(0), cells },
            Cause::Shared(shared) => Message::ClashOfTwo { first: number(0), second: number(1), shared },
            Cause::Together => Message::ClashOfSeveral { numbers },
            Cause::Total { least, .. } if total < least => Message::ClashTooFew { total, least, numbers },
            Cause::Total { most, .. } if total > most => Message::ClashTooMany { total, most, numbers },
            Cause::Total { .. } => Message::ClashOfTotal { total },
        };
        self.lines.push((why, Tone::Accent));
        self.marks.extend(clash.clues.iter().map(|&clue| (clue, Highlight::Clash)));
    }
}
