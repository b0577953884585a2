//! The store as a file in the data folder.

use std::cell::Cell;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use rusqlite::Connection;
use tempfile::TempDir;

use super::lock::LockFile;
use crate::midend::store::{GameLock, Store, StoreError, StoreLocation, prepare};

/// How long one statement waits for another program's lock.
const LOCK_WAIT: Duration = Duration::from_secs(2);
/// How often a lock is tried meanwhile. SQLite's own pauses grow to 100 ms, and would miss an import's gaps.
pub(super) const LOCK_POLL: Duration = Duration::from_millis(1);

pub(crate) const FILE: &str = "saolei.db";

/// `SAOLEI_HOME`, or else the platform's data folder.
pub(crate) fn data_folder() -> Option<PathBuf> {
    let named = std::env::var_os("SAOLEI_HOME").filter(|folder| !folder.is_empty());
    let platform = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("saolei"));
    std::path::absolute(named.map(PathBuf::from).or_else(platform)?).ok()
}

pub(crate) fn store_in(folder: Option<PathBuf>) -> Store {
    Store::at(Box::new(Folder { path: folder, file: None, copy: None }))
}

/// The player's own store, in the data folder.
pub(crate) fn store() -> Store {
    store_in(data_folder())
}

struct Folder {
    path: Option<PathBuf>,
    /// Which file was last opened.
    file: Option<u64>,
    copy: Option<TempDir>,
}

impl Folder {
    fn path(&self) -> Result<&Path, StoreError> {
        self.path.as_deref().ok_or(StoreError::NoFolder)
    }
}

impl StoreLocation for Folder {
    fn has_store(&self) -> bool {
        self.path().is_ok_and(|folder| folder.join(FILE).exists())
    }

    fn open(&mut self) -> Result<Connection, StoreError> {
        let folder = self.path()?;
        fs::create_dir_all(folder)?;
        let db = open(&folder.join(FILE))?;
        self.file = identity(folder);
        Ok(db)
    }

    fn is_moved(&self) -> bool {
        self.path().is_ok_and(|folder| identity(folder) != self.file)
    }

    fn open_copy(&mut self) -> Option<Result<Connection, StoreError>> {
        let copy = copy_of(self.path().ok()?).ok()?;
        Some(open(&self.copy.insert(copy).path().join(FILE)))
    }

    /// The store and its log are moved together, to the first name that is free.
    fn set_aside(&mut self) -> Result<String, StoreError> {
        let folder = self.path()?;
        let names = (1..).map(|number| format!("saolei-damaged-{number}.db"));
        let name = names.into_iter().find(|name| !folder.join(name).exists()).unwrap_or_default();
        for ending in ["-wal", "-shm", ""] {
            match fs::rename(folder.join(format!("{FILE}{ending}")), folder.join(format!("{name}{ending}"))) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
                _ => {}
            }
        }
        Ok(name)
    }

    fn lock(&self, game: u64) -> Result<Option<GameLock>, StoreError> {
        Ok(LockFile::take(self.path()?, game)?.map(|lock| Box::new(lock) as GameLock))
    }
}

fn open(path: &Path) -> Result<Connection, StoreError> {
    let start = Instant::now();
    loop {
        let mut db = Connection::open(path)?;
        db.busy_handler(Some(wait_for_lock))?;
        // Of two copies that turn a new store's log on at once, SQLite refuses one without waiting.
        match prepare(db) {
            Err(StoreError::Locked) if start.elapsed() < LOCK_WAIT => std::thread::sleep(LOCK_POLL),
            opened => return opened,
        }
    }
}

/// A store's file with what its log adds, and no change to either. `None` for any other program's database.
pub(super) fn with_its_log(path: &Path) -> rusqlite::Result<Option<Vec<u8>>> {
    let mut db = Connection::open_with_flags(path, rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    if !db.prepare("SELECT 1 FROM sqlite_schema WHERE sql LIKE '%lost_once%'")?.exists([])? {
        return Ok(None);
    }
    let whole = db.serialize(rusqlite::MAIN_DB)?.to_vec();
    Ok(Some(whole))
}

/// Whether a path names the player's own store, or its log, which nothing may be saved over.
pub(crate) fn is_store(path: &Path) -> bool {
    let is_its_name = path.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with(FILE));
    let folder = std::path::absolute(path).ok().and_then(|path| path.parent()?.canonicalize().ok());
    is_its_name && folder.is_some() && folder == data_folder().and_then(|folder| folder.canonicalize().ok())
}

/// Says whether to try a lock again.
fn wait_for_lock(tries: i32) -> bool {
    thread_local!(static SINCE: Cell<Instant> = Cell::new(Instant::now()));
    if tries == 0 {
        SINCE.set(Instant::now());
    }
    std::thread::sleep(LOCK_POLL);
    SINCE.get().elapsed() < LOCK_WAIT
}

/// The store and its log in a temporary folder, if nothing wrote to them meanwhile.
fn copy_of(folder: &Path) -> io::Result<TempDir> {
    let names = [FILE.to_owned(), format!("{FILE}-wal")];
    let stamps = || {
        names.each_ref().map(|name| fs::metadata(folder.join(name)).ok().map(|file| (file.len(), file.modified().ok())))
    };
    let (before, copy) = (stamps(), tempfile::tempdir()?);
    for (name, stamp) in names.iter().zip(before) {
        if stamp.is_some() {
            // `fs::copy` would bring a read-only file's permissions along.
            io::copy(&mut File::open(folder.join(name))?, &mut File::create(copy.path().join(name))?)?;
        }
    }
    if stamps() == before { Ok(copy) } else { Err(io::ErrorKind::ResourceBusy.into()) }
}

#[cfg(unix)]
fn identity(folder: &Path) -> Option<u64> {
    fs::metadata(folder.join(FILE)).ok().map(|file| std::os::unix::fs::MetadataExt::ino(&file))
}

/// Windows lets nobody move a file that is open.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<u64> {
    None
}
