//! The bordered frame, with its header and its cells.

use super::palette::Palette;
use super::{art, square};
use crate::app::{Board, Geometry, PITCH};
use crate::play::Square;
use crate::raster::{Canvas, GLYPH, Point, Rect, text_width};

pub(super) fn paint(canvas: &mut Canvas, board: &Board, palette: Palette) {
    let geometry = board.geometry;
    for ring in [2, 1] {
        canvas.bevel(geometry.frame.grown(ring), palette.border.0, palette.border.1);
    }
    canvas.fill(geometry.frame, palette.frame);
    if canvas.shows(geometry.header()) {
        header(canvas, board, palette);
    }
    for (row, squares) in geometry.rows().zip(board.squares.chunks(geometry.columns())) {
        if canvas.shows(row) {
            paint_row(canvas, geometry, row, squares, palette);
        }
    }
    if let Some(tip) = board.arrow {
        art::arrow(canvas, tip);
    }
}

fn paint_row(canvas: &mut Canvas, geometry: Geometry, row: Rect, squares: &[Square], palette: Palette) {
    for (bounds, &square) in geometry.squares_in(row).zip(squares) {
        if canvas.shows(bounds) {
            canvas.magnified(bounds.corner(), geometry.zoom, |canvas| {
                square::paint(canvas, Rect::new(0, 0, PITCH, PITCH), square, palette)
            });
        }
    }
}

fn header(canvas: &mut Canvas, board: &Board, palette: Palette) {
    let header: Rect = board.geometry.header();
    art::smiley(canvas, board.geometry.smiley(), board.mood);
    let room = header.width / 2 - 14;
    for (text, is_right) in [(board.total.to_string(), false), (format!("{:03}", board.seconds), true)] {
        // A long figure first moves towards the edge, and then shrinks.
        let zoom = if 2 * text_width(&text) + 2 <= room { 2 } else { 1 };
        let width = zoom * text_width(&text);
        let margin = (room - width).clamp(0, 20);
        let x = if is_right { header.right() - 1 - margin - width } else { header.x + margin };
        canvas.text(Point::new(x, header.y + 10 + (2 - zoom) * GLYPH / 2), &text, zoom, palette.counter);
    }
}
