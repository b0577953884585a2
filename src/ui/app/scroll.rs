//! Which part of a large board is in view. It changes only when the player moves it, or when something that is spoken
//! of has to come into view.

use super::Geometry;
use super::geometry::{Axis, Span};
use crate::engine::rules::{Cell, Size, Spot};
use crate::midend::play::BoardView;
use crate::ui::raster::Point;

const CELLS_PER_NOTCH: i32 = 3;
/// A pinch can make the cells from the smallest that can be read to the largest that are of use.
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
    /// The pixel of the board at the top left of the grid.
    pub(super) offset: Point,
    /// What the player has pinched the cells to.
    pub(super) pitch: Option<i32>,
    /// The spot that was last scrolled to the middle. It stays there when the screen is turned or resized.
    centre: Option<Spot>,
}

impl Scroll {
    /// The view of a board as the player last left it, if that is known. Call `recentre` next.
    pub(super) fn restored(view: Option<BoardView>, board: Size) -> Self {
        let Some(view) = view.filter(|view| view.board == board) else { return Self::default() };
        let pitch = view.pitch.map(|pitch| f64::from(pitch).clamp(PITCHES.0, PITCHES.1) as i32);
        Self { offset: Point::default(), pitch, centre: Some(view.centre) }
    }

    pub(super) fn view_of(self, board: Size) -> Option<BoardView> {
        Some(BoardView { board, pitch: self.pitch.map(|pitch| pitch as u8), centre: self.centre? })
    }

    /// Lays the view out anew for a geometry of another size.
    pub(super) fn recentre(&mut self, geometry: Geometry) {
        let (wanted, last) =
            (self.centre.map_or(self.offset, |centre| geometry.offset_centring(centre)), geometry.last_offset());
        self.offset = Point::new(wanted.x.clamp(0, last.x), wanted.y.clamp(0, last.y));
    }

    /// A board that is scrolled past its end may come back, but goes no further.
    fn move_to(&mut self, wanted: Point, geometry: Geometry) {
        let last = geometry.last_offset();
        self.offset = Point::new(wanted.x.clamp(0, last.x), wanted.y.clamp(0, last.y.max(geometry.offset.y)));
        let mut moved = geometry;
        moved.offset = self.offset;
        self.centre = moved.spot_at(moved.grid.centre()).or(self.centre);
    }

    /// Brings `first` into view, with as many of the `others` as fit.
    pub(super) fn show(&mut self, first: Cell, others: &[Cell], geometry: Geometry) {
        let wanted = geometry.offset_showing(first, others);
        if wanted != geometry.offset {
            self.move_to(wanted, geometry);
        }
    }

    /// The wheel goes sideways over the lower bar, and where that is the only way to go.
    pub(super) fn wheel(&mut self, across: i32, down: i32, pointer: Option<Point>, geometry: Geometry) {
        let is_on_bar = geometry.scroll_bar(Axis::Across).zip(pointer).is_some_and(|(bar, at)| bar.contains(at));
        let is_sideways = is_on_bar || geometry.last_offset().y.max(geometry.offset.y) == 0;
        let (across, down) = if is_sideways { (across + down, 0) } else { (across, down) };
        let notch = CELLS_PER_NOTCH * geometry.pitch;
        self.move_to(geometry.offset.by(across * notch, down * notch), geometry);
    }

    pub(super) fn zoom(&mut self, from: i32, zoom: f64) {
        if zoom != 1.0 {
            self.pitch = Some((f64::from(from) * zoom).clamp(PITCHES.0, PITCHES.1).round() as i32);
            // An offset at the old pitch means nothing at the new one, and `pull` sets it again.
            self.offset = Point::default();
        }
    }

    /// Brings the pixel of the board that was `at` one `pitch` under a point of the screen.
    pub(super) fn pull(&mut self, (at, pitch): (Point, i32), to: Point, geometry: Geometry) {
        let now = |length: i32| length * geometry.pitch / pitch;
        self.move_to(Point::new(now(at.x) - (to.x - geometry.grid.x), now(at.y) - (to.y - geometry.grid.y)), geometry);
    }

    pub(super) fn slide(&mut self, axis: Axis, share: f64, geometry: Geometry) {
        let Span { shown, all, .. } = geometry.span(axis);
        let cells = (share * f64::from(all - shown) / f64::from(geometry.pitch)).round() as i32;
        let offset = if share < 1.0 { cells * geometry.pitch } else { all };
        let wanted = match axis {
            Axis::Across => Point::new(offset, geometry.offset.y),
            Axis::Down => Point::new(geometry.offset.x, offset),
        };
        self.move_to(wanted, geometry);
    }
}
