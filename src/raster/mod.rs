//! A software rasteriser: rectangles, lines, circles and two bitmap fonts. It knows no game.

mod canvas;
mod font;
mod geometry;
mod shapes;
#[cfg(test)]
mod tests;

pub(crate) use canvas::{Canvas, Colour};
pub(crate) use font::{Font, GLYPH, text_width};
pub(crate) use geometry::{Extent, Point, Rect};
