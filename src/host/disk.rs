//! Reads and writes the player's files.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::WalkDir;

use super::data_folder;
use crate::format::{self, File, MAX_BYTES};
use crate::message::Message;
use crate::text::Language;

/// A file, or standard input for `-`.
pub(crate) fn read_file(path: &Path) -> io::Result<File> {
    let (length, source): (_, Box<dyn Read>) = if path == Path::new("-") {
        (0, Box::new(io::stdin()))
    } else {
        let file = fs::File::open(path)?;
        (usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX), Box::new(file))
    };
    let mut bytes = Vec::new();
    if length <= MAX_BYTES {
        bytes.reserve(length + 1);
        // A pipe or a device does not tell its length.
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    }
    if length.max(bytes.len()) > MAX_BYTES {
        return Err(io::Error::other("files over 64 MiB are refused"));
    }
    Ok(File { name: path.to_string_lossy().into(), bytes })
}

/// The replays in a folder and below it, in order of name, and whatever could not be looked into.
/// A link to a folder is not followed, since it may lead in a circle.
pub(crate) fn replays_in(folder: &Path) -> impl Iterator<Item = Result<PathBuf, (PathBuf, String)>> {
    WalkDir::new(folder).sort_by_file_name().into_iter().filter_map(move |entry| match entry {
        Ok(entry) => is_replay(entry.path()).then(|| Ok(entry.into_path())),
        Err(error) => {
            let cause = error.io_error().map_or_else(|| error.to_string(), io::Error::to_string);
            Some(Err((error.path().unwrap_or(folder).to_owned(), cause)))
        }
    })
}

/// One that cannot be looked at counts, so that it fails in its turn. A pipe would never end.
fn is_replay(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    format::REPLAYS.iter().any(|replay| extension.eq_ignore_ascii_case(replay))
        && path.metadata().ok().is_none_or(|found| found.is_file())
}

/// Writes the whole file or none of it. Unless told to `replace` one, it fails where a file exists.
pub(crate) fn write_file(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made by `create_new`, it gets the permissions of any new file, not a temporary one's.
    let mut draft = tempfile::Builder::new().prefix(".saolei").make_in(folder, |draft| fs::File::create_new(draft))?;
    draft.write_all(bytes)?;
    if replace { draft.persist(path) } else { draft.persist_noclobber(path) }.map(drop).map_err(|failure| failure.error)
}

/// Writes a file into the data folder, with a number after its name if that is taken.
pub(crate) fn save(file: &File) -> io::Result<PathBuf> {
    let no_folder = || io::Error::other(Language::ENGLISH.say(&Message::StoreNoFolder));
    let folder = data_folder().ok_or_else(no_folder)?.join("saved");
    fs::create_dir_all(&folder)?;
    let mut path = folder.join(&file.name);
    let mut copy = 1;
    loop {
        match write_file(&path, &file.bytes, false) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
            written => return written.map(|()| path),
        }
        path = folder.join(file.name.replacen('.', &format!("-{copy}."), 1));
    }
}

/// When a file was last written, or else now.
pub(crate) fn written(path: &Path) -> SystemTime {
    path.metadata().and_then(|file| file.modified()).unwrap_or_else(|_| SystemTime::now())
}
