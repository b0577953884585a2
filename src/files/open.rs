//! What a file holds, to be played, watched or imported.

use std::time::{Duration, SystemTime};

use crate::format::{self, Contents, File, FormatError, Opened, position};
use crate::rules::{Status, Zone};
use crate::store::Imported;

/// Each game in a file.
pub(crate) fn games(file: &File) -> impl Iterator<Item = Result<Contents, FormatError>> {
    format::read_all(&file.extension(), &file.bytes)
}

/// A text may hold a position, a board, or both. A game under way is taken as its position.
pub(crate) fn open(file: &File) -> Result<Opened, FormatError> {
    let position = match position::read(&file.bytes) {
        Ok(view) if view.tiles.iter().any(|(_, tile)| tile.is_open()) => return Ok(Opened::Position(view)),
        unopened => unopened,
    };
    match (position, games(file).next()) {
        (_, Some(Ok(game))) => Ok(Opened::Game(game)),
        (Ok(view), _) => Ok(Opened::Position(view)),
        (Err(_), Some(Err(error))) if file.extension() != "mine" => Err(error),
        (Err(error), _) => Err(error),
    }
}

/// Each game in a file, ready for the records. One with no date of its own takes the time at which the file was `written`.
pub(crate) fn imports(
    file: &File,
    written: SystemTime,
    zone: Zone,
) -> impl Iterator<Item = Result<Imported, FormatError>> {
    games(file).map(move |game| match game? {
        Contents::Board(_) => Err(FormatError::whole("a bare board is no game; play it with --board")),
        Contents::Replay(record) if record.game().status() == Status::Ready => {
            Err(FormatError::whole("no cell is opened in it"))
        }
        Contents::Replay(record) => {
            let ended =
                format::ending(&record, zone).map(|ended| SystemTime::UNIX_EPOCH + Duration::from_millis(ended));
            Ok(Imported::new(&record, ended.unwrap_or(written)))
        }
    })
}
