//! The dialog in which the player says where a screenshot's board is.

use super::{AfterClick, Dialog};
use std::sync::Arc;

use crate::engine::rules::Size;
use crate::engine::screenshot::{MOST_CELLS, Perspective, Reading, Screenshot, Span, Spot, is_convex};
use crate::midend::message::Message;
use crate::midend::play::{Corners, Edit, Intent, Midend};
use crate::ui::app::command::Command;
use crate::ui::app::layout::{Breadth, Column, GAP, Sheet, Ui};
use crate::ui::app::{Ink, Look};
use crate::ui::raster::{Point, Rect};

/// The least side of the grid, in the screenshot's pixels.
const LEAST: f32 = 8.0;
/// How far a corner's handle reaches.
const HANDLE: i32 = 5;

/// All places are in the screenshot's pixels.
#[derive(Debug)]
pub(super) struct GridDialog {
    picture: Arc<Screenshot>,
    /// Top left, top right, bottom left and bottom right.
    corners: [Spot; 4],
    size: Size,
    /// The part that is on show, unless that is all of it.
    zoom: Option<[Span; 2]>,
    drag: Option<Drag>,
}

/// A corner moves as far as the pointer does, so that a finger need not cover it.
#[derive(Clone, Copy, Debug)]
struct Drag {
    from: Point,
    corner: usize,
    /// Where that corner was when the drag began.
    start: Spot,
    /// The screenshot's pixels to one of the screen.
    scale: f32,
}

impl Dialog for GridDialog {
    fn show(&self, ui: &mut Ui, _: &Midend) {
        let read = |dialog: &mut Self, midend: &mut Midend| {
            midend.act(Intent::Edit(Edit::Regrid(Corners(dialog.corners), dialog.size)));
            AfterClick::Close
        };
        let choices = vec![
            (Message::GridRead, ui.on_click(read)),
            (
                if self.zoom.is_some() { Message::GridZoomOut } else { Message::GridZoomIn },
                ui.on_click(|dialog: &mut Self, _| dialog.toggle_zoom()),
            ),
            (Message::Cancel, Command::CloseDialog),
        ];
        let sheet = Sheet { title: Message::GridTitle, breadth: Breadth::Wide, choices };
        // The picture gets what the rest leaves, since a drag on it cannot scroll.
        let (width, height) = ui.room_in(&sheet);
        let is_low = width > 2 * height;
        let height = if is_low { height } else { height - ui.height_of(width, |column| self.size_buttons(column)) };
        let picture = |column: &mut Column<'_>| {
            let room = column.take(height.max(4 * GAP));
            self.picture(column.ui, room.grown(-HANDLE));
        };
        ui.dialog(sheet, |column| {
            if is_low {
                return column.beside(0, picture, |column| self.size_buttons(column));
            }
            picture(column);
            self.size_buttons(column);
        });
    }

    /// Takes the corner that is nearest to a point of the picture, which is `shown` there.
    fn begin_drag(&mut self, at: Point, shown: Rect) {
        let distance = |&corner: &usize| {
            let place = self.on_screen(self.corners[corner], shown.grown(-HANDLE));
            (place.x - at.x).pow(2) + (place.y - at.y).pow(2)
        };
        let corner = (0..4).min_by_key(distance).unwrap_or(0);
        let scale = self.view()[0].length() / (shown.width - 2 * HANDLE) as f32;
        self.drag = Some(Drag { from: at, corner, start: self.corners[corner], scale });
    }

    /// A corner stops where the grid would fold over, or become too small.
    fn drag(&mut self, at: Point) {
        let Some(Drag { from, corner, start, scale }) = self.drag else { return };
        let (mut corners, moved, view) = (self.corners, [at.x - from.x, at.y - from.y], self.view());
        corners[corner] =
            [0, 1].map(|way| (start[way] + moved[way] as f32 * scale).min(view[way].to).max(view[way].from));
        let has_room = [(0, 0, 1), (0, 2, 3), (1, 0, 2), (1, 1, 3)]
            .iter()
            .all(|&(way, near, far)| corners[far][way] - corners[near][way] >= LEAST);
        if has_room && is_convex(corners) {
            self.corners = corners;
        }
    }
}

impl GridDialog {
    pub(super) fn new(reading: &Reading) -> Self {
        let (corners, size) = (reading.lattice.corners(), reading.lattice.size());
        let mut dialog = Self { picture: reading.picture.clone(), corners, size, zoom: None, drag: None };
        // Where nothing was read, the board may be anywhere in the picture.
        if reading.position.tiles.values().iter().any(|tile| tile.is_open()) {
            dialog.toggle_zoom();
        }
        dialog
    }

    fn toggle_zoom(&mut self) {
        let bounds = [0, 1].map(|way| {
            let places = self.corners.map(|corner| corner[way]);
            Span { from: places.into_iter().fold(f32::MAX, f32::min), to: places.into_iter().fold(f32::MIN, f32::max) }
        });
        let around = |way: usize| {
            let (grid, margin) = (bounds[way], 0.15 * bounds[0].length().max(bounds[1].length()));
            Span { from: (grid.from - margin).max(0.0), to: (grid.to + margin).min(self.whole()[way].to) }
        };
        self.zoom = self.zoom.is_none().then(|| [0, 1].map(around));
    }

    fn size_buttons(&self, column: &mut Column<'_>) {
        column.y += 2;
        column.caption(&Message::GridTip { size: self.size }, Ink::Print);
        let buttons = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(across, down): (isize, isize)| {
            let nudge = move |dialog: &mut Self, _: &mut Midend| {
                let nudged = |cells: usize, by| cells.saturating_add_signed(by).min(MOST_CELLS);
                dialog.size = Size::clamped(nudged(dialog.size.width(), across), nudged(dialog.size.height(), down));
            };
            (
                Message::GridNudge { is_width: across != 0, by: format!("{:+}", across + down) },
                column.ui.on_click(nudge),
            )
        });
        for row in buttons.chunks(if column.width < 400 { 2 } else { 4 }) {
            column.buttons(row);
            column.y += 2;
        }
    }

    fn picture(&self, ui: &mut Ui, room: Rect) {
        let [across, down] = self.view().map(Span::length);
        let scale = (room.width as f32 / across).min(room.height as f32 / down);
        let (width, height) = (((across * scale) as i32).max(1), ((down * scale) as i32).max(1));
        let shown = Rect::new(room.centre().x - width / 2, room.centre().y - height / 2, width, height);
        ui.put(shown, Look::Screenshot(self.picture.clone(), self.view()));
        let (columns, rows) = (self.size.width(), self.size.height());
        let perspective =
            Perspective::onto(self.corners, [columns, rows].map(|cells| Span { from: 0.0, to: cells as f32 }));
        let crossing = |x: usize, y: usize| self.on_screen(perspective.apply([x as f32, y as f32]), shown);
        let uprights = (0..=columns).map(|x| (crossing(x, 0), crossing(x, rows)));
        for (from, to) in uprights.chain((0..=rows).map(|y| (crossing(0, y), crossing(columns, y)))) {
            ui.line(from, to, Ink::Lose);
        }
        for corner in [crossing(0, 0), crossing(columns, 0), crossing(0, rows), crossing(columns, rows)] {
            ui.fill(Rect::around(corner, HANDLE - 1), Ink::Print);
            ui.fill(Rect::around(corner, HANDLE - 2), Ink::ButtonText);
        }
        ui.hot(shown.grown(HANDLE), Command::Drag);
    }

    fn whole(&self) -> [Span; 2] {
        [self.picture.width(), self.picture.height()].map(|length| Span { from: 0.0, to: length as f32 })
    }

    fn view(&self) -> [Span; 2] {
        self.zoom.unwrap_or(self.whole())
    }

    fn on_screen(&self, at: Spot, shown: Rect) -> Point {
        let along = |way: usize, length: i32| {
            let view = self.view()[way];
            (((at[way] - view.from) / view.length()).clamp(0.0, 1.0) * length as f32).round() as i32
        };
        shown.corner().by(along(0, shown.width), along(1, shown.height))
    }
}
