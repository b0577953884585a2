//! Carries out the app's effects, none of them on the thread that paints.

use crate::midend::message::Message;
use std::sync::Arc;
use std::thread::JoinHandle;

use super::sound::Sounds;
use super::{WindowError, chooser, clipboard};
use crate::engine::rules::Millis;
use crate::hosts::desktop::system::Runner;
use crate::midend::play::{Clip, Effect, Reply};
use crate::ui::app::App;

pub(super) struct Effects<'a> {
    runner: &'a mut Runner,
    sounds: Sounds,
    /// The thread of the file chooser, while one is open.
    chooser: Option<JoinHandle<Reply>>,
    clipboard_threads: Vec<JoinHandle<Option<Reply>>>,
    clipboard_owner: Arc<clipboard::Owner>,
}

impl<'a> Effects<'a> {
    pub(super) fn new(runner: &'a mut Runner) -> Self {
        Self {
            runner,
            sounds: Sounds::default(),
            chooser: None,
            clipboard_threads: Vec::new(),
            clipboard_owner: Arc::default(),
        }
    }

    /// Says whether the app wants to quit.
    pub(super) fn run(&mut self, app: &mut App) -> bool {
        let (mut quit, language) = (false, app.midend().options().language());
        let mut effects = app.take_effects();
        while !effects.is_empty() {
            for effect in effects {
                match effect {
                    Effect::Store(_) | Effect::Start(..) | Effect::Cancel(_) => self.runner.run(effect),
                    Effect::Sound(sound) => self.sounds.play(sound),
                    // A Mac shows a chooser only from the main thread.
                    Effect::Choose(purpose) if cfg!(target_os = "macos") => {
                        app.hear(chooser::choose(purpose, language))
                    }
                    Effect::Choose(_) if self.chooser.is_some() => app.hear(Reply::Notice(Message::ChooserIsOpen)),
                    Effect::Choose(purpose) => {
                        self.chooser = Some(std::thread::spawn(move || chooser::choose(purpose, language)));
                    }
                    Effect::Paste => self.clipboard_threads.push(std::thread::spawn(|| Some(clipboard::paste()))),
                    Effect::Copy(Clip::Text(text) | Clip::Link(text)) => {
                        let owner = self.clipboard_owner.clone();
                        self.clipboard_threads.push(std::thread::spawn(move || clipboard::copy(text, &owner)));
                    }
                    Effect::Vibrate => {}
                    Effect::Quit => quit = true,
                }
            }
            // A reply that came at once may have started a job.
            effects = app.take_effects();
        }
        quit
    }

    /// Hands the app whatever has come back.
    pub(super) fn pass_on_replies(&mut self, app: &mut App) {
        let mut replies = self.runner.replies();
        replies.extend(self.chooser.take_if(|thread| thread.is_finished()).and_then(|thread| thread.join().ok()));
        let finished = self.clipboard_threads.extract_if(.., |thread| thread.is_finished());
        replies.extend(finished.filter_map(|thread| thread.join().ok()?));
        replies.extend(self.sounds.has_failed().then_some(Reply::NoSound));
        replies.into_iter().for_each(|reply| app.hear(reply));
    }

    /// How long until something may have come back.
    pub(super) fn next_wake(&self) -> Millis {
        let own = if self.chooser.is_none() && self.clipboard_threads.is_empty() { Millis::MAX } else { 20 };
        own.min(self.runner.next_wake()).min(self.sounds.next_wake())
    }

    /// Hands the store the game as it stands, and waits for the files that are still being saved.
    pub(super) fn finish(mut self, mut app: App) -> Result<(), WindowError> {
        self.run(&mut app);
        let language = app.midend().options().language();
        self.runner.finish(app.midend_mut()).map_err(|cause| WindowError::NotSaved(language.say(&cause)))
    }
}
