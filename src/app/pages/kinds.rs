//! A dialog with a leaf for each kind of board.

use std::cmp::Reverse;

use crate::app::Ink;
use crate::app::command::Command;
use crate::app::ui::Ui;
use crate::career::BoardKind;
use crate::message::Message;
use crate::raster::{Extent, Point, Rect};

#[derive(Debug)]
pub(super) struct Kinds<T> {
    /// `None` until the store has answered.
    leaves: Option<Vec<T>>,
    shown: usize,
}

impl<T> Kinds<T> {
    pub(super) fn waiting() -> Self {
        Self { leaves: None, shown: 0 }
    }

    /// Opens at the first of the leaves that are most `wanted`.
    pub(super) fn new<K: Ord>(leaves: Vec<T>, wanted: impl Fn(&T) -> K) -> Self {
        let shown = (0..leaves.len()).min_by_key(|&index| Reverse(wanted(&leaves[index])));
        Self { shown: shown.unwrap_or(0), leaves: Some(leaves) }
    }

    pub(super) fn turn(&mut self, by: isize) {
        let count = self.leaves.as_ref().map_or(0, Vec::len).max(1);
        self.shown = (self.shown as isize + by).rem_euclid(count as isize) as usize;
    }

    /// Shows the dialog and the leaf's heading, and gives the leaf and the room for it.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        title: &Message,
        extent: Extent,
        waiting: Option<&Message>,
        kind_of: fn(&T) -> BoardKind,
    ) -> Option<(&T, Rect)> {
        let leaves = self.leaves.as_deref().unwrap_or_default();
        let choices = [
            (Message::EarlierBoard, Command::Turn(-1)),
            (Message::Close, Command::ClosePage),
            (Message::LaterBoard, Command::Turn(1)),
        ];
        let room = ui.dialog(title, extent, if leaves.len() > 1 { &choices } else { &choices[1..2] });
        let Some(leaf) = leaves.get(self.shown) else {
            ui.caption(room.centre(), waiting.unwrap_or(&Message::NoneFinished), Ink::Print);
            return None;
        };
        let heading =
            Message::RecordsOf { board: kind_of(leaf).message().into(), index: self.shown + 1, kinds: leaves.len() };
        ui.caption(Point::new(room.centre().x, room.y + 8), &heading, Ink::Heading);
        Some((leaf, room))
    }
}
