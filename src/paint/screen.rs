//! The whole screen: the ground, the board, and the widgets over it.

use super::palette::{BLACK, Palette};
use super::{damage, frame};
use crate::app::{Ink, Look, Scene, Widget};
use crate::raster::{Canvas, Extent, Rect};

/// A new canvas with the scene on it, at scale 1.
pub(crate) fn paint(scene: &Scene, scale: u8) -> Canvas {
    let scale = i32::from(scale);
    let mut canvas = Canvas::new(Extent::new(scene.screen.width * scale, scene.screen.height * scale), scale);
    repaint(&mut canvas, None, scene);
    canvas
}

/// Turns a canvas that shows `old` into one that shows `scene`, and gives the real pixels that it touched.
pub(crate) fn repaint(canvas: &mut Canvas, old: Option<&Scene>, scene: &Scene) -> Vec<Rect> {
    // A window that is no multiple of the scale has a sliver beyond the screen.
    let areas = old.and_then(|old| damage::between(old, scene)).unwrap_or_else(|| vec![scene.screen.rect().grown(1)]);
    let palette = Palette::of(scene.theme);
    for &area in &areas {
        canvas.clip(area);
        canvas.fill(area, palette.ink(Ink::Screen));
        frame::paint(canvas, &scene.board, palette);
        for widget in &scene.widgets {
            if canvas.shows(widget.rect) {
                paint_widget(canvas, widget, palette);
            }
        }
    }
    areas.into_iter().map(|area| canvas.real(area)).filter(|real| !real.is_empty()).collect()
}

fn paint_widget(canvas: &mut Canvas, Widget { rect, look, .. }: &Widget, palette: Palette) {
    match look {
        Look::Clear => {}
        Look::Fill(ink) => canvas.fill(*rect, palette.ink(*ink)),
        Look::Text(text, font, ink) => canvas.text_in(*font, rect.corner(), text, 1, palette.ink(*ink)),
        Look::Banner(text, font, ink) => canvas.text_in(*font, rect.corner(), text, 2, palette.ink(*ink)),
        Look::Line(from, to, ink) => canvas.line(*from, *to, palette.ink(*ink)),
        Look::Sheet => {
            let paper = Rect { width: rect.width - Look::SHADOW, height: rect.height - Look::SHADOW, ..*rect };
            canvas.fill(paper.moved(Look::SHADOW, Look::SHADOW), BLACK);
            canvas.fill(paper, palette.ink(Ink::Paper));
            canvas.outline(paper.grown(-4), palette.ink(Ink::Print));
        }
    }
}
