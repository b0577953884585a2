//! Tells a tap from a drag and a pinch. A tap is the left button, and the other two only move what lies under them.

use std::collections::VecDeque;

use super::input::{FingerId, Phase};
use super::{Input, Modifier};
use crate::engine::rules::{Button, Millis};
use crate::ui::raster::{Point, Rect};

/// A finger that strays no further than this has not moved.
const SLOP: f64 = 10.0;
/// A drag's speed is measured over so many milliseconds before its end.
const SPEED_SPAN: Millis = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum FingerAction {
    Mouse(Input),
    /// The press that has just been sent really began at this time.
    Backdate(Millis),
    /// Takes hold of what lies at a point.
    Take(Point),
    /// Brings what is held to another point, at `zoom` times the size that it had.
    Pull {
        to: Point,
        zoom: f64,
    },
    /// Lets go at a point, with a speed across and down in pixels a millisecond.
    LetGo {
        at: Point,
        speed: [f64; 2],
    },
}

/// What a finger finds where it is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Surface {
    /// Whether the first finger is drawing or sliding, and so is followed like a mouse.
    pub(super) draws: bool,
    /// The square of the cell under the finger, if it is on the board.
    pub(super) cell: Option<Rect>,
    pub(super) can_pan: bool,
    pub(super) long_press: Millis,
}

/// A finger that may yet turn out to be a tap. The tap counts where it came down, however it wobbles.
#[derive(Clone, Copy, Debug)]
struct Tap {
    finger: FingerId,
    from: Point,
    since: Millis,
    cell: Option<Rect>,
}

#[derive(Clone, Copy, Debug, Default)]
enum Gesture {
    #[default]
    Nothing,
    Tap(Tap),
    /// Two thumbs that overlap on the board. They are two moves, unless one of them strays and makes a pinch of it.
    TwoTaps([Tap; 2]),
    /// `spread` is how far apart the fingers were at first.
    Drag {
        spread: f64,
    },
}

#[derive(Debug, Default)]
pub(super) struct Fingers {
    down: Vec<(FingerId, Point)>,
    gesture: Gesture,
    /// Where a lone dragging finger has lately been, and when.
    trail: VecDeque<(Millis, Point)>,
}

const CANCEL: FingerAction = FingerAction::Mouse(Input::Cancel);
const LEAVE: FingerAction = FingerAction::Mouse(Input::Move(None));

fn press(at: Point) -> FingerAction {
    FingerAction::Mouse(Input::Press(Button::Left, at, Modifier::None))
}

fn release(at: Point) -> FingerAction {
    FingerAction::Mouse(Input::Release(Button::Left, at))
}

impl Fingers {
    pub(super) fn are_down(&self) -> bool {
        !self.down.is_empty()
    }

    pub(super) fn feed(
        &mut self,
        finger: FingerId,
        phase: Phase,
        at: Point,
        now: Millis,
        surface: Surface,
    ) -> Vec<FingerAction> {
        let known = self.down.iter().position(|&(other, _)| other == finger);
        match (phase, known) {
            (Phase::Down, None) => self.down.push((finger, at)),
            (Phase::Down | Phase::Move, Some(index)) => self.down[index].1 = at,
            (Phase::Up, Some(index)) => _ = self.down.remove(index),
            (Phase::Move | Phase::Up, None) => return Vec::new(),
        }
        let new_tap = Tap { finger, from: at, since: now, cell: surface.cell };
        // Where there is nothing to pan, a finger may slide anywhere within its cell.
        let has_stayed = |tap: Tap| {
            distance(tap.from, at) <= SLOP || (!surface.can_pan && tap.cell.is_some_and(|cell| cell.contains(at)))
        };
        match (self.gesture, phase) {
            (Gesture::Nothing, _) => {
                self.gesture = Gesture::Tap(new_tap);
                vec![press(at)]
            }
            (Gesture::Tap(_), Phase::Move) if surface.draws => vec![FingerAction::Mouse(Input::Move(Some(at)))],
            (Gesture::Tap(tap), Phase::Move) if has_stayed(tap) => Vec::new(),
            (Gesture::Tap(tap), Phase::Move) => {
                self.gesture = Gesture::Drag { spread: 1.0 };
                self.trail = [(now, at)].into();
                vec![CANCEL, LEAVE, FingerAction::Take(tap.from), FingerAction::Pull { to: at, zoom: 1.0 }]
            }
            (Gesture::Tap(tap), Phase::Up) => {
                self.gesture = Gesture::Nothing;
                vec![if has_stayed(tap) { release(tap.from) } else { CANCEL }, LEAVE]
            }
            (Gesture::Tap(first), Phase::Down)
                if known.is_none() && first.cell.and(surface.cell).is_some() && !surface.draws =>
            {
                self.gesture = Gesture::TwoTaps([first, new_tap]);
                vec![CANCEL, LEAVE]
            }
            (Gesture::TwoTaps(taps), Phase::Move)
                if taps.iter().any(|tap| tap.finger == finger && distance(tap.from, at) <= SLOP) =>
            {
                Vec::new()
            }
            (Gesture::TwoTaps(taps), Phase::Move) => {
                let (middle, spread) = middle_and_spread(&taps.map(|tap| (tap.finger, tap.from)));
                self.gesture = Gesture::Drag { spread };
                vec![FingerAction::Take(middle), self.pull(spread)]
            }
            (Gesture::TwoTaps([first, second]), Phase::Up) => {
                let (lifted, other) = if first.finger == finger { (first, second) } else { (second, first) };
                self.end_one_of_two(lifted, other, |tap| now < tap.since + surface.long_press)
            }
            (Gesture::Drag { spread }, Phase::Move) => {
                self.trail.retain(|&(time, _)| time + SPEED_SPAN >= now && self.down.len() == 1);
                self.trail.push_back((now, at));
                vec![self.pull(spread)]
            }
            (Gesture::Drag { .. }, Phase::Up) if self.down.is_empty() => {
                self.gesture = Gesture::Nothing;
                vec![FingerAction::LetGo { at, speed: self.speed(at, now) }]
            }
            (_, Phase::Down | Phase::Up) => self.take_hold_anew(),
        }
    }

    /// A thumb that has been down for as long as a long press is no tap. It may have flagged already, or it may have
    /// meant to, so it does nothing.
    fn end_one_of_two(&mut self, lifted: Tap, other: Tap, is_short: impl Fn(Tap) -> bool) -> Vec<FingerAction> {
        let mut actions = if is_short(lifted) { vec![press(lifted.from), release(lifted.from)] } else { Vec::new() };
        if is_short(other) {
            self.gesture = Gesture::Tap(other);
            actions.extend([press(other.from), FingerAction::Backdate(other.since)]);
        } else {
            actions.extend(self.take_hold_anew());
        }
        actions
    }

    /// With a finger more or less, the board is taken hold of anew, so that it does not jump.
    fn take_hold_anew(&mut self) -> Vec<FingerAction> {
        let (middle, spread) = middle_and_spread(&self.down);
        self.gesture = Gesture::Drag { spread };
        self.trail.clear();
        vec![CANCEL, LEAVE, FingerAction::Take(middle)]
    }

    fn pull(&self, first_spread: f64) -> FingerAction {
        let (to, spread) = middle_and_spread(&self.down);
        FingerAction::Pull { to, zoom: spread / first_spread }
    }

    /// A finger that has rested before it lifts has no speed.
    fn speed(&self, at: Point, now: Millis) -> [f64; 2] {
        match self.trail.iter().find(|&&(time, _)| time + SPEED_SPAN >= now) {
            Some(&(time, from)) if time < now => {
                [at.x - from.x, at.y - from.y].map(|moved| f64::from(moved) / (now - time) as f64)
            }
            _ => [0.0; 2],
        }
    }
}

/// The point between the first two fingers, and how far apart they are.
fn middle_and_spread(fingers: &[(FingerId, Point)]) -> (Point, f64) {
    match *fingers {
        [(_, one), (_, other), ..] => {
            (Point::new((one.x + other.x) / 2, (one.y + other.y) / 2), distance(one, other).max(SLOP))
        }
        [(_, one)] => (one, 1.0),
        [] => (Point::default(), 1.0),
    }
}

pub(super) fn distance(one: Point, other: Point) -> f64 {
    f64::from(one.x - other.x).hypot(f64::from(one.y - other.y))
}
