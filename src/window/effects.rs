//! Carries out the app's effects, none of them on the thread that paints.

use std::path::PathBuf;
use std::thread::JoinHandle;
use std::time::SystemTime;

use super::WindowError;
use crate::app::{App, Effect, Export};
use crate::files;
use crate::host::{self, StoreThread};
use crate::message::Message;
use crate::rules::Millis;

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
                Effect::Export(export) => self.saving.push(std::thread::spawn(|| save(export))),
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

fn save(export: Export) -> Result<PathBuf, String> {
    let file = files::export(export, SystemTime::now(), host::ZONE).map_err(|error| error.to_string())?;
    host::save(&file).map_err(|error| error.to_string())
}
