//! What the mouse and the fingers can do.

use crate::engine::rules::Button;
use crate::ui::raster::Point;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Deserialize), serde(rename_all = "lowercase"))]
#[cfg_attr(not(any(browser, test)), expect(dead_code, reason = "a desktop turns a finger into a mouse"))]
pub(crate) enum Phase {
    Down,
    Move,
    Up,
}

/// Tells apart the fingers that are on the screen together.
pub(crate) type FingerId = i64;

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
    #[cfg_attr(not(any(browser, test)), allow(dead_code, reason = "a desktop turns a finger into a mouse"))]
    Touch(FingerId, Phase, Point),
    /// The buttons or the fingers may have come up unseen.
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
            Self::Touch(finger, phase, at) => Self::Touch(finger, phase, on_screen(at)),
            Self::Wheel { .. } | Self::Cancel => self,
        }
    }
}

/// A touchpad turns the wheel by parts of a notch, across and down, which add up here.
#[derive(Debug, Default)]
pub(crate) struct Wheel([f64; 2]);

impl Wheel {
    pub(crate) fn turn(&mut self, across: f64, down: f64) -> Option<Input> {
        let totals = [self.0[0] + across, self.0[1] + down];
        self.0 = totals.map(f64::fract);
        let [across, down] = totals.map(|total| total as isize);
        (across != 0 || down != 0).then_some(Input::Wheel { across, down })
    }
}
