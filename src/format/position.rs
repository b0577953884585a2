//! `.mine` positions: `WxHxM`, then the rows as the player sees them.

use super::{FormatError, metasweeper, text};
use crate::rules::{Cell, Size, Tile, View};

/// Reads a `.mine` position: `WxHxM`, then rows of `0` to `8`, `F` for a flag and `H` or `.` for a covered cell.
impl std::str::FromStr for View {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        read(text.as_bytes())
    }
}

pub(crate) fn read(bytes: &[u8]) -> Result<View, FormatError> {
    let text = text::decode(bytes)?;
    if metasweeper::is_board(&text) {
        return metasweeper::read_position(&text);
    }
    let mut lines = text::lines(&text);
    let (mut line, header) = lines.next().ok_or_else(|| FormatError::whole("the file is empty"))?;
    let numbers: Option<Vec<usize>> =
        header.splitn(4, ['x', 'X', '×', '*']).map(|number| number.trim().parse().ok()).collect();
    let Some(&[width, height, mines]) = numbers.as_deref() else {
        return Err(FormatError::line(
            line,
            format!("a position begins with WIDTHxHEIGHTxMINES, such as 9x9x10, not {}", text::quoted(header)),
        ));
    };
    let size = Size::new(width, height).map_err(|error| FormatError::line(line, error))?;
    if mines > size.area() {
        return Err(FormatError::line(line, format!("{mines} mines do not fit on {size}")));
    }
    let mut view = View::covered(size, mines);
    for y in 0..height {
        let row;
        (line, row) =
            lines.next().ok_or_else(|| FormatError::line(line + 1, format!("row {} of {height} is missing", y + 1)))?;
        let cells = text::cells(row).count();
        if cells != width {
            return Err(FormatError::line(line, format!("this row has {cells} cells, but the board is {width} wide")));
        }
        for (x, letter) in text::cells(row).enumerate() {
            view.tiles[Cell::new(x, y)] = match letter {
                '0'..='8' => Tile::Open(letter as u8 - b'0'),
                '9' => return Err(FormatError::line(line, "a cell shows 9, but has eight neighbours at most")),
                'F' | 'f' | 'O' | 'o' => Tile::Flagged,
                _ => Tile::Covered,
            };
        }
    }
    Ok(view)
}

pub(crate) fn write(view: &View) -> String {
    let letter = |cell| match view.tiles[cell] {
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Flagged => 'F',
        Tile::Covered | Tile::Question => 'H',
    };
    format!("{}x{}\n{}", view.size(), view.mines, text::rows(view.size(), letter))
}

/// For scripts: digits, `F` for a flag and `.` for any other covered cell.
pub(crate) fn rows(view: &View) -> Vec<String> {
    let letter = |tile: &Tile| match *tile {
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Flagged => 'F',
        Tile::Covered | Tile::Question => '.',
    };
    view.tiles.rows().map(|row| row.iter().map(letter).collect()).collect()
}
