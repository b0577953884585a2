//! Finds and reads what an argument names.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::Failure;
use crate::format::{self, Contents, code};
use crate::store::{Store, data_folder};

const MAX_BYTES: u64 = 64 << 20;

/// A file's bytes, or those of standard input for `-`.
pub(super) fn bytes(argument: &OsStr) -> Result<Vec<u8>, Failure> {
    let read = || {
        let (length, source): (_, Box<dyn Read>) = if argument == "-" {
            (0, Box::new(io::stdin()))
        } else {
            let file = File::open(argument)?;
            (file.metadata()?.len(), Box::new(file))
        };
        let mut bytes = Vec::new();
        if length <= MAX_BYTES {
            bytes.reserve(length as usize + 1);
            // A pipe or a device does not tell its length.
            source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
        }
        if length.max(bytes.len() as u64) > MAX_BYTES {
            Err(io::Error::other("files over 64 MiB are refused"))
        } else {
            Ok(bytes)
        }
    };
    read().map_err(|error| Failure::of(argument, error))
}

/// A GAME: a file that exists, else a board code, a number from the history, or `last`.
pub(super) fn game(argument: &OsStr) -> Result<Contents, Failure> {
    let (path, text) = (Path::new(argument), argument.to_string_lossy());
    if !path.exists() || path.is_dir() {
        if code::is_code(&text) {
            return code::read(&text)
                .map(|field| Contents::Board(Arc::new(field)))
                .map_err(|error| Failure::of(argument, error));
        }
        let mut store = Store::at(data_folder());
        if text == "last" {
            let number = store.last()?.ok_or_else(|| Failure::of(argument, "no game has been played yet"))?;
            return Ok(Contents::Replay(store.record(number)?));
        }
        if let Ok(number) = text.parse() {
            return Ok(Contents::Replay(store.record(number)?));
        }
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    format::read(&extension, &bytes(argument)?).map_err(|error| Failure::of(argument, error))
}
