//! RMV 1 and 2, Viennasweeper's replays.

use super::bytes::Bytes;
use super::mouse::{COMMON, MouseEvent, RecordBuilder, plain, press, release};
use super::{FormatError, evf, mbf, stamp};
use crate::engine::rules::{Button, Origin, Record};
use crate::midend::message::Message;

pub(super) const SIGNATURE: &[u8] = b"*rmv";

/// Where version 1, which measures from the window, has the board's corner.
const BOARD_IN_WINDOW: (i64, i64) = (12, 56);

/// The parts of a file that a replay needs. The header gives every part's size, and they follow in order.
struct Sections<'a> {
    board: Bytes<'a>,
    early_flags: Bytes<'a>,
    properties: Bytes<'a>,
    events: Bytes<'a>,
}

impl<'a> Sections<'a> {
    fn cut(mut bytes: Bytes<'a>, is_first_version: bool) -> Result<Self, FormatError> {
        // Version 2 names its program in two bytes. Then comes the file's size, which real files get wrong.
        bytes.take(if is_first_version { 4 } else { 2 + 4 })?;
        let result = if is_first_version { bytes.number(2)? } else { 0 };
        let program = bytes.number(2)?;
        let player = bytes.number(2)?;
        let board = bytes.number(2)?;
        let early_flags = bytes.number(2)?;
        let properties = bytes.number(2)?;
        let extensions = if is_first_version { 0 } else { bytes.number(2)? };
        let events = bytes.number(4)?;
        let _checksum = bytes.number(2)?;

        bytes.take(result + program + player)?;
        let board = bytes.section(board)?;
        let early_flags = bytes.section(early_flags)?;
        let properties = bytes.section(properties)?;
        bytes.take(extensions)?;
        Ok(Self { board, early_flags, properties, events: bytes.section(events)? })
    }
}

struct Properties {
    question_marks: bool,
    cell_size: u8,
    origin: Origin,
}

impl Properties {
    fn read(mut bytes: Bytes<'_>, is_first_version: bool) -> Result<Self, FormatError> {
        let question_marks = bytes.u8()? != 0;
        let _no_flags = bytes.u8()?;
        let mode = bytes.number(1)?;
        let origin = evf::origin_of(mode, &bytes)?;
        if is_first_version {
            return Ok(Self { question_marks, cell_size: 16, origin });
        }
        let _level_and_bbbv = bytes.take(1 + 2)?;
        Ok(Self { question_marks, cell_size: bytes.cell_size()?, origin })
    }
}

pub(super) fn read(file: &[u8]) -> Result<Record, FormatError> {
    let mut bytes = Bytes::new(file, "RMV");
    bytes.take(SIGNATURE.len())?;
    let is_first_version = match bytes.number(2)? {
        version @ (1 | 2) => version == 1,
        version => return Err(bytes.error(2, Message::FaultVersion { version, newest: 2 })),
    };
    let Sections { mut board, mut early_flags, properties, events } = Sections::cut(bytes, is_first_version)?;
    let started = stamp::utc(board.number(4)? as u64);
    let field = mbf::read_board(&mut board)?;
    let Properties { question_marks, cell_size, origin } = Properties::read(properties, is_first_version)?;
    let mut builder = RecordBuilder::new(field, cell_size, plain(question_marks));
    let flags = if early_flags.rest().is_empty() { 0 } else { early_flags.number(2)? };
    for _ in 0..flags {
        let mut pixel = || early_flags.u8().map(|index| i64::from(index) * i64::from(cell_size));
        builder.event(0, MouseEvent::EarlyFlag, pixel()?, pixel()?);
    }
    let corner = if is_first_version { BOARD_IN_WINDOW } else { (0, 0) };
    read_events(events, corner, &mut builder)?;
    Ok(builder.finish(Origin { started, ..origin }))
}

fn read_events(mut bytes: Bytes<'_>, corner: (i64, i64), builder: &mut RecordBuilder) -> Result<(), FormatError> {
    let (mut time, mut x, mut y, mut is_first) = (0, 0, 0, true);
    loop {
        let kind = match bytes.u8()? {
            code @ 1..=7 => {
                time = bytes.number(3)? as i64;
                bytes.take(1)?;
                (x, y) = (bytes.i16()? - corner.0, bytes.i16()? - corner.1);
                COMMON[usize::from(code) - 1]
            }
            28 => {
                time += i64::from(bytes.u8()?);
                let nibbles = bytes.u8()? as i8;
                (x, y) = (x + i64::from(nibbles >> 4), y + i64::from(nibbles << 4 >> 4));
                MouseEvent::Moved
            }
            code @ (0 | 9..=14 | 18..=27) => {
                bytes.take(if code == 0 { 4 } else { 2 })?;
                continue;
            }
            15..=17 => return Ok(()),
            code => return Err(bytes.error(1, Message::FaultEventCode { code: code.into() })),
        };
        // Recording begins at the release that opens the first cell.
        if std::mem::take(&mut is_first) && kind == release(Button::Left) {
            builder.event(time, press(Button::Left), x, y);
        }
        builder.event(time, kind, x, y);
    }
}
