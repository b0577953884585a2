//! Text in columns, of a terminal or of the window's font.

pub(crate) fn width(text: &str) -> usize {
    text.chars().count()
}

/// Moves text to the right end of so many columns.
pub(crate) fn pad_left(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(width(text))) + text
}

pub(crate) fn pad_right(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// As much of the start as fits.
pub(crate) fn cut(text: &str, columns: usize) -> &str {
    let ends = text.char_indices().map(|(start, letter)| start + letter.len_utf8());
    &text[..ends.take_while(|&end| width(&text[..end]) <= columns).last().unwrap_or(0)]
}

/// One line at least.
pub(crate) fn wrap(text: &str, columns: usize) -> Vec<String> {
    textwrap::wrap(text, columns.max(1)).into_iter().map(String::from).collect()
}
