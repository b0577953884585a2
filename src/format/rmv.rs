//! RMV 1 and 2, Viennasweeper's replays.

use super::bytes::Bytes;
use super::mouse::{COMMON, Import, Kind, plain, press, release};
use super::{FormatError, evf, mbf};
use crate::rules::{Button, Record};

pub(super) const SIGNATURE: &[u8] = b"*rmv";

/// Where version 1, which measures from the window, has the board's corner.
const BOARD_IN_WINDOW: (i64, i64) = (12, 56);

pub(super) fn read(file: &[u8]) -> Result<Record, FormatError> {
    let mut bytes = Bytes::new(file, "RMV");
    bytes.take(SIGNATURE.len())?;
    let is_first_version = match bytes.number(2)? {
        version @ (1 | 2) => version == 1,
        version => return Err(bytes.error(2, format!("version {version}, where 1 and 2 are known"))),
    };
    bytes.take(if is_first_version { 4 } else { 6 })?;
    let result = if is_first_version { bytes.number(2)? } else { 0 };
    let texts = result + bytes.number(2)? + bytes.number(2)?;
    let (board, flags, properties) = (bytes.number(2)?, bytes.number(2)?, bytes.number(2)?);
    let extensions = if is_first_version { 0 } else { bytes.number(2)? };
    let events = bytes.number(4)?;
    bytes.take(2 + texts)?;
    let (mut board, mut flags, mut properties) =
        (bytes.section(board)?, bytes.section(flags)?, bytes.section(properties)?);
    bytes.take(extensions)?;
    board.take(4)?;
    let field = mbf::read_board(&mut board)?;
    let question_marks = properties.u8()? != 0;
    let mode = properties.take(2)?[1];
    evf::check_mode(mode.into(), &properties)?;
    let cell_size = if is_first_version { 16 } else { properties.take(4)?[3] };
    if cell_size == 0 {
        return Err(properties.error(1, "cells are 0 pixels wide"));
    }
    let mut import = Import::new(field, cell_size, plain(question_marks));
    let early_flags = if flags.rest().is_empty() { 0 } else { flags.number(2)? };
    for _ in 0..early_flags {
        let mut pixel = || flags.u8().map(|index| i64::from(index) * i64::from(cell_size));
        import.event(0, Kind::EarlyFlag, pixel()?, pixel()?);
    }
    let corner = if is_first_version { BOARD_IN_WINDOW } else { (0, 0) };
    read_events(bytes.section(events)?, corner, &mut import)?;
    Ok(import.finish())
}

fn read_events(mut bytes: Bytes<'_>, corner: (i64, i64), import: &mut Import) -> Result<(), FormatError> {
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
                Kind::Moved
            }
            code @ (0 | 9..=14 | 18..=27) => {
                bytes.take(if code == 0 { 4 } else { 2 })?;
                continue;
            }
            15..=17 => return Ok(()),
            code => return Err(bytes.error(1, format!("unknown event code {code}"))),
        };
        // Recording begins at the release that opens the first cell.
        if std::mem::take(&mut is_first) && kind == release(Button::Left) {
            import.event(time, press(Button::Left), x, y);
        }
        import.event(time, kind, x, y);
    }
}
