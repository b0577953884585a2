//! RAWVF, the community's replays as plain text.

use std::fmt::Write;

use jiff::Timestamp;

use super::error::playable;
use super::mouse::{self, COMMON, MouseEvent, RecordBuilder};
use super::{FormatError, MAX_BYTES, stamp, terms, text};
use crate::engine::rules::{Bbbv, Controls, Millis, Minefield, Origin, Record, Signal, Size, Spot};
use crate::midend::message::Message;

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
    let mut builder = RecordBuilder::new(read_board(&header, &mut lines)?, header.cell_size, header.controls);
    let mut pixel = (0, 0);
    for (line, event) in
        lines.filter(|(_, event)| event.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-'))
    {
        let bad = |fault: fn(String) -> Message| FormatError::line(line, fault(text::quoted(event)));
        let (head, position) = event.split_once('(').map_or((event, None), |(head, rest)| (head, Some(rest)));
        let mut words = head.split_whitespace();
        let time = words.next().and_then(parse_time).ok_or_else(|| bad(|text| Message::FaultNoTime { text }))?;
        let name = words.next().ok_or_else(|| bad(|text| Message::FaultNoEvent { text }))?;
        let kind = kinds().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, kind)| kind);
        match (kind, position) {
            (Some(MouseEvent::SwitchQuestionMarks), _) => {}
            (Some(_), _) => {
                pixel = position.and_then(parse_pixel).ok_or_else(|| bad(|text| Message::FaultNoPlace { text }))?
            }
            (None, Some(_)) => return Err(bad(|text| Message::FaultMouseEvent { text })),
            (None, None) if ["sx", "sy"].contains(&name) && words.next() != Some("0") => {
                return Err(bad(|text| Message::FaultScrolling { text }));
            }
            // A stage of the game, such as "start" or "won".
            (None, None) => {}
        }
        if let Some(kind) = kind {
            builder.event(time, kind, pixel.0, pixel.1);
        }
    }
    Ok(builder.finish(header.origin))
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
        let mut own_terms = None;
        let mut last = 1;
        for (line, entry) in lines {
            last = line;
            let (key, value) = entry.split_once(':').unwrap_or_default();
            let (key, value) = (key.trim().to_ascii_lowercase(), value.trim().to_ascii_lowercase());
            let bad = |fault: fn(String, String) -> Message| {
                FormatError::line(line, fault(key.clone(), text::quoted(&value)))
            };
            let number = || value.parse::<usize>().map_err(|_| bad(|key, text| Message::FaultNotNumber { key, text }));
            let is_on = || match value.as_str() {
                "on" | "true" | "yes" | "1" => Ok(true),
                "off" | "false" | "no" | "0" | "" => Ok(false),
                _ => Err(bad(|key, text| Message::FaultNotSwitch { key, text })),
            };
            let other_rules = |name: &str| FormatError::line(line, Message::FaultOtherRules { rules: name.into() });
            match (key.as_str(), value.as_str()) {
                ("width", _) => width = Some(number()?),
                ("height", _) => height = Some(number()?),
                ("mines", _) => mines = Some(number()?),
                ("squaresize", _) => {
                    cell_size = value
                        .parse()
                        .ok()
                        .filter(|&pixels| pixels > 0)
                        .ok_or_else(|| bad(|key, text| Message::FaultNotByte { key, text }))?
                }
                ("marks" | "questionmarks", _) => controls.question_marks = is_on()?,
                ("superclick", _) => controls.left_chords = is_on()?,
                ("superflag", _) => controls.right_flags_around = is_on()?,
                ("level", "marathon") | ("mode", "cheat") => return Err(other_rules(&value)),
                ("mode", "upk" | "lucky") => origin.is_aided = true,
                ("timestamp", _) => origin.started = stamp::arbiter(&value).or_else(|| stamp::from_rfc_3339(&value)),
                ("ended", _) => {
                    origin.ended = value.parse().ok().and_then(|end: Timestamp| end.as_millisecond().try_into().ok())
                }
                ("terms", _) => own_terms = Some(value.clone()),
                // Saolei's earlier releases did not say whether a game had help, so it may have had.
                ("program", "saolei") => _ = own_terms.get_or_insert_with(|| "assisted".to_owned()),
                ("lives", "1") => {}
                _ if OTHER_RULES.contains(&key.as_str()) && is_on() != Ok(false) => return Err(other_rules(&key)),
                ("board", "") => {
                    let missing = || {
                        FormatError::line(line, Message::FaultSizeFirst { key: "Width".into(), other: "Height".into() })
                    };
                    let (width, height) = width.zip(height).ok_or_else(missing)?;
                    let size = super::error::size(width, height).map_err(|error| error.on_line(line))?;
                    let origin = own_terms.map_or(origin, |words| terms::read(&words, origin));
                    return Ok(Self { line, size, mines, cell_size, controls, origin });
                }
                _ => {}
            }
        }
        let fault = Message::FaultNoLine { text: text::quoted("Board:") }.into();
        Err(FormatError::line(last, Message::FaultNotValid { format: "RAWVF".into(), fault }))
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
            return Err(FormatError::line(line, Message::FaultRawRow { cells: size.width() }));
        }
        is_mine.extend(text::cells(row).map(|letter| letter == '*'));
    }
    let field = Minefield::from_fn(size, |cell| is_mine[size.index(cell)]);
    if let Some(mines) = header.mines.filter(|&mines| mines != field.mines()) {
        return Err(FormatError::line(header.line, Message::FaultMinesDiffer { mines: field.mines(), said: mines }));
    }
    playable(field).map_err(|error| error.on_line(header.line))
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

/// A game that would make too large a file loses its pointer's way between the clicks.
pub(crate) fn write(record: &Record) -> Result<String, FormatError> {
    write_within(record, MAX_BYTES).and_then(|file| FormatError::unless_readable(file, "RAWVF"))
}

pub(super) fn write_within(record: &Record, bytes: usize) -> Result<String, FormatError> {
    if record.time / 1000 > u32::MAX.into() {
        return Err(Message::FaultRawvfTime.into());
    }
    let record = &record.without_undone();
    let (header, events) = (header(record), mouse::export(record));
    let with_events = |is_wanted: &dyn Fn(usize, MouseEvent) -> bool| {
        let mut file = header.clone();
        for (index, &(time, kind, spot)) in events.iter().enumerate() {
            if is_wanted(index, kind) && file.len() <= bytes {
                write_event(&mut file, time, kind, spot);
            }
        }
        file
    };
    let whole = with_events(&|_, _| true);
    // The last event keeps the time of an unfinished game.
    Ok(if whole.len() <= bytes {
        whole
    } else {
        with_events(&|index, kind| kind != MouseEvent::Moved || index + 1 == events.len())
    })
}

fn seconds(time: Millis) -> String {
    format!("{}.{:03}", time / 1000, time % 1000)
}

fn header(record: &Record) -> String {
    let (field, size, origin) = (&record.field, record.field.size(), record.origin);
    let ended = origin.ended.and_then(|ended| Timestamp::from_millisecond(ended.try_into().ok()?).ok());
    let entries = [
        ("RawVF_Version", Some("Rev6".to_owned())),
        ("Program", Some("Saolei".to_owned())),
        ("Version", Some(env!("CARGO_PKG_VERSION").to_owned())),
        ("Timestamp", origin.started.and_then(stamp::rfc_3339)),
        ("Ended", ended.map(|ended| ended.to_string())),
        ("Width", Some(size.width().to_string())),
        ("Height", Some(size.height().to_string())),
        ("Mines", Some(field.mines().to_string())),
        // UPK, a board known beforehand, is the format's only mode for a time that does not rank.
        ("Mode", Some(if terms::is_fair(origin) { "Classic" } else { "UPK" }.to_owned())),
        ("Terms", Some(terms::write(origin))),
        ("Marks", Some("off".to_owned())),
        ("SquareSize", Some(Spot::PER_CELL.to_string())),
        ("Time", Some(seconds(record.time))),
        ("BBBV", Some(Bbbv::of(field).total.to_string())),
        ("Status", Some(record.game().status().result().to_owned())),
    ];
    let entries: String = entries.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", value?))).collect();
    format!("{entries}Board:\n{}Events:\n", text::rows(size, |cell| if field.is_mine(cell) { '*' } else { '0' }))
}

fn write_event(file: &mut String, time: Millis, kind: MouseEvent, spot: Option<Spot>) {
    let (time, name) = (seconds(time), kinds().find(|&(_, known)| known == kind).map_or("", |(name, _)| name));
    // Writing to a string cannot fail.
    let _ = match spot {
        Some(spot) => {
            writeln!(file, "{time} {name} {} {} ({} {})", spot.cell().x + 1, spot.cell().y + 1, spot.x, spot.y)
        }
        // A whole cell outside, since a reader that divides towards zero would put -1 in the first.
        None => writeln!(file, "{time} {name} 0 0 (-16 -16)"),
    };
}
