//! A screenshot that the player has handed over, and what was read of it.

use super::palette::{BLACK, Palette, WHITE};
use super::square;
use crate::engine::rules::{Face, Tile};
use crate::engine::screenshot::{Screenshot, Span};
use crate::midend::play::Square;
use crate::ui::app::PITCH;
use crate::ui::raster::{Canvas, Colour, Rect};

const FAINT: Colour = 0x909090;

pub(super) fn paint(canvas: &mut Canvas, area: Rect, picture: &Screenshot, [across, down]: [Span; 2]) {
    canvas.picture(area, |whole, part| {
        // All of it is scaled, so that a part is the same whatever else is painted with it.
        let pixels = picture.scaled([across, down], whole.width as usize, whole.height as usize);
        let rows = pixels.chunks(whole.width as usize).skip(part.y as usize).take(part.height as usize);
        let shown = rows.flat_map(|row| &row[part.x as usize..part.right() as usize]);
        shown.map(|&[red, green, blue]| u32::from_be_bytes([0, red, green, blue])).collect()
    });
}

/// Puts the square, made small, in a corner of the picture's cell, unless it is merely covered.
pub(super) fn label(canvas: &mut Canvas, bounds: Rect, square: Square, palette: Palette) {
    if let Some(colour) = square.highlight.map(square::surround) {
        for ring in [0, -1] {
            canvas.outline(bounds.grown(ring), colour);
        }
        canvas.outline(bounds.grown(-2), BLACK);
    }
    let risk = square.risk.filter(|&risk| risk == 0 || risk == 100);
    if square.face == Face::Tile(Tile::Covered) && risk.is_none() {
        return;
    }
    let side = match bounds.width {
        ..=30 => PITCH / 2,
        31..40 => PITCH * 3 / 4,
        _ => PITCH,
    };
    let corner = Rect::new(bounds.right() - side, bounds.bottom() - side, side, side);
    canvas.magnified(corner.corner(), (side, PITCH), |canvas| {
        let whole = Rect::new(0, 0, PITCH, PITCH);
        if square.face == Face::Tile(Tile::Open(0)) {
            // There are many, so they are quiet.
            canvas.fill(whole.grown(-2), WHITE);
            return canvas.text(whole.corner().by(2, 2), "0", 2, FAINT);
        }
        canvas.fill(whole, BLACK);
        square::paint(canvas, whole, Square { risk, highlight: None, ..square }, palette.on_light(WHITE));
    });
}
