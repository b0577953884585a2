//! Carries out the app's effects, none of them on the thread that paints.

use std::path::PathBuf;
use std::thread::JoinHandle;
use std::time::SystemTime;

use super::WindowError;
use crate::app::{App, Effect, Export};
use crate::files;
use crate::host::{self, Services, StoreThread};
use crate::message::Message;
use crate::rules::Millis;

pub(super) struct Effects<'a> {
    services: Services<'a>,
    saving: Vec<JoinHandle<Result<PathBuf, String>>>,
}

impl<'a> Effects<'a> {
    pub(super) fn new(store: &'a StoreThread) -> Self {
        Self { services: Services::new(store), saving: Vec::new() }
    }

    /// Says whether the app wants to quit.
    pub(super) fn run(&mut self, app: &mut App) -> bool {
        let mut quit = false;
        for effect in app.take_effects() {
            match effect {
                Effect::Errand(errand) => self.services.run(errand),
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
        self.services.news().into_iter().for_each(|news| app.hear(news));
    }

    /// How long until something may have come back.
    pub(super) fn next_wake(&self) -> Millis {
        if self.saving.is_empty() { self.services.next_wake() } else { 10 }
    }

    /// Hands the store the game as it stands, and waits for the files that are still being saved.
    pub(super) fn finish(mut self, mut app: App) -> Result<(), WindowError> {
        self.run(&mut app);
        self.services.close(app.midend_mut());
        let outcomes: Vec<_> = self.saving.into_iter().filter_map(|thread| thread.join().ok()).collect();
        outcomes.into_iter().try_for_each(|outcome| outcome.map(drop).map_err(WindowError::NotSaved))
    }
}

fn save(export: Export) -> Result<PathBuf, String> {
    let file = files::export(export, SystemTime::now(), host::ZONE).map_err(|error| error.to_string())?;
    host::save(&file).map_err(|error| error.to_string())
}
