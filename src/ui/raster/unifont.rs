//! The tall glyphs, from the whole of GNU Unifont.

use std::cell::RefCell;

use unifont_bitmap::Unifont;

use super::GLYPH;
use super::font::Glyph;

thread_local! {
    /// Made when it is first needed, and unpacked a page at a time, so that English costs nothing.
    static UNIFONT: RefCell<Option<Box<Unifont>>> = const { RefCell::new(None) };
}

/// It passes through the stack, and inlined it would make every caller touch that much of it.
#[inline(never)]
fn open() -> Box<Unifont> {
    Unifont::open().into()
}

pub(super) fn glyph(letter: char) -> Glyph {
    UNIFONT.with_borrow_mut(|unifont| {
        let bitmap = unifont.get_or_insert_with(open).load_bitmap(letter.into());
        let bytes_in_row = if bitmap.is_wide() { 2 } else { 1 };
        let mut rows = [0; 16];
        for (row, bytes) in rows.iter_mut().zip(bitmap.get_bytes().chunks(bytes_in_row)) {
            *row = u16::from_be_bytes([bytes[0], bytes.get(1).copied().unwrap_or(0)]);
        }
        Glyph { width: bytes_in_row as i32 * GLYPH, rows }
    })
}
