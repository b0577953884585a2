//! One cell of a grid, in all its spellings.

use crate::engine::rules::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(u8),
    Mine,
    Covered,
    Flag,
    Unknown(char),
}

/// The names by which chats spell emoji between colons.
const NAMES: [(&str, Token); 15] = [
    ("zero", Token::Number(0)),
    ("one", Token::Number(1)),
    ("two", Token::Number(2)),
    ("three", Token::Number(3)),
    ("four", Token::Number(4)),
    ("five", Token::Number(5)),
    ("six", Token::Number(6)),
    ("seven", Token::Number(7)),
    ("eight", Token::Number(8)),
    ("bomb", Token::Mine),
    ("boom", Token::Mine),
    ("white_large_square", Token::Covered),
    ("black_large_square", Token::Covered),
    ("triangular_flag_on_post", Token::Flag),
    ("nine", Token::Number(9)),
];

impl Token {
    /// The cells of a word, in which they run together.
    pub(super) fn spelled(mut word: &str) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            // The first two make an emoji of a digit, and Markdown escapes a star with the third.
            word = word.trim_start_matches(['\u{fe0f}', '\u{20e3}', '\\', '\u{fe0e}']);
            let mut letters = word.chars();
            let letter = letters.next()?;
            word = letters.as_str();
            if letter == ':'
                && let Some((name, rest)) = word.split_once(':')
                && let Some((_, token)) = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))
            {
                word = rest;
                return Some(*token);
            }
            Some(Self::of(letter))
        })
    }

    /// A word of a list, which is one cell.
    pub(super) fn listed(word: &str) -> Option<Self> {
        let mut tokens = Self::spelled(word);
        match word {
            "10" => Some(Self::Covered),
            "11" => Some(Self::Flag),
            _ => tokens.next().filter(|_| tokens.next().is_none()),
        }
    }

    fn of(letter: char) -> Self {
        match letter {
            '0'..='9' => Self::Number(letter as u8 - b'0'),
            // A Chinese keyboard types these wide digits.
            '０'..='９' => Self::Number((letter as u32 - '０' as u32) as u8),
            '*' | '＊' | '💣' | '💥' => Self::Mine,
            '.' | '-' | '?' | '？' | 'H' | 'h' | '⬜' | '⬛' => Self::Covered,
            'F' | 'f' | '🚩' => Self::Flag,
            _ => Self::Unknown(letter),
        }
    }

    /// As `.mine` has it, `O` is a flag and any other strange letter is covered.
    pub(super) fn tile(self) -> Tile {
        match self {
            Self::Number(number) => Tile::Open(number),
            Self::Flag | Self::Unknown('O' | 'o') => Tile::Flagged,
            Self::Mine | Self::Covered | Self::Unknown(_) => Tile::Covered,
        }
    }
}
