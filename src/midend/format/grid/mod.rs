//! Grids as files, chats and forums have them: rows of tokens in a wrapping, perhaps under a header.

mod token;
mod wrapping;

use token::Token;
use wrapping::Row;

use super::error::{playable, size};
use super::position::{self, Header};
use super::{FormatError, text};
use crate::engine::rules::{Edges, Grid, Minefield, Position, Size};
use crate::midend::message::Message;

pub(super) struct TextGrid {
    header: Option<Header>,
    tokens: Grid<Token>,
    /// For each row of cells, the number of its line in the text.
    lines: Vec<usize>,
}

/// Whether a text begins with the header of a position.
pub(super) fn has_header(text: &str) -> bool {
    text::lines(text).next().is_some_and(|(_, first)| is_header(first))
}

fn is_header(line: &str) -> bool {
    Header::read(line).is_some()
}

impl TextGrid {
    pub(super) fn read(text: &str) -> Result<Self, FormatError> {
        let lines = || wrapping::lines(text, is_header);
        let first = lines().next().ok_or(Message::FaultEmpty)?;
        let Some(header) = Header::read(first.text) else { return Self::read_body(None, 0, lines()) };
        let headed = header
            .map_err(|error| error.on_line(first.line))
            .and_then(|header| Self::read_body(Some(header), first.line, lines().skip(1)));
        // A board's first row may look like a header with stars in it.
        headed.or_else(|error| Self::read_body(None, 0, lines()).ok().filter(Self::is_board).ok_or(error))
    }

    /// What follows the line `after`.
    fn read_body<'a>(
        header: Option<Header>,
        after: usize,
        lines: impl Iterator<Item = Row<'a>>,
    ) -> Result<Self, FormatError> {
        let (size, mut lines) = (header.map(|header| header.size), lines.peekable());
        if lines.peek().is_some_and(|first| first.text == "[" || text::cells(first.text).take(2).eq(['[', '['])) {
            let lists = wrapping::inner_lists(lines);
            let rows: Vec<_> = lists.iter().map(|(line, text)| Row { line: *line, text }).collect();
            return Self::of_rows(header, after, &rows, Spelling::Listed);
        }
        let rows = wrapping::bare_rows(lines, size)?;
        if size.is_none() {
            check_spacing(&rows)?;
        }
        let spelled = Self::of_rows(header, after, &rows, Spelling::RunTogether);
        let has_pair =
            |row: &&Row<'_>| row.words().nth(1).is_some() && row.words().any(|word| matches!(word, "10" | "11"));
        let Some(doubtful) = rows.iter().find(has_pair) else { return spelled };
        match (spelled, Self::of_rows(header, after, &rows, Spelling::Listed)) {
            (Ok(_), Ok(listed)) if doubtful.text.contains([',', ';']) => Ok(listed),
            (Ok(_), Ok(_)) => Err(doubtful.error(Message::FaultOneOrTwo)),
            (Err(_), Ok(listed)) => Ok(listed),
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
                let width = spelling.read(first, Size::MAX_SIDE, false, &mut Vec::new())?;
                size(width, rows.len()).map_err(|error| error.on_line(first.line))?
            }
            (None, None) => return Err(Message::FaultEmpty.into()),
        };
        let (width, mut tokens, mut lines) = (size.width(), Vec::new(), Vec::new());
        for y in 0..size.height() {
            let next_line = lines.last().unwrap_or(&after) + 1;
            let missing = || FormatError::line(next_line, Message::FaultMissingRow { row: y + 1, rows: size.height() });
            let row = *rows.get(y).ok_or_else(missing)?;
            match spelling.read(row, width, header.is_some(), &mut tokens)? {
                cells if cells == width => lines.push(row.line),
                cells if header.is_some() => return Err(row.error(Message::FaultRowWidth { cells, width })),
                cells => return Err(row.error(Message::FaultRagged { cells, width })),
            }
        }
        Ok(Self { header, tokens: Grid::from_fn(size, |cell| tokens[size.index(cell)]), lines })
    }

    /// It has a mine and no covered cell, or else nothing but stars and dots, as our own boards have.
    pub(super) fn is_board(&self) -> bool {
        let tokens = || self.tokens.iter().map(|(_, token)| token);
        let is_all = |other: fn(Token) -> bool| tokens().all(|token| token == Token::Mine || other(token));
        tokens().any(|token| token == Token::Mine)
            && (is_all(|token| matches!(token, Token::Number(_))) || is_all(|token| token == Token::Covered))
    }

    pub(super) fn board(&self) -> Result<Minefield, FormatError> {
        let field = Minefield::from_fn(self.tokens.size(), |cell| self.tokens[cell] == Token::Mine);
        for (cell, token) in self.tokens.iter() {
            if let (Token::Number(number), Some(mines)) = (token, field.number(cell))
                && number != mines
            {
                let fault = Message::FaultWrongNumber { place: cell.x + 1, number: number.into(), mines: mines.into() };
                return Err(FormatError::line(self.lines[cell.y], fault));
            }
        }
        match self.header.and_then(|header| header.total) {
            Some(said) if said != field.mines() => Err(Message::FaultMinesDiffer { mines: field.mines(), said }.into()),
            _ => playable(field),
        }
    }

    /// The grid as a position. Any mines that it shows become covered cells.
    pub(super) fn position(&self) -> Result<Position, FormatError> {
        let tiles = Grid::from_fn(self.tokens.size(), |cell| self.tokens[cell].tile());
        let (total, beyond) = self.header.map_or((None, Edges::NONE), |header| (header.total, header.beyond));
        position::checked(tiles, total, beyond)
    }

    pub(super) fn has_header(&self) -> bool {
        self.header.is_some()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    /// Each letter or emoji is a cell, with nothing between them.
    RunTogether,
    /// Each word is a cell, with spaces or commas between them.
    Listed,
}

impl Spelling {
    /// Adds up to `most` of a row's tokens, and says how many it has. Only a header makes strange letters cells.
    fn read(self, row: Row<'_>, most: usize, has_header: bool, tokens: &mut Vec<Token>) -> Result<usize, FormatError> {
        let mut cells = 0;
        let strange = |place, word: &str| row.error(Message::FaultToken { place, text: text::quoted(word) });
        for word in row.words() {
            let listed = match self {
                Self::Listed => Some(Token::listed(word).ok_or_else(|| strange(cells + 1, word))?),
                Self::RunTogether => None,
            };
            for token in listed.into_iter().chain(Token::spelled(if listed.is_some() { "" } else { word })) {
                cells += 1;
                match token {
                    Token::Number(9) => return Err(row.error(Message::FaultNine)),
                    Token::Unknown(letter) if !has_header => return Err(strange(cells, &letter.to_string())),
                    _ if cells <= most => tokens.push(token),
                    _ => {}
                }
            }
        }
        Ok(cells)
    }
}

/// A forum may put a blank line after every row. One among rows that have none parts two grids.
fn check_spacing(rows: &[Row<'_>]) -> Result<(), FormatError> {
    let gaps = || rows.windows(2).map(|pair| (pair[1].line - pair[0].line, pair[1]));
    let least = gaps().map(|(gap, _)| gap).min();
    // A table's rule stands under its first row.
    match gaps()
        .skip(usize::from(rows.first().is_some_and(|first| first.text.contains('|'))))
        .find(|&(gap, _)| Some(gap) > least)
    {
        Some((_, row)) => Err(FormatError::line(row.line - 1, Message::FaultBlankLine)),
        None => Ok(()),
    }
}
