//! EVF, Metasweeper's replays: versions 0 to 4 are read, and 4 is written.

use super::bytes::Bytes;
use super::mouse::{self, COMMON, MouseEvent, RecordBuilder};
use super::{FormatError, stamp, terms};
use crate::engine::rules::{
    Bbbv, Button, GuessRule, Minefield, NoGuess, Origin, Record, Signal, Size, Spot, Status, Undone, Zone,
};
use crate::midend::message::Message;

const WON: u8 = 0x80;
const OFFICIAL: u8 = 0x40;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;
const PAUSE: u8 = 255;
/// Version 0's header, seven empty texts, one byte of board and the end of its events.
const SHORTEST_FILE: usize = 14 + 7 + 1 + 1;

/// The events with the codes 8 to 12.
const FURTHER: [MouseEvent; 5] = [
    MouseEvent::EarlyFlag,
    MouseEvent::Buttons(Signal::BothDown),
    MouseEvent::Buttons(Signal::Toggle(Button::Left)),
    MouseEvent::Buttons(Signal::Toggle(Button::Right)),
    MouseEvent::Buttons(Signal::Toggle(Button::Middle)),
];

fn kinds() -> impl Iterator<Item = (u8, MouseEvent)> {
    (1..).zip(COMMON.into_iter().chain(FURTHER))
}

fn kind(code: u8, bytes: &Bytes<'_>) -> Result<MouseEvent, FormatError> {
    let found = kinds().find(|&(known, _)| known == code);
    found.map(|(_, kind)| kind).ok_or_else(|| bytes.error(1, Message::FaultEventCode { code: code.into() }))
}

/// The start of the header, which all versions share.
struct Header {
    version: u8,
    summary: u8,
    size: Size,
    mines: usize,
    cell_size: u8,
    origin: Origin,
}

impl Header {
    fn read(bytes: &mut Bytes<'_>) -> Result<Self, FormatError> {
        let version = bytes.u8()?;
        if version > 4 {
            return Err(bytes.error(1, Message::FaultVersion { version: version.into(), newest: 4 }));
        }
        let summary = bytes.u8()?;
        if version >= 3 {
            // Programs disagree on this byte, and none that writes EVF has question marks.
            let _settings = bytes.u8()?;
        }
        let height = bytes.number(1)?;
        let width = bytes.number(1)?;
        let size = bytes.size(width, height)?;
        let mines = bytes.number(2)?;
        bytes.check_total(size, mines)?;
        let cell_size = bytes.cell_size()?;
        let mode = bytes.number(2)?;
        let mut origin = origin_of(mode, bytes)?;
        origin.is_aided |= summary & (OFFICIAL | FAIR) == 0;
        let _bbbv = bytes.number(2)?;
        let _time = bytes.number(if version == 4 { 4 } else { 3 })?;
        Ok(Self { version, summary, size, mines, cell_size, origin })
    }

    /// Passes over who played and where, and adds when and on what terms.
    fn read_origin(&self, bytes: &mut Bytes<'_>) -> Result<Origin, FormatError> {
        const MICROS: u64 = 1_000_000;
        if self.version < 4 {
            // The program, and three texts on the player.
            bytes.skip_strings(4)?;
            let start = String::from_utf8_lossy(bytes.until(0)?).parse::<u64>().ok();
            // The end, the country and, from version 2 on, the device.
            bytes.skip_strings(if self.version < 2 { 2 } else { 3 })?;
            return Ok(Origin { started: start.and_then(|start| stamp::utc(start / MICROS)), ..self.origin });
        }
        let _country = bytes.take(2)?;
        let mut micros = || Ok::<_, FormatError>((bytes.number(4)? as u64) << 32 | bytes.number(4)? as u64);
        let (start, end) = (micros()?, micros()?);
        let started = stamp::utc(start / MICROS);
        let ended = stamp::utc(end / MICROS).filter(|_| started.is_some() && end >= start).map(|_| end / 1000);
        let origin = Origin { started, ended, ..self.origin };
        let program = String::from_utf8_lossy(bytes.until(0)?);
        let own_terms = program.strip_prefix("Saolei ").and_then(|rest| rest.split(['(', ')']).nth(1));
        // Three texts on the player. A converted file has two more on the converter.
        bytes.skip_strings(if self.summary & CONVERTED == 0 { 3 } else { 5 })?;
        let device = bytes.number(2)?;
        bytes.take(device)?;
        Ok(own_terms.map_or(origin, |words| terms::read(words, origin)))
    }

    fn read_board(&self, bytes: &mut Bytes<'_>) -> Result<Minefield, FormatError> {
        let bitmap = bytes.take(self.size.area().div_ceil(8))?;
        let field = Minefield::from_bitmap(self.size, bitmap);
        if field.mines() != self.mines {
            let what = Message::FaultMinesDiffer { mines: field.mines(), said: self.mines };
            return Err(bytes.error(bitmap.len(), what));
        }
        Ok(field)
    }
}

pub(super) fn read(file: &[u8]) -> Result<Record, FormatError> {
    let mut bytes = Bytes::new(file, "EVF");
    let header = Header::read(&mut bytes)?;
    let origin = header.read_origin(&mut bytes)?;
    let mut builder = RecordBuilder::new(header.read_board(&mut bytes)?, header.cell_size, mouse::plain(false));
    if header.version == 4 {
        read_records(&mut bytes, &mut builder)?;
    } else {
        read_events(&mut bytes, &mut builder)?;
    }
    Ok(builder.finish(origin))
}

/// EVFS, a run of games in one file.
/// They are read one at a time, and those before a break in the file are still good.
pub(super) fn read_several(file: &[u8]) -> Result<impl Iterator<Item = Result<Record, FormatError>>, FormatError> {
    let mut bytes = Bytes::new(file, "EVFS");
    if let version @ 1.. = bytes.u8()? {
        return Err(bytes.error(1, Message::FaultVersion { version: version.into(), newest: 0 }));
    }
    let checksum = bytes.number(2)?;
    if bytes.rest().is_empty() {
        return Err(bytes.error(0, Message::FaultNothing));
    }
    let mut rest = Some(bytes);
    Ok((1..).map_while(move |index| {
        let mut bytes = rest.take().filter(|bytes| !bytes.rest().is_empty())?;
        Some(next_game(&mut bytes, checksum).and_then(|game| {
            rest = Some(bytes);
            read(game).map_err(|error| error.in_game(index))
        }))
    }))
}

fn next_game<'a>(bytes: &mut Bytes<'a>, checksum: usize) -> Result<&'a [u8], FormatError> {
    let _name = bytes.until(0)?;
    let size = bytes.number(4)?;
    if size < SHORTEST_FILE {
        return Err(bytes.error(4, Message::FaultShortGame { bytes: size }));
    }
    let game = bytes.take(size)?;
    bytes.take(checksum).map(|_| game)
}

/// Up to mode 10 the ordinary rules replay the layout in the file. RMV numbers its modes alike.
pub(super) fn origin_of(mode: usize, bytes: &Bytes<'_>) -> Result<Origin, FormatError> {
    let guess_rule = match mode {
        6 | 7 => GuessRule::Strict,
        8 => GuessRule::Fair,
        _ => GuessRule::Luck,
    };
    match mode {
        0..=10 => Ok(Origin {
            guess_rule,
            no_guess: if matches!(mode, 5 | 6 | 9) { NoGuess::AnyLogic } else { NoGuess::Off },
            is_aided: matches!(mode, 1 | 2 | 9 | 10),
            ..Origin::default()
        }),
        11..=16 => Err(bytes.error(2, Message::FaultRecursive { mode })),
        _ => Err(bytes.error(2, Message::FaultMode { mode })),
    }
}

fn mode_of(origin: Origin) -> u8 {
    match (origin.guess_rule, origin.no_guess.is_on()) {
        (GuessRule::Luck, false) => 0,
        // A no-guess board has no forced guess, so the fair rule changes nothing on it.
        (GuessRule::Luck | GuessRule::Fair, true) => 5,
        (GuessRule::Strict, true) => 6,
        (GuessRule::Strict, false) => 7,
        (GuessRule::Fair, false) => 8,
    }
}

fn read_events(bytes: &mut Bytes<'_>, builder: &mut RecordBuilder) -> Result<(), FormatError> {
    loop {
        let kind = match bytes.u8()? {
            0 => return bytes.take(32).map(drop),
            255 => return Ok(()),
            code => kind(code, bytes)?,
        };
        builder.event(bytes.number(3)? as i64, kind, bytes.number(2)? as i64, bytes.number(2)? as i64);
    }
}

fn read_records(bytes: &mut Bytes<'_>, builder: &mut RecordBuilder) -> Result<(), FormatError> {
    let metrics = bytes.number(2)?;
    bytes.skip_strings(metrics)?;
    let (mut time, mut x, mut y) = (0, 0, 0);
    let mut is_over = false;
    loop {
        let code = bytes.u8()?;
        let (mouse, skipped) = match code {
            0 => return bytes.number(2).and_then(|checksum| bytes.take(checksum)).map(drop),
            PAUSE => (None, 0),
            // Restarted, won, lost or broken off: later clicks belong to no game on this board.
            81..=83 | 99 => {
                is_over = true;
                (None, 0)
            }
            100..=108 | 110 | 111 | 114..=116 | 118 | 120 | 121 | 201 => (None, 2),
            200 => (None, 10),
            _ => (Some(kind(code, bytes)?), 0),
        };
        time += bytes.number(if code == PAUSE { 2 } else { 1 })? as i64;
        bytes.take(skipped)?;
        bytes.skip_strings(usize::from(code == 201))?;
        if let Some(kind) = mouse {
            x += bytes.i16()?;
            y += bytes.i16()?;
            if !is_over {
                builder.event(time, kind, x, y);
            }
        }
    }
}

/// Writes version 4, keeping to the part of it that ms_toollib reads. EVF's dates are in UTC, so one from a
/// player's clock is taken to be in `zone`.
pub(crate) fn write(record: &Record, zone: Zone) -> Result<Vec<u8>, FormatError> {
    let record = &record.without_undone();
    let (field, game, origin) = (&record.field, record.game(), record.origin);
    let size = field.size();
    FormatError::unless_within(size, u8::MAX.into(), "EVF", ".rawvf")?;
    let time = u32::try_from(record.time).map_err(|_| Message::FaultEvfTime)?;
    let marks =
        [(WON, game.status() == Status::Won), (FAIR, terms::is_fair(origin)), (NO_FLAGS, game.clicks().right == 0)];
    let summary = marks.into_iter().filter_map(|(mark, holds)| holds.then_some(mark)).sum();
    let mut file = vec![4, summary, 0, size.height() as u8, size.width() as u8];
    file.extend((field.mines() as u16).to_be_bytes());
    file.extend([Spot::PER_CELL as u8, 0, mode_of(record.origin)]);
    file.extend((Bbbv::of(field).total as u16).to_be_bytes());
    file.extend(time.to_be_bytes());
    file.extend(b"XX");
    for date in [stamp::beginning(record, zone), stamp::ending(record, zone)] {
        file.extend(date.unwrap_or(0).saturating_mul(1000).to_be_bytes());
    }
    file.extend(concat!("Saolei ", env!("CARGO_PKG_VERSION")).bytes());
    // The mode and the fair mark cannot say these.
    if origin.is_resumed
        || origin.undone != Undone::Nothing
        || origin.no_guess.grade().is_some()
        || (origin.no_guess.is_on() && origin.guess_rule == GuessRule::Fair)
    {
        file.extend(format!(" ({})", terms::write(origin)).bytes());
    }
    // The end of the program's name; then no player, competition key, namesake text or device.
    file.extend([0; 6]);
    file.extend(field.bitmap());
    file.extend([0, 0]);
    let outside = Spot { x: (size.width() * Spot::PER_CELL) as u16, y: (size.height() * Spot::PER_CELL) as u16 };
    let (mut now, mut at) = (0, Spot { x: 0, y: 0 });
    for (time, kind, spot) in mouse::export(record) {
        while time - now > u8::MAX.into() {
            let pause = u16::try_from(time - now).unwrap_or(u16::MAX);
            file.push(PAUSE);
            file.extend(pause.to_be_bytes());
            now += u64::from(pause);
        }
        let spot = spot.unwrap_or(outside);
        file.extend(kinds().find(|&(_, known)| known == kind).map(|(code, _)| code));
        file.push((time - now) as u8);
        file.extend(spot.x.wrapping_sub(at.x).to_be_bytes());
        file.extend(spot.y.wrapping_sub(at.y).to_be_bytes());
        (now, at) = (time, spot);
    }
    // The end of the records, and an empty checksum.
    file.extend([0, 0, 0]);
    FormatError::unless_readable(file, "EVF")
}
