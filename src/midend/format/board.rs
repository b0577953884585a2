//! The text board: a line a row, `*` a mine, `.` safe and `o` the cell to start on.

use super::error::playable;
use super::{FormatError, text};
use crate::engine::rules::{Cell, Minefield, Size};
use crate::midend::message::Message;

/// Whether a text begins as such a board does.
pub(super) fn is_board(text: &str) -> bool {
    let is_own = |row| text::cells(row).all(|letter| matches!(letter, '*' | '.' | 'o' | 'O'));
    text::lines(text).take(Size::MAX_SIDE + 1).all(|(_, row)| is_own(row))
}

/// Reads a text that [`is_board`].
pub(super) fn read(text: &str) -> Result<Minefield, FormatError> {
    let mut lines = text::lines(text).peekable();
    let &(first_line, first_row) = lines.peek().ok_or(Message::FaultEmpty)?;
    let width = text::cells(first_row).count();
    let (mut size, mut is_mine, mut start) = (Size::clamped(1, 1), Vec::new(), None);
    for (y, (line, row)) in lines.enumerate() {
        size = super::error::size(width, y + 1).map_err(|error| error.on_line(line))?;
        if line != first_line + y {
            return Err(FormatError::line(line - 1, Message::FaultBlankLine));
        }
        for (x, letter) in text::cells(row).take(width).enumerate() {
            if letter.eq_ignore_ascii_case(&'o') && start.replace(Cell::new(x, y)).is_some() {
                return Err(FormatError::line(line, Message::FaultSecondStart));
            }
            is_mine.push(letter == '*');
        }
        let cells = text::cells(row).count();
        if cells != width {
            return Err(FormatError::line(line, Message::FaultRagged { cells, width }));
        }
    }
    playable(Minefield::from_fn(size, |cell| is_mine[size.index(cell)]).starting_at(start))
}

pub(crate) fn write(field: &Minefield) -> String {
    let letter = |cell| {
        if field.is_mine(cell) {
            '*'
        } else if field.start() == Some(cell) {
            'o'
        } else {
            '.'
        }
    };
    text::rows(field.size(), letter)
}
