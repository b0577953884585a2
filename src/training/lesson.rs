//! The course in `assets/lessons.json`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::exercise::position;
use super::{Exercise, Goal};
use crate::rules::{Cell, Minefield, Size, Tile};

#[derive(Debug, Deserialize)]
pub(crate) struct Lesson {
    /// Its title's entry under `Lesson` in the catalogues.
    pub(crate) name: String,
    pub(crate) scenes: Vec<LessonBoard>,
}

/// One tiny board.
#[derive(Debug, Deserialize)]
pub(crate) struct LessonBoard {
    /// Its words' entry under `Lesson` in the catalogues.
    pub(crate) say: String,
    /// The numbers that the words speak of, for the tests to hold against the board.
    #[cfg(test)]
    pub(super) shows: String,
    pub(super) by: Reasoning,
    /// `o` is open, `O` open and picked out, `.` safe, `*` a mine and `F` a flagged one. The task is to
    /// open each `S` and to flag each `M`.
    rows: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Reasoning {
    Numbers,
    Total,
    Odds,
}

pub(crate) fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> =
        LazyLock::new(|| serde_json::from_str(include_str!("../../assets/lessons.json")).expect("a test reads it"));
    &LESSONS
}

impl LessonBoard {
    pub(crate) fn exercise(&self) -> Option<Exercise> {
        let field = Minefield::from_fn(self.size(), |cell| b"*FM".contains(&self.letter(cell)));
        let game = position(field, |cell| match self.letter(cell) {
            b'o' | b'O' => Tile::Open(0),
            b'F' => Tile::Flagged,
            _ => Tile::Covered,
        });
        Exercise::new(game, if self.by == Reasoning::Odds { Goal::LowestRisk } else { Goal::Settle(self.cells(b"SM")) })
    }

    pub(crate) fn clues(&self) -> Vec<Cell> {
        self.cells(b"O")
    }

    pub(super) fn cells(&self, letters: &[u8]) -> Vec<Cell> {
        self.size().cells().filter(|&cell| letters.contains(&self.letter(cell))).collect()
    }

    fn size(&self) -> Size {
        Size::clamped(self.rows[0].len(), self.rows.len())
    }

    fn letter(&self, cell: Cell) -> u8 {
        self.rows[cell.y].as_bytes()[cell.x]
    }
}
