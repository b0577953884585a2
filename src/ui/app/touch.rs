//! What fingers do to the app: they tap, they drag and pinch what lies under them, and they let it glide on.

use super::fingers::{FingerAction, Surface};
use super::hand::Grab;
use super::input::FingerId;
use super::scroll::Grip;
use super::{App, Phase};
use crate::engine::rules::Millis;
use crate::midend::play::{Edit, Intent, ModeKind, Setting, Switch};
use crate::ui::raster::Point;

/// A glide loses two thirds of its speed in so many milliseconds.
const GLIDE_TIME: f64 = 250.0;
/// Under this speed, in pixels a millisecond, a glide neither begins nor goes on.
const LEAST_SPEED: f64 = 0.15;

/// What was being dragged goes on for a moment, as if the finger had gone on and slowed down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glide {
    from: Point,
    speed: [f64; 2],
    since: Millis,
}

impl Glide {
    /// Where the imagined finger is now. `None` once it has all but stopped.
    fn point(self, now: Millis) -> Option<Point> {
        let left = (-((now - self.since) as f64) / GLIDE_TIME).exp();
        let [across, down] = self.speed.map(|speed| (speed * GLIDE_TIME * (1.0 - left)) as i32);
        (left * self.speed[0].hypot(self.speed[1]) >= LEAST_SPEED).then(|| self.from.by(across, down))
    }
}

impl App {
    pub(super) fn touch(&mut self, finger: FingerId, phase: Phase, at: Point) {
        // Even where there is a mouse as well, a finger has no second button.
        self.midend.override_option(Setting::Switch(Switch::OneButton, true));
        let draws = matches!(self.hand.grab, Grab::Slider(..) | Grab::Stroke(_) | Grab::DialogPart);
        if phase == Phase::Down && matches!(self.hand.grab, Grab::Stroke(_)) {
            self.midend.act(Intent::Edit(Edit::TakeBack));
        }
        let geometry = self.geometry();
        let cell = geometry.spot_at(at).filter(|_| !self.is_covered()).map(|spot| geometry.square(spot.cell()));
        let surface = Surface { draws, cell, can_pan: !geometry.is_whole(), long_press: self.long_press() };
        let actions = self.fingers.feed(finger, phase, at, self.midend.now(), surface);
        // Nobody can aim at something that is still flying, so this touch only stops it.
        if self.glide.take().is_some() {
            return self.remember_view();
        }
        actions.into_iter().for_each(|action| self.follow_fingers(action));
    }

    fn follow_fingers(&mut self, action: FingerAction) {
        match action {
            FingerAction::Mouse(input) => self.take_input(input),
            FingerAction::Backdate(began) => {
                if let Grab::Tap { since, .. } = &mut self.hand.grab {
                    *since = began;
                }
            }
            FingerAction::Take(at) => {
                let (origin, pitch) = (self.geometry().origin(), self.geometry().pitch);
                let board = (!self.is_covered()).then_some(Grip::Board { at: at.by(-origin.x, -origin.y), pitch });
                self.grip = self.overflow_at(Some(at)).map(|overflow| Grip::Block(overflow.scrolled + at.y)).or(board);
            }
            FingerAction::Pull { to, zoom } => self.pull(to, zoom),
            FingerAction::LetGo { at, speed } => {
                let glide = Glide { from: at, speed, since: self.midend.now() };
                self.glide = glide.point(glide.since).map(|_| glide);
                self.remember_view();
            }
        }
    }

    fn pull(&mut self, to: Point, zoom: f64) {
        match self.grip {
            Some(Grip::Block(down)) => self.scroll_front(down - to.y),
            Some(Grip::Board { at, pitch }) => {
                self.scroll.zoom(pitch, zoom);
                self.scroll.pull((at, pitch), to, self.geometry());
            }
            None => {}
        }
    }

    /// Moves on with a glide, which ends when it is too slow or has run into the end of what it moves.
    pub(super) fn glide_on(&mut self, passed: Millis) {
        let Some(glide) = self.glide.filter(|_| passed > 0) else { return };
        let place = |app: &Self| (app.scroll.offset, app.frame().ui().overflow.map(|overflow| overflow.scrolled));
        let before = place(self);
        if let Some(to) = glide.point(self.midend.now()) {
            self.pull(to, 1.0);
        }
        // Over a few milliseconds even a fast glide may not have moved a pixel.
        if place(self) == before && (passed >= 8 || glide.point(self.midend.now()).is_none()) {
            self.glide = None;
            self.remember_view();
        }
    }

    /// Stores how the fingers have left the live game's board, so that a reload shows the same.
    pub(super) fn remember_view(&mut self) {
        let showing = self.midend.showing();
        let view = self.scroll.view_of(showing.view().size()).filter(|_| showing.mode == ModeKind::Live);
        if let Some(setting) = view.map(Setting::View).filter(|&setting| !self.midend.is_chosen(setting)) {
            self.midend.act(Intent::Set(setting));
        }
    }

    pub(super) fn long_press(&self) -> Millis {
        if self.midend.options().is_on(Switch::QuickHold) { 250 } else { 400 }
    }
}
