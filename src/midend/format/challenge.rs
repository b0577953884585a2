//! A challenge as one word. This is a released format, which docs/files.md sets out.

use integer_encoding::VarInt;

use super::FormatError;
use crate::engine::rules::{Bbbv, Cell, Challenge, Minefield, Size};
use crate::midend::message::Message;

const NAME: &str = "saolei";
const VERSION: &str = "1";
/// So many bytes of a hash end it, so that a word that was cut or mistyped is not taken for another.
pub(super) const CHECK: usize = 3;

/// Whether a word is meant as a challenge, sound or not.
pub(super) fn is_challenge(word: &str) -> bool {
    parts(word).is_some()
}

/// The version, and the rest.
fn parts(word: &str) -> Option<(&str, &str)> {
    let (name, rest) = word.split_at_checked(NAME.len())?;
    let (version, digits) = rest.split_once('-')?;
    (name.eq_ignore_ascii_case(NAME) && version.parse::<u32>().is_ok()).then_some((version, digits))
}

pub(crate) fn read(word: &str) -> Result<Challenge, FormatError> {
    match parts(word) {
        Some((VERSION, digits)) => decode(digits).ok_or(Message::FaultChallenge.into()),
        _ => Err(Message::FaultNewerChallenge.into()),
    }
}

fn decode(digits: &str) -> Option<Challenge> {
    let bytes = hex::decode(digits.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric())).ok()?;
    let (mut rest, _) = bytes.split_last_chunk::<CHECK>().filter(|(body, check)| check_of(body) == **check)?;
    let mut number = || {
        let (number, length) = u32::decode_var(rest)?;
        rest = &rest[length..];
        Some(number as usize)
    };
    let size = Size::new(number()?, number()?).ok().filter(|size| size.area() <= Challenge::MOST_CELLS)?;
    let start = Cell::new(number()?, number()?);
    let (time, had_help) = (number()? as u64, number()? != 0);
    let mut pace: Vec<usize> = Vec::new();
    for _ in 0..=Challenge::PARTS {
        pace.push(number()?.checked_add(pace.last().copied().unwrap_or(0))?);
    }
    let field = Minefield::from_bitmap(size, rest).starting_at(Some(start));
    let is_sound = field.bitmap() == rest && field.start().is_some() && pace.last() == Some(&Bbbv::of(&field).total);
    is_sound.then(|| Challenge { field: field.into(), time, had_help, pace })
}

pub(crate) fn write(challenge: &Challenge) -> String {
    let Challenge { field, time, had_help, pace } = challenge;
    let (size, start) = (field.size(), field.start().unwrap_or(Cell::new(0, 0)));
    let head = [size.width(), size.height(), start.x, start.y, *time as usize, usize::from(*had_help), pace[0]];
    let gains = pace.windows(2).map(|pair| pair[1] - pair[0]);
    let mut bytes: Vec<_> = head.into_iter().chain(gains).flat_map(VarInt::encode_var_vec).collect();
    bytes.extend(field.bitmap());
    bytes.extend(check_of(&bytes));
    format!("{NAME}{VERSION}-{}", hex::encode(bytes))
}

pub(super) fn check_of(bytes: &[u8]) -> [u8; CHECK] {
    let hash = sha1_smol::Sha1::from(bytes).digest().bytes();
    std::array::from_fn(|index| hash[index])
}
