//! Finds and reads what an argument names.

use std::ffi::{OsStr, OsString};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use super::Failure;
use crate::files;
use crate::format::{Contents, File, code};
use crate::host;

pub(super) fn file(argument: &OsStr) -> Result<File, Failure> {
    host::read_file(argument.as_ref()).map_err(|error| Failure::of(argument, error))
}

/// The arguments, with each folder replaced by the replays in it. Whatever cannot be looked into is a failure.
pub(super) fn without_folders(arguments: &[OsString]) -> Vec<Result<OsString, Failure>> {
    let mut files = Vec::new();
    for argument in arguments {
        if Path::new(argument).is_dir() {
            let found = host::replays_in(argument.as_ref());
            files.extend(
                found.map(|path| path.map(OsString::from).map_err(|(path, cause)| Failure::of(path.as_ref(), cause))),
            );
        } else {
            files.push(Ok(argument.clone()));
        }
    }
    files
}

/// Hands `take` each game of a GAME in turn, until it has had enough. A GAME is a file that exists, else a board
/// code, a number from the history, or `last`.
pub(super) fn games(argument: &OsStr, mut take: impl FnMut(Result<Contents, Failure>) -> ControlFlow<()>) {
    let _ = match named_game(argument).transpose().ok_or_else(|| file(argument)) {
        Ok(game) => take(game),
        Err(Ok(file)) => {
            files::games(&file).try_for_each(|game| take(game.map_err(|error| Failure::of(argument, error))))
        }
        Err(Err(failure)) => take(Err(failure)),
    };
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
        let mut store = host::store();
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
