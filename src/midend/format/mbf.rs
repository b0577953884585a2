//! MBF and ABF boards: the size, the number of mines, and each mine's column and row.

use super::FormatError;
use super::bytes::Bytes;
use crate::engine::rules::{Cell, Minefield};
use crate::midend::message::Message;

pub(super) fn read(file: &[u8]) -> Result<Minefield, FormatError> {
    // Some web tools pass the same bytes around as hex text.
    let digits = file.iter().copied().filter(|byte| !byte.is_ascii_whitespace());
    let is_hex = digits.clone().all(|byte| byte.is_ascii_hexdigit());
    let from_hex = is_hex.then(|| hex::decode(digits.collect::<Vec<_>>()).ok()).flatten();
    let mut bytes = Bytes::new(from_hex.as_deref().unwrap_or(file), "MBF");
    let field = read_board(&mut bytes)?;
    if bytes.rest().is_empty() { Ok(field) } else { Err(bytes.error(0, Message::FaultTrailing)) }
}

/// The board, if a text is one line of hex digits that make a whole MBF file with a mine in it.
pub(super) fn in_hex(text: &str) -> Option<Minefield> {
    let mut lines = super::text::lines(text);
    let (_, line) = lines.next().filter(|_| lines.next().is_none())?;
    read(line.as_bytes()).ok().filter(|field| field.mines() > 0)
}

/// RMV replays hold their board in the same way.
pub(super) fn read_board(bytes: &mut Bytes<'_>) -> Result<Minefield, FormatError> {
    let (width, height) = (bytes.number(1)?, bytes.number(1)?);
    let (size, mines) = (bytes.size(width, height)?, bytes.number(2)?);
    bytes.mine_list(size, mines, Cell::new)
}

pub(crate) fn write(field: &Minefield) -> Result<Vec<u8>, FormatError> {
    let size = field.size();
    FormatError::unless_within(size, u8::MAX.into(), "MBF", ".txt")?;
    let mut file = vec![size.width() as u8, size.height() as u8];
    file.extend((field.mines() as u16).to_be_bytes());
    file.extend(field.mine_cells().flat_map(|mine| [mine.x as u8, mine.y as u8]));
    Ok(file)
}
