//! What the menus, buttons and sliders do.

use super::custom::{Custom, Dial};
use super::geometry::Axis;
use super::history::History;
use super::menu::Menu;
use super::records::Records;
use super::state::Page;
use super::ui::THUMB;
use super::{App, Effect, Export};
use crate::play::{Change, Playback, Query, Setting, Start};
use crate::raster::{Point, Rect};
use crate::rules::{Millis, Record, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// Swallows a click beside a dialog.
    Nothing,
    Menu(Option<Menu>),
    Slide(Slider, Rect),
    NewGame,
    /// Like `NewGame`, but the face shows the press.
    Smiley,
    SameBoard,
    Pause(bool),
    Quit,
    Set(Setting),
    TapFlags(bool),
    Save(File),
    Hint,
    CloseHint,
    Risks,
    Undo,
    Bot,
    CancelLaying,
    Open(Dialog),
    ClosePage,
    /// Turns the pages of a dialog, forwards if positive.
    Turn(isize),
    Nudge(Dial, isize),
    Ask(Query),
    Replay(Cue),
    PlayOn,
    StopWatching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialog {
    Help,
    Custom,
    Records,
    History,
    Review,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum File {
    Picture,
    Replay,
    Board,
}

/// A command to the replay. With none on show, it opens that of the player's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cue {
    PlayOrPause,
    Step { forward: bool },
    Speed,
    Loss,
    Guess(usize),
    Hesitation(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slider {
    /// With the length of its thumb.
    Scroll(Axis, i32),
    Seek,
    Dial(Dial),
}

impl Slider {
    pub(super) fn thumb(self) -> i32 {
        if let Self::Scroll(_, thumb) = self { thumb } else { THUMB }
    }
}

impl App {
    pub(super) fn run(&mut self, command: Command) {
        self.menu = None;
        match command {
            Command::Nothing | Command::Slide(..) => {}
            Command::Menu(menu) => self.menu = menu,
            Command::NewGame | Command::Smiley => {
                self.begin(self.given.clone().unwrap_or(Start::Fresh(self.options.recipe)))
            }
            Command::SameBoard => {
                let watched = self.watching.as_ref().map(|playback| Start::known(playback.record().field.clone()));
                watched.or(self.session.again()).into_iter().for_each(|start| self.begin(start));
            }
            Command::Pause(paused) => self.paused = paused,
            Command::Quit => self.effects.push(Effect::Quit),
            Command::Set(setting) => self.set(setting),
            Command::TapFlags(flags) => self.tap_flags = flags,
            Command::Save(file) => self.save(file),
            Command::Hint => self.watching.as_mut().map_or_else(|| self.session.hint(), Playback::hint),
            Command::Risks => {
                self.watching.as_mut().map_or_else(|| self.session.toggle_risks(), Playback::toggle_risks)
            }
            Command::CloseHint => {
                self.watching.as_mut().map_or(&mut self.session.coach, |playback| &mut playback.coach).teach(None)
            }
            Command::Undo => self.session.undo(),
            Command::Bot => self.session.set_bot(true),
            Command::CancelLaying => self.session.cancel_laying(),
            Command::Open(dialog) => self.open(dialog),
            Command::ClosePage => self.page = None,
            Command::Turn(by) => self.turn(by),
            Command::Nudge(dial, by) => {
                if let Some(Page::Custom(custom)) = &mut self.page {
                    custom.nudge(dial, by);
                }
            }
            Command::Ask(query) => self.effects.push(Effect::Ask(query)),
            Command::Replay(cue) => self.cue(cue),
            Command::PlayOn => {
                if let Some(record) = self.watching.as_ref().and_then(Playback::so_far) {
                    self.begin(Start::PlayOn(record));
                }
            }
            Command::StopWatching => self.watching = None,
        }
    }

    /// Drags a slider's thumb to `at`.
    pub(super) fn slide(&mut self, slider: Slider, track: Rect, at: Point) {
        let (offset, length) = if let Slider::Scroll(Axis::Down, _) = slider {
            (at.y - track.y, track.height)
        } else {
            (at.x - track.x, track.width)
        };
        let share =
            (f64::from(offset - slider.thumb() / 2) / f64::from((length - slider.thumb()).max(1))).clamp(0.0, 1.0);
        match (slider, &mut self.page, &mut self.watching) {
            (Slider::Scroll(axis, _), ..) => {
                let (first, shown, all) = self.geometry().span(axis);
                self.scroll_by(axis, (share * (all - shown) as f64).round() as isize - first as isize);
            }
            (Slider::Dial(dial), Some(Page::Custom(custom)), _) => custom.slide(dial, share),
            (Slider::Seek, _, Some(playback)) => {
                playback.seek((share * playback.record().time as f64).round() as Millis)
            }
            _ => {}
        }
    }

    pub(super) fn scroll_by(&mut self, axis: Axis, cells: isize) {
        self.scroll = self.geometry().first;
        let first = if axis == Axis::Across { &mut self.scroll.x } else { &mut self.scroll.y };
        *first = first.saturating_add_signed(cells);
    }

    pub(super) fn turn(&mut self, by: isize) {
        let review = self.watching.as_ref().and_then(Playback::review);
        match &mut self.page {
            Some(Page::Records(records)) => records.turn(by),
            Some(Page::History(history)) => self.effects.push(Effect::Ask(history.turn(by))),
            Some(Page::Review(first)) => *first = review.map_or(0, |review| super::review::turn(review, *first, by)),
            Some(Page::Help | Page::Custom(_)) | None => {}
        }
    }

    /// The game on show, as a record.
    pub(super) fn record(&self) -> Option<Record> {
        self.watching.as_ref().map(|playback| playback.record().clone()).or_else(|| self.session.record())
    }

    fn set(&mut self, setting: Setting) {
        let mut options = self.options;
        options.set(setting);
        if let Err(error) = options.recipe.checked() {
            return self.message = Some(format!("Not changed: {error}."));
        }
        self.options = options;
        self.effects.push(Effect::Keep(Change::Set(setting)));
        let is_unlaid = self.session.game().field().is_none();
        if matches!(setting, Setting::Level(_) | Setting::NoGuess(_))
            || (matches!(setting, Setting::FirstClick(_)) && is_unlaid)
        {
            self.given = None;
            self.begin(Start::Fresh(options.recipe));
        }
    }

    fn save(&mut self, file: File) {
        let export = match file {
            File::Picture => Some(Export::Picture(self.scene())),
            File::Replay => self.record().map(Export::Replay),
            File::Board => self.game().field().cloned().map(Export::Board),
        };
        if file != File::Picture && self.watching.is_none() {
            self.session.mark_assisted();
        }
        self.effects.extend(export.map(Effect::Save));
    }

    fn open(&mut self, dialog: Dialog) {
        self.session.tell_store();
        self.page = match dialog {
            Dialog::Help => Some(Page::Help),
            Dialog::Custom => Some(Page::Custom(Custom::new(self.options.recipe))),
            Dialog::Records => {
                self.effects.push(Effect::Ask(Query::Stats));
                Some(Page::Records(Records::default()))
            }
            Dialog::History => {
                let mut history = History::default();
                self.effects.push(Effect::Ask(history.turn(0)));
                Some(Page::History(history))
            }
            Dialog::Review => self.playback().map(|playback| {
                playback.pause();
                Page::Review(0)
            }),
        };
    }

    fn cue(&mut self, cue: Cue) {
        let now = self.now;
        self.page = None;
        match (self.playback(), cue) {
            (None, _) => {}
            (Some(playback), Cue::PlayOrPause) => playback.toggle(now),
            (Some(playback), Cue::Step { forward }) => playback.step(forward),
            (Some(playback), Cue::Speed) => playback.next_speed(),
            (Some(playback), Cue::Loss) => playback.show_loss(),
            (Some(playback), Cue::Guess(index)) => playback.show_guess(index),
            (Some(playback), Cue::Hesitation(index)) => playback.show_hesitation(index),
        }
    }

    /// The replay on show. With none, that of the player's finished game opens, at its end.
    fn playback(&mut self) -> Option<&mut Playback> {
        if self.watching.is_none() && matches!(self.session.game().status(), Status::Won | Status::Lost) {
            let review = self.session.ending().and_then(|ending| ending.review.clone());
            let playback = self.watching.insert(Playback::new(&self.session.record()?).with_review(review));
            playback.seek(Millis::MAX);
        }
        self.watching.as_mut()
    }
}
