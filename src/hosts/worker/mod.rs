//! The jobs that need files or the store, written once for every host. A host decides on which thread or in which
//! worker each one runs, and gives it a [`Machine`] to move the bytes.

mod animation;
mod file_jobs;
mod import_reader;
mod open;
mod picture;
mod save;
mod source;
mod store_jobs;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub(crate) use animation::Helpers;
pub(crate) use file_jobs::run_file_job;
#[cfg(test)]
pub(crate) use picture::png;
pub(crate) use save::{encode, picture, suggested_name};
pub(crate) use source::{FileError, Kinds, Reader, Source, could_hold_games, files_in};
pub(crate) use store_jobs::{RunningImport, Step, StoreTask, review_next_batch};

use crate::engine::rules::Zone;
use crate::midend::format::FormatError;
use crate::midend::job::FolderListing;

/// What a job needs from the machine that it runs on.
pub(crate) trait Machine {
    type File: Source;

    fn now(&self) -> SystemTime;

    fn zone(&self) -> Zone;

    /// The one file that the paths name. `None` if they name several, or a folder.
    fn single_file(&self, paths: &[PathBuf]) -> Option<Self::File>;

    /// The files that the paths name, with each folder replaced by those of its files that could hold games.
    fn files_to_import(&self, paths: &[PathBuf]) -> Vec<Self::File>;

    fn list(&self, folder: &Path) -> io::Result<FolderListing>;

    /// Writes a file at `path`, or under `name` if the path is that of a folder. Gives the name that the file got.
    fn write(&self, path: &Path, name: &str, bytes: &[u8]) -> Result<String, FormatError>;

    /// Applies `work` to each item, on as many cores as the machine can use, and keeps the order.
    fn map<T: Send, U: Send>(&self, items: Vec<T>, work: impl Fn(T) -> U + Send + Sync) -> Vec<U>;

    /// Called between two writes of a long job, for a machine on which others may be waiting for the store.
    fn let_others_write(&self) {}
}
