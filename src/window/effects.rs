//! Carries out the app's effects, none of them on the thread that paints.

use std::error::Error;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::thread::JoinHandle;
use std::time::SystemTime;

use super::WindowError;
use crate::app::{App, Effect, Export};
use crate::export::{Target, png, write_file};
use crate::format::Contents;
use crate::message::Message;
use crate::paint::paint;
use crate::play::Options;
use crate::rules::Millis;
use crate::store::{StoreThread, data_folder};
use crate::text::{Language, dates};

pub(super) struct Effects<'a> {
    store: &'a StoreThread,
    saving: Vec<JoinHandle<Result<PathBuf, String>>>,
}

impl<'a> Effects<'a> {
    pub(super) fn new(store: &'a StoreThread) -> Self {
        Self { store, saving: Vec::new() }
    }

    /// Says whether the app wants to quit.
    pub(super) fn run(&mut self, app: &mut App) -> bool {
        let mut quit = false;
        for effect in app.take_effects() {
            match effect {
                Effect::Store(request) => self.store.request(request),
                Effect::Export(export) => {
                    self.saving.push(std::thread::spawn(|| save(export).map_err(|error| error.to_string())))
                }
                Effect::Quit => quit = true,
            }
        }
        quit
    }

    /// Hands the app whatever has come back.
    pub(super) fn report(&mut self, app: &mut App) {
        let saved = self.saving.extract_if(.., |thread| thread.is_finished()).filter_map(|thread| thread.join().ok());
        let said = saved.map(|outcome| match outcome {
            Ok(path) => Message::SavedAs { path: path.display().to_string() },
            Err(cause) => Message::NotSaved { cause },
        });
        said.for_each(|notice| app.notify(notice));
        self.store.replies().for_each(|reply| app.hear(reply));
    }

    /// How long until something may have come back.
    pub(super) fn next_wake(&self) -> Millis {
        if self.saving.is_empty() { self.store.next_wake() } else { 10 }
    }

    /// Waits for the files that are still being saved.
    pub(super) fn finish(self) -> Result<(), WindowError> {
        let outcomes: Vec<_> = self.saving.into_iter().filter_map(|thread| thread.join().ok()).collect();
        outcomes.into_iter().try_for_each(|outcome| outcome.map(drop).map_err(WindowError::NotSaved))
    }
}

/// Saves into the data folder, under the date and time.
fn save(export: Export) -> Result<PathBuf, Box<dyn Error>> {
    let (target, bytes) = match export {
        Export::Picture(scene) => (Target::Png, png(&paint(&scene, 1))?),
        Export::Board(field) => {
            (Target::Text, Target::Text.encode(&Contents::Board(field), Options::default(), &|_, _| {})?)
        }
        Export::Replay(mut record) => {
            // The game in hand has no date until it is stored.
            if record.origin.started.is_none() {
                record.origin.ended.get_or_insert(SystemTime::UNIX_EPOCH.elapsed()?.as_millis() as Millis);
            }
            let replay = Contents::Replay(record);
            let encode =
                |target: Target| target.encode(&replay, Options::default(), &|_, _| {}).map(|bytes| (target, bytes));
            encode(Target::Evf).or_else(|_| encode(Target::Rawvf))?
        }
    };
    let folder = data_folder().ok_or_else(|| Language::ENGLISH.say(&Message::StoreNoFolder))?.join("saved");
    std::fs::create_dir_all(&folder)?;
    let stamp = dates::local(SystemTime::now(), "%Y%m%d-%H%M%S");
    let mut name = stamp.clone();
    let mut copy = 1;
    loop {
        let path = folder.join(&name).with_extension(target.into_str());
        match write_file(&path, &bytes, false) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => copy += 1,
            written => return Ok(written.map(|()| path)?),
        }
        name = format!("{stamp}-{copy}");
    }
}
