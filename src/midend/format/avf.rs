//! AVF, Minesweeper Arbiter's replays.

use super::bytes::Bytes;
use super::mouse::{MouseEvent, RecordBuilder, plain, press, release};
use super::{FormatError, stamp};
use crate::engine::rules::{Button, Cell, Origin, Record, Signal};
use crate::midend::message::Message;

const QUESTION_MARKS_ON: u8 = 17;

pub(super) fn read(file: &[u8]) -> Result<Record, FormatError> {
    let mut bytes = Bytes::new(file, "AVF");
    if bytes.u8()? == 0 {
        return Err(bytes.error(1, Message::FaultFreeSweeper));
    }
    bytes.take(4)?;
    let (width, height, mines) = match bytes.u8()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (bytes.number(1)? + 1, bytes.number(1)? + 1, bytes.number(2)?),
        level => return Err(bytes.error(1, Message::FaultLevel { level: level.into() })),
    };
    let from_one = |row: usize, column: usize| Cell::new(column.wrapping_sub(1), row.wrapping_sub(1));
    let field = bytes.mine_list(bytes.size(width, height)?, mines, from_one)?;
    // Filler of unknown length surrounds the stamp, and may itself hold a bracket.
    seek(&mut bytes, Message::FaultNoStamp, |ahead| matches!(ahead, [_, _, b'[', b'0'..=b'3', b'|', ..]))?;
    let mut builder = RecordBuilder::new(field, 16, plain(bytes.take(2)?[0] == QUESTION_MARKS_ON));
    let stamp = String::from_utf8_lossy(bytes.until(b']')?);
    let origin = Origin { started: stamp.split('|').find_map(stamp::arbiter), ..Origin::default() };
    seek(&mut bytes, Message::FaultNoEvents, |ahead| matches!(ahead, [_, 0 | 1, 1, ..]))?;
    loop {
        let record = bytes.take(8)?;
        let pair = |high: usize, low: usize| i64::from(record[high]) << 8 | i64::from(record[low]);
        let seconds = pair(6, 2) - 1;
        let kind = match record[0] {
            _ if seconds < 0 => return Ok(builder.finish(origin)),
            1 => MouseEvent::Moved,
            3 => press(Button::Left),
            5 | 21 => release(Button::Left),
            9 => press(Button::Right),
            17 | 145 => release(Button::Right),
            33 => press(Button::Middle),
            65 | 193 => release(Button::Middle),
            11 => MouseEvent::Buttons(Signal::ShiftPress),
            code => return Err(bytes.error(8, Message::FaultEventCode { code: code.into() })),
        };
        builder.event(seconds * 1000 + i64::from(record[4]) * 10, kind, pair(1, 3), pair(5, 7));
    }
}

fn seek(bytes: &mut Bytes<'_>, otherwise: Message, found: impl Fn(&[u8]) -> bool) -> Result<(), FormatError> {
    let rest = bytes.rest();
    let distance = (0..rest.len()).find(|&at| found(&rest[at..])).ok_or_else(|| bytes.error(0, otherwise))?;
    bytes.take(distance).map(drop)
}
