//! What is wrong with a file, and where.

use std::fmt::Display;

use crate::rules::{Minefield, Size};

/// Why a text or a file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FormatError(String);

impl FormatError {
    pub(crate) fn whole(what: impl Display) -> Self {
        Self(what.to_string())
    }

    pub(super) fn line(line: usize, what: impl Display) -> Self {
        Self(format!("line {line}: {what}"))
    }

    pub(super) fn byte(offset: usize, what: impl Display) -> Self {
        Self(format!("byte {offset}: {what}"))
    }

    /// Refuses to write a file that would not be read.
    pub(super) fn unless_readable<T: AsRef<[u8]>>(file: T, format: &str) -> Result<T, Self> {
        if file.as_ref().len() <= super::MAX_BYTES {
            return Ok(file);
        }
        Err(Self(format!("as {format} this game takes over 64 MiB, and such files are refused; .txt takes its board")))
    }

    /// Refuses a board with a side over `side`, naming a format that `fits`.
    pub(crate) fn unless_within(size: Size, side: usize, format: &str, fits: &str) -> Result<(), Self> {
        if size.width().max(size.height()) <= side {
            return Ok(());
        }
        Err(Self(format!("{format} holds boards up to {side}x{side}, and this one is {size}; {fits} takes any size")))
    }
}

pub(super) fn playable(field: Minefield) -> Result<Minefield, FormatError> {
    if field.mines() < field.size().area() {
        Ok(field)
    } else {
        Err(FormatError::whole("every cell is a mine; one at least must be safe"))
    }
}
