//! The store in its folder: made on the first write, and set aside by the first write after it was found corrupt.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use rusqlite::Connection;
use tempfile::TempDir;

use super::{StoreError, schema};

pub(super) const FILE: &str = "saolei.db";

/// `SAOLEI_HOME`, or else the platform's data folder.
pub(crate) fn data_folder() -> Option<PathBuf> {
    let named = std::env::var_os("SAOLEI_HOME").filter(|folder| !folder.is_empty());
    let platform = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("saolei"));
    std::path::absolute(named.map(PathBuf::from).or_else(platform)?).ok()
}

#[derive(Debug)]
pub(crate) struct Store {
    folder: Option<PathBuf>,
    db: Option<Connection>,
    /// Which file `db` has open.
    file: Option<u64>,
    is_corrupt: bool,
}

impl Store {
    pub(crate) fn at(folder: Option<PathBuf>) -> Self {
        Self { folder, db: None, file: None, is_corrupt: false }
    }

    /// The same store, by a connection of its own, for another thread.
    pub(super) fn another(&self) -> Self {
        Self::at(self.folder.clone())
    }

    /// Another connection has found it corrupt, so the next write must look.
    pub(super) fn suspect(&mut self) {
        self.is_corrupt = true;
    }

    /// Reads the store. If there is none yet, the answer is the default.
    pub(super) fn read<T: Default>(
        &mut self,
        read: impl FnOnce(&Connection, &Path) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let Some(folder) = self.folder.clone().filter(|folder| self.db.is_some() || folder.join(FILE).exists()) else {
            return Ok(T::default());
        };
        let outcome = match self.connect(&folder) {
            Ok(db) => read(db, &folder),
            // SQLite must write beside a store even to read it. Where it cannot, a copy is read.
            Err(error @ (StoreError::NotWritable | StoreError::Full | StoreError::Other(_))) => {
                let copy = copy_of(&folder).map_err(|_| error)?;
                return read(&schema::open(&copy.path().join(FILE))?, &folder);
            }
            Err(error) => Err(error),
        };
        if matches!(outcome, Err(StoreError::Corrupt)) {
            self.is_corrupt = true;
        }
        outcome
    }

    pub(super) fn write<T>(
        &mut self,
        write: impl FnOnce(&mut Connection, &Path) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let folder = self.folder.clone().ok_or(StoreError::NoFolder)?;
        let is_known_corrupt = std::mem::take(&mut self.is_corrupt);
        // Another copy may have put a new store in its place since it was read.
        let outcome = self.connect(&folder).and_then(|db| {
            if is_known_corrupt && db.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
                return Err(StoreError::Corrupt);
            }
            write(db, &folder)
        });
        match outcome {
            Err(StoreError::Corrupt) => Err(self.set_aside(&folder)),
            outcome => outcome,
        }
    }

    /// A write on behalf of a question, which must never set the store aside.
    pub(super) fn write_if_sound(
        &mut self,
        write: impl FnOnce(&mut Connection) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        write(self.db.as_mut().ok_or(StoreError::NotWritable)?)
    }

    fn connect(&mut self, folder: &Path) -> Result<&mut Connection, StoreError> {
        let db = match self.db.take() {
            Some(db) if self.file == identity(folder) => db,
            // Another copy has set it aside, or the player has removed it.
            Some(_) => return Err(StoreError::Moved),
            None => {
                fs::create_dir_all(folder)?;
                let db = schema::open(&folder.join(FILE))?;
                self.file = identity(folder);
                db
            }
        };
        Ok(self.db.insert(db))
    }

    /// Moves a damaged store out of the way, with its log, under the first name that is free.
    fn set_aside(&mut self, folder: &Path) -> StoreError {
        self.db = None;
        let names = (1..).map(|number| format!("saolei-damaged-{number}.db"));
        let name = names.into_iter().find(|name| !folder.join(name).exists()).unwrap_or_default();
        for ending in ["-wal", "-shm", ""] {
            match fs::rename(folder.join(format!("{FILE}{ending}")), folder.join(format!("{name}{ending}"))) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return error.into(),
                _ => {}
            }
        }
        StoreError::SetAside(name)
    }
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
