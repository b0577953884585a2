//! Finds and reads what an argument names.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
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

/// The arguments, with each folder replaced by the replays in it and below it, in order of name.
/// A folder that cannot be read stays, and fails when its turn comes.
pub(super) fn without_folders(arguments: &[OsString]) -> Vec<OsString> {
    let mut files = Vec::new();
    for argument in arguments {
        add_files(Path::new(argument), &mut files);
    }
    files
}

fn add_files(path: &Path, files: &mut Vec<OsString>) {
    let Ok(mut entries) = fs::read_dir(path).and_then(Iterator::collect::<io::Result<Vec<_>>>) else {
        return files.push(path.into());
    };
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let path = entry.path();
        // A link to a folder is not followed, since it may lead in a circle.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            add_files(&path, files);
        } else if format::REPLAYS
            .iter()
            .any(|replay| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(replay)))
            && path.is_file()
        {
            files.push(path.into());
        }
    }
}

/// Each game of a file.
pub(super) fn file_games(path: &OsStr) -> Vec<Result<Contents, Failure>> {
    let extension = Path::new(path).extension().unwrap_or_default().to_string_lossy();
    match bytes(path) {
        Ok(bytes) => format::read_all(&extension, &bytes)
            .into_iter()
            .map(|game| game.map_err(|error| Failure::of(path, error)))
            .collect(),
        Err(failure) => vec![Err(failure)],
    }
}

/// Each game of a GAME: a file that exists, else a board code, a number from the history, or `last`.
pub(super) fn games(argument: &OsStr) -> Vec<Result<Contents, Failure>> {
    named_game(argument).transpose().map_or_else(|| file_games(argument), |game| vec![game])
}

/// The same, or the first of a file that has several.
pub(super) fn game(argument: &OsStr) -> Result<Contents, Failure> {
    games(argument).into_iter().next().unwrap_or_else(|| Err(Failure::of(argument, "it holds no game")))
}

/// `None` if the argument must be a file.
fn named_game(argument: &OsStr) -> Result<Option<Contents>, Failure> {
    let (path, text) = (Path::new(argument), argument.to_string_lossy());
    if !path.exists() || path.is_dir() {
        if code::is_code(&text) {
            return code::read(&text)
                .map(|field| Some(Contents::Board(Arc::new(field))))
                .map_err(|error| Failure::of(argument, error));
        }
        let mut store = Store::at(data_folder());
        if text == "last" {
            let number = store.last()?.ok_or_else(|| Failure::of(argument, "no game has been played yet"))?;
            return Ok(Some(Contents::Replay(store.record(number)?)));
        }
        if let Ok(number) = text.parse() {
            return Ok(Some(Contents::Replay(store.record(number)?)));
        }
    }
    Ok(None)
}
