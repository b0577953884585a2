//! A desktop's clock, disk and cores, as the jobs see them.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rayon::prelude::*;

use super::folder::LOCK_POLL;
use super::{DiskFile, ZONE, disk, is_store};
use crate::engine::rules::Zone;
use crate::hosts::worker::Machine;
use crate::midend::format::{self, FormatError, of_disk};
use crate::midend::job::FolderListing;
use crate::midend::message::Message;

pub(crate) struct ThisMachine;

impl Machine for ThisMachine {
    type File = DiskFile;

    fn now(&self) -> SystemTime {
        SystemTime::now()
    }

    fn zone(&self) -> Zone {
        ZONE
    }

    fn single_file(&self, paths: &[PathBuf]) -> Option<DiskFile> {
        match paths {
            [path] if !path.is_dir() => Some(DiskFile(path.clone())),
            _ => None,
        }
    }

    fn files_to_import(&self, paths: &[PathBuf]) -> Vec<DiskFile> {
        let within = |path: &PathBuf| if path.is_dir() { disk::games_in(path) } else { vec![path.clone()] };
        paths.iter().flat_map(within).map(DiskFile).collect()
    }

    fn list(&self, folder: &Path) -> io::Result<FolderListing> {
        disk::list(folder)
    }

    /// A file is replaced only if it is the very one that was chosen, since the chooser has asked about that.
    fn write(&self, path: &Path, name: &str, bytes: &[u8]) -> Result<String, FormatError> {
        let (extension, typed) = (format::extension(name), path.to_string_lossy());
        let written = match (path.parent(), path.file_name()) {
            _ if path.is_dir() => disk::write_new(path, name, bytes),
            _ if is_store(path) => return Err(Message::FaultIsStore.into()),
            // A file is read by its extension, so it gets the right one.
            (Some(folder), Some(stem)) if format::extension(&typed) != extension => {
                disk::write_new(folder, &format!("{}.{extension}", stem.display()), bytes)
            }
            _ => disk::write_file(path, bytes, true).map(|()| path.to_owned()),
        };
        written.map(|path| path.display().to_string()).map_err(of_disk)
    }

    fn map<T: Send, U: Send>(&self, items: Vec<T>, work: impl Fn(T) -> U + Send + Sync) -> Vec<U> {
        items.into_par_iter().map(work).collect()
    }

    fn let_others_write(&self) {
        std::thread::sleep(2 * LOCK_POLL);
    }
}
