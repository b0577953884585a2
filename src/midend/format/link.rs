//! What a link holds in its own text. Nothing is fetched, and its host does not matter.

use percent_encoding::percent_decode_str;

use super::error::{playable, size};
use super::{Contents, FormatError, Opened, challenge, code, position, puzzle, text};
use crate::engine::rules::{Cell, Edges, Grid, Minefield, Position, Tile};
use crate::midend::message::Message;

/// Whether a word is meant as a link or a challenge, sound or not.
pub(super) fn is_link(word: &str) -> bool {
    let has_key = |key| value(word, key).is_some();
    let is_ours = challenge::is_challenge(end(word)) || position::is_word(end(word)) || puzzle::is_word(end(word));
    is_ours || word.contains("://") || (has_key("b") && has_key("m")) || has_key("analysis")
}

/// The one link in a text that holds something. `None` if the text has no link at all.
pub(super) fn find(text: &str) -> Option<Result<Opened, FormatError>> {
    let words = |(line, row)| str::split(row, is_fence).map(move |word| (line, word));
    let mut links = text::lines(text).flat_map(words).filter(|(_, word)| is_link(word)).peekable();
    links.peek()?;
    // Markdown and mail may spell one link many times, and reading it may be slow.
    let mut seen = std::collections::HashSet::new();
    let mut held = links.filter(|&(_, word)| seen.insert(word)).filter_map(|(line, word)| Some((line, read(word)?)));
    let Some((_, opened)) = held.next() else { return Some(Err(Message::FaultEmptyLink.into())) };
    match held.next() {
        Some((line, _)) => Some(Err(FormatError::line(line, Message::FaultSecondBoard))),
        None => Some(opened),
    }
}

/// What a chat or a sentence puts around a link.
fn is_fence(letter: char) -> bool {
    !letter.is_ascii_graphic() || "<>()[]\"'`|".contains(letter)
}

/// `None` if it holds nothing.
fn read(link: &str) -> Option<Result<Opened, FormatError>> {
    let link = percent_decode_str(link.trim_end_matches(['.', ',', '!'])).decode_utf8_lossy();
    let board = |field: Minefield| Opened::Game(Contents::Board(field.into()));
    let fragment = link.split_once('#').map(|(_, fragment)| fragment);
    Some(if challenge::is_challenge(end(&link)) {
        challenge::read(end(&link)).map(|challenge| Opened::Game(Contents::Challenge(challenge.into())))
    } else if position::is_word(end(&link)) {
        position::read_word(end(&link)).map(Opened::Position)
    } else if puzzle::is_word(end(&link)) {
        puzzle::read(end(&link)).map(Opened::Puzzle)
    } else if let Some(data) = value(&link, "analysis") {
        read_analysis(data).map(Opened::Position)
    } else if let (Some(sides), Some(mines)) = (value(&link, "b"), value(&link, "m")) {
        read_board(sides, mines).map(board)
    } else {
        code::read(fragment.filter(|fragment| code::is_code(fragment))?).map(board)
    })
}

fn end(link: &str) -> &str {
    link.rsplit(['#', '/', '?', '=', ':']).next().unwrap_or(link)
}

fn value<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    link.split(['?', '&', ';', '#']).find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}

fn damaged(key: &str) -> FormatError {
    Message::FaultLink { key: key.into() }.into()
}

/// `b=SIZE&m=MINES`, with a digit of base 32 for each five cells.
fn read_board(sides: &str, mines: &str) -> Result<Minefield, FormatError> {
    let sides = match sides {
        "1" => Some((9, 9)),
        "2" => Some((16, 16)),
        "3" => Some((30, 16)),
        _ => sides
            .split_at_checked(sides.len() / 2)
            .and_then(|(width, height)| width.parse().ok().zip(height.parse().ok())),
    };
    let (width, height) = sides.ok_or_else(|| damaged("b"))?;
    let size = size(width, height)?;
    if mines.len() != size.area().div_ceil(5) {
        return Err(damaged("m"));
    }
    let digits: Vec<_> =
        mines.chars().map(|digit| digit.to_digit(32)).collect::<Option<_>>().ok_or_else(|| damaged("m"))?;
    playable(Minefield::from_fn(size, |cell| digits[size.index(cell) / 5] & (0b10000 >> (size.index(cell) % 5)) != 0))
}

/// A kind of cell in JSMinesweeper's `analysis=`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Less the mines and flags around it.
    Number(u8),
    Mine,
    Covered,
    Flag,
    SurplusFlag,
}

const DIGITS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// Each kind with the digits in which the length of its runs is written.
const STRETCHES: [(Kind, &str); 13] = [
    (Kind::Number(0), "abcdefghij"),
    (Kind::Number(1), "klmnopq"),
    (Kind::Number(2), "rstuv"),
    (Kind::Number(3), "wxyzA"),
    (Kind::Number(4), "BCDE"),
    (Kind::Number(5), "FGH"),
    (Kind::Number(6), "IJK"),
    (Kind::Number(7), "L"),
    (Kind::Number(8), "M"),
    (Kind::Mine, "NOPQ"),
    (Kind::Covered, "RSTUVWXYZ0"),
    (Kind::Flag, "12345678"),
    (Kind::SurplusFlag, "9"),
];

fn read_analysis(data: &str) -> Result<Position, FormatError> {
    let damaged = || damaged("analysis");
    let figure = |range| data.get(range).and_then(|digits| number_in(DIGITS, digits)).ok_or_else(damaged);
    let (size, total) = (size(figure(0..2)?, figure(2..4)?)?, figure(4..8)?);
    let (mut rest, mut kinds) = (&data[8..], Vec::new());
    while let Some(first) = rest.chars().next() {
        let &(kind, stretch) = STRETCHES.iter().find(|(_, stretch)| stretch.contains(first)).ok_or_else(damaged)?;
        let run;
        (run, rest) = rest.split_at(rest.find(|digit| !stretch.contains(digit)).unwrap_or(rest.len()));
        let length = if stretch.len() == 1 { Some(run.len()) } else { number_in(stretch, run) };
        let length = length.filter(|&length| length <= size.area() - kinds.len()).ok_or_else(damaged)?;
        kinds.resize(kinds.len() + length, kind);
    }
    if kinds.len() != size.area() {
        return Err(damaged());
    }
    let kind = |cell: Cell| kinds[size.index(cell)];
    let tiles = Grid::from_fn(size, |cell| match kind(cell) {
        Kind::Number(less) => {
            let taken_off = size.neighbours(cell).filter(|&near| matches!(kind(near), Kind::Mine | Kind::Flag));
            Tile::Open(less + taken_off.count() as u8)
        }
        Kind::Mine | Kind::Covered => Tile::Covered,
        Kind::Flag | Kind::SurplusFlag => Tile::Flagged,
    });
    if tiles.iter().any(|(_, tile)| tile.number() > Some(8)) {
        return Err(damaged());
    }
    position::checked(tiles, Some(total), Edges::NONE)
}

/// Reads a number whose digits are those of `digits`, with the highest digit first.
fn number_in(digits: &str, text: &str) -> Option<usize> {
    text.chars().try_fold(0_usize, |number, digit| number.checked_mul(digits.len())?.checked_add(digits.find(digit)?))
}
