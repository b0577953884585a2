//! What can go wrong with the store.

use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("there is no data folder; set SAOLEI_HOME")]
    NoFolder,
    #[error("the store is from a newer release of Saolei")]
    Newer,
    /// Never leaves this module: the store is set aside first.
    #[error("the store is damaged")]
    Damaged,
    #[error("the store was damaged and is kept as {0}")]
    SetAside(String),
    #[error("the store was moved away, so a new one is begun")]
    Moved,
    #[error("game {0} is damaged")]
    BadGame(u64),
    #[error("there is no game {0} in the history")]
    NoGame(u64),
    #[error("game {0} is being played elsewhere")]
    InUse(u64),
    #[error("game {0} is over")]
    Over(u64),
    #[error("{}", .0.kind())]
    Io(#[from] std::io::Error),
    #[error("{0}")]
    Sql(String),
}

impl StoreError {
    /// Whether the store that was in use is gone, and an empty one takes its place.
    pub(super) fn is_fresh_start(&self) -> bool {
        matches!(self, Self::SetAside(_) | Self::Moved)
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, SqlInputError, Utf8Error,
        };
        match (error.sqlite_error_code(), &error) {
            // `Unknown` is SQLite's plain error, which our fixed statements meet only in a mangled schema.
            (Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown), _)
            | (
                _,
                FromSqlConversionFailure(..)
                | IntegralValueOutOfRange(..)
                | InvalidColumnType(..)
                | SqlInputError { .. }
                | Utf8Error(..),
            ) => Self::Damaged,
            (Some(ErrorCode::DiskFull), _) => Self::Sql("the disk is full".to_owned()),
            (Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen), _) => {
                Self::Sql("the data folder is not writable".to_owned())
            }
            _ => Self::Sql(error.to_string()),
        }
    }
}
