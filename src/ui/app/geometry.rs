//! Where the board stands on the screen, and which of its cells are in view.

use std::ops::Range;

use super::Pointing;
use super::layout::Style;
use crate::engine::rules::{Cell, Size, Spot};
use crate::ui::raster::{Point, Rect};

/// From one cell to the next, and the height of the header, as the original drew them.
pub(crate) const PITCH: i32 = 20;
pub(crate) const HEADER: i32 = 30;
/// Room for the total, the smiley and the clock.
const NARROWEST: i32 = 180;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    Across,
    Down,
}

/// Along one axis, in pixels of the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub(super) offset: i32,
    pub(super) shown: i32,
    pub(super) all: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    /// The frame around the header and the cells, without its border.
    pub(crate) frame: Rect,
    /// The squares that take clicks.
    pub(crate) grid: Rect,
    pub(crate) pitch: i32,
    /// The pixel of the board that is at the top left of the grid.
    pub(super) offset: Point,
    board: Size,
    bar: i32,
}

impl Geometry {
    /// In the middle of a room, and scrolled as near to `offset` as the board allows.
    pub(super) fn within(room: Rect, board: Size, pitch: i32, offset: Point, style: Style) -> Self {
        // A mouse scrolls by whole cells, and a finger by pixels.
        let whole = |pixels: i32| if style.pointing == Pointing::Mouse { pixels / pitch * pitch } else { pixels };
        let (all_across, all_down) = (board.width() as i32 * pitch, board.height() as i32 * pitch);
        let grid_width = all_across.min(whole(room.width).max(pitch));
        let across = if grid_width < all_across { style.scroll_bar } else { 0 };
        let grid_height = all_down.min(whole(room.height - style.header - across).max(pitch));
        let down = if grid_height < all_down { style.scroll_bar } else { 0 };
        let width = (NARROWEST * style.header / HEADER).max(grid_width + down);
        let height = style.header + grid_height + across;
        let corner = room.corner().by((room.width - width).div_euclid(2), (room.height - height).div_euclid(2));
        Self {
            // The original's rectangles include both ends.
            frame: Rect::new(corner.x, corner.y, width + 1, height + 1),
            grid: Rect::new(
                corner.x + (width - down - grid_width) / 2,
                corner.y + style.header,
                grid_width,
                grid_height,
            ),
            pitch,
            offset: Point::new(
                whole(offset.x).clamp(0, all_across - grid_width),
                whole(offset.y).clamp(0, all_down - grid_height),
            ),
            board,
            bar: style.scroll_bar,
        }
    }

    /// This geometry, moved so that the frame's top left corner is at a point.
    pub(super) fn at(self, corner: Point) -> Self {
        let (across, down) = (corner.x - self.frame.x, corner.y - self.frame.y);
        Self { frame: self.frame.moved(across, down), grid: self.grid.moved(across, down), ..self }
    }

    pub(crate) fn header(self) -> Rect {
        Rect { height: self.grid.y - self.frame.y, ..self.frame }
    }

    pub(crate) fn smiley(self) -> Point {
        self.header().centre()
    }

    pub(crate) fn columns(self) -> Range<usize> {
        self.in_view(Axis::Across)
    }

    pub(crate) fn rows(self) -> Range<usize> {
        self.in_view(Axis::Down)
    }

    /// The cells in view, row by row.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        self.rows().flat_map(move |y| self.columns().map(move |x| Cell::new(x, y)))
    }

    /// The square of a cell on the screen. It may reach past the grid.
    pub(crate) fn square(self, cell: Cell) -> Rect {
        let corner = self.origin().by(cell.x as i32 * self.pitch, cell.y as i32 * self.pitch);
        Rect::new(corner.x, corner.y, self.pitch, self.pitch)
    }

    pub(super) fn spot_at(self, point: Point) -> Option<Spot> {
        let origin = self.origin();
        Spot::under((point.x - origin.x).into(), (point.y - origin.y).into(), self.pitch.into(), self.board)
            .filter(|_| self.grid.contains(point))
    }

    /// Where a spot of the board is on the screen, if it is in view.
    pub(super) fn point_of(self, spot: Spot) -> Option<Point> {
        let along = |sixteenths: u16| i32::from(sixteenths) * self.pitch / Spot::PER_CELL as i32;
        Some(self.origin().by(along(spot.x), along(spot.y))).filter(|&point| self.grid.contains(point))
    }

    pub(super) fn span(self, axis: Axis) -> Span {
        let (offset, shown, cells) = match axis {
            Axis::Across => (self.offset.x, self.grid.width, self.board.width()),
            Axis::Down => (self.offset.y, self.grid.height, self.board.height()),
        };
        Span { offset, shown, all: cells as i32 * self.pitch }
    }

    /// The track of a scroll bar, if the board needs that one.
    pub(super) fn scroll_bar(self, axis: Axis) -> Option<Rect> {
        let Span { shown, all, .. } = self.span(axis);
        (shown < all).then(|| match axis {
            Axis::Across => Rect { y: self.grid.bottom(), height: self.bar, ..self.grid },
            Axis::Down => Rect { x: self.frame.right() - 1 - self.bar, width: self.bar, ..self.grid },
        })
    }

    /// The offset that has `cell` well in view: the present one if it does.
    pub(super) fn offset_showing(self, cell: Cell) -> Point {
        let along = |axis, index: usize| {
            let (Span { offset, shown, .. }, start) = (self.span(axis), index as i32 * self.pitch);
            let is_well_in = (offset + 2 * self.pitch..offset + shown - 2 * self.pitch).contains(&start);
            if is_well_in { offset } else { start + self.pitch / 2 - shown / 2 }
        };
        Point::new(along(Axis::Across, cell.x), along(Axis::Down, cell.y))
    }

    fn in_view(self, axis: Axis) -> Range<usize> {
        let Span { offset, shown, .. } = self.span(axis);
        (offset / self.pitch) as usize..((offset + shown - 1) / self.pitch + 1) as usize
    }

    /// Where cell (0, 0) would be.
    pub(super) fn origin(self) -> Point {
        self.grid.corner().by(-self.offset.x, -self.offset.y)
    }
}
