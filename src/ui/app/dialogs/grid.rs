//! The dialog in which the player says where a screenshot's board is.

use super::{AfterClick, Dialog};
use std::sync::Arc;

use crate::engine::rules::Size;
use crate::engine::screenshot::{MOST_CELLS, Reading, Screenshot, Span};
use crate::midend::message::Message;
use crate::midend::play::{Edit, Intent, Midend};
use crate::ui::app::command::Command;
use crate::ui::app::layout::{Breadth, Column, GAP, Sheet, Ui};
use crate::ui::app::{Ink, Look};
use crate::ui::raster::{Point, Rect};

/// The least side of the grid, in the screenshot's pixels.
const LEAST: f32 = 8.0;
/// How far a corner's handle reaches.
const HANDLE: i32 = 5;

/// Each pair of spans is across and down, in the screenshot's pixels.
#[derive(Debug)]
pub(super) struct GridDialog {
    picture: Arc<Screenshot>,
    grid: [Span; 2],
    size: Size,
    /// The part that is on show, unless that is all of it.
    zoom: Option<[Span; 2]>,
    drag: Option<Drag>,
}

/// A corner moves as far as the pointer does, so that a finger need not cover it.
#[derive(Clone, Copy, Debug)]
struct Drag {
    from: Point,
    grid: [Span; 2],
    /// Whether it is at the right, and whether at the bottom.
    is_far: [bool; 2],
    /// The screenshot's pixels to one of the screen.
    scale: f32,
}

impl Dialog for GridDialog {
    fn show(&self, ui: &mut Ui, _: &Midend) {
        let read = |dialog: &mut Self, midend: &mut Midend| {
            midend.act(Intent::Edit(Edit::Regrid(dialog.grid, dialog.size)));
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
        let middle = self.on_screen(self.grid.map(|span| (span.from + span.to) / 2.0), shown.grown(-HANDLE));
        let scale = self.view()[0].length() / (shown.width - 2 * HANDLE) as f32;
        self.drag = Some(Drag { from: at, grid: self.grid, is_far: [at.x > middle.x, at.y > middle.y], scale });
    }

    fn drag(&mut self, at: Point) {
        let Some(Drag { from, grid, is_far, scale }) = self.drag else { return };
        for (way, moved) in [at.x - from.x, at.y - from.y].into_iter().enumerate() {
            let (Span { from, to }, view, moved) = (grid[way], self.view()[way], moved as f32 * scale);
            self.grid[way] = if is_far[way] {
                Span { from, to: (to + moved).min(view.to).max(from + LEAST) }
            } else {
                Span { from: (from + moved).max(view.from).min(to - LEAST), to }
            };
        }
    }
}

impl GridDialog {
    pub(super) fn new(reading: &Reading) -> Self {
        let (grid, size) = (reading.lattice.whole(), reading.lattice.size());
        let mut dialog = Self { picture: reading.picture.clone(), grid, size, zoom: None, drag: None };
        dialog.toggle_zoom();
        dialog
    }

    fn toggle_zoom(&mut self) {
        let around = |way: usize| {
            let (grid, margin) = (self.grid[way], 0.15 * self.grid[0].length().max(self.grid[1].length()));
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
        let crossing =
            |x, y| self.on_screen([self.grid[0].part(x, columns).from, self.grid[1].part(y, rows).from], shown);
        let uprights = (0..=columns).map(|x| (crossing(x, 0), crossing(x, rows)));
        for (from, to) in uprights.chain((0..=rows).map(|y| (crossing(0, y), crossing(columns, y)))) {
            ui.fill(Rect::around(from, 0).joined(Rect::around(to, 0)).overlap(shown.grown(1)), Ink::Lose);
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

    fn on_screen(&self, at: [f32; 2], shown: Rect) -> Point {
        let along = |way: usize, length: i32| {
            let view = self.view()[way];
            (((at[way] - view.from) / view.length()).clamp(0.0, 1.0) * length as f32).round() as i32
        };
        shown.corner().by(along(0, shown.width), along(1, shown.height))
    }
}
