//! Text as people save it.

use std::borrow::Cow;

use crate::rules::{Cell, Size};

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark. Other bytes become U+FFFD.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units).into()
    };
    // The mark itself stays, and counts as a blank.
    match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes),
    }
}

/// White space, and the invisible marks that editors leave: a byte-order mark, and DOS's end of file.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// The lines that hold something, trimmed, with their numbers from 1.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let line_end = if text.trim_end().contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.split(line_end).map(|line| line.trim_matches(is_blank))).filter(|(_, line)| !line.is_empty())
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
