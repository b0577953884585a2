//! Reads binary files, big-endian, with the place in every error.

use super::FormatError;
use crate::engine::rules::{Cell, Grid, Minefield, Size};
use crate::midend::message::Message;

#[derive(Clone, Copy)]
pub(super) struct Bytes<'a> {
    /// The file up to where this reader must stop.
    file: &'a [u8],
    at: usize,
    format: &'static str,
}

impl<'a> Bytes<'a> {
    pub(super) fn new(file: &'a [u8], format: &'static str) -> Self {
        Self { file, at: 0, format }
    }

    pub(super) fn rest(&self) -> &'a [u8] {
        &self.file[self.at..]
    }

    /// An error about the `back` bytes just read.
    pub(super) fn error(&self, back: usize, fault: Message) -> FormatError {
        let fault = Message::FaultNotValid { format: self.format.into(), fault: fault.into() };
        FormatError::byte(self.at.saturating_sub(back), fault)
    }

    pub(super) fn take(&mut self, count: usize) -> Result<&'a [u8], FormatError> {
        let taken = self.rest().get(..count).ok_or_else(|| self.error(0, Message::FaultEndsEarly))?;
        self.at += count;
        Ok(taken)
    }

    /// A reader for the next `count` bytes alone.
    pub(super) fn section(&mut self, count: usize) -> Result<Self, FormatError> {
        let at = self.at;
        self.take(count)?;
        Ok(Self { file: &self.file[..self.at], at, ..*self })
    }

    /// An unsigned number of up to four bytes.
    pub(super) fn number(&mut self, width: usize) -> Result<usize, FormatError> {
        Ok(self.take(width)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    pub(super) fn u8(&mut self) -> Result<u8, FormatError> {
        Ok(self.take(1)?[0])
    }

    pub(super) fn i16(&mut self) -> Result<i64, FormatError> {
        Ok(i64::from(self.number(2)? as i16))
    }

    /// The bytes up to the next `end`, which is passed too.
    pub(super) fn until(&mut self, end: u8) -> Result<&'a [u8], FormatError> {
        let length = self.rest().iter().position(|&byte| byte == end).unwrap_or(self.rest().len());
        Ok(&self.take(length + 1)?[..length])
    }

    /// Skips zero-terminated strings.
    pub(super) fn skip_strings(&mut self, count: usize) -> Result<(), FormatError> {
        (0..count).try_for_each(|_| self.until(0).map(drop))
    }

    /// The side of a cell, in pixels.
    pub(super) fn cell_size(&mut self) -> Result<u8, FormatError> {
        match self.u8()? {
            0 => Err(self.error(1, Message::FaultNoPixels)),
            pixels => Ok(pixels),
        }
    }

    /// The size that was just read.
    pub(super) fn size(&self, width: usize, height: usize) -> Result<Size, FormatError> {
        Size::new(width, height).map_err(|_| self.error(2, Message::BadSize { width, height }))
    }

    /// A list of `mines` pairs of bytes, which `cell` turns into cells.
    pub(super) fn mine_list(
        &mut self,
        size: Size,
        mines: usize,
        cell: fn(usize, usize) -> Cell,
    ) -> Result<Minefield, FormatError> {
        self.check_total(size, mines)?;
        let mut is_mine = Grid::filled(size, false);
        for _ in 0..mines {
            let mine = cell(self.number(1)?, self.number(1)?);
            if !size.contains(mine) {
                return Err(self.error(2, Message::FaultMineOff { size }));
            }
            if std::mem::replace(&mut is_mine[mine], true) {
                return Err(self.error(2, Message::FaultMineTwice { cell: mine }));
            }
        }
        Ok(Minefield::from_fn(size, |cell| is_mine[cell]))
    }

    pub(super) fn check_total(&self, size: Size, mines: usize) -> Result<(), FormatError> {
        if mines < size.area() { Ok(()) } else { Err(self.error(2, Message::FaultNoSafeCell { mines, size })) }
    }
}
