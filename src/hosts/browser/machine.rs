//! The browser as a job sees it: the files that the player handed over, and downloads.

use crate::engine::sorting::SharedSort;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use wasm_bindgen::prelude::*;

use super::host::{ZONE, today};
use super::wire;
use crate::engine::rules::Zone;
use crate::hosts::worker::{Machine, Reader, Source, could_hold_games};
use crate::midend::format::FormatError;
use crate::midend::job::FolderListing;
use crate::midend::play::Reply;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "JobContext")]
    pub type JobContext;

    /// The path of each file. One that came in a folder has a `/` in it.
    #[wasm_bindgen(method)]
    fn paths(this: &JobContext) -> Vec<String>;

    #[wasm_bindgen(method)]
    fn length(this: &JobContext, file: usize) -> f64;

    /// When a file was written, in milliseconds since 1970.
    #[wasm_bindgen(method)]
    fn written(this: &JobContext, file: usize) -> f64;

    #[wasm_bindgen(method, catch)]
    fn read(this: &JobContext, file: usize, from: f64, length: usize) -> Result<Vec<u8>, JsValue>;

    #[wasm_bindgen(method)]
    fn download(this: &JobContext, name: &str, bytes: &[u8]);

    /// Sends the game an encoded `Reply`.
    #[wasm_bindgen(method)]
    fn reply(this: &JobContext, reply: &[u8]);
}

#[derive(Clone)]
pub(super) struct PageFile {
    context: Rc<JobContext>,
    index: usize,
    path: String,
    at: u64,
}

/// A page has no paths to open files by. The script sends each job the files themselves, so the paths are not needed.
#[derive(Clone)]
pub(super) struct Browser(Rc<JobContext>);

impl Browser {
    pub(super) fn new(context: JobContext) -> Self {
        Self(Rc::new(context))
    }

    pub(super) fn reply(&self, reply: &Reply) {
        self.0.reply(&wire::encode(reply));
    }
}

impl Machine for Browser {
    type File = PageFile;

    fn now(&self) -> SystemTime {
        today()
    }

    fn zone(&self) -> Zone {
        ZONE
    }

    fn single_file(&self, paths: &[PathBuf]) -> Option<PageFile> {
        let [file] = self.files_to_import(paths).try_into().ok()?;
        Some(file)
    }

    fn files_to_import(&self, _: &[PathBuf]) -> Vec<PageFile> {
        let all = self.0.paths().into_iter().enumerate().map(|(index, path)| PageFile {
            context: self.0.clone(),
            index,
            path,
            at: 0,
        });
        let mut wanted: Vec<_> = all
            .filter(|file| !file.path.contains('/') || could_hold_games(&file.path, || Some(file.clone())))
            .collect();
        wanted.order_by(|one, other| one.path.cmp(&other.path));
        wanted
    }

    /// A browser always has a chooser, so nothing asks for this.
    fn list(&self, _: &Path) -> io::Result<FolderListing> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn write(&self, _: &Path, name: &str, bytes: &[u8]) -> Result<String, FormatError> {
        self.0.download(name, bytes);
        Ok(name.to_owned())
    }

    fn map<T: Send, U: Send>(&self, items: Vec<T>, work: impl Fn(T) -> U + Send + Sync) -> Vec<U> {
        items.into_iter().map(work).collect()
    }
}

impl Source for PageFile {
    fn name(&self) -> String {
        self.path.clone()
    }

    fn written(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_millis(self.context.written(self.index) as u64)
    }

    /// Each call to the browser is slow, so a small file is read by one.
    fn open(&self) -> io::Result<Box<dyn Reader>> {
        const SMALL: usize = 1 << 20;
        if self.context.length(self.index) > SMALL as f64 {
            return Ok(Box::new(io::BufReader::with_capacity(1 << 16, self.clone())));
        }
        Ok(Box::new(io::Cursor::new(self.next_bytes(SMALL)?)))
    }
}

impl PageFile {
    fn next_bytes(&self, most: usize) -> io::Result<Vec<u8>> {
        self.context.read(self.index, self.at as f64, most).map_err(|_| io::ErrorKind::NotFound.into())
    }
}

impl Read for PageFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.next_bytes(buffer.len())?;
        buffer[..bytes.len()].copy_from_slice(&bytes);
        self.at += bytes.len() as u64;
        Ok(bytes.len())
    }
}

impl Seek for PageFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let (from, by) = match to {
            SeekFrom::Start(at) => (at, 0),
            SeekFrom::Current(by) => (self.at, by),
            SeekFrom::End(by) => (self.context.length(self.index) as u64, by),
        };
        self.at = from.checked_add_signed(by).ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.at)
    }
}
