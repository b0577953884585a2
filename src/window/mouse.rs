//! The mouse as the DOS driver gave it: where it is, which buttons are down, and every press and
//! release since the last poll, each with its place. So no click falls between two polls.

use crate::app::Modifier;
use crate::raster::Point;
use crate::rules::Button;

/// Something that the driver remembers for the next poll. Places are in the window's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Press(Button, Point, Modifier),
    Release(Button, Point),
    /// Notches to the right and down.
    Wheel {
        across: isize,
        down: isize,
    },
    /// A button came up where the window could not see it.
    Lost,
}

#[derive(Debug, Default)]
pub(super) struct Mouse {
    position: Option<Point>,
    down: [bool; 3],
    strokes: Vec<Stroke>,
}

impl Mouse {
    /// The strokes since the last poll, in order.
    pub(super) fn poll(&mut self) -> Vec<Stroke> {
        std::mem::take(&mut self.strokes)
    }

    /// `None` when the pointer is elsewhere.
    pub(super) fn position(&self) -> Option<Point> {
        self.position
    }

    pub(super) fn is_down(&self, button: Button) -> bool {
        self.down[button as usize]
    }

    pub(super) fn moved(&mut self, to: Option<Point>) {
        self.position = to;
    }

    pub(super) fn record(&mut self, stroke: Stroke) {
        match stroke {
            Stroke::Press(button, at, _) => (self.down[button as usize], self.position) = (true, Some(at)),
            Stroke::Release(button, at) => (self.down[button as usize], self.position) = (false, Some(at)),
            Stroke::Wheel { .. } => {}
            Stroke::Lost => self.down = [false; 3],
        }
        self.strokes.push(stroke);
    }
}
