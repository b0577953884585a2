//! Text in the 8x8 font of the IBM PC.

use font8x8::legacy::BASIC_LEGACY;

use super::{Canvas, Colour, Point, Rect};

/// The side of a character.
pub(crate) const GLYPH: i32 = 8;

pub(crate) fn text_width(text: &str) -> i32 {
    text.chars().count() as i32 * GLYPH
}

impl Canvas {
    /// Writes `text` from its top left corner, `zoom` times its size. Beyond ASCII it writes `?`.
    pub(crate) fn text(&mut self, at: Point, text: &str, zoom: i32, colour: Colour) {
        for (place, letter) in (0..).zip(text.chars()) {
            let corner = at.by(place * GLYPH * zoom, 0);
            if !self.shows(Rect::new(corner.x, corner.y, GLYPH * zoom, GLYPH * zoom)) {
                continue;
            }
            let glyph = BASIC_LEGACY.get(letter as usize).unwrap_or(&BASIC_LEGACY[usize::from(b'?')]);
            for (y, row) in (0..).zip(glyph) {
                for x in (0..GLYPH).filter(|x| row >> x & 1 == 1) {
                    self.fill(Rect::new(corner.x + x * zoom, corner.y + y * zoom, zoom, zoom), colour);
                }
            }
        }
    }
}
