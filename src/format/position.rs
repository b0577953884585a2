//! `.mine` positions: `WxHxM`, then the rows as the player sees them.

use super::{FormatError, text};
use crate::message::Message;
use crate::rules::{Edges, Grid, Position, Size, Tile, View};

/// How a position begins as one word. This is a released format, which docs/files.md sets out.
const WORD: &str = "position1-";

/// Reads a `.mine` position: `WxHxM`, then rows of `0` to `8`, `F` for a flag and `H` or `.` for a covered cell.
impl std::str::FromStr for View {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        let position = super::read_position("mine", text.as_bytes())?;
        position.total.ok_or_else(|| FormatError::line(1, Message::FaultNoTotal))?;
        Ok(position.view())
    }
}

/// The first line: `9x9x10`, or `9x9` where the total is unknown, or `9x9 beyond top,left` for a piece of a board.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) size: Size,
    pub(super) total: Option<usize>,
    pub(super) beyond: Edges,
}

impl Header {
    /// `None` if the line is not meant as one.
    pub(super) fn read(line: &str) -> Option<Result<Self, FormatError>> {
        let (line, beyond) = match line.find(['b', 'B']).map(|at| line.split_at(at)) {
            Some((sides, rest)) => {
                let (_, edges) = rest.split_at_checked(6).filter(|(word, _)| word.eq_ignore_ascii_case("beyond"))?;
                (sides, edges.parse().map_err(|_| FormatError::from(Message::FaultEdges)))
            }
            None => (line, Ok(Edges::NONE)),
        };
        let numbers = line.splitn(4, ['x', 'X', '×', '*']).map(|number| number.trim().parse().ok());
        let (width, height, total) = match numbers.collect::<Option<Vec<usize>>>()?[..] {
            [width, height, total] => (width, height, Some(total)),
            [width, height] if !line.contains('*') => (width, height, None),
            _ => return None,
        };
        Some(super::error::size(width, height).and_then(|size| Self { size, total, beyond: beyond? }.checked()))
    }

    fn checked(self) -> Result<Self, FormatError> {
        let size = self.size;
        let fault = match self.total {
            Some(_) if self.beyond != Edges::NONE => Message::FaultTotalOfPiece,
            Some(mines) if mines > size.area() => Message::FaultMinesDoNotFit { mines, size },
            _ if self.beyond.around(size).is_none() => Message::FaultPieceTooLarge,
            _ => return Ok(self),
        };
        Err(fault.into())
    }
}

pub(crate) fn checked(tiles: Grid<Tile>, total: Option<usize>, beyond: Edges) -> Result<Position, FormatError> {
    Header { size: tiles.size(), total, beyond }.checked().map(|_| Position { tiles, total, beyond })
}

fn header(position: &Position) -> String {
    match (position.total, position.beyond) {
        (Some(total), _) => format!("{}x{total}", position.size()),
        (None, Edges::NONE) => position.size().to_string(),
        (None, edges) => format!("{} beyond {edges}", position.size()),
    }
}

/// In emoji, which line up in any chat.
pub(crate) fn write_for_chat(position: &Position) -> String {
    let emoji = |tile: &Tile| match *tile {
        Tile::Open(number) => format!("{number}\u{fe0f}\u{20e3}"),
        Tile::Flagged => "🚩".to_owned(),
        Tile::Covered | Tile::Question => "⬜".to_owned(),
    };
    let rows = position.tiles.rows().map(|row| row.iter().map(emoji).collect::<String>() + "\n");
    header(position) + "\n" + &rows.collect::<String>()
}

/// For the end of a link.
pub(crate) fn write_word(position: &Position) -> String {
    let text = write(position);
    format!("{WORD}{}-{}", header(position).replace([' ', ','], "-"), text.lines().skip(1).collect::<String>())
}

/// Whether a word is meant as a position, sound or not.
pub(super) fn is_word(word: &str) -> bool {
    word.get(..WORD.len()).is_some_and(|start| start.eq_ignore_ascii_case(WORD))
}

pub(super) fn read_word(word: &str) -> Result<Position, FormatError> {
    let damaged = || FormatError::from(Message::FaultPositionLink);
    let (header, cells) = word.get(WORD.len()..).and_then(|rest| rest.rsplit_once('-')).ok_or_else(damaged)?;
    let Header { size, total, beyond } = Header::read(&header.replace('-', " ")).ok_or_else(damaged)??;
    let tile = |letter: u8| match letter.to_ascii_uppercase() {
        b'0'..=b'8' => Some(Tile::Open(letter - b'0')),
        b'F' => Some(Tile::Flagged),
        b'H' => Some(Tile::Covered),
        _ => None,
    };
    let tiles: Option<Vec<_>> = cells.bytes().take(size.area() + 1).map(tile).collect();
    let tiles = tiles.filter(|tiles| tiles.len() == size.area()).ok_or_else(damaged)?;
    Ok(Position { tiles: Grid::from_fn(size, |cell| tiles[size.index(cell)]), total, beyond })
}

pub(crate) fn write(position: &Position) -> String {
    let letter = |cell| match position.tiles[cell] {
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Flagged => 'F',
        Tile::Covered | Tile::Question => 'H',
    };
    format!("{}\n{}", header(position), text::rows(position.size(), letter))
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
