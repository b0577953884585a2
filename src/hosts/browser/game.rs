//! The app on the page: its start, its effects, and the prompt that it quits to.

use super::display::Display;
use super::host::Host;
use super::services::Services;
use crate::hosts::worker;
use crate::ui::app::{App, Effect, HostInfo, Input, Phase, Tidings};

use crate::engine::generate::Seed;
use crate::engine::rules::Millis;
use crate::midend::message::Message;
use crate::midend::play::{Change, Errand, Intent, Midend, News, StoreRequest};
use crate::midend::text::Language;
use crate::ui::speaker::Speaker;

const SAMPLE_RATE: u32 = 48_000;

pub(super) struct Game {
    app: App,
    services: Services,
    prompt: Option<Prompt>,
}

/// The player has quit.
struct Prompt {
    was_paused: bool,
}

impl Game {
    pub(super) fn start(language: Language, seed: Seed, surroundings: HostInfo) -> Self {
        let (mut services, mut startup) = Services::open();
        startup.options.system_language = language;
        let mut midend = Midend::where_left_off(startup, seed);
        midend.remind_of_backups(services.games());
        Self { app: App::new(midend, surroundings), services, prompt: None }
    }

    pub(super) fn input(&mut self, input: Input, time: Option<Millis>) {
        match (&self.prompt, input) {
            (None, _) => self.app.input(input, time.unwrap_or(self.app.midend().now())),
            (Some(_), Input::Release(..) | Input::Touch(_, Phase::Up, _)) => {
                self.app.tick(time.unwrap_or(0));
                self.start_again();
            }
            (Some(_), _) => {}
        }
    }

    pub(super) fn open_link(&mut self, link: &str, host: &Host) {
        if !self.open_text(link) {
            host.forget_link();
        }
    }

    /// Says whether it holds anything.
    pub(super) fn open_text(&mut self, text: &str) -> bool {
        self.start_again();
        let found = worker::open_text(text);
        let is_found = found.is_ok();
        match found {
            Ok(found) => self.app.hear_tidings(Tidings::Found(found)),
            Err(cause) => self.fail(Tidings::NotOpened, cause.message()),
        }
        is_found
    }

    pub(super) fn take_files(&mut self, imports: bool, count: usize, host: &Host) {
        self.start_again();
        self.services.take_files(imports, count, self.language(), host);
    }

    pub(super) fn fail(&mut self, tidings: fn(String) -> Tidings, cause: &Message) {
        self.app.hear_tidings(tidings(self.language().say(cause)));
    }

    pub(super) fn note_no_sound(&mut self) {
        self.app.hear(News::NoSound);
    }

    fn language(&self) -> Language {
        self.app.midend().options().language()
    }

    pub(super) fn quit(&mut self) {
        self.prompt.get_or_insert(Prompt { was_paused: self.app.midend().showing().is_paused });
        self.app.minimised();
    }

    /// The tab may be discarded without another word.
    pub(super) fn hide(&mut self, host: &Host) {
        self.app.minimised();
        self.carry_out_effects(host);
        self.services.write();
    }

    pub(super) fn work_done(&mut self, id: u32, done: &[u8], host: &Host) {
        self.services.work_done(id, done, self.language(), host);
    }

    pub(super) fn step(&mut self, now: Millis, display: &mut Display, host: &Host) -> Millis {
        self.app.tick(now);
        self.services.write_if_due(now);
        self.services.take_news().into_iter().for_each(|news| self.app.hear(news));
        self.carry_out_effects(host);
        self.services.take_tidings().into_iter().for_each(|tidings| self.app.hear_tidings(tidings));
        self.carry_out_effects(host);
        match self.prompt {
            Some(_) => display.show_prompt(self.language().say(&Message::PageQuit), host),
            None => display.show(&mut self.app, host),
        }
        self.app.next_wake().min(self.services.next_wake(now))
    }

    fn start_again(&mut self) {
        if self.prompt.take().is_some_and(|prompt| !prompt.was_paused) {
            self.app.midend_mut().act(Intent::GoOn);
        }
    }

    fn carry_out_effects(&mut self, host: &Host) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Errand(errand) => {
                    // What the link held is in the store from now on, and a reload must not put it back.
                    if matches!(errand, Errand::Store(StoreRequest::Change(Change::Begin(_) | Change::Position(_)))) {
                        host.game_begun();
                        host.forget_link();
                    }
                    self.services.run(errand, self.app.midend().now(), host);
                }
                Effect::Chore(chore) => self.services.do_chore(chore, self.language(), host),
                Effect::Sound(sound) => host.play(&Speaker::samples(sound, SAMPLE_RATE), SAMPLE_RATE),
                Effect::Quit => self.quit(),
            }
        }
    }
}
