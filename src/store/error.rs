//! What can go wrong with the store.

use std::io::ErrorKind;

use rusqlite::ErrorCode;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("there is no data folder; set SAOLEI_HOME")]
    NoFolder,
    #[error("the store is from a newer release of Saolei")]
    Newer,
    /// SQLite's own finding, and the only one for which a store is set aside.
    #[error("the store is damaged; the next game will set it aside")]
    Corrupt,
    #[error("the store was damaged and is kept as {0}")]
    SetAside(String),
    #[error("the store was moved away, so a new one is begun")]
    Moved,
    #[error("the store is locked by another program")]
    Locked,
    #[error("the disk is full")]
    Full,
    #[error("the data folder is not writable")]
    NotWritable,
    #[error("the disk does not answer")]
    Stuck,
    #[error("game {0} is damaged")]
    BadGame(u64),
    #[error("there is no game {0} in the history")]
    NoGame(u64),
    #[error("game {0} is being played elsewhere")]
    InUse(u64),
    #[error("game {0} is over")]
    Over(u64),
    /// In the words of SQLite or of the system.
    #[error("{0}")]
    Other(String),
}

impl StoreError {
    /// Whether the store that was in use is gone, and an empty one takes its place.
    pub(super) fn is_fresh_start(&self) -> bool {
        matches!(self, Self::SetAside(_) | Self::Moved)
    }

    /// For an error in reading one game: a value of the wrong type or range is that game's fault alone.
    pub(super) fn in_game(number: u64, error: rusqlite::Error) -> Self {
        use rusqlite::Error::{FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error};
        match error {
            FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) | InvalidColumnType(..) | Utf8Error(..) => {
                Self::BadGame(number)
            }
            _ => error.into(),
        }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Corrupt,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => Self::NotWritable,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::NotWritable,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            kind => Self::Other(kind.to_string()),
        }
    }
}
