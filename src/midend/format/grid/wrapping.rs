//! Takes off what lies around a grid's cells: talk, a fence, a quote, a table, a list's brackets, and rulers.

use std::collections::BTreeSet;

use super::{Header, token};
use crate::engine::rules::Size;
use crate::midend::format::{FormatError, text};
use crate::midend::message::Message;

/// A grid of the greatest height, with a ruler, a rule for each row, and a line to spare.
const MOST_LINES: usize = 2 * Size::MAX_SIDE + 6;
/// Fewer numbers in a run than this are taken for cells.
const SHORTEST_RULER: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) line: usize,
    pub(super) text: &'a str,
}

impl<'a> Row<'a> {
    pub(super) fn words(self) -> impl Iterator<Item = &'a str> {
        self.text.split(is_between).filter(|word| !word.is_empty())
    }

    pub(super) fn error(self, fault: Message) -> FormatError {
        FormatError::line(self.line, fault)
    }

    /// If the row begins with a number, gives that number and the rest of the row.
    fn numbered(self) -> Option<(usize, Self)> {
        let (number, text) = self.text.trim_start_matches(is_between).split_once(is_between)?;
        Some((ordinal(number)?, Self { text, ..self }))
    }

    /// How many columns it names, if it is a ruler. Its numbers may run together, as their last digits.
    fn as_ruler(self) -> Option<usize> {
        let mut names: Vec<_> = self.words().take(Size::MAX_SIDE + 2).collect();
        if let [word] = names[..] {
            names = token::cells(word).take(Size::MAX_SIDE + 2).collect();
        }
        let is_number =
            |name: &str, number: usize| ordinal(name).is_some_and(|own| own == number || own == number % 10);
        let is_letter = |name: &str, index: usize| {
            let name = name.trim_matches(['*', ':']).trim_start_matches("regional_indicator_");
            let letters = ['A', 'a', '🇦'].map(|first| u32::from(first) + index as u32 % 26);
            name.chars().count() <= 2 && name.chars().last().is_some_and(|last| letters.contains(&last.into()))
        };
        let counts = |names: &[&str]| {
            let all = |is: &dyn Fn(&str, usize) -> bool| names.iter().enumerate().all(|(index, name)| is(name, index));
            all(&is_number) || all(&|name, index| is_number(name, index + 1)) || all(&is_letter)
        };
        // A ruler of emoji needs one more in the corner, to stand above the rows' numbers.
        let has_corner =
            names.len() > SHORTEST_RULER && names[0].len() > 1 && ordinal(names[0]).is_none() && counts(&names[1..]);
        (has_corner || counts(&names)).then_some(names.len() - usize::from(has_corner))
    }

    /// Whether it is a sentence. A row of cells has few different letters, and no Chinese.
    fn is_talk(self) -> bool {
        let letters = self.words().flat_map(token::cells).take(200).filter_map(|cell| cell.parse::<char>().ok());
        let letters = BTreeSet::from_iter(letters.filter(|letter| letter.is_alphabetic() && !"HFhf".contains(*letter)));
        let is_wordy = letters.iter().map(|letter| letter.len_utf8().min(2)).sum::<usize>() >= 3;
        let is_short_word =
            !letters.is_empty() && self.text.ends_with([':', '：']) && !self.text.starts_with([':', '|']);
        (is_wordy || is_short_word) && Header::read(self.text).is_none() && self.as_ruler().is_none()
    }

    fn is_table(self) -> bool {
        self.text.contains('|') && !self.text.contains("||")
    }

    fn is_dashes(self) -> bool {
        self.words().all(|word| word.chars().all(|letter| matches!(letter, '-' | ':')))
    }

    /// A console game's border.
    fn is_border(self) -> bool {
        self.text.contains(['+', '=']) && self.text.chars().all(|letter| "+-=| ".contains(letter))
    }

    fn has_empty_cell(self) -> bool {
        self.is_table() && self.text.trim_matches('|').split('|').any(|cell| cell.trim().is_empty())
    }
}

/// The number of a row or a column, in digits or as an emoji.
fn ordinal(word: &str) -> Option<usize> {
    word.trim_matches([':', '*', ')'])
        .parse()
        .ok()
        .or_else(|| token::number(word.trim_end_matches(['\u{fe0f}', '\u{20e3}'])))
}

fn is_between(letter: char) -> bool {
    text::is_blank(letter) || matches!(letter, '|' | ',' | '，' | ';' | '[' | ']' | '"' | '\'' | '`')
}

/// The lines that may belong to a grid. The talk before and after it is left out.
pub(super) fn lines(text: &str) -> Vec<Row<'_>> {
    let mut is_outside = text.contains("```");
    let rows = text::lines(text).filter_map(move |(line, row)| {
        let row = row.trim_start_matches(['>', ' ']);
        let text = match row.split_once("```") {
            // After an opening fence stands the name of a language, or in a chat the first row.
            Some((_, after)) if std::mem::take(&mut is_outside) => {
                is_outside = after.contains("```");
                Some(after).filter(|after| !after.chars().all(|letter| letter.is_ascii_lowercase()))?
            }
            Some((before, _)) => {
                is_outside = true;
                before
            }
            None => Some(row).filter(|row| !is_outside || Header::read(row).is_some())?,
        };
        Some(Row { line, text: text.trim_matches('`') }).filter(|row| !row.text.is_empty())
    });
    let rows: Vec<_> = rows.take(MOST_LINES).collect();
    let Some(first) = rows.iter().position(|row| !row.is_talk()) else { return rows };
    // A header says for itself where its rows end.
    let end = rows.iter().rposition(|row| !row.is_talk() || Header::read(rows[first].text).is_some());
    rows[first..=end.unwrap_or(first)].to_vec()
}

/// Takes off a first line that is the total of mines, which it is if it cannot be a row.
pub(super) fn without_total<'a, 'b>(lines: &'a [Row<'b>]) -> (Option<usize>, &'a [Row<'b>]) {
    match lines {
        [first, second, _, ..]
            if first.text.len() + 2 <= second.words().flat_map(token::cells).count()
                && !first.text.starts_with('0') =>
        {
            first.text.parse().map_or((None, lines), |total| (Some(total), &lines[1..]))
        }
        _ => (None, lines),
    }
}

/// Whether the rows stand in a frame of bars, and are equally long only if their spaces count.
pub(super) fn has_spaces_for_cells(rows: &[Row<'_>]) -> bool {
    let is_framed =
        |row: &Row<'_>| row.text.starts_with('|') && row.text.ends_with('|') && row.text.matches('|').count() == 2;
    let spaces = |row: &Row<'_>| Vec::from_iter(row.text.match_indices(' ').map(|(at, _)| at));
    rows.iter().all(|row| is_framed(row) && row.text.len() == rows[0].text.len())
        && rows.iter().any(|row| spaces(row) != spaces(&rows[0]))
}

/// The inner lists of a list of lists, however that is broken into lines.
pub(super) fn inner_lists(lines: &[Row<'_>]) -> Vec<(usize, String)> {
    let (mut lists, mut open) = (Vec::new(), None);
    for &Row { line, text } in lines {
        for letter in text.chars().chain([' ']) {
            match (letter, &mut open) {
                ('[', _) => open = Some((line, String::new())),
                (']', _) if lists.len() > Size::MAX_SIDE => return lists,
                (']', _) => lists.extend(open.take()),
                (_, Some((_, list))) => list.push(letter),
                (_, None) => {}
            }
        }
    }
    lists
}

/// The rows of cells alone. `size` is what a header says.
pub(super) fn bare_rows<'a>(lines: &[Row<'a>], size: Option<Size>) -> Result<Vec<Row<'a>>, FormatError> {
    let mut rows: Vec<_> = lines.iter().copied().filter(|row| !row.is_border()).collect();
    let Some(&first) = rows.first() else { return Ok(rows) };
    let (is_empty, ruler) = (first.words().next().is_none(), first.as_ruler());
    let has_spare_row = size.map(|size| rows.len() > size.height());
    if let Some(&second) = rows.get(1).filter(|second| second.is_table() && second.is_dashes()) {
        let is_rule =
            is_empty || second.text.contains(':') || (second.text.contains("--") && !first.text.contains("--"));
        match has_spare_row {
            _ if is_rule || (ruler.is_some() && second.numbered().is_none() && has_spare_row != Some(false)) => {
                _ = rows.remove(1)
            }
            Some(true) => _ = rows.remove(1),
            Some(false) => {}
            None => return Err(second.error(Message::FaultRuleOrCells)),
        }
    }
    if is_empty {
        rows.remove(0);
    }
    let mut rows = without_rulers(rows, size)?;
    rows.truncate(size.map_or(usize::MAX, Size::height));
    if let Some(row) = rows.iter().find(|row| row.has_empty_cell() && !has_spaces_for_cells(&rows)) {
        return Err(row.error(Message::FaultEmptyCell));
    }
    // A forum may put a blank line after every row, but one among rows that have none parts two grids.
    let gaps = || rows.windows(2).map(|pair| (pair[1].line - pair[0].line, pair[1]));
    let (least, has_rule) =
        (gaps().map(|(gap, _)| gap).min(), rows.first().is_some_and(|first| first.text.contains('|')));
    match gaps().skip(has_rule.into()).find(|&(gap, _)| size.is_none() && Some(gap) > least) {
        Some((_, row)) => Err(FormatError::line(row.line - 1, Message::FaultBlankLine)),
        None => Ok(rows),
    }
}

fn without_rulers(mut rows: Vec<Row<'_>>, size: Option<Size>) -> Result<Vec<Row<'_>>, FormatError> {
    let Some(&first) = rows.first() else { return Ok(rows) };
    let cells = |row: Row<'_>| row.words().flat_map(token::cells).count();
    let height = size.map_or(usize::MAX, Size::height);
    if let Some(columns) = first.as_ruler().filter(|&columns| size.is_none_or(|size| size.width() == columns)) {
        let fits = |row: &Row<'_>| cells(*row) == columns || row.words().count() == columns;
        if let Some(bare) = without_numbers(&rows[1..], height).filter(|bare| fits(&bare[0])) {
            return Ok(bare);
        }
        let has_letters = first.text.contains(['A', 'a']);
        match size {
            Some(size) if rows.len() > size.height() && (has_letters || columns >= SHORTEST_RULER) => {
                _ = rows.remove(0)
            }
            None if has_letters => _ = rows.remove(0),
            None if columns >= SHORTEST_RULER => return Err(first.error(Message::FaultRulerOrCells)),
            _ => {}
        }
        return Ok(rows);
    }
    match (without_numbers(&rows, height), size) {
        (Some(bare), Some(size)) if cells(bare[0]) == size.width() && first.words().count() != size.width() => Ok(bare),
        (Some(bare), None) if bare.len() >= SHORTEST_RULER => Err(first.error(Message::FaultRulerOrCells)),
        _ => Ok(rows),
    }
}

/// Up to `height` rows, if there are any and each begins with its number, from 0 or 1.
fn without_numbers<'a>(rows: &[Row<'a>], height: usize) -> Option<Vec<Row<'a>>> {
    let (first, _) = rows.first()?.numbered().filter(|&(first, _)| first <= 1)?;
    let bare =
        |(wanted, row): (usize, &Row<'a>)| row.numbered().filter(|&(number, _)| number == wanted).map(|(_, row)| row);
    (first..).zip(rows.iter().take(height)).map(bare).collect()
}
