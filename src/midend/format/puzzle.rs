//! A puzzle as one word. This is a released format, which docs/files.md sets out.

use super::FormatError;
use super::challenge::{CHECK, check_of};
use crate::engine::puzzle::{CellSet, Puzzle, Solution};
use crate::midend::message::Message;

const PREFIX: &str = "puzzle1-";

/// Whether a word is meant as a puzzle, sound or not.
pub(crate) fn is_word(word: &str) -> bool {
    word.get(..PREFIX.len()).is_some_and(|prefix| prefix.eq_ignore_ascii_case(PREFIX))
}

/// Reads a word from anywhere, and checks that logic can solve its puzzle.
pub(crate) fn read(word: &str) -> Result<Puzzle, FormatError> {
    let puzzle = decode(word).ok_or(Message::FaultPuzzle)?;
    Solution::of(puzzle).map(|_| puzzle).ok_or(Message::FaultPuzzleUnsolved.into())
}

pub(crate) fn decode(word: &str) -> Option<Puzzle> {
    let digits = word.get(PREFIX.len()..)?.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
    let bytes = hex::decode(digits).ok()?;
    let (rows, _) = bytes.split_last_chunk::<CHECK>().filter(|(rows, check)| check_of(rows) == **check)?;
    let (mines, given) = rows.split_at(rows.len() / 2);
    let cells = |rows: &[u8]| CellSet(rows.iter().rev().fold(0, |cells, &row| cells << 8 | u64::from(row)));
    Puzzle::new(mines.len(), cells(mines), cells(given)).filter(|_| mines.len() == given.len())
}

pub(crate) fn write(puzzle: Puzzle) -> String {
    let rows = |cells: CellSet| cells.0.to_le_bytes().into_iter().take(puzzle.side());
    let mut bytes: Vec<_> = rows(puzzle.mines()).chain(rows(puzzle.given())).collect();
    bytes.extend(check_of(&bytes));
    format!("{PREFIX}{}", hex::encode(bytes))
}
