//! How the screen is shared out between the board, a mode's tools and the panel.

use super::geometry::{HEADER, PITCH};
use super::layout::{Block, GAP, Style};
use super::scroll::Scroll;
use super::{Geometry, Pointing};
use crate::engine::rules::Size;
use crate::ui::raster::{Extent, Font, GLYPH, Point, Rect};

/// The VGA screen, which the original had.
pub(crate) const SCREEN: Extent = Extent::new(640, 480);
/// The black around the frame on such a screen, both sides together.
const MARGINS: Extent = Extent::new(40, 130);
const ORIGINAL_CORNER: Point = Point::new(190, 60);
/// Above the frame, for the banner.
const BANNER: i32 = 32;
/// Around the frame, for its border.
const BORDER: i32 = 4;

/// Under a finger, a board is shown whole if its cells then have the first of these pitches, and at no more than the
/// second. Any other board has the third, and is panned.
const FINGER_PITCHES: (i32, i32, i32) = (22, 56, 32);

/// The screen that shows all of a board.
pub(crate) fn screen_for(size: Size) -> Extent {
    let (width, height) = (size.width() as i32 * PITCH, size.height() as i32 * PITCH + HEADER);
    SCREEN.max(Extent::new(width + MARGINS.width, height + MARGINS.height))
}

/// A screen that is smaller still shows only a part of this one.
pub(crate) fn least_screen(screen: Extent) -> Extent {
    screen.max(if screen.width > screen.height { Extent::new(480, 270) } else { Extent::new(312, 440) })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// The original's screen, or a larger one: the board is in the middle, with black around it.
    Classic,
    /// The tools, the board and the panel, one under the other.
    Upright,
    /// The board, with the tools and the panel at its side.
    Sideways,
}

impl Shape {
    pub(super) fn of(screen: Extent, pointing: Pointing) -> Self {
        match screen {
            _ if screen.max(SCREEN) == screen && pointing == Pointing::Mouse => Self::Classic,
            _ if screen.width > screen.height => Self::Sideways,
            _ => Self::Upright,
        }
    }
}

/// What a plan is made from.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    pub(super) screen: Extent,
    pub(super) style: Style,
    pub(super) board: Size,
    pub(super) scroll: Scroll,
    /// The cells are to be as large as fit.
    pub(super) fills: bool,
    /// A screenshot's cells are easier to check if they are larger than the original's.
    pub(super) has_screenshot: bool,
    /// The height of the tools, if they lie across the screen.
    pub(super) tools: i32,
    /// The height of the panel, with its lines as close as they go.
    pub(super) panel: i32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub(super) shape: Shape,
    pub(super) geometry: Geometry,
    /// The least height of the status line.
    pub(super) status: i32,
    /// Sideways, it holds the tools too.
    pub(super) panel: Rect,
}

impl Plan {
    pub(super) fn new(needs: Needs) -> Self {
        let Needs { screen, style, .. } = needs;
        let shape = Shape::of(screen, style.pointing);
        let status = if shape == Shape::Classic { style.bar } else { style.bar.max(2 * style.line + 2) };
        let room = Rect::new(0, style.bar, screen.width, screen.height - style.bar - status);
        let (geometry, panel) = match shape {
            Shape::Classic => classic(needs, room),
            Shape::Upright => upright(needs, room),
            Shape::Sideways => sideways(needs, room),
        };
        Self { shape, geometry, status, panel }
    }

    /// The width of the tools and the panel on a screen that is not classic.
    pub(super) fn across(screen: Extent) -> i32 {
        (screen.width - 2 * Block::BAR).min(62 * GLYPH)
    }

    /// What is kept for the panel there, so that the board stays where it is whatever is said.
    pub(super) fn kept_for_panel(style: Style) -> i32 {
        GAP + 6 * style.line.max(14) + style.button + GAP
    }
}

fn classic(needs: Needs, room: Rect) -> (Geometry, Rect) {
    let Needs { screen, style, board, scroll, .. } = needs;
    // All but the border and a panel of words.
    let filled = Rect::new(BORDER, room.y + 2, room.width - 2 * BORDER, room.height - 57);
    let pitch = if needs.fills { largest_pitch(filled, needs) / PITCH * PITCH } else { PITCH };
    let geometry = if pitch > PITCH {
        Geometry::within(filled, board, pitch, scroll.offset, style)
    } else {
        let black = Rect::new(0, 0, screen.width - MARGINS.width, screen.height - MARGINS.height);
        let halves = if needs.has_screenshot { (2 * largest_pitch(black, needs) / PITCH).clamp(2, 4) } else { 2 };
        let (black, pitch) = (black.moved(MARGINS.width / 2, MARGINS.height / 2), halves * PITCH / 2);
        let geometry = Geometry::within(black, board, pitch, scroll.offset, style);
        let corner = if (board.width(), board.height(), pitch) == (10, 10, PITCH) {
            ORIGINAL_CORNER.by((screen.width - SCREEN.width) / 2, (screen.height - SCREEN.height) / 2)
        } else {
            // Two lines of the tall font and a button need more room under the frame.
            geometry.frame.corner().by(0, if style.font == Font::Tall { -10 } else { 0 })
        };
        geometry.at(corner)
    };
    let (top, middle) = (geometry.frame.bottom() + 2, geometry.smiley().x);
    // Where there is room for more lines, they are shorter.
    let longest = if room.bottom() - top >= ROOMY { 62 } else { 100 };
    let width = (2 * middle.min(screen.width - middle) / GLYPH - 2).min(longest) * GLYPH;
    (geometry, Rect::new(middle - width / 2, top, width, room.bottom() - top))
}

/// A panel with less height than this closes up.
pub(super) const ROOMY: i32 = 90;

fn upright(needs: Needs, room: Rect) -> (Geometry, Rect) {
    let Needs { style, panel, .. } = needs;
    let above = BANNER.max(needs.tools + GAP);
    let (brief, kept) = (2 * style.line + style.button + GAP, Plan::kept_for_panel(style));
    let below = match style.pointing {
        Pointing::Mouse => kept.min(room.height / 3),
        // Large cells come first, and make room only while there is much to say.
        Pointing::Finger if panel <= brief => brief,
        Pointing::Finger => kept.max(panel + 2).min((room.height - above) / 2),
    };
    let geometry = in_small_room(Rect { y: room.y + above, height: room.height - above - below, ..room }, needs);
    let (top, width) = (geometry.frame.bottom() + 2, Plan::across(needs.screen));
    (geometry, Rect::new((room.width - width) / 2, top, width, room.bottom() - top))
}

fn sideways(needs: Needs, room: Rect) -> (Geometry, Rect) {
    let width = (room.width * 2 / 5).clamp(28 * GLYPH, 44 * GLYPH);
    let left = room.width - width - Block::BAR;
    (in_small_room(Rect { width: left, ..room }, needs), Rect { x: left, width, ..room }.grown(-2))
}

fn in_small_room(room: Rect, needs: Needs) -> Geometry {
    let room = room.grown(-BORDER);
    // The bar at the right lies outside the room that the cells get.
    let room = Rect { x: room.x + needs.style.scroll_bar / 2, width: room.width - needs.style.scroll_bar, ..room };
    let (largest, (least, most, panned)) = (largest_pitch(room, needs), FINGER_PITCHES);
    let pitch = match needs.style.pointing {
        Pointing::Mouse if needs.fills => (largest / PITCH).max(1) * PITCH,
        Pointing::Mouse => PITCH,
        Pointing::Finger => needs.scroll.pitch.unwrap_or(if largest >= least { largest.min(most) } else { panned }),
    };
    Geometry::within(room, needs.board, pitch, needs.scroll.offset, needs.style)
}

/// At which the whole board fits.
fn largest_pitch(room: Rect, Needs { board, style, .. }: Needs) -> i32 {
    (room.width / board.width() as i32).min((room.height - style.header) / board.height() as i32)
}
