//! File formats: bytes in, values out, and back. No I/O.

mod avf;
pub(crate) mod board;
mod bytes;
pub(crate) mod code;
mod error;
pub(crate) mod evf;
pub(crate) mod mbf;
mod metasweeper;
mod mouse;
mod mvf;
pub(crate) mod position;
pub(crate) mod rawvf;
mod rmv;
mod stamp;
mod terms;
#[cfg(test)]
mod tests;
mod text;

use std::sync::Arc;

pub use error::FormatError;
pub(crate) use stamp::{ending, rfc_3339};

use crate::rules::{Minefield, Record, View};

/// A file as a host hands it over, or is handed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct File {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

impl File {
    /// In lower case.
    pub(crate) fn extension(&self) -> String {
        std::path::Path::new(&self.name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }
}

/// What any file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Opened {
    /// What the player sees, and no more.
    Position(View),
    Game(Contents),
}

/// What a file of a game holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Contents {
    Board(Arc<Minefield>),
    Replay(Record),
}

impl Contents {
    pub(crate) fn field(&self) -> &Arc<Minefield> {
        match self {
            Self::Board(field) | Self::Replay(Record { field, .. }) => field,
        }
    }
}

/// No larger file is read, and so none is written.
pub(crate) const MAX_BYTES: usize = 64 << 20;

/// The extensions of the files that hold replays.
pub(crate) const REPLAYS: [&str; 6] = ["avf", "evf", "evfs", "mvf", "rawvf", "rmv"];

/// Each game in a file. Only EVFS holds several, and there one may be bad among good ones.
pub(crate) fn read_all<'a>(
    extension: &str,
    bytes: &'a [u8],
) -> Box<dyn Iterator<Item = Result<Contents, FormatError>> + 'a> {
    if !extension.eq_ignore_ascii_case("evfs") {
        return Box::new(std::iter::once(read(extension, bytes)));
    }
    match evf::read_several(bytes) {
        Ok(games) => Box::new(games.map(|game| game.map(Contents::Replay))),
        Err(error) => Box::new(std::iter::once(Err(error))),
    }
}

/// Reads one board or replay. A signature decides the format where there is one, else the extension.
pub(crate) fn read(extension: &str, bytes: &[u8]) -> Result<Contents, FormatError> {
    let board = |field| Contents::Board(Arc::new(field));
    let extension = extension.to_ascii_lowercase();
    match extension.as_str() {
        _ if bytes.is_empty() => Err(FormatError::whole("the file is empty")),
        _ if bytes.starts_with(rmv::SIGNATURE) => rmv::read(bytes).map(Contents::Replay),
        _ if bytes.starts_with(mvf::SIGNATURE) || extension == "mvf" => mvf::read(bytes).map(Contents::Replay),
        "mvr" => Err(FormatError::whole(
            "MVR (Minesweeper X) replays are unsupported; EVF, AVF, RMV, MVF and RAWVF are read",
        )),
        "rmv" => Err(FormatError::byte(0, "not an RMV replay, which begins with *rmv")),
        "evf" => evf::read(bytes).map(Contents::Replay),
        "avf" => avf::read(bytes).map(Contents::Replay),
        "mbf" | "abf" => mbf::read(bytes).map(board),
        "mine" => Err(FormatError::whole("a .mine position does not say where the mines are; `saolei solve` reads it")),
        _ => match text::decode(bytes)? {
            text if metasweeper::is_board(&text) && !metasweeper::has_layout(&text) => Err(FormatError::whole(
                "with no section [real] it does not say where the mines are; `saolei solve` reads it",
            )),
            text if metasweeper::is_board(&text) || extension == "board" => metasweeper::read_layout(&text).map(board),
            text if extension == "rawvf" || rawvf::is_rawvf(&text) => rawvf::read(&text).map(Contents::Replay),
            text if text.contains('\0') => Err(text::not_text()),
            text => board::read(&text).map(board),
        },
    }
}
