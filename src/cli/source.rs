//! Finds and reads what an argument names.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use walkdir::WalkDir;

use super::Failure;
use crate::format::{self, Contents, code};
use crate::store::{Store, data_folder};

const MAX_BYTES: u64 = format::MAX_BYTES as u64;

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
/// Whatever cannot be looked into takes its place as a failure.
pub(super) fn without_folders(arguments: &[OsString]) -> Vec<Result<OsString, Failure>> {
    let mut files = Vec::new();
    for argument in arguments {
        if !Path::new(argument).is_dir() {
            files.push(Ok(argument.clone()));
            continue;
        }
        // A link to a folder is not followed, since it may lead in a circle.
        for entry in WalkDir::new(argument).sort_by_file_name() {
            match entry {
                Ok(entry) if is_replay(entry.path()) => files.push(Ok(entry.into_path().into())),
                Ok(_) => {}
                Err(error) => {
                    let path = error.path().map_or(argument.clone(), |path| path.into());
                    let cause = error.io_error().map_or_else(|| error.to_string(), io::Error::to_string);
                    files.push(Err(Failure::of(&path, cause)));
                }
            }
        }
    }
    files
}

/// One that cannot be looked at counts, so that it fails in its turn. A pipe would never end.
fn is_replay(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    format::REPLAYS.iter().any(|replay| extension.eq_ignore_ascii_case(replay))
        && path.metadata().ok().is_none_or(|found| found.is_file())
}

/// Hands `take` each game of a file in turn, until it has had enough.
pub(super) fn file_games(path: &OsStr, mut take: impl FnMut(Result<Contents, Failure>) -> ControlFlow<()>) {
    let extension = Path::new(path).extension().unwrap_or_default().to_string_lossy();
    let _ = match bytes(path) {
        Ok(bytes) => format::read_all(&extension, &bytes)
            .try_for_each(|game| take(game.map_err(|error| Failure::of(path, error)))),
        Err(failure) => take(Err(failure)),
    };
}

/// The same for a GAME: a file that exists, else a board code, a number from the history, or `last`.
pub(super) fn games(argument: &OsStr, mut take: impl FnMut(Result<Contents, Failure>) -> ControlFlow<()>) {
    match named_game(argument).transpose() {
        Some(game) => _ = take(game),
        None => file_games(argument, take),
    }
}

/// A GAME, or the first of a file that has several.
pub(super) fn game(argument: &OsStr) -> Result<Contents, Failure> {
    let mut first = Err(Failure::of(argument, "it holds no game"));
    games(argument, |game| {
        first = game;
        ControlFlow::Break(())
    });
    first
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
