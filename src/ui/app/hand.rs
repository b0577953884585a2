//! The player's hand on the mouse: where it is, what it holds, and the clicks that it makes on the board.

use super::command::{Command, Slider};
use super::{Geometry, Modifier};
use crate::engine::rules::{Button, Cell, Click, Gesture, Millis, Pressing, Signal, View};
use crate::ui::raster::{Point, Rect};

/// Who has the mouse from a press until its release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Grab {
    #[default]
    Nothing,
    Board(Gesture),
    /// A left press in one-button play that may yet become a long one.
    Tap {
        gesture: Gesture,
        cell: Cell,
        since: Millis,
    },
    /// A stroke paints cells. It holds the cell that it was last on, if any.
    Stroke(Option<Cell>),
    Widget(Command),
    /// A slider is being dragged along this track.
    Slider(Slider, Rect),
    /// The open dialog is following a drag.
    DialogPart,
}

impl Grab {
    pub(super) fn command(self) -> Option<Command> {
        match self {
            Self::Widget(command) => Some(command),
            Self::Slider(slider, _) => Some(Command::Slide(slider)),
            Self::Nothing | Self::Board(_) | Self::Tap { .. } | Self::Stroke(_) | Self::DialogPart => None,
        }
    }
}

/// The board under the pointer at one moment.
#[derive(Clone, Copy)]
pub(super) struct Aim<'a> {
    pub(super) cell: Option<Cell>,
    pub(super) view: &'a View,
    pub(super) one_button: bool,
    pub(super) tap_flags: bool,
    pub(super) now: Millis,
    /// How long a press must last to be a long one.
    pub(super) long_press: Millis,
}

#[derive(Debug, Default)]
pub(super) struct Hand {
    /// `None` outside the window.
    pub(super) at: Option<Point>,
    pub(super) grab: Grab,
    /// Where the cells lay when the press on the board began.
    pub(super) aimed_at: Option<Geometry>,
}

impl Hand {
    pub(super) fn is_on_board(&self) -> bool {
        matches!(self.grab, Grab::Board(_) | Grab::Tap { .. })
    }

    pub(super) fn pressing(&self) -> Pressing {
        self.gesture().pressing()
    }

    pub(super) fn press(&mut self, button: Button, modifier: Modifier, aim: Aim<'_>) -> Option<Click> {
        if self.is_on_board() || button != Button::Left {
            return self.signal(Signal::Press(button), aim);
        }
        match modifier {
            Modifier::Shift => self.signal(Signal::ShiftPress, aim),
            Modifier::Ctrl => Some(Click::Right(aim.cell)),
            Modifier::None => {
                let click = self.signal(Signal::Press(button), aim);
                if let Some(cell) = aim.cell.filter(|_| aim.one_button) {
                    self.grab = Grab::Tap { gesture: self.gesture(), cell, since: aim.now };
                }
                click
            }
        }
    }

    pub(super) fn release(&mut self, button: Button, aim: Aim<'_>) -> Option<Click> {
        match self.signal(Signal::Release(button), aim)? {
            Click::Left(Some(cell)) => Some(tap(cell, aim.one_button && aim.tap_flags, aim.view)),
            click => Some(click),
        }
    }

    /// A tap that leaves its cell is an ordinary press. One that stays long enough does the other thing.
    pub(super) fn hold(&mut self, aim: Aim<'_>) -> Option<Click> {
        let Grab::Tap { gesture, cell, since } = self.grab else {
            return None;
        };
        if aim.cell != Some(cell) {
            self.grab = Grab::Board(gesture);
        } else if aim.now >= since + aim.long_press {
            self.grab = Grab::Nothing;
            return Some(tap(cell, !aim.tap_flags, aim.view));
        }
        None
    }

    fn gesture(&self) -> Gesture {
        match self.grab {
            Grab::Board(gesture) | Grab::Tap { gesture, .. } => gesture,
            Grab::Nothing | Grab::Stroke(_) | Grab::Widget(_) | Grab::Slider(..) | Grab::DialogPart => {
                Gesture::default()
            }
        }
    }

    fn signal(&mut self, signal: Signal, aim: Aim<'_>) -> Option<Click> {
        let mut gesture = self.gesture();
        let click = gesture.feed(signal, aim.cell, aim.view);
        self.grab = if gesture == Gesture::default() { Grab::Nothing } else { Grab::Board(gesture) };
        click
    }
}

fn tap(cell: Cell, flags: bool, view: &View) -> Click {
    if flags && !view.tiles[cell].is_open() { Click::Right(Some(cell)) } else { Click::Left(Some(cell)) }
}
