//! `.mine` positions: `WxHxM`, then the rows as the player sees them.

use super::{FormatError, text};
use crate::message::Message;
use crate::rules::{Grid, Position, Size, Tile, View};

/// Reads a `.mine` position: `WxHxM`, then rows of `0` to `8`, `F` for a flag and `H` or `.` for a covered cell.
impl std::str::FromStr for View {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        let position = super::read_position("mine", text.as_bytes())?;
        position.total.ok_or_else(|| FormatError::line(1, Message::FaultNoTotal))?;
        Ok(position.view())
    }
}

/// The first line: `9x9x10`, or `9x9` where the total is unknown.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) size: Size,
    pub(super) total: Option<usize>,
}

impl Header {
    /// `None` if the line is not meant as one.
    pub(super) fn read(line: &str) -> Option<Result<Self, FormatError>> {
        let numbers = line.splitn(4, ['x', 'X', '×', '*']).map(|number| number.trim().parse().ok());
        let (width, height, total) = match numbers.collect::<Option<Vec<usize>>>()?[..] {
            [width, height, total] => (width, height, Some(total)),
            [width, height] if !line.contains('*') => (width, height, None),
            _ => return None,
        };
        Some(super::error::size(width, height).and_then(|size| check_total(size, total).map(|()| Self { size, total })))
    }
}

fn check_total(size: Size, total: Option<usize>) -> Result<(), FormatError> {
    match total {
        Some(mines) if mines > size.area() => Err(Message::FaultMinesDoNotFit { mines, size }.into()),
        _ => Ok(()),
    }
}

pub(crate) fn checked(tiles: Grid<Tile>, total: Option<usize>) -> Result<Position, FormatError> {
    check_total(tiles.size(), total).map(|()| Position { tiles, total })
}

pub(crate) fn write(position: &Position) -> String {
    let letter = |cell| match position.tiles[cell] {
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Flagged => 'F',
        Tile::Covered | Tile::Question => 'H',
    };
    let total = position.total.map_or_else(String::new, |total| format!("x{total}"));
    format!("{}{total}\n{}", position.size(), text::rows(position.size(), letter))
}

/// For scripts: digits, `F` for a flag and `.` for any other covered cell.
pub(crate) fn rows(tiles: &Grid<Tile>) -> Vec<String> {
    let letter = |tile: &Tile| match *tile {
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Flagged => 'F',
        Tile::Covered | Tile::Question => '.',
    };
    tiles.rows().map(|row| row.iter().map(letter).collect()).collect()
}
