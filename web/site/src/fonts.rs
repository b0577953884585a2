//! Tables of glyphs, as `src/ui/raster/glyph_table.rs` reads them.

use std::collections::BTreeSet;

use unifont_bitmap::Unifont;

fn record(letter: char, width: u16, rows: [u16; 16]) -> impl Iterator<Item = u8> {
    [letter as u16, width].into_iter().chain(rows).flat_map(u16::to_be_bytes)
}

pub fn tall(letters: BTreeSet<char>) -> Vec<u8> {
    let (mut unifont, mut table) = (Unifont::open(), Vec::new());
    for letter in letters.into_iter().filter(|letter| letter.len_utf16() == 1) {
        let bitmap = unifont.load_bitmap(letter.into());
        let bytes_in_row = if bitmap.is_wide() { 2 } else { 1 };
        let mut rows = [0; 16];
        for (row, bytes) in rows.iter_mut().zip(bitmap.get_bytes().chunks(bytes_in_row)) {
            *row = u16::from_be_bytes([bytes[0], bytes.get(1).copied().unwrap_or(0)]);
        }
        table.extend(record(letter, bytes_in_row as u16 * 8, rows));
    }
    table
}

/// The game has this font in it. The tests need it to read the screen.
pub fn small() -> Vec<u8> {
    let glyph = |letter: char| {
        let bits = font8x8::legacy::BASIC_LEGACY[letter as usize];
        record(letter, 8, std::array::from_fn(|row| bits.get(row).map_or(0, |&bits| u16::from(bits).reverse_bits())))
    };
    (' '..='~').flat_map(glyph).collect()
}
