//! `.board`, Metasweeper's text for a layout, a position, or both.

use super::error::playable;
use super::{FormatError, text};
use crate::engine::rules::{Cell, Edges, Grid, Minefield, Position, Tile};
use crate::midend::message::Message;

pub(super) fn is_board(text: &str) -> bool {
    let first = text::lines(text).next().map_or("", |(_, line)| line);
    first.trim_start_matches(['#', ' ']).to_ascii_uppercase().starts_with("MINESWEEPER-BOARD")
}

pub(super) fn has_layout(text: &str) -> bool {
    text::lines(text).any(|(_, line)| line.eq_ignore_ascii_case("[real]"))
}

pub(super) fn read_layout(text: &str) -> Result<Minefield, FormatError> {
    let (is_mine, mines) = section(text, "[real]", |letter| match letter {
        '*' | '\u{1f4a3}' => Some(true),
        '0'..='8' => Some(false),
        _ => None,
    })?;
    let field = Minefield::from_fn(is_mine.size(), |cell| is_mine[cell]);
    match mines {
        Some(mines) if mines != field.mines() => {
            Err(Message::FaultMinesDiffer { mines: field.mines(), said: mines }.into())
        }
        _ => playable(field),
    }
}

pub(super) fn read_position(text: &str) -> Result<Position, FormatError> {
    let (tiles, mines) = section(text, "[view]", |letter| match letter.to_ascii_uppercase() {
        '0'..='8' => Some(Tile::Open(letter as u8 - b'0')),
        'F' | '#' | '\u{1f6a9}' | '\u{274c}' => Some(Tile::Flagged),
        'U' | '?' | '@' | 'X' | '*' | '\u{2b1c}' | '\u{2753}' | '\u{1f4a3}' | '\u{1f4a5}' => Some(Tile::Covered),
        _ => None,
    })?;
    super::position::checked(tiles, mines, Edges::NONE)
}

/// The cells of one section, and the total of mines in the header.
fn section<T: Copy>(
    text: &str,
    name: &str,
    read: impl Fn(char) -> Option<T>,
) -> Result<(Grid<T>, Option<usize>), FormatError> {
    let mut lines = text::lines(text);
    let (mut rows, mut columns, mut mines) = (None, None, None);
    let mut line = loop {
        let (line, entry) = lines.next().ok_or_else(|| Message::FaultNoLine { text: name.into() })?;
        if entry.eq_ignore_ascii_case(name) {
            break line;
        }
        let (key, value) = entry.split_once(':').unwrap_or_default();
        let number = || {
            value.trim().parse::<usize>().map_err(|_| {
                FormatError::line(
                    line,
                    Message::FaultNotNumber { key: text::quoted(key), text: text::quoted(value.trim()) },
                )
            })
        };
        match key.trim().to_ascii_lowercase().as_str() {
            "rows" => rows = Some(number()?),
            "columns" => columns = Some(number()?),
            "mines" => mines = Some(number()?),
            _ => {}
        }
    };
    let (columns, rows) = columns.zip(rows).ok_or_else(|| {
        FormatError::line(line, Message::FaultSizeFirst { key: "rows".into(), other: "columns".into() })
    })?;
    let size = super::error::size(columns, rows).map_err(|error| error.on_line(line))?;
    let mut cells = Vec::new();
    for _ in 0..rows {
        let row;
        (line, row) = lines.next().unwrap_or((line + 1, ""));
        // An emoji digit is the digit and these two marks.
        let letters = text::cells(row).filter(|letter| !matches!(letter, '\u{fe0f}' | '\u{20e3}'));
        let read_row: Option<Vec<_>> = letters.map(&read).collect();
        cells.extend(
            read_row.filter(|row| row.len() == columns).ok_or_else(|| {
                FormatError::line(line, Message::FaultSectionRow { cells: columns, text: name.into() })
            })?,
        );
    }
    if let Some((line, _)) = lines.next().filter(|(_, row)| {
        text::cells(row).next().is_some_and(|first| first != '#' && read(first).is_some()) && !row.contains(':')
    }) {
        return Err(FormatError::line(line, Message::FaultExtraRow { rows }));
    }
    Ok((Grid::from_fn(size, |cell: Cell| cells[size.index(cell)]), mines))
}
