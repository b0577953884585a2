//! Tells a tap from a drag and a pinch. A tap is the left button; the other two only move what lies under them.

use super::input::{FingerId, Phase};
use super::{Input, Modifier};
use crate::engine::rules::Button;
use crate::ui::raster::Point;

/// A finger that strays no further than this has not moved.
const SLOP: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum FingerAction {
    Mouse(Input),
    /// Takes hold of what lies at a point.
    Take(Point),
    /// Brings that to another point, at `zoom` times the size that it had.
    Pull {
        to: Point,
        zoom: f64,
    },
}

#[derive(Clone, Copy, Debug, Default)]
enum Gesture {
    #[default]
    Nothing,
    /// It counts where it came down, however it wobbles.
    Tap(Point),
    /// With how far apart the fingers were at first.
    Drag { spread: f64 },
}

#[derive(Debug, Default)]
pub(super) struct Fingers {
    down: Vec<(FingerId, Point)>,
    gesture: Gesture,
}

impl Fingers {
    /// If the first finger `draws`, as on a slider, it is followed like a mouse.
    pub(super) fn feed(&mut self, finger: FingerId, phase: Phase, at: Point, draws: bool) -> Vec<FingerAction> {
        let known = self.down.iter().position(|&(other, _)| other == finger);
        match (phase, known) {
            (Phase::Down, None) => self.down.push((finger, at)),
            (Phase::Down | Phase::Move, Some(index)) => self.down[index].1 = at,
            (Phase::Up, Some(index)) => _ = self.down.remove(index),
            (Phase::Move | Phase::Up, None) => return Vec::new(),
        }
        let away = FingerAction::Mouse(Input::Move(None));
        match (self.gesture, phase) {
            (Gesture::Nothing, _) => {
                self.gesture = Gesture::Tap(at);
                vec![FingerAction::Mouse(Input::Press(Button::Left, at, Modifier::None))]
            }
            (Gesture::Tap(_), Phase::Move) if draws => vec![FingerAction::Mouse(Input::Move(Some(at)))],
            (Gesture::Tap(from), Phase::Move) if distance(from, at) <= SLOP => Vec::new(),
            (Gesture::Tap(from), Phase::Move) => {
                self.gesture = Gesture::Drag { spread: 1.0 };
                vec![
                    FingerAction::Mouse(Input::Cancel),
                    away,
                    FingerAction::Take(from),
                    FingerAction::Pull { to: at, zoom: 1.0 },
                ]
            }
            (Gesture::Tap(from), Phase::Up) => {
                self.gesture = Gesture::Nothing;
                let is_tap = distance(from, at) <= SLOP;
                vec![FingerAction::Mouse(if is_tap { Input::Release(Button::Left, from) } else { Input::Cancel }), away]
            }
            (Gesture::Drag { spread }, Phase::Move) => {
                let (to, now) = self.middle_and_spread();
                vec![FingerAction::Pull { to, zoom: now / spread }]
            }
            (Gesture::Drag { .. }, Phase::Up) if self.down.is_empty() => {
                self.gesture = Gesture::Nothing;
                Vec::new()
            }
            // A finger more or less takes hold anew, so that nothing jumps.
            (_, Phase::Down | Phase::Up) => {
                let (middle, spread) = self.middle_and_spread();
                self.gesture = Gesture::Drag { spread };
                vec![FingerAction::Mouse(Input::Cancel), away, FingerAction::Take(middle)]
            }
        }
    }

    /// Of the first two fingers.
    fn middle_and_spread(&self) -> (Point, f64) {
        match self.down[..] {
            [(_, one), (_, other), ..] => {
                (Point::new((one.x + other.x) / 2, (one.y + other.y) / 2), distance(one, other).max(SLOP))
            }
            [(_, one)] => (one, 1.0),
            [] => (Point::default(), 1.0),
        }
    }
}

fn distance(one: Point, other: Point) -> f64 {
    f64::from(one.x - other.x).hypot(f64::from(one.y - other.y))
}
