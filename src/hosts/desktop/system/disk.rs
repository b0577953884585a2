//! Reads and writes the player's files.

use crate::engine::sorting::SharedSort;
use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::WalkDir;

use crate::hosts::worker::{Kinds, Reader, Source, could_hold_games};
use crate::midend::format::picture::PICTURES;
use crate::midend::format::{self, MAX_BYTES};
use crate::midend::job::FolderListing;

/// Up to so many bytes, one read costs less than the calls that would look at the start and seek back.
const SMALL_FILE: u64 = 4096;

/// A file is written under a name that begins like this, and is renamed once it is whole.
const DRAFT: &str = ".saolei-draft-";

/// A file, or standard input for `-`.
#[derive(Clone, Debug)]
pub(crate) struct DiskFile(pub(crate) PathBuf);

impl Source for DiskFile {
    fn name(&self) -> String {
        self.0.to_string_lossy().into()
    }

    fn written(&self) -> SystemTime {
        self.0.metadata().and_then(|file| file.modified()).unwrap_or_else(|_| SystemTime::now())
    }

    fn open(&self) -> io::Result<Box<dyn Reader>> {
        if self.0 == Path::new("-") {
            return in_memory(io::stdin(), 0);
        }
        let file = fs::File::open(&self.0)?;
        let found = file.metadata()?;
        if !found.is_file() {
            return in_memory(file, 0);
        }
        // A store that a game has open, or had when it was killed, has its latest moves in a log beside it.
        if self.0.extension().is_some_and(|extension| extension == "db")
            && has_log(&self.0)
            && let Some(whole) = super::folder::with_its_log(&self.0).map_err(|_| io::ErrorKind::ResourceBusy)?
        {
            return Ok(Box::new(io::Cursor::new(whole)));
        }
        if found.len() <= SMALL_FILE { in_memory(file, found.len() as usize) } else { Ok(Box::new(file)) }
    }
}

fn has_log(store: &Path) -> bool {
    store.with_extension("db-wal").metadata().is_ok_and(|log| log.len() > 0)
}

/// A pipe or a device does not tell its length, and cannot be read twice.
fn in_memory(stream: impl Read, likely_length: usize) -> io::Result<Box<dyn Reader>> {
    let mut bytes = Vec::with_capacity(likely_length + 1);
    if stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(Box::new(io::Cursor::new(bytes)))
}

/// The files in a folder and below it that an import must read or report, in order of name.
pub(crate) fn games_in(folder: &Path) -> Vec<PathBuf> {
    files_in(folder, |path| {
        let open = || DiskFile(path.to_owned()).open().ok();
        !super::is_store(path) && could_hold_games(&path.to_string_lossy(), open)
    })
}

/// The replays and zips in a folder and below it, in order of name.
pub(crate) fn replays_in(folder: &Path) -> Vec<PathBuf> {
    files_in(folder, |path| {
        let name = path.to_string_lossy();
        (Kinds::Replays.has(&name) || format::extension(&name) == "zip")
            && could_hold_games(&name, || Some(io::empty()))
    })
}

/// Whatever cannot be looked into is among them, to fail in its turn.
fn files_in(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let found =
        WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_map(|entry| match entry {
            // A pipe would never end.
            Ok(entry) => (entry.file_type().is_file() && is_wanted(entry.path())).then(|| entry.into_path()),
            // A link that leads in a circle has nothing new behind it.
            Err(error) if error.loop_ancestor().is_some() => None,
            Err(error) => {
                Some(error.path().unwrap_or(folder).to_owned()).filter(|path| path.exists() || is_wanted(path))
            }
        });
    found.collect()
}

/// A folder's own folders, and the files in it that can be read.
pub(crate) fn list(folder: &Path) -> io::Result<FolderListing> {
    let mut listing = FolderListing::default();
    for entry in fs::read_dir(folder)?.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        match entry.path() {
            _ if name.starts_with('.') => {}
            path if path.is_dir() => listing.folders.push(path),
            path if Kinds::Best.has(&name)
                || ["zip", "db"].iter().chain(&PICTURES).any(|known| *known == format::extension(&name)) =>
            {
                listing.files.push(path)
            }
            _ => {}
        }
    }
    listing.folders.order_by(Ord::cmp);
    listing.files.order_by(Ord::cmp);
    Ok(listing)
}

/// Writes the whole file or none of it. Unless told to `replace` one, it fails where a file exists.
pub(crate) fn write_file(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    remove_abandoned_drafts(folder);
    // Made by `create_new`, it gets the permissions of any new file, not a temporary one's.
    let mut draft = tempfile::Builder::new().prefix(DRAFT).make_in(folder, |draft| fs::File::create_new(draft))?;
    // Where a disk has no locks, no draft is ever taken to be abandoned.
    let _ = draft.as_file().try_lock();
    draft.write_all(bytes)?;
    // Without this, a power cut after the rename could leave an empty file in place of the old one.
    draft.as_file().sync_all()?;
    if replace { draft.persist(path) } else { draft.persist_noclobber(path) }.map(drop).map_err(|failure| failure.error)
}

/// A program that is killed leaves its draft behind, and the system frees its lock.
fn remove_abandoned_drafts(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for draft in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(DRAFT)) {
        let Ok(found) = draft.metadata() else { continue };
        // An empty draft may have been made this instant, and be about to be locked.
        let is_old = found.modified().is_ok_and(|time| time.elapsed().is_ok_and(|age| age.as_secs() > 60));
        let is_free = || fs::File::open(draft.path()).is_ok_and(|file| file.try_lock().is_ok());
        if found.is_file() && (found.len() > 0 || is_old) && is_free() {
            let _ = fs::remove_file(draft.path());
        }
    }
}

/// Writes a file into a folder, with a number after its name if that is taken.
pub(crate) fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut path = folder.join(name);
    let mut copy = 1;
    loop {
        match write_file(&path, bytes, false) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
            written => return written.map(|()| path),
        }
        path = folder.join(name.replacen('.', &format!("-{copy}."), 1));
    }
}
