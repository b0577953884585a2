//! Board codes, which are game IDs of Simon Tatham's Mines: `9x9:4,4,m` and the masked mines in hex.

use super::error::playable;
use super::{FormatError, text};
use crate::engine::rules::{Cell, Minefield, Size};
use crate::midend::message::Message;

/// Whether the text is meant as a code, sound or not.
pub(crate) fn is_code(text: &str) -> bool {
    let head = text.split_once([':', '#']).map(|(head, _)| head.trim());
    head.is_some_and(|head| head.starts_with(|letter: char| letter.is_ascii_digit()) && head.contains(['x', 'X']))
}

/// The code that stands alone in a text, or in a saved game of Tatham's. `None` if it is neither.
pub(super) fn find(text: &str) -> Option<Result<Minefield, FormatError>> {
    let (first_line, first) = text::lines(text).next()?;
    if first.starts_with("SAVEFILE:") {
        // Each line is a key, a length and a value.
        let value = |key| text::lines(text).find_map(|(_, line)| line.strip_prefix(key)?.splitn(3, ':').nth(2));
        return Some(read(&format!("{}:{}", value("CPARAMS").unwrap_or_default(), value("DESC").unwrap_or("r"))));
    }
    if !is_code(first.trim_matches('`')) {
        return None;
    }
    Some(match text::lines(text).skip(1).find(|(_, row)| is_code(row)) {
        Some((line, _)) => Err(FormatError::line(line, Message::FaultSecondBoard)),
        None if text::lines(text).nth(1).is_none() => read(first.trim_matches('`')),
        None => read(text).map_err(|error| error.on_line(first_line)),
    })
}

pub(crate) fn read(code: &str) -> Result<Minefield, FormatError> {
    let code: String = text::cells(code).map(|letter| letter.to_ascii_lowercase()).collect();
    let malformed = |fault: Message| FormatError::from(Message::FaultCode { fault: fault.into() });
    let Some((head, body)) = code.split_once(':').filter(|(_, body)| !body.starts_with('r')) else {
        return Err(Message::FaultSeed.into());
    };
    let sides = head.split(['n', 'a']).next().and_then(|sides| pair(sides, 'x'));
    let (width, height) = sides.ok_or_else(|| malformed(Message::FaultCodeSize))?;
    let size = super::error::size(width, height)?;
    let (start, layout) = match body.rsplit_once(',') {
        Some((start, layout)) => (Some(pair(start, ',').ok_or_else(|| malformed(Message::FaultCodeStart))?), layout),
        None => (None, body),
    };
    let digits = layout.strip_prefix(['m', 'u']).unwrap_or(layout);
    let wanted = size.area().div_ceil(4);
    if digits.len() != wanted {
        return Err(malformed(Message::FaultCodeLength { size, wanted, digits: digits.len() }));
    }
    let mut bitmap =
        hex::decode(digits.to_owned() + &"0"[..wanted % 2]).map_err(|_| malformed(Message::FaultCodeDigits))?;
    if layout.starts_with('m') {
        mask_second_half(&mut bitmap, size);
        mask_first_half(&mut bitmap);
    }
    let start = start.map(|(x, y)| Cell::new(x, y));
    let field = Minefield::from_bitmap(size, &bitmap).starting_at(start);
    match start {
        Some(start) if field.start().is_none() => Err(Message::FaultBadStart { cell: start }.into()),
        _ => playable(field),
    }
}

pub(crate) fn write(field: &Minefield) -> String {
    let (size, mut bitmap) = (field.size(), field.bitmap());
    mask_first_half(&mut bitmap);
    mask_second_half(&mut bitmap, size);
    let start = field.start().map_or_else(String::new, |start| format!("{},{},", start.x, start.y));
    format!("{size}:{start}m{}", &hex::encode(bitmap)[..size.area().div_ceil(4)])
}

fn pair(text: &str, between: char) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(between)?;
    first.parse().ok().zip(second.parse().ok())
}

fn mask_first_half(bitmap: &mut [u8]) {
    let (first, second) = bitmap.split_at_mut(bitmap.len() / 2);
    mask(first, second);
}

fn mask_second_half(bitmap: &mut [u8], size: Size) {
    let spare_bits = bitmap.len() * 8 - size.area();
    let (first, second) = bitmap.split_at_mut(bitmap.len() / 2);
    mask(second, first);
    second[second.len() - 1] &= 0xff << spare_bits;
}

/// XORs `bytes` with SHA-1 of the key and "0", then of the key and "1", and so on.
fn mask(bytes: &mut [u8], key: &[u8]) {
    let keyed = sha1_smol::Sha1::from(key);
    for (counter, block) in bytes.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
        let mut hash = keyed.clone();
        hash.update(counter.to_string().as_bytes());
        for (byte, mask) in block.iter_mut().zip(hash.digest().bytes()) {
            *byte ^= mask;
        }
    }
}
