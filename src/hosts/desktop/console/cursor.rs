//! The cursor, and the part of the board that is in view around it.

use super::keys::Key;
use crate::engine::rules::{Cell, Size};

const PAGE: isize = 10;

#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor {
    pub(super) cell: Cell,
    /// The cell at the top left of the view.
    pub(super) first: Cell,
    /// The view is on the hint, not on the cursor.
    follows_coach: bool,
}

impl Cursor {
    pub(super) const START: Self = Self { cell: Cell::new(0, 0), first: Cell::new(0, 0), follows_coach: false };

    pub(super) fn press(&mut self, key: Key, board: Size) {
        self.follows_coach = key == Key::Char('?');
        let (across, down) = match key {
            Key::Left => (-1, 0),
            Key::Right => (1, 0),
            Key::Up => (0, -1),
            Key::Down => (0, 1),
            Key::Home => (-PAGE, 0),
            Key::End => (PAGE, 0),
            Key::PageUp => (0, -PAGE),
            Key::PageDown => (0, PAGE),
            Key::Char(_) | Key::Quit => (0, 0),
        };
        self.cell.x = self.cell.x.saturating_add_signed(across).min(board.width() - 1);
        self.cell.y = self.cell.y.saturating_add_signed(down).min(board.height() - 1);
    }

    /// Scrolls a view of `shown` cells, so that it holds the cursor, or what the coach points at.
    pub(super) fn scroll(&mut self, focus: Option<Cell>, shown: Size, board: Size) {
        let at = focus.filter(|_| self.follows_coach).unwrap_or(self.cell);
        self.first.x = scrolled(self.first.x, at.x, shown.width(), board.width());
        self.first.y = scrolled(self.first.y, at.y, shown.height(), board.height());
    }
}

/// The first cell of a view `shown` long that holds `at` with a little room around it.
fn scrolled(first: usize, at: usize, shown: usize, all: usize) -> usize {
    let room = ((shown - 1) / 2).min(2);
    first.clamp((at + room + 1).saturating_sub(shown), at.saturating_sub(room)).min(all - shown)
}
