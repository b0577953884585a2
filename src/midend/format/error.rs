//! What is wrong with a file, and where.

use std::fmt::Display;
use std::io;

use crate::engine::rules::{Minefield, Size};
use crate::midend::message::Message;

/// Why a text or a file could not be read or written.
#[derive(Clone, Debug, PartialEq)]
pub struct FormatError(Box<Message>);

/// No fault's message holds a fraction.
impl Eq for FormatError {}

impl From<Message> for FormatError {
    fn from(fault: Message) -> Self {
        Self(fault.into())
    }
}

/// The commonest failures are said in the player's language.
pub(crate) fn of_disk(error: io::Error) -> FormatError {
    match error.kind() {
        io::ErrorKind::NotFound => Message::FaultNotFound.into(),
        io::ErrorKind::PermissionDenied => Message::FaultDenied.into(),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Message::StoreFull.into(),
        io::ErrorKind::FileTooLarge => Message::FaultTooLarge.into(),
        _ => FormatError::foreign(error),
    }
}

impl FormatError {
    pub(crate) fn message(&self) -> &Message {
        &self.0
    }

    pub(crate) fn into_message(self) -> Message {
        *self.0
    }

    /// An error that a library or the system has worded itself.
    pub(crate) fn foreign(cause: impl Display) -> Self {
        Message::Verbatim { text: cause.to_string() }.into()
    }

    pub(super) fn line(line: usize, fault: Message) -> Self {
        Self::from(fault).on_line(line)
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        Message::FaultOnLine { line, fault: self.0 }.into()
    }

    pub(super) fn in_game(self, game: usize) -> Self {
        Message::FaultInGame { game, fault: self.0 }.into()
    }

    pub(super) fn byte(byte: usize, fault: Message) -> Self {
        Message::FaultAtByte { byte, fault: fault.into() }.into()
    }

    /// Refuses to write a file that would not be read.
    pub(super) fn unless_readable<T: AsRef<[u8]>>(file: T, format: &str) -> Result<T, Self> {
        if file.as_ref().len() <= super::MAX_BYTES {
            return Ok(file);
        }
        Err(Message::FaultTooLong { format: format.into() }.into())
    }

    /// Refuses a board with a side over `side`, naming a format that `fits`.
    pub(crate) fn unless_within(size: Size, side: usize, format: &str, fits: &str) -> Result<(), Self> {
        if size.width().max(size.height()) <= side {
            return Ok(());
        }
        Err(Message::FaultTooWide { format: format.into(), side, size, other: fits.into() }.into())
    }
}

pub(super) fn size(width: usize, height: usize) -> Result<Size, FormatError> {
    Size::new(width, height).map_err(|_| Message::BadSize { width, height }.into())
}

pub(super) fn playable(field: Minefield) -> Result<Minefield, FormatError> {
    if field.mines() < field.size().area() { Ok(field) } else { Err(Message::FaultAllMines.into()) }
}
