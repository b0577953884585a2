//! The state of the windowed game, and what it asks of the world.

use std::sync::Arc;

use super::custom::Custom;
use super::history::History;
use super::input::Grab;
use super::menu::Menu;
use super::records::Records;
use super::{Geometry, Input, SCREEN, Scene, screen_for};
use crate::generate::Seed;
use crate::play::{Answer, Change, Coach, Options, Playback, Query, Session, Start};
use crate::raster::{Extent, Point};
use crate::rules::{Cell, Game, Gesture, Millis, Minefield, Record, Status};

/// Something for the world outside to do.
#[derive(Clone, Debug)]
pub(crate) enum Effect {
    Keep(Change),
    Ask(Query),
    Save(Export),
    Quit,
}

/// A file that the player asked for.
#[derive(Clone, Debug)]
pub(crate) enum Export {
    Picture(Scene),
    Replay(Record),
    Board(Arc<Minefield>),
}

/// What the window opens with.
#[derive(Debug)]
pub(crate) struct Launch {
    pub(crate) options: Options,
    pub(crate) start: Start,
    pub(crate) seed: Seed,
    pub(crate) watch: Option<Record>,
    /// Why a stored option does not hold for this board.
    pub(crate) gave_way: Option<crate::DealError>,
}

/// A dialog over the board.
#[derive(Debug)]
pub(super) enum Page {
    Help,
    Custom(Custom),
    Records(Records),
    History(History),
    /// Of the replay being watched, from this row.
    Review(usize),
}

#[derive(Debug)]
pub(crate) struct App {
    pub(super) now: Millis,
    pub(super) screen: Extent,
    /// The largest scale that the display has room for.
    pub(super) max_scale: u8,
    pub(super) options: Options,
    pub(super) session: Session,
    /// A board from the command line, which the smiley deals again.
    pub(super) given: Option<Start>,
    pub(super) watching: Option<Playback>,
    pub(super) page: Option<Page>,
    pub(super) menu: Option<Menu>,
    pub(super) paused: bool,
    /// In one-button play, a tap flags and a long press digs.
    pub(super) tap_flags: bool,
    pub(super) scroll: Cell,
    /// The cell last scrolled into view for the coach, the bot or a replay.
    followed: Option<Cell>,
    pub(super) pointer: Option<Point>,
    pub(super) gesture: Gesture,
    pub(super) grab: Grab,
    /// Shown until the next click.
    pub(super) message: Option<String>,
    /// What is wrong with the store.
    pub(super) trouble: Option<String>,
    /// When a worker that the player waits for was last seen idle.
    pub(super) idle_at: Millis,
    pub(super) effects: Vec<Effect>,
}

impl App {
    pub(crate) fn new(Launch { options, start, seed, watch, gave_way }: Launch, max_scale: u8) -> Self {
        let mut app = Self {
            now: 0,
            screen: SCREEN,
            max_scale,
            options,
            given: matches!(start, Start::Known(..)).then(|| start.clone()),
            session: Session::new(start, seed),
            watching: None,
            page: None,
            menu: None,
            paused: false,
            tap_flags: false,
            scroll: Cell::new(0, 0),
            followed: None,
            pointer: None,
            gesture: Gesture::default(),
            grab: Grab::Nothing,
            message: gave_way.as_ref().map(crate::play::words::gave_way),
            trouble: None,
            idle_at: 0,
            effects: Vec::new(),
        };
        app.adopt_recipe();
        watch.iter().for_each(|record| app.watch(record));
        app
    }

    pub(crate) fn tick(&mut self, now: Millis) {
        self.now = now;
        self.session.tick(now);
        self.watching.iter_mut().for_each(|playback| playback.tick(now));
        self.check_long_press();
        self.settle();
    }

    pub(crate) fn answer(&mut self, answer: Answer) {
        match (answer, &mut self.page) {
            (Answer::Stats(kinds), Some(Page::Records(records))) => records.fill(kinds, self.session.recipe()),
            (Answer::History { entries, total }, Some(Page::History(history))) => history.fill(entries, total),
            (Answer::Stats(_) | Answer::History { .. }, _) => {}
            (Answer::Watch(record), _) => self.watch(&record),
            (Answer::Continue(saved), _) => {
                self.given = None;
                self.begin(Start::Resumed(saved));
                self.adopt_recipe();
            }
            (Answer::BestTime(key), _) => self.session.note_best_time(key),
            (Answer::Message(message), _) => (self.message, self.page) = (Some(message), None),
            (Answer::Trouble(trouble), _) => self.trouble = trouble,
        }
        self.settle();
    }

    pub(crate) fn resize(&mut self, screen: Extent) {
        self.screen = screen.max(SCREEN);
    }

    /// A window that goes out of sight is a pause.
    pub(crate) fn minimised(&mut self) {
        match &mut self.watching {
            Some(playback) => playback.pause(),
            None => self.paused |= self.page.is_none() && self.session.game().status() == Status::Playing,
        }
        self.input(Input::Cancel);
    }

    /// Makes sure that the effects hold the clock as it stands.
    pub(crate) fn close(&mut self) {
        self.session.tell_store();
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        self.session.take_changes().into_iter().map(Effect::Keep).chain(self.effects.drain(..)).collect()
    }

    /// How long the app can wait for input before it needs a `tick`.
    pub(crate) fn next_wake(&self) -> Millis {
        let watching = self.watching.as_ref();
        let is_moving = watching.is_some_and(Playback::is_playing) || matches!(self.grab, Grab::Tap { .. });
        let own = if watching.is_some_and(Playback::is_busy) {
            2
        } else if is_moving {
            16
        } else {
            Millis::MAX
        };
        own.min(self.session.next_wake())
    }

    /// The screen that would show the whole board.
    pub(crate) fn wanted_screen(&self) -> Extent {
        screen_for(self.game().view().size())
    }

    pub(crate) fn scale(&self) -> Option<u8> {
        self.options.scale
    }

    /// The game on show: the replay's, or else the player's.
    pub(super) fn game(&self) -> &Game {
        self.watching.as_ref().map_or(self.session.game(), Playback::game)
    }

    pub(super) fn coach(&self) -> &Coach {
        self.watching.as_ref().map_or(&self.session.coach, |playback| &playback.coach)
    }

    pub(super) fn geometry(&self) -> Geometry {
        Geometry::new(self.screen, self.game().view().size(), self.scroll)
    }

    /// Whether the player's own board is out of sight.
    pub(super) fn is_hidden(&self) -> bool {
        self.paused || self.page.is_some() || self.watching.is_some()
    }

    pub(super) fn begin(&mut self, start: Start) {
        let size = self.game().view().size();
        self.session.start(start);
        // A button that is still down was aimed at the other board.
        (self.gesture, self.grab) = (Gesture::default(), Grab::Nothing);
        (self.watching, self.page, self.paused, self.followed) = (None, None, false, None);
        if size != self.game().view().size() {
            self.scroll = Cell::new(0, 0);
        }
    }

    pub(super) fn watch(&mut self, record: &Record) {
        // Watching the game in hand would be thinking with the clock stopped.
        if self.session.game().field().is_some_and(|field| *field == record.field) {
            self.session.mark_assisted();
        }
        let mut playback = Playback::new(record).with_review(None);
        playback.toggle(self.now);
        (self.watching, self.page, self.paused) = (Some(playback), None, false);
    }

    /// Brings what depends on the rest up to date. It ends every change.
    pub(super) fn settle(&mut self) {
        self.session.set_hidden(self.is_hidden());
        if !self.session.is_laying() && !self.coach().is_thinking() {
            self.idle_at = self.now;
        }
        let action = match &self.watching {
            Some(playback) => playback.pointer().spot.map(|spot| spot.cell()),
            None if self.session.has_bot() || self.session.is_waiting() => self.game().last_changed().next(),
            None => {
                self.game().field().and_then(|field| field.start()).filter(|_| self.game().status() == Status::Ready)
            }
        };
        let focus = self.coach().talk().and_then(|talk| talk.focus).or(action);
        if let Some(cell) = focus.filter(|_| focus != self.followed) {
            self.scroll = self.geometry().first_showing(cell);
        }
        self.followed = focus;
    }

    /// Lets the smiley deal more of the kind of game that is on the table.
    fn adopt_recipe(&mut self) {
        let recipe = self.session.recipe();
        let (recipe, gave_way) = recipe.first_click(self.options.recipe.first_click).or_plain();
        self.options.recipe = recipe;
        self.message = gave_way.as_ref().map(crate::play::words::gave_way).or(self.message.take());
    }
}
