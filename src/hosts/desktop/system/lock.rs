//! Keeps two running copies off each other's game. The system frees a lock when its process dies.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::midend::store::StoreError;

#[derive(Debug)]
pub(super) struct LockFile {
    path: PathBuf,
    _file: File,
}

impl LockFile {
    /// `None` if the game is in other hands.
    pub(super) fn take(folder: &Path, number: u64) -> Result<Option<Self>, StoreError> {
        let path = folder.join(format!("game-{number}.lock"));
        let file = File::options().append(true).create(true).read(true).open(&path)?;
        match file.try_lock() {
            // A file that its last holder has just removed guards nothing.
            Ok(()) => Ok(path.exists().then(|| Self { path, _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

impl Drop for LockFile {
    fn drop(&mut self) {
        // A file left behind is empty, and is used again.
        let _ = fs::remove_file(&self.path);
    }
}
