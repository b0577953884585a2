//! Events as bytes. Each is a code, the milliseconds since the one before, and for most codes an x
//! and a y. Numbers are LEB128. A whole game at once is packed. This is part of the stored format.

use integer_encoding::VarInt;

use crate::engine::rules::{Action, Cell, Event, Move, Pointer, Pressing, Record, Size, Spot};

/// In place of the first code: the rest is deflated, and each of the pointer's places in it is counted
/// from the one before, which makes them small and alike.
const PACKED: u8 = 127;
/// No file that is let in unpacks to more.
const MOST_UNPACKED: usize = 1 << 27;

/// No number takes more bytes than this, which hold over a century of milliseconds.
const LONGEST_NUMBER: usize = 6;

pub(super) fn encode(events: &[Event]) -> Vec<u8> {
    encode_from(None, events)
}

pub(super) fn pack(events: &[Event]) -> Vec<u8> {
    let plain = encode_from(Some(Spot { x: 0, y: 0 }), events);
    [&[PACKED][..], &miniz_oxide::deflate::compress_to_vec(&plain, 4)].concat()
}

fn encode_from(mut last_spot: Option<Spot>, events: &[Event]) -> Vec<u8> {
    let mut data = Vec::new();
    let mut before = 0;
    for &Event { time, action } in events {
        push(&mut data, code_of(action));
        push(&mut data, time - before);
        match action {
            Action::Move(play) => push_pair(&mut data, play.cell().x as u64, play.cell().y as u64),
            Action::Point(Pointer { spot: Some(spot), .. }) => match &mut last_spot {
                Some(last) => {
                    // The step from the last place is a small number in either direction.
                    push_pair(&mut data, spot.x.wrapping_sub(last.x) as i16, spot.y.wrapping_sub(last.y) as i16);
                    *last = spot;
                }
                None => push_pair(&mut data, spot.x, spot.y),
            },
            Action::Point(_) | Action::MissLeft | Action::MissRight | Action::Undo => {}
        }
        before = time;
    }
    data
}

fn code_of(action: Action) -> u64 {
    match action {
        Action::Move(Move::Open(_)) => 0,
        Action::Move(Move::Flag(_)) => 1,
        Action::Move(Move::Question(_)) => 2,
        Action::Move(Move::Unmark(_)) => 3,
        Action::Move(Move::Chord(_)) => 4,
        Action::MissLeft => 5,
        Action::MissRight => 6,
        Action::Undo => 7,
        Action::Point(Pointer { spot, pressing }) => match (spot, pressing) {
            (Some(_), Pressing::Nothing) => 8,
            (Some(_), Pressing::Cell) => 9,
            (Some(_), Pressing::Block) => 10,
            (None, Pressing::Nothing) => 11,
            (None, Pressing::Cell) => 12,
            (None, Pressing::Block) => 13,
        },
    }
}

fn push(data: &mut Vec<u8>, number: impl VarInt) {
    let mut bytes = [0; 10];
    let length = number.encode_var(&mut bytes);
    data.extend(&bytes[..length]);
}

fn push_pair<N: VarInt>(data: &mut Vec<u8>, x: N, y: N) {
    push(data, x);
    push(data, y);
}

/// Appends to `events`; `None` if the bytes are not events on such a board, in order of time.
pub(super) fn decode(data: &[u8], size: Size, events: &mut Vec<Event>) -> Option<()> {
    let unpacked;
    let mut reader = match data {
        [PACKED, packed @ ..] => {
            unpacked = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, MOST_UNPACKED).ok()?;
            Reader { data: &unpacked, size, last_spot: Some(Spot { x: 0, y: 0 }) }
        }
        _ => Reader { data, size, last_spot: None },
    };
    // An event takes two bytes here and many more in memory, so too many are refused before any is kept.
    let room = Record::MOST_EVENTS.saturating_sub(events.len());
    if reader.data.len() > 2 * room && reader.clone().has_more_events_than(room) {
        return None;
    }
    let mut time = 0;
    while !reader.data.is_empty() {
        let code = reader.number::<u64>()?;
        time = reader.number::<u64>()?.checked_add(time)?;
        if events.last().is_some_and(|last| last.time > time) {
            return None;
        }
        events.push(Event { time, action: reader.action(code)? });
    }
    Some(())
}

#[derive(Clone)]
struct Reader<'a> {
    data: &'a [u8],
    size: Size,
    /// In packed events each place of the pointer is a step from this one. Other events have `None`.
    last_spot: Option<Spot>,
}

impl Reader<'_> {
    fn has_more_events_than(mut self, most: usize) -> bool {
        let skip_event = || {
            let (code, _time) = (self.number::<u64>()?, self.number::<u64>()?);
            self.action(code)
        };
        std::iter::from_fn(skip_event).nth(most).is_some()
    }

    fn action(&mut self, code: u64) -> Option<Action> {
        let point = |spot, pressing| Action::Point(Pointer { spot, pressing });
        Some(match code {
            0 => Action::Move(Move::Open(self.cell()?)),
            1 => Action::Move(Move::Flag(self.cell()?)),
            2 => Action::Move(Move::Question(self.cell()?)),
            3 => Action::Move(Move::Unmark(self.cell()?)),
            4 => Action::Move(Move::Chord(self.cell()?)),
            5 => Action::MissLeft,
            6 => Action::MissRight,
            7 => Action::Undo,
            8 => point(Some(self.spot()?), Pressing::Nothing),
            9 => point(Some(self.spot()?), Pressing::Cell),
            10 => point(Some(self.spot()?), Pressing::Block),
            11 => point(None, Pressing::Nothing),
            12 => point(None, Pressing::Cell),
            13 => point(None, Pressing::Block),
            _ => return None,
        })
    }

    fn cell(&mut self) -> Option<Cell> {
        Some(Cell::new(self.short()?.into(), self.short()?.into())).filter(|&cell| self.size.contains(cell))
    }

    fn spot(&mut self) -> Option<Spot> {
        let spot = match self.last_spot {
            Some(last) => {
                Spot { x: last.x.wrapping_add_signed(self.number()?), y: last.y.wrapping_add_signed(self.number()?) }
            }
            None => Spot { x: self.short()?, y: self.short()? },
        };
        if let Some(last) = &mut self.last_spot {
            *last = spot;
        }
        Some(spot).filter(|spot| self.size.contains(spot.cell()))
    }

    fn short(&mut self) -> Option<u16> {
        self.number::<u64>()?.try_into().ok()
    }

    fn number<N: VarInt>(&mut self) -> Option<N> {
        let (number, length) = N::decode_var(self.data).filter(|&(_, length)| length <= LONGEST_NUMBER)?;
        self.data = &self.data[length..];
        Some(number)
    }
}
