//! Text as people save it.

use std::borrow::Cow;

use super::FormatError;
use crate::engine::rules::{Cell, Size};
use crate::midend::message::Message;

/// UTF-8, or what a byte-order mark says. Other bytes become U+FFFD.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FormatError> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    if lines(&text).next().is_some_and(|(_, first)| first.contains('\0')) { Err(not_text()) } else { Ok(text) }
}

pub(super) fn not_text() -> FormatError {
    FormatError::byte(0, Message::FaultNotText)
}

/// White space, and the invisible marks that editors leave: a byte-order mark, and DOS's end of file.
pub(super) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// The lines that hold something, trimmed, with their numbers from 1.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines.map(|line| line.trim_matches(is_blank))).filter(|(_, line)| !line.is_empty())
}

/// A row's letters without the spaces between them.
pub(super) fn cells(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|&letter| !is_blank(letter))
}

/// The start of some text from a file, fit to stand in a message.
pub(super) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(24).collect::<String>())
}

/// A line for each row of a board, with a letter for each cell.
pub(super) fn rows(size: Size, letter: impl Fn(Cell) -> char) -> String {
    let row = |y| (0..size.width()).map(move |x| Cell::new(x, y)).map(&letter).chain(['\n']);
    (0..size.height()).flat_map(row).collect()
}
