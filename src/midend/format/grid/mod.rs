//! Grids as files, chats and forums have them: rows of cells in a wrapping, perhaps under a header.

mod meaning;
mod token;
mod wrapping;

use token::Token;
use wrapping::Row;

use super::error::size;
use super::position::Header;
use super::{FormatError, Interpretation, text};
use crate::engine::rules::{Cell, Grid};
use crate::midend::message::Message;

/// No grid has more signs than this besides its digits, its mine and its flag.
const MOST_SIGNS: usize = 8;

struct TextGrid {
    header: Option<Header>,
    /// A total of mines that stands alone above the rows.
    total: Option<usize>,
    tokens: Grid<Token>,
    /// Each sign that has no fixed meaning, with the first cell that has it.
    signs: Vec<(String, Cell)>,
    /// For each row of cells, the number of its line in the text.
    lines: Vec<usize>,
    has_spoilers: bool,
}

/// Whether a text begins with the header of a position.
pub(super) fn has_header(text: &str) -> bool {
    text::lines(text).next().is_some_and(|(_, first)| Header::read(first).is_some())
}

/// Gives one reading, unless the numbers cannot tell which sign is covered. A grid that may be a board is taken for
/// one, unless it has a header and a position is wanted.
pub(super) fn read(text: &str, wants_position: bool) -> Result<Vec<Interpretation>, FormatError> {
    let lines = wrapping::lines(text);
    let first = *lines.first().ok_or(Message::FaultEmpty)?;
    let grid = match Header::read(first.text) {
        None => TextGrid::read(None, 0, &lines)?,
        Some(header) => {
            let headed = header
                .map_err(|error| error.on_line(first.line))
                .and_then(|header| TextGrid::read(Some(header), first.line, &lines[1..]));
            // A board's first row may look like a header with stars in it.
            headed.or_else(|error| {
                TextGrid::read(None, 0, &lines).ok().filter(|grid| grid.board().is_some()).ok_or(error)
            })?
        }
    };
    let is_position = wants_position && (grid.header.is_some() || !grid.tokens.values().contains(&Token::Mine));
    if is_position { None } else { grid.board() }.map_or_else(|| grid.positions(), |board| Ok(vec![board?]))
}

impl TextGrid {
    /// Reads what follows the line `after`.
    fn read(header: Option<Header>, after: usize, lines: &[Row<'_>]) -> Result<Self, FormatError> {
        if lines.first().is_some_and(|first| first.text == "[" || text::cells(first.text).take(2).eq(['[', '['])) {
            let lists = wrapping::inner_lists(lines);
            let rows: Vec<_> = lists.iter().map(|(line, text)| Row { line: *line, text }).collect();
            return Self::of_rows(header, after, &rows, Spelling::Listed);
        }
        let (total, lines) = if header.is_some() { (None, lines) } else { wrapping::without_total(lines) };
        let rows = wrapping::bare_rows(lines, header.map(|header| header.size))?;
        let read = |spelling| Self::of_rows(header, after, &rows, spelling).map(|grid| Self { total, ..grid });
        if wrapping::has_spaces_for_cells(&rows) {
            return read(Spelling::Framed);
        }
        let has_pair =
            |row: &&Row<'_>| row.words().nth(1).is_some() && row.words().any(|word| matches!(word, "10" | "11"));
        let Some(doubtful) = rows.iter().find(has_pair) else { return read(Spelling::RunTogether) };
        match (read(Spelling::RunTogether), read(Spelling::Listed)) {
            (Ok(_), Ok(_)) if !doubtful.text.contains([',', ';']) => Err(doubtful.error(Message::FaultOneOrTwo)),
            (_, Ok(listed)) => Ok(listed),
            (spelled, Err(_)) => spelled,
        }
    }

    fn of_rows(
        header: Option<Header>,
        after: usize,
        rows: &[Row<'_>],
        spelling: Spelling,
    ) -> Result<Self, FormatError> {
        let size = match (header, rows.first()) {
            (Some(header), _) => header.size,
            (None, Some(&first)) => {
                size(spelling.cells(first).count(), rows.len()).map_err(|error| error.on_line(first.line))?
            }
            (None, None) => return Err(Message::FaultEmpty.into()),
        };
        let (mut tokens, mut signs, mut lines) =
            (Grid::filled(size, Token::Mine), Vec::<(String, _)>::new(), Vec::new());
        for y in 0..size.height() {
            let missing = Message::FaultMissingRow { row: y + 1, rows: size.height() };
            let row = *rows.get(y).ok_or_else(|| FormatError::line(lines.last().unwrap_or(&after) + 1, missing))?;
            for (x, cell) in spelling.cells(row).take(size.width()).enumerate() {
                let is_one_cell = token::cells(cell).nth(1).is_none() || (cell.len() == 2 && cell.starts_with('1'));
                tokens[Cell::new(x, y)] = match (Token::fixed(cell), signs.iter().position(|(sign, _)| sign == cell)) {
                    (Some(Token::Number(9..)), _) => return Err(row.error(Message::FaultNine)),
                    (Some(token), _) => token,
                    (None, Some(sign)) => Token::Sign(sign),
                    (None, None) if is_one_cell && signs.len() < MOST_SIGNS => {
                        signs.push((cell.to_owned(), Cell::new(x, y)));
                        Token::Sign(signs.len() - 1)
                    }
                    (None, None) if is_one_cell && header.is_some() => Token::Sign(MOST_SIGNS - 1),
                    (None, None) => {
                        return Err(row.error(Message::FaultToken { place: x + 1, text: text::quoted(cell) }));
                    }
                };
            }
            match (spelling.cells(row).count(), size.width()) {
                (cells, width) if cells == width => lines.push(row.line),
                (cells, width) if header.is_some() => return Err(row.error(Message::FaultRowWidth { cells, width })),
                (cells, width) => return Err(row.error(Message::FaultRagged { cells, width })),
            }
        }
        Ok(Self {
            header,
            total: None,
            tokens,
            signs,
            lines,
            has_spoilers: rows.iter().any(|row| row.text.contains("||")),
        })
    }
}

#[derive(Clone, Copy)]
enum Spelling {
    /// Each letter or emoji is a cell, with nothing between them.
    RunTogether,
    /// Each word is a cell, with spaces or commas between them.
    Listed,
    /// Each letter between two bars is a cell, and so is each space.
    Framed,
}

impl Spelling {
    fn cells<'a>(self, row: Row<'a>) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self {
            Self::RunTogether => Box::new(row.words().flat_map(token::cells)),
            Self::Listed => Box::new(row.words().map(|word| word.trim_end_matches(['\u{fe0f}', '\u{20e3}']))),
            Self::Framed => Box::new(token::cells(row.text.trim_matches('|'))),
        }
    }
}
