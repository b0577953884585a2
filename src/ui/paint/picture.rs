//! A scene at its real size, and the parts of it that need painting.

use super::{damage, screen};
use crate::midend::job::Pixels;
use crate::ui::app::Scene;
use crate::ui::raster::{Canvas, Extent, Rect};

/// It holds no pixels: any part of it can be painted when that is wanted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Picture<'a> {
    pub(crate) scene: &'a Scene,
    /// In real pixels. A window that is no multiple of the scale has a sliver beyond the scene.
    pub(crate) extent: Extent,
    pub(crate) scale: i32,
}

impl Picture<'_> {
    /// The real pixels that may differ from those of an older scene.
    pub(crate) fn changes_since(self, old: Option<&Scene>) -> Vec<Rect> {
        let Some(areas) = old.and_then(|old| damage::between(old, self.scene)) else {
            return vec![self.extent.rect()];
        };
        let real = areas.into_iter().map(|area| area.times(self.scale).overlap(self.extent.rect()));
        real.filter(|real| !real.is_empty()).collect()
    }

    /// A new canvas that holds these real pixels alone.
    pub(crate) fn part(self, real: Rect) -> Canvas {
        let mut canvas = Canvas::over(real, self.scale);
        self.paint_on(&mut canvas, &[real]);
        canvas
    }

    pub(crate) fn whole(self) -> Canvas {
        self.part(self.extent.rect())
    }

    pub(crate) fn paint_on(self, canvas: &mut Canvas, real: &[Rect]) {
        for &area in real {
            canvas.clip(area);
            screen::paint(canvas, self.scene);
        }
    }
}

/// A new canvas with the scene on it.
pub(crate) fn paint(scene: &Scene, scale: u8) -> Canvas {
    let scale = i32::from(scale);
    Picture { scene, extent: scene.screen.times(scale), scale }.whole()
}

/// Turns a canvas that shows `old` into one that shows `scene`, and gives the real pixels that it touched.
pub(crate) fn repaint(canvas: &mut Canvas, old: Option<&Scene>, scene: &Scene) -> Vec<Rect> {
    let picture = Picture { scene, extent: canvas.extent(), scale: canvas.scale() };
    let changed = picture.changes_since(old);
    picture.paint_on(canvas, &changed);
    changed
}

/// A canvas in the form that a PNG and a browser take.
pub(crate) fn pixels_of(canvas: &Canvas) -> Pixels {
    let rgba: Vec<_> = canvas.pixels().iter().map(|colour| (colour << 8 | 0xff).to_be_bytes()).collect();
    Pixels { width: canvas.extent().width as usize, bytes: rgba.into_flattened() }
}
