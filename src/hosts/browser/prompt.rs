//! The DOS prompt that is on show while the game is not.

use crate::midend::text::wrap_by;
use crate::ui::raster::{Canvas, Colour, Extent, Font, GLYPH, Point, Rect, text_width};

const LIGHT_GREY: Colour = 0xAAAAAA;
const GREEN: Colour = 0x00AA00;
const LINE: i32 = 20;

/// A click anywhere counts as one on the `button`.
pub(super) fn paint(text: &str, button: Option<&str>, extent: Extent, scale: i32) -> Canvas {
    let columns = (extent.width / scale / GLYPH - 2).clamp(2, 78) as usize;
    let mut lines = vec![r"C:\>SAOLEI".to_owned(), String::new()];
    lines.extend(wrap_by(text, columns, |line| (text_width(line) / GLYPH) as usize));
    lines.extend([String::new(), r"C:\>_".to_owned()]);
    let mut canvas = Canvas::new(extent, scale);
    for (row, line) in (0..).zip(&lines) {
        canvas.text_in(Font::Tall, Point::new(GLYPH, GLYPH + row * LINE), line, 1, LIGHT_GREY);
    }
    if let Some(label) = button {
        let rect = Rect::new(GLYPH, GLYPH + (lines.len() as i32 + 1) * LINE, text_width(label) + 4 * GLYPH, 44);
        canvas.fill(rect, GREEN);
        canvas.text_in(Font::Tall, rect.corner().by(2 * GLYPH, 14), label, 1, 0);
    }
    canvas
}
