//! Which part of a large board is in view.

use super::Geometry;
use super::geometry::{Axis, Span};
use crate::engine::rules::Cell;
use crate::ui::raster::Point;

const CELLS_PER_NOTCH: i32 = 3;

/// From the smallest cells that can be read, to the largest that are of use.
const PITCHES: (f64, f64) = (12.0, 80.0);

/// What fingers have taken hold of.
#[derive(Clone, Copy, Debug)]
pub(super) enum Grip {
    /// A menu, a dialog or a panel, so far down from its top.
    Block(i32),
    /// The board, so many pixels from its corner while the cells had this pitch.
    Board { at: Point, pitch: i32 },
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scroll {
    /// The pixel of the board at the top left, as far as the board allows.
    pub(super) offset: Point,
    /// What the player has pinched the cells to.
    pub(super) pitch: Option<i32>,
    /// The cell last brought into view, which the player may then scroll away from.
    followed: Option<Cell>,
}

impl Scroll {
    pub(super) fn follow(&mut self, focus: Option<Cell>, geometry: Geometry) {
        if let Some(cell) = focus.filter(|_| focus != self.followed) {
            self.offset = geometry.offset_showing(cell);
        }
        self.followed = focus;
    }

    /// The wheel goes sideways over the lower bar, and where that is the only way to go.
    pub(super) fn wheel(&mut self, across: i32, down: i32, pointer: Option<Point>, geometry: Geometry) {
        let is_on_bar = geometry.scroll_bar(Axis::Across).zip(pointer).is_some_and(|(bar, at)| bar.contains(at));
        let is_sideways = is_on_bar || geometry.scroll_bar(Axis::Down).is_none();
        let (across, down) = if is_sideways { (across + down, 0) } else { (across, down) };
        let notch = CELLS_PER_NOTCH * geometry.pitch;
        self.offset = geometry.offset.by(across * notch, down * notch);
    }

    pub(super) fn zoom(&mut self, from: i32, zoom: f64) {
        if zoom != 1.0 {
            self.pitch = Some((f64::from(from) * zoom).clamp(PITCHES.0, PITCHES.1).round() as i32);
        }
    }

    /// Brings the pixel of the board that was `at` one `pitch` under a point of the screen.
    pub(super) fn pull(&mut self, (at, pitch): (Point, i32), to: Point, geometry: Geometry) {
        let now = |length: i32| length * geometry.pitch / pitch;
        self.offset = Point::new(now(at.x) - (to.x - geometry.grid.x), now(at.y) - (to.y - geometry.grid.y));
    }

    pub(super) fn slide(&mut self, axis: Axis, share: f64, geometry: Geometry) {
        let Span { shown, all, .. } = geometry.span(axis);
        let cells = (share * f64::from(all - shown) / f64::from(geometry.pitch)).round() as i32;
        let offset = if share < 1.0 { cells * geometry.pitch } else { all };
        self.offset = match axis {
            Axis::Across => Point::new(offset, geometry.offset.y),
            Axis::Down => Point::new(geometry.offset.x, offset),
        };
    }
}
