//! `.mine` positions: `WxHxM`, then the rows as the player sees them.

use super::{FormatError, text};
use crate::engine::rules::{Edges, Grid, Position, Size, Tile, View};
use crate::midend::message::Message;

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

/// Writes a position in emoji, which line up in any chat.
pub(crate) fn write_for_chat(position: &Position) -> String {
    let emoji = |tile: &Tile| match *tile {
        Tile::Open(number) => format!("{number}\u{fe0f}\u{20e3}"),
        Tile::Flagged => "🚩".to_owned(),
        Tile::Covered | Tile::Question => "⬜".to_owned(),
    };
    let rows = position.tiles.rows().map(|row| row.iter().map(emoji).collect::<String>() + "\n");
    header(position) + "\n" + &rows.collect::<String>()
}

/// Writes a position as one word, which can end a link.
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
    let cells = Some(cells.to_ascii_uppercase()).filter(|cells| cells.len() == size.area() && !cells.contains('.'));
    let tiles = cells.and_then(|cells| tiles_of(size, cells.as_bytes().chunks(size.width()))).ok_or_else(damaged)?;
    Ok(Position { tiles, total, beyond })
}

/// A position just as programs write it: a header and bare rows. Scripts hand over thousands of those, and the search
/// for a chat's wrappings would take longer than solving them. `None` for any other text.
pub(super) fn read_tidy(text: &str) -> Option<Position> {
    let (first, rows) = text.split_once('\n')?;
    let Header { size, total, beyond } = Header::read(first).filter(|_| !first.contains(['\r', '*']))?.ok()?;
    let lines = rows.as_bytes().chunks(size.width() + 1);
    let is_tidy = rows.len() == size.area() + size.height() && lines.clone().all(|line| line.ends_with(b"\n"));
    // With both signs, the dot may stand for 0.
    let is_tidy = is_tidy && !(rows.contains('.') && rows.contains('H'));
    Some(Position { tiles: tiles_of(size, is_tidy.then_some(lines)?)?, total, beyond })
}

/// `None` if a letter is none of `0` to `8`, `F`, `H` and `.`.
fn tiles_of<'a>(size: Size, rows: impl Iterator<Item = &'a [u8]>) -> Option<Grid<Tile>> {
    let (mut tiles, mut is_sound) = (Grid::filled(size, Tile::Covered), true);
    for (tiles, letters) in tiles.rows_mut().zip(rows) {
        for (tile, &letter) in tiles.iter_mut().zip(letters) {
            let number = letter.wrapping_sub(b'0');
            let covered = if letter == b'F' { Tile::Flagged } else { Tile::Covered };
            *tile = if number <= 8 { Tile::Open(number) } else { covered };
            is_sound &= (number <= 8) | matches!(letter, b'F' | b'H' | b'.');
        }
    }
    is_sound.then_some(tiles)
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
pub(crate) struct Rows {
    letters: String,
    width: usize,
}

impl Rows {
    pub(crate) fn of(tiles: &Grid<Tile>) -> Self {
        let letter = |&tile: &Tile| {
            let covered = if tile == Tile::Flagged { b'F' } else { b'.' };
            tile.number().map_or(covered, |number| b'0' + number)
        };
        let letters = String::from_utf8(tiles.values().iter().map(letter).collect()).unwrap_or_default();
        Self { letters, width: tiles.size().width() }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.letters.len()).step_by(self.width).map(|first| &self.letters[first..][..self.width])
    }
}

impl serde::Serialize for Rows {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::{Opened, grid};
    use super::read_tidy;

    proptest! {
        /// Rows that count upwards are among them, since those look like rulers.
        #[test]
        fn a_tidy_position_reads_as_it_would_the_long_way(
            width in 1..7_usize,
            rows in prop::collection::vec("[0-8FH.]{6}|012345|123456|[01]{6}", 1..6),
            more in "|x0|x1| beyond top",
        ) {
            let cells: String = rows.iter().map(|row| format!("{}\n", &row[..width])).collect();
            let text = format!("{width}x{}{more}\n{cells}", rows.len());
            let long_way = grid::read(&text, true).unwrap().remove(0).opened;
            prop_assert!(read_tidy(&text).is_none_or(|tidy| Opened::Position(tidy) == long_way));
            prop_assert!(read_tidy(&text).is_some() || (text.contains('.') && text.contains('H')));
            prop_assert_eq!(read_tidy(&format!("{text}0\n")), None);
            prop_assert_eq!(read_tidy(&format!("{}9\n", &text[..text.len() - 2])), None);
        }
    }
}
