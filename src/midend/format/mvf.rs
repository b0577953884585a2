//! MVF, Minesweeper Clone's replays. They hold samples of the mouse, and events follow from their changes.

use crate::engine::sorting::SharedSort;
use std::ops::Range;

use super::bytes::Bytes;
use super::mouse::{MouseEvent, RecordBuilder, plain, press, release};
use super::{FormatError, mbf, stamp};
use crate::engine::rules::{Button, Cell, Origin, Record};
use crate::midend::message::Message;

pub(super) const SIGNATURE: &[u8] = b"\x11Minesweeper Clone";

const KNOWN_BOARD: u8 = 3;
const CHEAT: u8 = 4;

#[derive(Clone, Copy)]
struct Sample {
    time: i64,
    x: i64,
    y: i64,
    /// Whether each button is down, in the order of `Button::ALL`.
    down: [bool; 3],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Release {
    Clone097,
    Clone2006,
}

pub(super) fn read(file: &[u8]) -> Result<Record, FormatError> {
    let bytes = Bytes::new(file, "MVF");
    match (file, file.get(27)) {
        ([0x11, 0x4d, ..], Some(b'5' | b'8')) => read_shuffled(bytes, 74, Release::Clone097),
        ([0x11, 0x4d, ..], Some(b'6' | b'7')) => read_shuffled(bytes, 71, Release::Clone2006),
        ([0, 0, ..], _) => read_shuffled(bytes, 7, Release::Clone097),
        _ => read_early(bytes),
    }
}

/// Clone 0.97 and later shuffle the bits of each sample by a key.
fn read_shuffled(mut bytes: Bytes<'_>, start: usize, release: Release) -> Result<Record, FormatError> {
    bytes.take(start)?;
    let (month, day, year) = (bytes.number(1)?, bytes.number(1)?, bytes.number(2)?);
    let started = stamp::local([year, month, day, bytes.number(1)?, bytes.number(1)?, bytes.number(1)?]);
    let _level = bytes.u8()?;
    let mode = bytes.u8()?;
    if mode == CHEAT {
        return Err(bytes.error(1, Message::FaultOtherRules { rules: "cheat".into() }));
    }
    let _time_and_counts = bytes.take(if release == Release::Clone097 { 3 + 10 } else { 3 })?;
    let question_marks = bytes.u8()? != 0;
    let (width, height) = (bytes.number(1)?, bytes.number(1)?);
    let (size, mines) = (bytes.size(width, height)?, bytes.number(2)?);
    let field = bytes.mine_list(size, mines, |x, y| Cell::new(x.wrapping_sub(1), y.wrapping_sub(1)))?;
    let player = bytes.number(1)?;
    bytes.take(player)?;
    let length = if release == Release::Clone097 { 5 } else { 6 };
    let order = bit_order(bytes.number(2)?, length);
    let count = bytes.number(3)?;
    let samples = bytes.take(count * length)?.chunks(length).map(|sample| unshuffle(sample, &order, release));
    let origin = Origin { started, is_aided: mode == KNOWN_BOARD, ..Origin::default() };
    Ok(play(samples, RecordBuilder::new(field, 16, plain(question_marks))).finish(origin))
}

/// Where each plain bit lies in a sample: the places of some digits that follow from the key, sorted by digit.
fn bit_order(key: usize, length: usize) -> Vec<usize> {
    let (a, b) = ((key as f64).sqrt(), (key as f64 + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let values = [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digits: String =
        values[..length].iter().map(|value| format!("{:08}", (value.abs() * 1e8).round() as u64)).collect();
    let mut order: Vec<_> = (0..8 * length).collect();
    order.order_by_key(|&place| digits.as_bytes()[place]);
    order
}

fn unshuffle(sample: &[u8], order: &[usize], release: Release) -> Sample {
    let bit = |&place: &usize| i64::from(sample[place / 8] >> (place % 8) & 1);
    let field = |bits: Range<usize>| order[bits].iter().rev().fold(0, |number, place| number << 1 | bit(place));
    let down = [field(2..3), field(0..1), field(1..2)].map(|bit| bit == 1);
    match release {
        Release::Clone097 => {
            Sample { time: field(28..38) * 1000 + field(21..28) * 10, x: field(12..21), y: field(3..12), down }
        }
        Release::Clone2006 => Sample { time: field(25..47), x: field(14..25) - 32, y: field(3..14) - 32, down },
    }
}

/// Clone 0.96 and earlier.
fn read_early(mut bytes: Bytes<'_>) -> Result<Record, FormatError> {
    let field = mbf::read_board(&mut bytes)?;
    let question_marks = bytes.take(2)?[0] != 0;
    let rest = bytes.rest();
    let from_end = |back: usize| rest.len().checked_sub(back).map(|at| rest[at]).unwrap_or_default();
    // The tail begins with the time, and its length depends on what follows that.
    let tail = match (from_end(1).is_ascii_digit() || from_end(22).is_ascii_digit(), [13, 12, 11].map(from_end)) {
        (false, _) => 125,
        (true, [b' ', b' ', b' ']) => 113,
        (true, _) => 13,
    };
    let body = bytes.take(rest.len().saturating_sub(tail))?;
    let length = bytes.number(2)? as i64 * 1000 + bytes.number(1)? as i64 * 10;
    bytes.take(tail - 3)?;
    let mut samples: Vec<Sample> = Vec::new();
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in body.as_chunks().0 {
        let time = i64::from(seconds) * 1000 + i64::from(hundredths) * 10;
        if time > length || samples.last().is_some_and(|last| time < last.time) {
            break;
        }
        let (x, y) = (u16::from_be_bytes([x_high, x_low]).into(), u16::from_be_bytes([y_high, y_low]).into());
        samples.push(Sample { time, x, y, down: [1, 4, 2].map(|bit| buttons & bit != 0) });
    }
    let all_up = samples.last().map(|&last| Sample { down: [false; 3], ..last });
    Ok(play(samples.into_iter().chain(all_up), RecordBuilder::new(field, 16, plain(question_marks)))
        .finish(Origin::default()))
}

fn play(samples: impl Iterator<Item = Sample>, mut builder: RecordBuilder) -> RecordBuilder {
    let mut was_down = [false; 3];
    for Sample { time, x, y, down } in samples {
        builder.event(time, MouseEvent::Moved, x, y);
        // Presses go before releases.
        for (goes_down, event) in [(true, press as fn(Button) -> MouseEvent), (false, release)] {
            for button in Button::ALL {
                if down[button as usize] == goes_down && was_down[button as usize] != goes_down {
                    builder.event(time, event(button), x, y);
                }
            }
        }
        was_down = down;
    }
    builder
}
