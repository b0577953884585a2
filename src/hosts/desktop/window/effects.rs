//! Carries out the app's effects, none of them on the thread that paints.

use super::WindowError;
use super::chores::Chores;
use super::dropped::Dropped;
use super::sound::Sounds;
use crate::engine::rules::Millis;
use crate::hosts::desktop::system::{Services, StoreThread};
use crate::midend::play::News;
use crate::ui::app::{App, Effect};

pub(super) struct Effects<'a> {
    services: Services<'a>,
    chores: Chores,
    sounds: Sounds,
}

impl<'a> Effects<'a> {
    pub(super) fn new(store: &'a StoreThread) -> Self {
        Self { services: Services::new(store), chores: Chores::default(), sounds: Sounds::default() }
    }

    /// Says whether the app wants to quit.
    pub(super) fn run(&mut self, app: &mut App) -> bool {
        let mut quit = false;
        for effect in app.take_effects() {
            match effect {
                Effect::Errand(errand) => self.services.run(errand),
                Effect::Chore(chore) => self.chores.run(chore),
                Effect::Sound(sound) => self.sounds.play(sound),
                Effect::Quit => quit = true,
            }
        }
        quit
    }

    /// Hands the app whatever has come back, or was dropped on the window.
    pub(super) fn report(&mut self, app: &mut App, dropped: Option<Dropped>) {
        self.chores.language = app.midend().options().language();
        if let Some(dropped) = dropped {
            self.chores.take(dropped);
        }
        self.chores.tidings().into_iter().for_each(|tidings| app.hear_tidings(tidings));
        self.services.news().into_iter().for_each(|news| app.hear(news));
        if self.sounds.has_failed() {
            app.hear(News::NoSound);
        }
    }

    /// How long until something may have come back.
    pub(super) fn next_wake(&self) -> Millis {
        self.services.next_wake().min(self.chores.next_wake()).min(self.sounds.next_wake())
    }

    /// Hands the store the game as it stands, and waits for the files that are still being saved.
    pub(super) fn finish(mut self, mut app: App) -> Result<(), WindowError> {
        self.run(&mut app);
        self.services.close(app.midend_mut());
        self.chores.finish().map_err(WindowError::NotSaved)
    }
}
