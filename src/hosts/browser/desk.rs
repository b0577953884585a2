//! What a worker for slow work has at hand: the player's files, and a way to report before it is done.

use std::io::{self, Read, Seek, SeekFrom};
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use wasm_bindgen::prelude::*;

use crate::hosts::worker::{Reader, Source, could_hold_games};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Desk")]
    pub type Desk;

    /// Of each file. One that came in a folder has a `/` in it.
    #[wasm_bindgen(method)]
    fn paths(this: &Desk) -> Vec<String>;

    #[wasm_bindgen(method)]
    fn length(this: &Desk, file: usize) -> f64;

    /// In milliseconds since 1970.
    #[wasm_bindgen(method)]
    fn written(this: &Desk, file: usize) -> f64;

    #[wasm_bindgen(method, catch)]
    fn read(this: &Desk, file: usize, from: f64, length: usize) -> Result<Vec<u8>, JsValue>;

    #[wasm_bindgen(method)]
    pub fn report(this: &Desk, done: &[u8]);
}

#[derive(Clone)]
pub(super) struct PageFile {
    desk: Rc<Desk>,
    index: usize,
    path: String,
    at: u64,
}

/// All but those files of a folder that are passed over, in order of name.
pub(super) fn files(desk: &Rc<Desk>) -> Vec<PageFile> {
    let all =
        desk.paths().into_iter().enumerate().map(|(index, path)| PageFile { desk: desk.clone(), index, path, at: 0 });
    let mut wanted: Vec<_> =
        all.filter(|file| !file.path.contains('/') || could_hold_games(&file.path, || Some(file.clone()))).collect();
    wanted.sort_by(|one, other| one.path.cmp(&other.path));
    wanted
}

impl Source for PageFile {
    fn name(&self) -> String {
        self.path.clone()
    }

    fn written(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_millis(self.desk.written(self.index) as u64)
    }

    /// Each call to the browser is slow, so a small file is read by one.
    fn open(&self) -> io::Result<Box<dyn Reader>> {
        const SMALL: usize = 1 << 20;
        if self.desk.length(self.index) > SMALL as f64 {
            return Ok(Box::new(io::BufReader::with_capacity(1 << 16, self.clone())));
        }
        Ok(Box::new(io::Cursor::new(self.next_bytes(SMALL)?)))
    }
}

impl PageFile {
    fn next_bytes(&self, most: usize) -> io::Result<Vec<u8>> {
        self.desk.read(self.index, self.at as f64, most).map_err(|_| io::ErrorKind::NotFound.into())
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
            SeekFrom::End(by) => (self.desk.length(self.index) as u64, by),
        };
        self.at = from.checked_add_signed(by).ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.at)
    }
}
