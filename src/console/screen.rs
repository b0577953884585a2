//! The lines of the console's screen.

use crossterm::style::{Color, ContentStyle, StyledContent, Stylize};

use super::run::Table;
use super::terminal::Line;
use crate::play::{BoardKind, Coach, Highlight, words};
use crate::rules::{Cell, Face, Game, Status, Tile};
use crate::solver::percent;

const KEYS: &str = "Arrows move  1 open  2 flag  3 chord  ? hint  r risk  u undo  n new  q quit";
const SHORT_KEYS: &str = "1:open 2:flag 3:chord ?:hint n:new q:quit";
/// Kept for words under the board, so that it does not jump when they come and go.
const WORD_ROWS: usize = 3;
const DIGITS: [Color; 8] = [
    Color::Blue,
    Color::Green,
    Color::Red,
    Color::Magenta,
    Color::DarkYellow,
    Color::Cyan,
    Color::DarkMagenta,
    Color::DarkCyan,
];

fn plain(text: impl Into<String>) -> StyledContent<String> {
    ContentStyle::new().apply(text.into())
}

/// Exactly `rows` lines. It scrolls the table's view to keep the cursor in it.
pub(super) fn lines(table: &mut Table, columns: usize, rows: usize, in_colour: bool) -> Vec<Line> {
    let size = table.game().view().size();
    let keys = if columns >= KEYS.len() { vec![KEYS.into()] } else { textwrap::wrap(SHORT_KEYS, columns.max(1)) };
    let mut words: Vec<_> =
        paragraphs(table).iter().flat_map(|text| textwrap::wrap(text, columns.max(1))).map(String::from).collect();
    words.resize(words.len().max(WORD_ROWS).min(rows.saturating_sub(5 + keys.len())), String::new());
    // The heading, and the box's top and bottom, take three rows.
    let (across, down) = (
        (columns.saturating_sub(3) / 2).clamp(1, size.width()),
        rows.saturating_sub(3 + keys.len() + words.len()).clamp(1, size.height()),
    );
    let focus =
        table.coach().talk().and_then(|talk| talk.focus).filter(|_| table.follows_coach).unwrap_or(table.cursor);
    table.first = Cell::new(
        scrolled(table.first.x, focus.x, across, size.width()),
        scrolled(table.first.y, focus.y, down, size.height()),
    );
    let first = table.first;
    let edge = |more: bool, sign: &str, wall: &str| (if more { sign } else { wall }).to_owned();
    let rule = |more, sign| vec![plain(format!("+{}-+", edge(more, sign, "--").repeat(across)))];
    let mut lines = vec![vec![plain(heading(table, columns)).bold()], rule(first.y > 0, "-^")];
    for y in first.y..first.y + down {
        let mut line = vec![plain(edge(first.x > 0, "<", "|"))];
        for cell in (first.x..first.x + across).map(|x| Cell::new(x, y)) {
            let gap = if cell == table.cursor {
                "["
            } else if cell.y == table.cursor.y && cell.x == table.cursor.x + 1 {
                "]"
            } else {
                " "
            };
            line.extend([plain(gap), letter(table.game(), table.coach(), cell, cell == table.cursor, in_colour)]);
        }
        let is_at_end = table.cursor == Cell::new(first.x + across - 1, y);
        line.push(plain(edge(is_at_end, "]", " ") + &edge(first.x + across < size.width(), ">", "|")));
        lines.push(line);
    }
    lines.push(rule(first.y + down < size.height(), "-v"));
    lines.extend(keys.into_iter().map(|text| vec![plain(text)]));
    lines.extend(words.into_iter().map(|text| vec![plain(text)]));
    lines.resize(rows, Line::new());
    lines
}

/// The first cell of a view `shown` long that holds `at` with a little room around it.
fn scrolled(first: usize, at: usize, shown: usize, all: usize) -> usize {
    let room = ((shown - 1) / 2).min(2);
    first.clamp((at + room + 1).saturating_sub(shown), at.saturating_sub(room)).min(all - shown)
}

fn heading(table: &Table, columns: usize) -> String {
    let session = &table.session;
    let state = match session.game().status() {
        Status::Won => "YOU WIN!".to_owned(),
        Status::Lost => "GAME OVER".to_owned(),
        Status::Ready | Status::Playing => words::flags(session.game()),
    };
    let mark = session.standing().mark();
    let short = format!("{state}  {} s{mark}", session.time() / 1000);
    let whole = format!("Saolei {}  {short}", BoardKind::of(session.recipe()));
    if whole.len() <= columns { whole } else { short.chars().take(columns).collect() }
}

fn paragraphs(table: &Table) -> Vec<String> {
    let (session, coach) = (&table.session, table.coach());
    let mut said: Vec<_> = table.notice.iter().cloned().collect();
    if let Some(talk) = coach.talk() {
        let keys = [
            (Highlight::Area, "_ here"),
            (Highlight::Marked, "? marked"),
            (Highlight::Safe, "\u{2713} ticked"),
            (Highlight::Mine, "x crossed"),
            (Highlight::Best, "O ringed"),
        ];
        let used = keys
            .into_iter()
            .filter(|(key, _)| talk.highlights.values().any(|highlight| highlight == key))
            .map(|(_, name)| name);
        let legend: Vec<_> = used.chain(talk.more.map(|_| "press ? for more")).collect();
        said.push(if legend.is_empty() { talk.text.clone() } else { format!("{} [{}]", talk.text, legend.join(", ")) });
    } else if let Some(ending) = session.ending() {
        let loss = ending.review.as_ref().and_then(|review| review.loss.as_ref());
        said.extend(loss.map(|loss| format!("{} Press ? to be shown.", words::verdict(loss))));
        said.push(
            words::score(ending.score, session.game().status())
                + if ending.is_best_time { "   A new best time!" } else { "" },
        );
    } else if session.is_laying() {
        said.push("Making a board that needs no guess... (n cancels)".to_owned());
    } else if let Some(risks) = coach.risks().filter(|_| session.game().status() == Status::Playing) {
        let here = |risk| format!("Risk here: {}. ", percent(risk));
        said.push(risks.as_ref().map_or_else(ToString::to_string, |risks| {
            risks.risk(table.cursor).map_or_else(String::new, here) + "[\u{2713} safe, x mine]"
        }));
    }
    said
}

fn letter(game: &Game, coach: &Coach, cell: Cell, is_cursor: bool, in_colour: bool) -> StyledContent<String> {
    let highlight = coach.talk().and_then(|talk| talk.highlights.get(&cell).copied());
    let risks = coach
        .risks()
        .and_then(|risks| risks.as_ref().ok())
        .filter(|_| game.status() == Status::Playing && coach.talk().is_none());
    let (letter, colour) = match (game.face(cell), highlight, risks.and_then(|risks| risks.risk(cell))) {
        (Face::Tile(Tile::Open(0)), ..) => (' ', None),
        (Face::Tile(Tile::Open(number)), ..) => (char::from(b'0' + number), Some(DIGITS[usize::from(number) - 1])),
        (_, Some(Highlight::Marked), _) => ('?', Some(Color::Cyan)),
        (_, Some(Highlight::Safe), _) | (_, _, Some(0.0)) => ('\u{2713}', Some(Color::Green)),
        (_, Some(Highlight::Mine), _) | (Face::Tile(Tile::Covered), _, Some(1.0)) => ('x', Some(Color::Red)),
        (_, Some(Highlight::Best), _) => ('O', Some(Color::Magenta)),
        (Face::Tile(Tile::Flagged), ..) => ('#', Some(Color::Red)),
        (Face::Tile(Tile::Covered | Tile::Question), ..) => ('.', None),
        (Face::Start, ..) => ('o', Some(Color::Green)),
        (Face::Mine, ..) => ('*', Some(Color::Red)),
        (Face::HitMine, ..) => ('*', Some(Color::Yellow)),
        (Face::WrongFlag, ..) => ('X', Some(Color::Yellow)),
    };
    let style = ContentStyle { foreground_color: colour.filter(|_| in_colour), ..ContentStyle::new() };
    let style = if is_cursor || game.face(cell) == Face::HitMine || highlight == Some(Highlight::Clue) {
        style.reverse()
    } else {
        style
    };
    let style =
        if matches!(highlight, Some(Highlight::Area | Highlight::Support)) { style.underlined() } else { style };
    style.apply(letter.to_string())
}
