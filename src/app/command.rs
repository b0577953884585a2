//! What a menu entry, a button or a slider stands for.

use super::geometry::Axis;
use crate::career::Selection;
use crate::play::Intent;
use crate::raster::{Point, Rect};

pub(super) const THUMB: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// Whatever the game itself can be asked. The others concern only the window.
    Intent(Intent),
    /// Swallows a click beside a dialog.
    Nothing,
    Menu(Option<Menu>),
    Slide(Slider, Rect),
    TapFlags(bool),
    Save(File),
    Open(Dialog),
    ClosePage,
    /// Turns the pages of a dialog, forwards if positive.
    Turn(isize),
    Nudge(Dial, isize),
    Select(Selection),
    Quit,
}

impl From<Intent> for Command {
    fn from(intent: Intent) -> Self {
        Self::Intent(intent)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Menu {
    Game,
    Level,
    Options,
    Coach,
    Records,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialog {
    Help,
    Lessons,
    Drills,
    Custom,
    Records,
    Progress,
    History,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum File {
    Picture,
    Replay,
    Board,
}

/// A figure of the dialog for a custom board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dial {
    Width,
    Height,
    Mines,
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

    /// How far along its track, from 0 to 1, the thumb is when it is held at a point.
    pub(super) fn share(self, track: Rect, at: Point) -> f64 {
        let (offset, length) = match self {
            Self::Scroll(Axis::Down, _) => (at.y - track.y, track.height),
            _ => (at.x - track.x, track.width),
        };
        (f64::from(offset - self.thumb() / 2) / f64::from((length - self.thumb()).max(1))).clamp(0.0, 1.0)
    }
}
