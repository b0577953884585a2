//! Where the board stands on the screen, and which of its cells are in view.

use crate::raster::{Extent, Font, Point, Rect};
use crate::rules::{Cell, Size, Spot};

/// The VGA screen, and the smallest there is.
pub(crate) const SCREEN: Extent = Extent::new(640, 480);
/// The height of the menu bar and of the status line.
pub(super) const BAR: i32 = 16;

pub(crate) const PITCH: i32 = 20;
const HEADER: i32 = 30;
const SCROLL_BAR: i32 = 12;
/// Room for the total, the smiley and the clock.
const NARROWEST: i32 = 180;
/// The black around the frame, both sides together.
const MARGINS: Extent = Extent::new(40, 130);
const ORIGINAL_CORNER: Point = Point::new(190, 60);

/// The screen that shows all of a board.
pub(crate) fn screen_for(size: Size) -> Extent {
    let (width, height) = (size.width() as i32 * PITCH, size.height() as i32 * PITCH + HEADER);
    SCREEN.max(Extent::new(width + MARGINS.width, height + MARGINS.height))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    Across,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    /// Without its border.
    pub(crate) frame: Rect,
    /// The squares that take clicks.
    pub(crate) grid: Rect,
    /// The cell at the top left of the grid.
    pub(super) first: Cell,
    /// How many times their usual size the cells are.
    pub(crate) zoom: i32,
    board: Size,
    shown: Size,
}

impl Geometry {
    /// Scrolled as near to `first` as the board allows.
    pub(crate) fn new(screen: Extent, board: Size, first: Cell, font: Font) -> Self {
        let columns = board.width().min(((screen.width - MARGINS.width) / PITCH) as usize);
        let across = if columns < board.width() { SCROLL_BAR } else { 0 };
        let rows = board.height().min(((screen.height - MARGINS.height - HEADER - across) / PITCH) as usize);
        let down = if rows < board.height() { SCROLL_BAR } else { 0 };
        let (grid_width, grid_height) = (columns as i32 * PITCH, rows as i32 * PITCH);
        let (width, height) = (NARROWEST.max(grid_width + down), HEADER + grid_height + across);
        let corner = if (board.width(), board.height()) == (10, 10) {
            ORIGINAL_CORNER.by((screen.width - SCREEN.width) / 2, (screen.height - SCREEN.height) / 2)
        } else {
            // Two lines of the tall font and a button need a little more room under the frame.
            Point::new((screen.width - width) / 2, (screen.height - height) / 2 - font.pick(0, 6))
        };
        Self {
            // The original's rectangles include both ends.
            frame: Rect::new(corner.x, corner.y, width + 1, height + 1),
            grid: Rect::new(corner.x + (width - down - grid_width) / 2, corner.y + HEADER, grid_width, grid_height),
            first: Cell::new(first.x.min(board.width() - columns), first.y.min(board.height() - rows)),
            zoom: 1,
            board,
            shown: Size::clamped(columns, rows),
        }
    }

    /// The whole board with its cells as many times as large as fit, if that is twice or more.
    pub(super) fn filling(screen: Extent, board: Size) -> Option<Self> {
        // All but the bars, the border and a panel of words.
        let room = Rect::new(4, BAR + 2, screen.width - 8, screen.height - 2 * BAR - 57);
        let (columns, rows) = (board.width() as i32, board.height() as i32);
        let zoom = (room.width / (columns * PITCH)).min((room.height - HEADER) / (rows * PITCH));
        let cells = Extent::new(columns * PITCH, rows * PITCH).times(zoom);
        let (width, height) = (NARROWEST.max(cells.width), HEADER + cells.height);
        let corner = room.centre().by(-width / 2, -height / 2);
        (zoom > 1).then_some(Self {
            frame: Rect::new(corner.x, corner.y, width + 1, height + 1),
            grid: cells.rect().moved(corner.x + (width - cells.width) / 2, corner.y + HEADER),
            first: Cell::new(0, 0),
            zoom,
            board,
            shown: board,
        })
    }

    pub(crate) fn header(self) -> Rect {
        Rect { height: HEADER, ..self.frame }
    }

    pub(crate) fn smiley(self) -> Point {
        self.header().centre()
    }

    /// The cells in view, row by row.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        self.shown.cells().map(move |cell| Cell::new(self.first.x + cell.x, self.first.y + cell.y))
    }

    pub(crate) fn columns(self) -> usize {
        self.shown.width()
    }

    /// The strip of each row of cells in view.
    pub(crate) fn rows(self) -> impl Iterator<Item = Rect> {
        let pitch = PITCH * self.zoom;
        (0..self.shown.height() as i32).map(move |row| Rect {
            y: self.grid.y + row * pitch,
            height: pitch,
            ..self.grid
        })
    }

    pub(crate) fn squares_in(self, row: Rect) -> impl Iterator<Item = Rect> {
        (0..self.columns() as i32).map(move |column| Rect { x: row.x + column * row.height, width: row.height, ..row })
    }

    /// The square of each cell in view, row by row.
    pub(crate) fn squares(self) -> impl Iterator<Item = Rect> {
        self.rows().flat_map(move |row| self.squares_in(row))
    }

    pub(super) fn spot_at(self, point: Point) -> Option<Spot> {
        let origin = self.origin();
        Spot::under((point.x - origin.x).into(), (point.y - origin.y).into(), (PITCH * self.zoom).into(), self.board)
            .filter(|_| self.grid.contains(point))
    }

    /// Where a spot of the board is on the screen, if it is in view.
    pub(super) fn point_of(self, spot: Spot) -> Option<Point> {
        let along = |sixteenths: u16| i32::from(sixteenths) * PITCH * self.zoom / Spot::PER_CELL as i32;
        Some(self.origin().by(along(spot.x), along(spot.y))).filter(|&point| self.grid.contains(point))
    }

    /// The first cell in view, how many are in view, and how many there are.
    pub(super) fn span(self, axis: Axis) -> (usize, usize, usize) {
        match axis {
            Axis::Across => (self.first.x, self.shown.width(), self.board.width()),
            Axis::Down => (self.first.y, self.shown.height(), self.board.height()),
        }
    }

    /// The track of a scroll bar, if the board needs that one.
    pub(super) fn scroll_bar(self, axis: Axis) -> Option<Rect> {
        let (_, shown, all) = self.span(axis);
        let track = match axis {
            Axis::Across => Rect { y: self.grid.bottom(), height: SCROLL_BAR, ..self.grid },
            Axis::Down => Rect { x: self.frame.right() - 1 - SCROLL_BAR, width: SCROLL_BAR, ..self.grid },
        };
        (shown < all).then(|| track.grown(-1))
    }

    /// The first cell that has `cell` well in view: the present one if it does.
    pub(super) fn first_showing(self, cell: Cell) -> Cell {
        let along = |axis, at: usize| {
            let (first, shown, _) = self.span(axis);
            if (first + 2..(first + shown).saturating_sub(2)).contains(&at) {
                first
            } else {
                at.saturating_sub(shown / 2)
            }
        };
        Cell::new(along(Axis::Across, cell.x), along(Axis::Down, cell.y))
    }

    /// Where cell (0, 0) would be.
    fn origin(self) -> Point {
        self.grid.corner().by(-(self.first.x as i32) * PITCH, -(self.first.y as i32) * PITCH)
    }
}
