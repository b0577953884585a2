//! The tall glyphs on the page, which cannot wait for all of Unifont: its host hands over a table of some of them.
//!
//! The table is in order. Each record is 18 big-endian words: the character, its width, and its rows.

use std::cell::{Cell, RefCell};

use super::GLYPH;
use super::font::Glyph;

thread_local! {
    static TABLE: RefCell<Vec<[u16; 18]>> = const { RefCell::new(Vec::new()) };
    static HAS_MISSED: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn load(table: &[u8]) {
    let words: Vec<_> = table.as_chunks().0.iter().copied().map(u16::from_be_bytes).collect();
    TABLE.set(words.as_chunks().0.to_vec());
}

/// Whether a character has been wanted that the table lacks.
pub(crate) fn has_missed() -> bool {
    HAS_MISSED.get()
}

pub(super) fn glyph(letter: char) -> Glyph {
    let find = |letter: char| {
        TABLE.with_borrow(|table| {
            let [_, width, rows @ ..] =
                table[table.binary_search_by_key(&letter.into(), |record| u32::from(record[0])).ok()?];
            Some(Glyph { width: width.into(), rows })
        })
    };
    find(letter).unwrap_or_else(|| {
        HAS_MISSED.set(true);
        find(char::REPLACEMENT_CHARACTER).unwrap_or(Glyph { width: GLYPH, rows: [0; 16] })
    })
}
