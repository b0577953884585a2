//! Events as bytes. Each is a kind, the milliseconds since the one before, and for most kinds an x
//! and a y. Numbers are LEB128. This is part of the stored format.

use crate::rules::{Action, Cell, Event, Move, Pointer, Pressing, Size, Spot};

const MOVES: [fn(Cell) -> Move; 5] = [Move::Open, Move::Flag, Move::Question, Move::Unmark, Move::Chord];
const PLACELESS: [Action; 3] = [Action::MissLeft, Action::MissRight, Action::Undo];
const PRESSING: [Pressing; 3] = [Pressing::Nothing, Pressing::Cell, Pressing::Block];
/// The first kind of each further group: `PLACELESS`, a pointer on the board, and one off it.
const FIRST_PLACELESS: usize = 5;
const FIRST_ON_BOARD: usize = 8;
const FIRST_OFF_BOARD: usize = 11;

pub(super) fn encode(events: &[Event]) -> Vec<u8> {
    let (mut data, mut before) = (Vec::new(), 0);
    for &Event { time, action } in events {
        let (kind, place) = match action {
            Action::Move(play) => {
                (MOVES.iter().position(|make| make(play.cell()) == play), Some([play.cell().x, play.cell().y]))
            }
            Action::Point(Pointer { spot, pressing }) => {
                let first = if spot.is_some() { FIRST_ON_BOARD } else { FIRST_OFF_BOARD };
                (
                    PRESSING.iter().position(|&known| known == pressing).map(|index| first + index),
                    spot.map(|spot| [spot.x.into(), spot.y.into()]),
                )
            }
            _ => (PLACELESS.iter().position(|&known| known == action).map(|index| FIRST_PLACELESS + index), None),
        };
        let place = place.into_iter().flatten().map(|along| along as u64);
        for mut number in [kind.unwrap_or_default() as u64, time - before].into_iter().chain(place) {
            while number >= 0x80 {
                data.push(number as u8 | 0x80);
                number >>= 7;
            }
            data.push(number as u8);
        }
        before = time;
    }
    data
}

/// Appends to `events`; `None` if the bytes are not events on such a board, in order of time.
pub(super) fn decode(mut data: &[u8], size: Size, events: &mut Vec<Event>) -> Option<()> {
    let mut time = 0;
    while !data.is_empty() {
        let mut number = || {
            let length = data.iter().take(6).position(|byte| byte & 0x80 == 0)? + 1;
            Some(data.split_off(..length)?.iter().rev().fold(0, |number, byte| number << 7 | u64::from(byte & 0x7f)))
        };
        let kind = number()? as usize;
        time = number()?.checked_add(time).filter(|&time| events.last().is_none_or(|last| last.time <= time))?;
        let mut along = || u16::try_from(number()?).ok();
        let action = match kind {
            ..FIRST_PLACELESS => Action::Move(MOVES[kind](
                Some(Cell::new(along()?.into(), along()?.into())).filter(|&cell| size.contains(cell))?,
            )),
            FIRST_PLACELESS..FIRST_ON_BOARD => PLACELESS[kind - FIRST_PLACELESS],
            FIRST_ON_BOARD..FIRST_OFF_BOARD => {
                let spot = Some(Spot { x: along()?, y: along()? }).filter(|spot| size.contains(spot.cell()))?;
                Action::Point(Pointer { spot: Some(spot), pressing: PRESSING[kind - FIRST_ON_BOARD] })
            }
            _ => Action::Point(Pointer { spot: None, pressing: *PRESSING.get(kind - FIRST_OFF_BOARD)? }),
        };
        events.push(Event { time, action });
    }
    Some(())
}
