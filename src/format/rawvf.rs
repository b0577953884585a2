//! RAWVF, the community's replays as plain text.

use super::mouse::{self, COMMON, Import, MouseEvent};
use super::{FormatError, board, stamp, text};
use crate::rules::{Bbbv, Controls, Millis, Minefield, Origin, Record, Signal, Size, Spot};

fn kinds() -> impl Iterator<Item = (&'static str, MouseEvent)> {
    let further = [("sc", MouseEvent::Buttons(Signal::ShiftPress)), ("mt", MouseEvent::SwitchQuestionMarks)];
    ["mv", "lc", "lr", "rc", "rr", "mc", "mr"].into_iter().zip(COMMON).chain(further)
}

pub(super) fn is_rawvf(text: &str) -> bool {
    text::lines(text).any(|(_, line)| line.eq_ignore_ascii_case("board:"))
}

pub(super) fn read(text: &str) -> Result<Record, FormatError> {
    let mut lines = text::lines(text);
    let header = Header::read(&mut lines)?;
    let mut import = Import::new(read_board(&header, &mut lines)?, header.cell_size, header.controls);
    let mut pixel = (0, 0);
    for (line, event) in
        lines.filter(|(_, event)| event.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-'))
    {
        let bad = |what: &str| FormatError::line(line, format!("{what} in {}", text::quoted(event)));
        let (head, position) = event.split_once('(').map_or((event, None), |(head, rest)| (head, Some(rest)));
        let mut words = head.split_whitespace();
        let time = words.next().and_then(parse_time).ok_or_else(|| bad("no time in seconds"))?;
        let name = words.next().ok_or_else(|| bad("no event"))?;
        let kind = kinds().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, kind)| kind);
        match (kind, position) {
            (Some(MouseEvent::SwitchQuestionMarks), _) => {}
            (Some(_), _) => pixel = position.and_then(parse_pixel).ok_or_else(|| bad("no position (X Y)"))?,
            (None, Some(_)) => return Err(bad("an unknown mouse event")),
            (None, None) if ["sx", "sy"].contains(&name) && words.next() != Some("0") => {
                return Err(bad("scrolling, which is unsupported,"));
            }
            // A stage of the game, such as "start" or "won".
            (None, None) => {}
        }
        if let Some(kind) = kind {
            import.event(time, kind, pixel.0, pixel.1);
        }
    }
    Ok(import.finish(header.origin))
}

/// Settings that change what a click does, in ways that Saolei's rules do not have.
const OTHER_RULES: [&str; 6] = ["cheatmode", "lives", "autoflag", "lawnmower", "elmartechnique", "nonomouse"];

struct Header {
    /// The line that says `Board:`.
    line: usize,
    size: Size,
    mines: Option<usize>,
    cell_size: u8,
    controls: Controls,
    origin: Origin,
}

impl Header {
    fn read<'a>(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Result<Self, FormatError> {
        let (mut width, mut height, mut mines) = (None, None, None);
        let mut cell_size = 16;
        let mut controls = Controls::default();
        let mut origin = Origin::default();
        let mut last = 1;
        for (line, entry) in lines {
            last = line;
            let (key, value) = entry.split_once(':').unwrap_or_default();
            let (key, value) = (key.trim().to_ascii_lowercase(), value.trim().to_ascii_lowercase());
            let bad =
                |wanted: &str| FormatError::line(line, format!("{key} must be {wanted}, not {}", text::quoted(&value)));
            let number = || value.parse::<usize>().map_err(|_| bad("a whole number"));
            let is_on = || match value.as_str() {
                "on" | "true" | "yes" | "1" => Ok(true),
                "off" | "false" | "no" | "0" | "" => Ok(false),
                _ => Err(bad("on or off")),
            };
            let other_rules =
                |name: &str| FormatError::line(line, format!("{name} games follow other rules, which are unsupported"));
            match (key.as_str(), value.as_str()) {
                ("width", _) => width = Some(number()?),
                ("height", _) => height = Some(number()?),
                ("mines", _) => mines = Some(number()?),
                ("squaresize", _) => {
                    cell_size = value.parse().ok().filter(|&pixels| pixels > 0).ok_or_else(|| bad("from 1 to 255"))?
                }
                ("marks" | "questionmarks", _) => controls.question_marks = is_on()?,
                ("superclick", _) => controls.left_chords = is_on()?,
                ("superflag", _) => controls.right_flags_around = is_on()?,
                ("level", "marathon") | ("mode", "cheat") => return Err(other_rules(&value)),
                ("mode", "upk" | "lucky") => origin.is_aided = true,
                ("timestamp", _) => origin.started = stamp::arbiter(&value),
                ("lives", "1") => {}
                _ if OTHER_RULES.contains(&key.as_str()) && is_on() != Ok(false) => return Err(other_rules(&key)),
                ("board", "") => {
                    let missing = || FormatError::line(line, "Width and Height must come before the board");
                    let (width, height) = width.zip(height).ok_or_else(missing)?;
                    let size = Size::new(width, height).map_err(|error| FormatError::line(line, error))?;
                    return Ok(Self { line, size, mines, cell_size, controls, origin });
                }
                _ => {}
            }
        }
        Err(FormatError::line(last, "not valid RAWVF: the file ends with no line \"Board:\""))
    }
}

fn read_board<'a>(
    header: &Header,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Minefield, FormatError> {
    let (size, mut is_mine, mut line) = (header.size, Vec::new(), header.line);
    for _ in 0..size.height() {
        let row;
        (line, row) = lines.next().unwrap_or((line + 1, ""));
        if text::cells(row).count() != size.width() || text::cells(row).any(|letter| !matches!(letter, '*' | '0')) {
            return Err(FormatError::line(line, format!("expected a row of {} cells, each * or 0", size.width())));
        }
        is_mine.extend(text::cells(row).map(|letter| letter == '*'));
    }
    let field = Minefield::from_fn(size, |cell| is_mine[size.index(cell)]);
    if let Some(mines) = header.mines.filter(|&mines| mines != field.mines()) {
        return Err(FormatError::line(
            header.line,
            format!("the board has {} mines, but the header says {mines}", field.mines()),
        ));
    }
    board::playable(field).map_err(|error| FormatError::line(header.line, error))
}

/// Seconds to milliseconds, as text, so that no float rounds them.
fn parse_time(seconds: &str) -> Option<i64> {
    let (sign, seconds) = seconds.strip_prefix('-').map_or((1, seconds), |rest| (-1, rest));
    let (whole, fraction) = seconds.split_once(['.', ',']).unwrap_or((seconds, ""));
    let thousandths: u16 = format!("{fraction:0<3.3}").parse().ok()?;
    Some(sign * (i64::from(whole.parse::<u32>().ok()?) * 1000 + i64::from(thousandths)))
}

fn parse_pixel(after_bracket: &str) -> Option<(i64, i64)> {
    let mut numbers = after_bracket.split_once(')')?.0.split_whitespace().map(|number| number.parse().ok());
    numbers.next()?.zip(numbers.next()?)
}

pub(crate) fn write(record: &Record) -> String {
    let (field, size) = (&record.field, record.field.size());
    let seconds = |time: Millis| format!("{}.{:03}", time / 1000, time % 1000);
    let mut file = format!(
        "RawVF_Version: Rev6\nProgram: Saolei\nVersion: {}\nWidth: {}\nHeight: {}\nMines: {}\nMarks: off\nSquareSize: {}\nTime: {}\nBBBV: {}\nStatus: {}\nBoard:\n{}Events:\n",
        env!("CARGO_PKG_VERSION"),
        size.width(),
        size.height(),
        field.mines(),
        Spot::PER_CELL,
        seconds(record.time),
        Bbbv::of(field).total,
        record.game().status().result(),
        text::rows(size, |cell| if field.is_mine(cell) { '*' } else { '0' }),
    );
    for (time, kind, spot) in mouse::export(record) {
        let name = kinds().find(|&(_, known)| known == kind).map_or("", |(name, _)| name);
        let place = |spot: Spot| format!("{} {} ({} {})", spot.cell().x + 1, spot.cell().y + 1, spot.x, spot.y);
        file += &format!("{} {name} {}\n", seconds(time), spot.map_or_else(|| "0 0 (-1 -1)".to_owned(), place));
    }
    file
}
