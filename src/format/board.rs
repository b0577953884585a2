//! The text board: a line a row, `*` a mine, `.` safe and `o` the cell to start on.

use super::error::playable;
use super::{FormatError, code, text};
use crate::rules::{Cell, Minefield, Size};

/// Reads a text board, or a board code alone in a file.
pub(super) fn read(text: &str) -> Result<Minefield, FormatError> {
    let mut lines = text::lines(text).peekable();
    let &(first_line, first_row) = lines.peek().ok_or_else(|| FormatError::whole("the file holds no board"))?;
    if code::is_code(first_row) {
        if let Some((line, _)) = lines.skip(1).find(|(_, row)| code::is_code(row)) {
            return Err(FormatError::line(line, "a second board code; keep one board in a file"));
        }
        return code::read(text).map_err(|error| FormatError::line(first_line, error));
    }
    let width = text::cells(first_row).count();
    let (mut size, mut is_mine, mut start) = (Size::clamped(1, 1), Vec::new(), None);
    for (y, (line, row)) in lines.enumerate() {
        size = Size::new(width, y + 1).map_err(|error| FormatError::line(line, error))?;
        if line != first_line + y {
            return Err(FormatError::line(line - 1, "a blank line within the board; keep one board in a file"));
        }
        for (x, letter) in text::cells(row).take(width).enumerate() {
            match letter {
                '*' | '.' => {}
                'o' | 'O' if start.replace(Cell::new(x, y)).is_none() => {}
                'o' | 'O' => return Err(FormatError::line(line, "a second starting cell; keep one o at most")),
                _ => {
                    return Err(FormatError::line(
                        line,
                        format!("cell {} is {letter:?}; write * for a mine, . for a safe cell, o for the start", x + 1),
                    ));
                }
            }
            is_mine.push(letter == '*');
        }
        let cells = text::cells(row).count();
        if cells != width {
            return Err(FormatError::line(line, format!("this row has {cells} cells, but the first has {width}")));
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
