//! Which part of a large board is in view.

use super::Geometry;
use super::geometry::Axis;
use crate::raster::Point;
use crate::rules::Cell;

const CELLS_PER_NOTCH: isize = 3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Scroll {
    /// The cell at the top left, as far as the board allows.
    pub(super) first: Cell,
    /// The cell last brought into view, which the player may then scroll away from.
    followed: Option<Cell>,
}

impl Scroll {
    pub(super) const START: Self = Self { first: Cell::new(0, 0), followed: None };

    pub(super) fn follow(&mut self, focus: Option<Cell>, geometry: Geometry) {
        if let Some(cell) = focus.filter(|_| focus != self.followed) {
            self.first = geometry.first_showing(cell);
        }
        self.followed = focus;
    }

    /// The wheel goes sideways over the lower bar, and where that is the only way to go.
    pub(super) fn wheel(&mut self, across: isize, down: isize, pointer: Option<Point>, geometry: Geometry) {
        let is_on_bar = geometry.scroll_bar(Axis::Across).zip(pointer).is_some_and(|(bar, at)| bar.contains(at));
        let is_sideways = is_on_bar || geometry.scroll_bar(Axis::Down).is_none();
        let (across, down) = if is_sideways { (across + down, 0) } else { (across, down) };
        let moved = |first: usize, notches: isize| first.saturating_add_signed(notches * CELLS_PER_NOTCH);
        self.first = Cell::new(moved(geometry.first.x, across), moved(geometry.first.y, down));
    }

    pub(super) fn slide(&mut self, axis: Axis, share: f64, geometry: Geometry) {
        let (_, shown, all) = geometry.span(axis);
        let first = (share * (all - shown) as f64).round() as usize;
        self.first = match axis {
            Axis::Across => Cell::new(first, geometry.first.y),
            Axis::Down => Cell::new(geometry.first.x, first),
        };
    }
}
