//! The app on the page: its start, its effects, and the prompt that it quits to.

use super::display::Display;
use super::host::Host;
use super::wire::{self, Loaded, StoreRequest};
use crate::engine::generate::Seed;
use crate::engine::rules::Millis;
use crate::midend::format;
use crate::midend::job::{FileJob, Handed, Job, JobId, Open, SolverJob, StoreJob};
use crate::midend::message::Message;
use crate::midend::play::{Change, Clip, Effect, Intent, Midend, Purpose, Reply};
use crate::midend::text::Language;
use crate::ui::app::{App, HostInfo, Input, Phase};
use crate::ui::speaker::Speaker;

const SAMPLE_RATE: u32 = 48_000;

pub(super) struct Game {
    app: App,

    prompt: Option<Prompt>,
    /// What the page was last told, so that it is told only of changes.
    catches_back: bool,
    announced: [String; 2],
}

/// The DOS prompt, which is on show after the player has quit.
struct Prompt {
    was_paused: bool,
}

impl Game {
    pub(super) fn start(
        Loaded { mut startup, stored_games }: Loaded,
        language: Language,
        seed: Seed,
        host_info: HostInfo,
        is_cleared_soon: bool,
    ) -> Self {
        startup.options.system_language = language;
        let mut midend = Midend::where_left_off(startup, seed);
        midend.remind_of_backups(stored_games, is_cleared_soon);
        Self { app: App::new(midend, host_info), prompt: None, catches_back: false, announced: Default::default() }
    }

    pub(super) fn input(&mut self, input: Input, time: Option<Millis>) {
        match (&self.prompt, input) {
            (None, _) => self.app.input(input, time.unwrap_or(self.app.midend().now())),
            (Some(_), Input::Release(_, at) | Input::Touch(_, Phase::Up, at)) => {
                self.app.tick(time.unwrap_or(0));
                self.start_again();
                self.app.note_outside_click(at);
            }
            (Some(_), _) => {}
        }
    }

    /// A link is read here and not by a job, so that its board is the first one to be shown.
    pub(super) fn open_link(&mut self, link: &str, host: &Host) {
        self.start_again();
        match format::read_link(link) {
            Ok(opened) => self.app.take_up(opened),
            Err(cause) => {
                self.app.notify(Message::NotOpened { cause: cause.into_message().into() });
                host.forget_link();
            }
        }
    }

    pub(super) fn hear(&mut self, reply: Reply) {
        if matches!(reply, Reply::Handed(_) | Reply::Chosen(..)) {
            self.start_again();
        }
        self.app.hear(reply);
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
    }

    pub(super) fn step(&mut self, now: Millis, display: &mut Display, host: &Host) -> Millis {
        self.app.tick(now);
        self.carry_out_effects(host);
        match self.prompt {
            Some(_) => display.show_prompt(&Message::PageQuit, None, self.language(), host),
            None => display.show(&mut self.app, host),
        }
        self.tell_page(host);
        self.app.next_wake()
    }

    pub(super) fn go_back(&mut self) {
        // The browser has used up the entry that caught this press.
        self.catches_back = false;
        self.app.go_back();
    }

    fn tell_page(&mut self, host: &Host) {
        if std::mem::replace(&mut self.catches_back, self.app.can_go_back()) != self.catches_back {
            host.catch_back(self.catches_back);
        }
        let announcement = self.app.announcement();
        if announcement != self.announced {
            host.announce(&self.language().say(&Message::PageBoard), &announcement[0], &announcement[1]);
            self.announced = announcement;
        }
    }

    fn start_again(&mut self) {
        if self.prompt.take().is_some_and(|prompt| !prompt.was_paused) {
            self.app.midend_mut().act(Intent::GoOn);
        }
    }

    fn carry_out_effects(&mut self, host: &Host) {
        let mut effects = self.app.take_effects();
        // One effect may lead to another, as the choice of where to save does.
        while !effects.is_empty() {
            effects.into_iter().for_each(|effect| self.carry_out(effect, host));
            effects = self.app.take_effects();
        }
    }

    fn carry_out(&mut self, effect: Effect, host: &Host) {
        match effect {
            Effect::Store(change) => {
                // What a link held is in the store from now on, and a reload must not put it back.
                if matches!(change, Change::Begin(_) | Change::Position(_)) {
                    host.game_begun();
                    host.forget_link();
                }
                tell_store(&StoreRequest::Change(change), host);
            }
            Effect::Start(id, job) => start(id, *job, host),
            // Whichever worker does not have the job takes no notice.
            Effect::Cancel(id) => {
                host.cancel_job(id.0);
                tell_store(&StoreRequest::Cancel(id), host);
            }
            Effect::Sound(sound) => host.play(&Speaker::samples(sound, SAMPLE_RATE), SAMPLE_RATE),
            // A browser decides for itself where a download goes.
            Effect::Choose(purpose) if purpose.writes() => {
                self.app.hear(Reply::Chosen(purpose, vec![Default::default()]))
            }
            Effect::Choose(purpose) => host.choose(purpose != Purpose::Open, purpose == Purpose::ImportFolder),
            Effect::Paste => host.paste(),
            Effect::Copy(Clip::Text(text)) => host.copy(&text, false, &self.language().say(&Message::PageCopyByHand)),
            Effect::Copy(Clip::Link(word)) => host.copy(&word, true, &self.language().say(&Message::PageCopyByHand)),
            Effect::Vibrate => host.vibrate(),
            Effect::Quit => self.quit(),
        }
    }
}

fn start(id: JobId, job: Job, host: &Host) {
    // `Needs` in `web/protocol.d.ts` says what the worker makes ready for each of these words.
    let needs = match job {
        Job::Claim(job) => return tell_store(&StoreRequest::Claim(id, job), host),
        Job::Store(job) => return tell_store(&StoreRequest::Start(id, job.into()), host),
        Job::File(FileJob::Open(Open { handed: Handed::Files(_) })) => "files",
        Job::Solver(SolverJob::ReadCells(_)) => "weights",
        Job::File(_) | Job::Solver(_) => "nothing",
    };
    host.start_job(id.0, &wire::encode(&job), needs);
}

fn tell_store(request: &StoreRequest, host: &Host) {
    let needs_files = matches!(request, StoreRequest::Start(_, job) if matches!(**job, StoreJob::Transfer(_)));
    host.tell_store(&wire::encode(request), needs_files);
}
