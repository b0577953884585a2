//! The windowed game: it sends the mouse to the board or to a widget, and carries out the commands.

use super::command::{Command, Menu, SliderTarget};
use super::compose::{Frame, Layer};
use super::dialogs::{GridPage, Page};
use super::exchange::Import;
use super::fingers::{FingerAction, Fingers};
use super::hand::{Aim, Grab, Hand};
use super::layout::Overflow;
use super::plan::least_screen;
use super::scroll::{Grip, Scroll};
use super::{Chore, Geometry, HostInfo, Input, Modifier, Phase, Pointing, SCREEN, Scene, screen_for};
use crate::engine::rules::{Button, Cell, Click, Millis, Size, Spot};
use crate::midend::message::Message;
use crate::midend::play::{Cue, Edit, Errand, GameKey, Intent, Midend, ModeKind, News, Setting, Sound, Switch};
use crate::ui::raster::{Extent, Point};

/// How far a notch of the wheel scrolls a menu or a dialog.
const NOTCH: i32 = 40;

/// Something for the world outside to do.
#[derive(Debug)]
pub(crate) enum Effect {
    Errand(Errand),
    Chore(Chore),
    Sound(Sound),
    Quit,
}

#[derive(Debug)]
pub(crate) struct App {
    pub(super) midend: Midend,
    screen: Extent,
    host: HostInfo,
    pub(super) page: Layer<Page>,
    /// The dialog that a replay was chosen from. It comes back with the board that it lay over.
    set_aside: Option<(GameKey, Layer<Page>)>,
    menu: Layer<Menu>,
    hand: Hand,
    fingers: Fingers,
    grip: Option<Grip>,
    scroll: Scroll,
    /// The board that the page, the hand and the scroll were last about.
    board: (GameKey, Size),
    pub(super) import: Option<Import>,
    /// The board that the latest Save as is about. It counts as help only once the file is written.
    pub(super) being_saved: Option<GameKey>,
    pub(super) is_backing_up: bool,
    pub(super) effects: Vec<Effect>,
}

impl App {
    pub(crate) fn new(mut midend: Midend, host: HostInfo) -> Self {
        if host.pointing == Pointing::Finger {
            midend.override_option(Setting::Switch(Switch::OneButton, true));
        }
        Self {
            board: board_of(&midend),
            midend,
            screen: SCREEN,
            host,
            page: Layer::of(None),
            set_aside: None,
            menu: Layer::of(None),
            hand: Hand::default(),
            fingers: Fingers::default(),
            grip: None,
            scroll: Scroll::default(),
            import: None,
            being_saved: None,
            is_backing_up: false,
            effects: Vec::new(),
        }
    }

    pub(crate) fn tick(&mut self, now: Millis) {
        self.midend.tick(now);
        self.on_board(Hand::hold);
        self.settle();
    }

    /// Takes what the mouse or a finger did, and when it did it.
    pub(crate) fn input(&mut self, input: Input, time: Millis) {
        self.tick(time);
        if input == Input::Cancel {
            self.fingers = Fingers::default();
        }
        self.take_input(input);
    }

    fn take_input(&mut self, input: Input) {
        match input {
            Input::Touch(finger, phase, at) => {
                // Also where there is a mouse as well, a finger has no second button.
                self.midend.override_option(Setting::Switch(Switch::OneButton, true));
                let draws = matches!(self.hand.grab, Grab::Slider(..) | Grab::Stroke(_) | Grab::Corner);
                if phase == Phase::Down && matches!(self.hand.grab, Grab::Stroke(_)) {
                    self.midend.act(Intent::Edit(Edit::TakeBack));
                }
                self.fingers.feed(finger, phase, at, draws).into_iter().for_each(|action| self.follow_fingers(action));
            }
            Input::Press(button, at, modifier) => self.press(button, at, modifier),
            Input::Release(button, at) => self.release(button, at),
            Input::Move(to) => self.move_to(to),
            Input::Wheel { across, down } => self.wheel(across.clamp(-999, 999) as i32, down.clamp(-999, 999) as i32),
            Input::Cancel => self.hand.grab = Grab::Nothing,
        }
        self.on_board(Hand::hold);
        self.settle();
    }

    pub(crate) fn hear(&mut self, news: News) {
        if let (Some(answer), Some(page)) = (self.midend.hear(news), &mut self.page.shown) {
            page.fill(answer);
        }
        self.settle();
    }

    pub(crate) fn notify(&mut self, notice: Message) {
        self.midend.notify(notice);
        self.settle();
    }

    pub(crate) fn resize(&mut self, screen: Extent) {
        self.screen = least_screen(screen);
    }

    #[cfg(any(browser, test))]
    pub(crate) fn set_host(&mut self, host: HostInfo) {
        self.host = host;
    }

    /// A window that goes out of sight is a pause.
    pub(crate) fn minimised(&mut self) {
        self.midend.look_away();
        self.fingers = Fingers::default();
        self.hand.grab = Grab::Nothing;
    }

    pub(crate) fn midend_mut(&mut self) -> &mut Midend {
        &mut self.midend
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        let sound = self.midend.take_sound().map(Effect::Sound);
        let errands = self.midend.take_errands().into_iter().map(Effect::Errand);
        sound.into_iter().chain(errands).chain(self.effects.drain(..)).collect()
    }

    /// How long the app can wait for input before it needs a `tick`.
    pub(crate) fn next_wake(&self) -> Millis {
        let own = if matches!(self.hand.grab, Grab::Tap { .. }) { 16 } else { Millis::MAX };
        own.min(self.midend.next_wake())
    }

    /// The screen that would show the whole board.
    pub(crate) fn wanted_screen(&self) -> Extent {
        screen_for(self.board.1)
    }

    pub(crate) fn midend(&self) -> &Midend {
        &self.midend
    }

    pub(crate) fn scene(&self) -> Scene {
        self.frame().scene()
    }

    pub(super) fn frame(&self) -> Frame<'_> {
        Frame {
            midend: &self.midend,
            screen: self.screen,
            host: self.host,
            scroll: self.scroll,
            page: &self.page,
            menu: &self.menu,
            hand: &self.hand,
            import: self.import.as_ref(),
        }
    }

    pub(super) fn run(&mut self, command: Command) {
        self.menu = Layer::of(None);
        if !matches!(command, Command::Nudge(..)) {
            self.page.scrolled = 0;
        }
        match command {
            Command::AdjustGrid => {
                if let Some(check) = self.midend.showing().check {
                    self.show_page(Page::Grid(GridPage::new(check.reading)));
                }
            }
            Command::Intent(intent @ Intent::Edit(Edit::Regrid(..))) => {
                self.close_page();
                self.midend.act(intent);
            }
            Command::Intent(intent) => {
                self.midend.act(intent);
                self.run_on_page(command);
            }
            Command::Nothing | Command::Grey(_) | Command::Slide(..) | Command::DragGrid => {}
            Command::Menu(menu) => self.menu = Layer::of(menu),
            Command::Exchange(exchange) => self.exchange(exchange),
            Command::Open(dialog) => {
                let (page, query) = Page::open(dialog, &self.midend);
                self.show_page(page);
                query.into_iter().for_each(|query| self.midend.ask_store(query));
            }
            Command::ClosePage => self.close_page(),
            Command::Turn(_)
            | Command::Nudge(..)
            | Command::Select(_)
            | Command::Show(_)
            | Command::AskToDelete(_)
            | Command::ToggleZoom => self.run_on_page(command),
            Command::Quit => self.effects.push(Effect::Quit),
        }
        self.settle();
    }

    fn run_on_page(&mut self, command: Command) {
        if let Some(query) = self.page.shown.as_mut().and_then(|page| page.run(command, &self.midend)) {
            self.midend.ask_store(query);
        }
    }

    pub(super) fn show_page(&mut self, page: Page) {
        self.close_page();
        self.settle();
        (self.page, self.menu) = (Layer::of(Some(page)), Layer::of(None));
        self.midend.touch();
    }

    /// It scrolls whatever is in front, or else turns a dialog's pages.
    fn wheel(&mut self, across: i32, down: i32) {
        match self.overflow_at(self.hand.at) {
            Some(overflow) => self.scroll_front(overflow.scrolled + down * NOTCH),
            None if self.page.shown.is_some() => self.run(Command::Turn(down.signum() as isize)),
            None => self.scroll.wheel(across, down, self.hand.at, self.geometry()),
        }
    }

    pub(super) fn is_covered(&self) -> bool {
        self.page.shown.is_some() || self.menu.shown.is_some()
    }

    /// A menu or a dialog scrolls from anywhere, and the panel only from within it.
    fn overflow_at(&self, at: Option<Point>) -> Option<Overflow> {
        let is_meant = |overflow: &Overflow| self.is_covered() || at.is_some_and(|at| overflow.view.contains(at));
        self.frame().ui().overflow.filter(is_meant)
    }

    fn follow_fingers(&mut self, action: FingerAction) {
        match (action, self.grip) {
            (FingerAction::Mouse(input), _) => self.take_input(input),
            (FingerAction::Take(at), _) => {
                let (origin, pitch) = (self.geometry().origin(), self.geometry().pitch);
                let board = (!self.is_covered()).then_some(Grip::Board { at: at.by(-origin.x, -origin.y), pitch });
                self.grip = self.overflow_at(Some(at)).map(|overflow| Grip::Block(overflow.scrolled + at.y)).or(board);
            }
            (FingerAction::Pull { to, .. }, Some(Grip::Block(down))) => self.scroll_front(down - to.y),
            (FingerAction::Pull { to, zoom }, Some(Grip::Board { at, pitch })) => {
                self.scroll.zoom(pitch, zoom);
                self.scroll.pull((at, pitch), to, self.geometry());
            }
            (FingerAction::Pull { .. }, None) => {}
        }
    }

    fn scroll_front(&mut self, scrolled: i32) {
        *if self.menu.shown.is_some() { &mut self.menu.scrolled } else { &mut self.page.scrolled } = scrolled;
    }

    pub(super) fn close_page(&mut self) {
        self.page.shown = None;
        if self.midend.report().is_some() {
            self.midend.act(Intent::CloseHint);
        }
    }

    fn press(&mut self, button: Button, at: Point, modifier: Modifier) {
        self.hand.at = Some(at);
        // The touch puts a notice away, and the press must not reach the buttons that it hid.
        let target = self.frame().target_at(at);
        let command = target.map(|(command, _)| command);
        // A button must stay where it is until the release.
        let is_on_button = button == Button::Left
            && matches!(command, Some(Command::Intent(_) | Command::Open(_) | Command::Exchange(_)));
        let stopped_bot = !is_on_button && self.midend.touch();
        if self.hand.is_on_board() {
            return self.on_board(|hand, aim| hand.press(button, modifier, aim));
        }
        match target {
            Some((Command::Menu(menu), _)) => {
                self.menu = Layer::of(menu.filter(|_| menu != self.menu.shown));
                self.hand.grab = Grab::Widget(Command::Menu(menu));
            }
            Some((Command::Slide(slider), track)) if button == Button::Left => {
                self.hand.grab = Grab::Slider(slider, track);
                self.move_to(Some(at));
            }
            Some((Command::DragGrid, shown)) if button == Button::Left => {
                self.hand.grab = Grab::Corner;
                self.on_grid_page(|page| page.take_corner(at, shown));
            }
            Some((command, _)) if button == Button::Left => self.hand.grab = Grab::Widget(command),
            None if button == Button::Right && self.restarts_at(at) => self.run(Command::Intent(Intent::Smiley)),
            None if button == Button::Left && modifier == Modifier::None && self.midend.takes_strokes() => {
                if let Some(cell) = self.pointed_cell() {
                    self.hand.grab = Grab::Stroke(Some(cell));
                    self.midend.act(Intent::Edit(Edit::Dab(cell)));
                }
            }
            None if self.hand.grab == Grab::Nothing && !stopped_bot => {
                self.on_board(|hand, aim| hand.press(button, modifier, aim));
            }
            _ => {}
        }
    }

    /// Beside the frame, or anywhere once the game is over. A slip just off the cells is still safe.
    fn restarts_at(&self, at: Point) -> bool {
        let is_clear = self.midend.showing().status().is_over() || !self.geometry().frame.grown(8).contains(at);
        let is_game = self.midend.takes_clicks() && !self.midend.showing().is_analysis();
        self.midend.options().is_on(Switch::QuickRestart) && is_game && is_clear
    }

    fn release(&mut self, button: Button, at: Point) {
        self.hand.at = Some(at);
        match self.hand.grab {
            Grab::Board(_) | Grab::Tap { .. } => self.on_board(|hand, aim| hand.release(button, aim)),
            Grab::Widget(pressed) if button == Button::Left || matches!(pressed, Command::Menu(_)) => {
                self.hand.grab = Grab::Nothing;
                match self.frame().command_at(at) {
                    None | Some(Command::Menu(_) | Command::Grey(_) | Command::Nothing | Command::Slide(_)) => {}
                    // An open menu also takes a press that was dragged onto its entry.
                    Some(command) if command == pressed || self.menu.shown.is_some() => {
                        self.midend.touch();
                        self.run(command);
                    }
                    Some(_) => {}
                }
            }
            Grab::Slider(..) | Grab::Stroke(_) | Grab::Corner if button == Button::Left => {
                self.hand.grab = Grab::Nothing
            }
            Grab::Widget(_) | Grab::Slider(..) | Grab::Stroke(_) | Grab::Corner | Grab::Nothing => {}
        }
    }

    fn move_to(&mut self, to: Option<Point>) {
        // A finger leaves as it lifts, and must still read why the entry that it tapped is grey.
        if to.is_none() && matches!(self.hand.at.and_then(|at| self.frame().command_at(at)), Some(Command::Grey(_))) {
            return;
        }
        self.hand.at = to;
        match (self.hand.grab, to) {
            (Grab::Slider(slider, track), Some(at)) => self.slide(slider.target, slider.share(track, at)),
            (Grab::Corner, Some(at)) => self.on_grid_page(|page| page.drag_corner(at)),
            (Grab::Stroke(last), _) => {
                let cell = self.pointed_cell();
                self.hand.grab = Grab::Stroke(cell);
                if let Some(to) = cell.filter(|_| cell != last) {
                    self.midend.act(Intent::Edit(Edit::Drag { from: last.unwrap_or(to), to }));
                }
            }
            (Grab::Widget(Command::Menu(_)), Some(at)) if self.menu.shown.is_some() => {
                if let Some(Command::Menu(Some(menu))) = self.frame().command_at(at) {
                    self.menu = Layer::of(Some(menu));
                }
            }
            _ => {}
        }
    }

    fn on_grid_page(&mut self, action: impl FnOnce(&mut GridPage)) {
        if let Some(Page::Grid(page)) = &mut self.page.shown {
            action(page);
        }
    }

    fn pointed_cell(&self) -> Option<Cell> {
        self.frame().pointer().spot.map(Spot::cell)
    }

    /// Lets the hand act on the board, if that takes clicks, and passes on the click that it makes.
    fn on_board(&mut self, action: impl FnOnce(&mut Hand, Aim<'_>) -> Option<Click>) {
        if !self.midend.takes_clicks() {
            if self.hand.is_on_board() {
                self.hand.grab = Grab::Nothing;
            }
            return;
        }
        let aim = Aim {
            cell: self.pointed_cell(),
            view: self.midend.showing().view(),
            one_button: self.midend.options().is_on(Switch::OneButton),
            tap_flags: self.midend.options().is_on(Switch::TapFlags),
            now: self.midend.now(),
        };
        let click = action(&mut self.hand, aim);
        self.midend.act(Intent::Point(self.frame().pointer()));
        if let Some(click) = click {
            self.midend.act(Intent::Click(click));
        }
    }

    fn slide(&mut self, target: SliderTarget, share: f64) {
        match target {
            SliderTarget::Board(axis) => self.scroll.slide(axis, share, self.geometry()),
            SliderTarget::Block => {
                let most = self.frame().ui().overflow.map_or(0, |overflow| overflow.most);
                self.scroll_front((share * f64::from(most)).round() as i32);
            }
            SliderTarget::List(_) => {
                if let Some(Page::History(history)) = &mut self.page.shown {
                    history.slide(share).into_iter().for_each(|query| self.midend.ask_store(query));
                }
            }
            SliderTarget::Timeline => {
                if let Some(length) = self.midend.tools().and_then(|tools| Some(tools.timeline?.length)) {
                    self.midend.act(Intent::Replay(Cue::Seek((share * length as f64).round() as Millis)));
                }
            }
            SliderTarget::Quantity(quantity) => {
                if let Some(Page::Custom(custom)) = &mut self.page.shown {
                    custom.slide(quantity, share);
                }
            }
        }
    }

    pub(super) fn geometry(&self) -> Geometry {
        self.frame().plan().geometry
    }

    /// Brings what depends on the midend up to date. It ends every change.
    pub(super) fn settle(&mut self) {
        // A dialog would hide it.
        if self.midend.has_prompt_notice() {
            self.close_page();
        }
        let board = board_of(&self.midend);
        if board != self.board {
            let returning = self.set_aside.take().filter(|&(key, _)| key == board.0);
            let left = std::mem::replace(&mut self.page, returning.map_or(Layer::of(None), |(_, page)| page));
            let lists_games = matches!(left.shown, Some(Page::Records(_) | Page::Progress(_) | Page::History(_)));
            if lists_games && self.midend.showing().mode == ModeKind::Replay {
                self.set_aside = Some((self.board.0, left));
            }
            // A button that is still down was aimed at the other board.
            self.hand.grab = Grab::Nothing;
            self.grip = None;
            if board.1 != self.board.1 {
                self.scroll = Scroll::default();
            }
            self.board = board;
        }
        let shows_review = self.midend.report().is_some();
        if shows_review != matches!(self.page.shown, Some(Page::Review(_))) {
            self.page = Layer::of(shows_review.then(Page::review));
        }
        self.midend.set_covered(self.page.shown.is_some());
        self.scroll.follow(self.midend.showing().focus(), self.geometry());
    }
}

fn board_of(midend: &Midend) -> (GameKey, Size) {
    (midend.board_key(), midend.showing().view().size())
}
