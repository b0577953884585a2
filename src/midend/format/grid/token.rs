//! One cell of a grid. Only digits and the plain signs for a mine and a flag have a fixed meaning.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(u8),
    Mine,
    Flag,
    /// Any other sign, by its place among those of its grid.
    Sign(usize),
}

const NUMBER_NAMES: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "keycap_ten"];

/// The cells of a word in which they run together. Each is one letter, or the name of an emoji between colons.
pub(super) fn cells(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        // The first two make an emoji of a digit, and Markdown escapes a star with the third.
        word = word.trim_start_matches(['\u{fe0f}', '\u{20e3}', '\\', '\u{fe0e}']);
        let is_name =
            |name: &str| name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let name = word.strip_prefix(':').and_then(|rest| rest.split_once(':')).filter(|(name, _)| is_name(name));
        let cell;
        (cell, word) = word.split_at(name.map_or(word.chars().next()?.len_utf8(), |(name, _)| name.len() + 2));
        Some(cell)
    })
}

/// The number that a cell shows. A Chinese keyboard types wide digits.
pub(super) fn number(cell: &str) -> Option<usize> {
    let digit = |zero: char| {
        Some(u32::from(cell.parse::<char>().ok()?).checked_sub(zero.into())? as usize).filter(|&digit| digit < 10)
    };
    let named = || NUMBER_NAMES.iter().position(|name| cell.trim_matches(':').eq_ignore_ascii_case(name));
    digit('0').or(digit('０')).or_else(named).or((cell == "🔟").then_some(10))
}

impl Token {
    /// `None` for a sign whose meaning the numbers must tell. Metasweeper's lists have numbers past 9 for cells.
    pub(super) fn fixed(cell: &str) -> Option<Self> {
        match cell {
            "*" | "＊" | "💣" | "💥" | ":bomb:" | ":boom:" => Some(Self::Mine),
            "F" | "f" | "🚩" | ":triangular_flag_on_post:" | "11" | "14" => Some(Self::Flag),
            _ => number(cell).map(|number| Self::Number(number as u8)),
        }
    }
}
