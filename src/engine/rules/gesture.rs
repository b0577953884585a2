//! Turns presses and releases into clicks, the way players' hands know from other Minesweepers.

use super::{Cell, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
    Middle,
}

impl Button {
    pub(crate) const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Middle];
}

/// What the buttons did. `Toggle` and `BothDown` come only from other programs' replays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Signal {
    Press(Button),
    Release(Button),
    /// Released if it was down, else pressed.
    Toggle(Button),
    ShiftPress,
    /// Left and right are down; which came second is unknown.
    BothDown,
}

/// A finished gesture. `None` is a place off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Click {
    Left(Option<Cell>),
    Right(Option<Cell>),
    Chord(Cell),
}

/// Which cells around the pointer look pressed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Pressing {
    #[default]
    Nothing,
    Cell,
    Block,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Held {
    #[default]
    Up,
    Left,
    Right,
    /// Right is down on nothing to mark. That is a click unless it grows into a chord.
    RightIdle(Option<Cell>),
    Both,
    /// Left is still down after a chord, and its release does nothing.
    LeftSpent,
    Shift,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gesture {
    held: Held,
    middle: bool,
}

impl Gesture {
    /// Takes what the buttons did with the pointer on `cell`.
    pub(crate) fn feed(&mut self, signal: Signal, cell: Option<Cell>, view: &View) -> Option<Click> {
        use Button::{Left, Middle, Right};
        use Signal::{BothDown, Press, Release, ShiftPress, Toggle};
        let chord = cell.map(Click::Chord);
        let markable = cell.is_some_and(|cell| !view.tiles[cell].is_open());
        let (held, click) = match (self.held, signal) {
            (_, Toggle(button)) if self.is_down(button) => return self.feed(Release(button), cell, view),
            (_, Toggle(button)) => return self.feed(Press(button), cell, view),
            (_, Press(Middle) | Release(Middle)) => {
                self.middle = signal == Press(Middle);
                return chord.filter(|_| !self.middle);
            }
            (Held::Up, Press(Left)) => (Held::Left, None),
            (Held::Up, ShiftPress) => (Held::Shift, None),
            (Held::Up, Press(Right)) if markable => (Held::Right, Some(Click::Right(cell))),
            (Held::Up, Press(Right)) => (Held::RightIdle(cell), None),
            (Held::Left, Release(Left)) => (Held::Up, Some(Click::Left(cell))),
            (Held::Left | Held::LeftSpent | Held::Shift, Press(Right))
            | (Held::Right | Held::RightIdle(_), Press(Left) | ShiftPress)
            | (_, BothDown) => (Held::Both, None),
            (Held::Right, Release(Right)) | (Held::LeftSpent, Release(Left)) => (Held::Up, None),
            (Held::RightIdle(pressed), Release(Right)) => (Held::Up, Some(Click::Right(pressed))),
            (Held::Both, Release(Left)) => (Held::Right, chord),
            (Held::Both, Release(Right)) => (Held::LeftSpent, chord),
            (Held::Shift, Release(Left)) => (Held::Up, chord),
            (held, _) => (held, None),
        };
        self.held = held;
        click
    }

    pub(crate) fn pressing(self) -> Pressing {
        match self.held {
            Held::Both | Held::Shift => Pressing::Block,
            _ if self.middle => Pressing::Block,
            Held::Left => Pressing::Cell,
            _ => Pressing::Nothing,
        }
    }

    fn is_down(self, button: Button) -> bool {
        match button {
            Button::Left => matches!(self.held, Held::Left | Held::Both | Held::LeftSpent | Held::Shift),
            Button::Right => matches!(self.held, Held::Right | Held::RightIdle(_) | Held::Both),
            Button::Middle => self.middle,
        }
    }
}
