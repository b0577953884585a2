//! The store in its folder: made on the first write, and set aside if it is damaged.

use std::fs;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use rusqlite::Connection;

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
}

impl Store {
    pub(crate) fn at(folder: Option<PathBuf>) -> Self {
        Self { folder, db: None, file: None }
    }

    /// Reads the store. If there is none yet, the answer is the default.
    pub(super) fn read<T: Default>(
        &mut self,
        read: impl FnOnce(&Connection, &Path) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let Some(folder) = self.folder.clone().filter(|folder| self.db.is_some() || folder.join(FILE).exists()) else {
            return Ok(T::default());
        };
        match self.connect(&folder) {
            Ok(db) => read(db, &folder),
            Err(error @ StoreError::Sql(_)) => {
                schema::open_read_only(&folder.join(FILE)).map_err(|_| error).and_then(|db| read(&db, &folder))
            }
            Err(error) => Err(error),
        }
        .map_err(|error| self.mend(&folder, error))
    }

    pub(super) fn write<T>(
        &mut self,
        write: impl FnOnce(&mut Connection, &Path) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let folder = self.folder.clone().ok_or(StoreError::NoFolder)?;
        self.connect(&folder).and_then(|db| write(db, &folder)).map_err(|error| self.mend(&folder, error))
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
    fn mend(&mut self, folder: &Path, error: StoreError) -> StoreError {
        if !matches!(error, StoreError::Damaged) {
            return error;
        }
        self.db = None;
        let names = (1..).map(|number| format!("saolei-damaged-{number}.db"));
        let name = names.into_iter().find(|name| !folder.join(name).exists()).unwrap_or_default();
        for ending in ["-wal", "-shm", ""] {
            match fs::rename(folder.join(format!("{FILE}{ending}")), folder.join(format!("{name}{ending}"))) {
                Err(error) if error.kind() != std::io::ErrorKind::NotFound => return error.into(),
                _ => {}
            }
        }
        StoreError::SetAside(name)
    }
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
