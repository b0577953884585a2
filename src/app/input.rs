//! What the mouse can do.

use crate::raster::Point;
use crate::rules::Button;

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

/// Places are in pixels: the window's as a driver gives them, and the screen's once they are unscaled.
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

impl Input {
    /// The same, on a screen whose pixels are `scale` times as large.
    pub(crate) fn unscaled(self, scale: i32) -> Self {
        let on_screen = |at: Point| Point::new(at.x.div_euclid(scale), at.y.div_euclid(scale));
        match self {
            Self::Press(button, at, modifier) => Self::Press(button, on_screen(at), modifier),
            Self::Release(button, at) => Self::Release(button, on_screen(at)),
            Self::Move(to) => Self::Move(to.map(on_screen)),
            Self::Wheel { .. } | Self::Cancel => self,
        }
    }
}
