//! Sends each press, release and move of the mouse to the board or to a widget.

use super::App;
use super::command::Command;
use super::geometry::Axis;
use crate::play::Switch;
use crate::raster::Point;
use crate::rules::{Button, Cell, Click, Gesture, Millis, Pointer, Signal, Spot};

const LONG_PRESS: Millis = 400;
const CELLS_PER_NOTCH: isize = 3;

/// The key that is held with a press. It stands in for the buttons that a touchpad lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Modifier {
    None,
    /// A left click chords.
    Shift,
    /// A left click flags.
    Ctrl,
}

impl Modifier {
    pub(crate) fn of(shift: bool, ctrl: bool) -> Self {
        match (shift, ctrl) {
            (_, true) => Self::Ctrl,
            (true, false) => Self::Shift,
            (false, false) => Self::None,
        }
    }
}

/// What the mouse did, in screen pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Press(Button, Point, Modifier),
    Release(Button, Point),
    /// `None` outside the window.
    Move(Option<Point>),
    /// Notches to the right and down.
    Wheel {
        across: isize,
        down: isize,
    },
    /// The buttons may have come up unseen.
    Cancel,
}

/// Who has the mouse from a press until its release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grab {
    Nothing,
    Board,
    /// A press in one-button play that may yet become a long one.
    Tap {
        cell: Cell,
        since: Millis,
    },
    Widget(Command),
}

impl App {
    /// Call `tick` first, so that the input has its time.
    pub(crate) fn input(&mut self, input: Input) {
        match input {
            Input::Press(button, at, modifier) => self.press(button, at, modifier),
            Input::Release(button, at) => self.release(button, at),
            Input::Move(to) => self.move_to(to),
            Input::Wheel { across, down } => self.wheel(across, down),
            Input::Cancel => (self.grab, self.gesture) = (Grab::Nothing, Gesture::default()),
        }
        self.settle();
        self.session.point(self.board_pointer());
    }

    pub(super) fn board_pointer(&self) -> Pointer {
        Pointer { spot: self.pointer.and_then(|at| self.geometry().spot_at(at)), pressing: self.gesture.pressing() }
    }

    pub(super) fn check_long_press(&mut self) {
        if let Grab::Tap { cell, since } = self.grab
            && self.now >= since + LONG_PRESS
        {
            (self.grab, self.gesture) = (Grab::Nothing, Gesture::default());
            self.tap(cell, !self.tap_flags);
        }
    }

    fn press(&mut self, button: Button, at: Point, modifier: Modifier) {
        (self.pointer, self.message) = (Some(at), None);
        let stops_bot = self.session.has_bot();
        self.session.set_bot(false);
        match (self.grab, self.command_at(at)) {
            (Grab::Board | Grab::Tap { .. }, _) => self.signal(Signal::Press(button)),
            (_, Some(Command::Menu(menu))) => {
                self.menu = menu.filter(|_| menu != self.menu);
                self.grab = Grab::Widget(Command::Menu(menu));
            }
            (_, Some(command)) if button == Button::Left => {
                self.grab = Grab::Widget(command);
                self.move_to(Some(at));
            }
            (Grab::Nothing, None) if !stops_bot && !self.is_hidden() => self.press_on_board(button, modifier),
            _ => {}
        }
    }

    fn press_on_board(&mut self, button: Button, modifier: Modifier) {
        match (button, modifier) {
            (Button::Left, Modifier::Shift) => self.signal(Signal::ShiftPress),
            (Button::Left, Modifier::Ctrl) => {
                self.signal(Signal::Press(Button::Right));
                self.signal(Signal::Release(Button::Right));
            }
            (Button::Left, Modifier::None) if self.options.is_on(Switch::OneButton) => {
                self.signal(Signal::Press(button));
                if let Some(cell) = self.cell() {
                    self.grab = Grab::Tap { cell, since: self.now };
                }
            }
            _ => self.signal(Signal::Press(button)),
        }
    }

    fn release(&mut self, button: Button, at: Point) {
        self.pointer = Some(at);
        match self.grab {
            Grab::Board | Grab::Tap { .. } => self.signal(Signal::Release(button)),
            Grab::Widget(pressed) if button == Button::Left || matches!(pressed, Command::Menu(_)) => {
                self.grab = Grab::Nothing;
                match self.command_at(at) {
                    None | Some(Command::Menu(_) | Command::Nothing) => {}
                    // An open menu also takes a press that was dragged onto its entry.
                    Some(command) if command == pressed || self.menu.is_some() => self.run(command),
                    Some(_) => {}
                }
            }
            Grab::Widget(_) | Grab::Nothing => {}
        }
    }

    fn move_to(&mut self, to: Option<Point>) {
        self.pointer = to;
        match (self.grab, to) {
            (Grab::Tap { cell, .. }, _) if self.cell() != Some(cell) => self.grab = Grab::Board,
            (Grab::Widget(Command::Slide(slider, track)), Some(at)) => self.slide(slider, track, at),
            (Grab::Widget(Command::Menu(_)), Some(at)) if self.menu.is_some() => {
                if let Some(Command::Menu(Some(menu))) = self.command_at(at) {
                    self.menu = Some(menu);
                }
            }
            _ => {}
        }
    }

    fn wheel(&mut self, across: isize, down: isize) {
        if self.page.is_some() {
            return self.turn(down.signum());
        }
        let geometry = self.geometry();
        let is_on_bar = geometry.scroll_bar(Axis::Across).zip(self.pointer).is_some_and(|(bar, at)| bar.contains(at));
        let axis = if is_on_bar || geometry.scroll_bar(Axis::Down).is_none() { Axis::Across } else { Axis::Down };
        self.scroll_by(axis, down * CELLS_PER_NOTCH);
        self.scroll_by(Axis::Across, across * CELLS_PER_NOTCH);
    }

    fn signal(&mut self, signal: Signal) {
        let cell = self.cell().filter(|_| !self.is_hidden());
        let click = self.gesture.feed(signal, cell, self.session.game().view());
        self.grab = if self.gesture == Gesture::default() { Grab::Nothing } else { Grab::Board };
        self.session.point(self.board_pointer());
        match click {
            Some(Click::Left(Some(cell))) => self.tap(cell, self.tap_flags && self.options.is_on(Switch::OneButton)),
            Some(click) if !self.is_hidden() => self.session.click(click, self.options.controls()),
            _ => {}
        }
    }

    fn tap(&mut self, cell: Cell, flags: bool) {
        if !self.is_hidden() {
            let is_open = self.session.game().view().tiles[cell].is_open();
            let click = if flags && !is_open { Click::Right(Some(cell)) } else { Click::Left(Some(cell)) };
            self.session.click(click, self.options.controls());
        }
    }

    fn cell(&self) -> Option<Cell> {
        self.board_pointer().spot.map(Spot::cell)
    }

    fn command_at(&self, at: Point) -> Option<Command> {
        self.widgets().into_iter().rev().find_map(|widget| widget.command.filter(|_| widget.rect.contains(at)))
    }
}
