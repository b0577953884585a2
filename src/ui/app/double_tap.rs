//! Keeps a press that follows another closely from landing on something that the player has not seen yet.

use super::command::Command;
use super::fingers::distance;
use super::{App, Geometry, Look, Pointing};
use crate::engine::rules::Millis;
use crate::midend::play::GameKey;
use crate::ui::raster::{Point, Rect};

/// A press within this time of the last click was decided on before that click's result could be seen.
const TOO_SOON: Millis = 400;

/// It takes longer to see that a game has ended, and the buttons that then come up include New game.
const TOO_SOON_AFTER_THE_END: Millis = 800;

/// What lies under a point, in as much detail as tells one screen from the next.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Target {
    command: Option<Command>,
    rect: Rect,
    /// Only a dialog's own buttons have one, since their commands are mere numbers.
    label: Option<Look>,
    board: GameKey,
    is_covered: bool,
}

#[derive(Debug)]
pub(super) enum LastClick {
    /// It was on a button, or on something else that is not the board.
    Widget { at: Point, time: Millis, target: Box<Target> },
    /// It was a move, on cells that lay like this.
    Board { time: Millis, geometry: Geometry },
}

impl App {
    pub(super) fn target_at(&self, at: Point) -> Target {
        let ui = self.frame().ui();
        let widgets = &ui.widgets[ui.index_at(at).unwrap_or(ui.widgets.len())..];
        let command = widgets.first().and_then(|widget| widget.command);
        Target {
            command,
            rect: widgets.first().map(|widget| widget.rect).unwrap_or_default(),
            label: widgets
                .get(1)
                .filter(|_| matches!(command, Some(Command::Handler(_))))
                .map(|label| label.look.clone()),
            board: self.midend.board_key(),
            is_covered: self.is_covered() || self.midend.showing().is_paused,
        }
    }

    /// Call it before the widget's command is carried out.
    pub(super) fn note_widget_click(&mut self, at: Point) {
        self.last_click = Some(LastClick::Widget { at, time: self.midend.now(), target: self.target_at(at).into() });
    }

    /// Notes a click on a screen of the host's own, such as the page's DOS prompt, which the game has just replaced.
    #[cfg(any(browser, test))]
    pub(crate) fn note_outside_click(&mut self, at: Point) {
        let target = Target { command: Some(Command::Quit), rect: Rect::around(at, 99), ..self.target_at(at) };
        self.last_click = Some(LastClick::Widget { at, time: self.midend.now(), target: target.into() });
    }

    /// Whether a press is the second half of a double tap, whose first half has put something else in its place.
    /// A button that is still there, such as Next, can be pressed as fast as the player likes.
    pub(super) fn is_stray_second_press(&self, at: Point) -> bool {
        let Some(LastClick::Widget { at: first_at, time, target: first }) = &self.last_click else { return false };
        let reach = if self.fingers.are_down() || self.frame().host.pointing == Pointing::Finger { 24.0 } else { 4.0 };
        if self.midend.now() >= time + TOO_SOON || distance(*first_at, at) > reach {
            return false;
        }
        let second = self.target_at(at);
        let is_replaced = (second.command, &second.label, second.board) != (first.command, &first.label, first.board);
        second.is_covered != first.is_covered || (is_replaced && first.rect.contains(at))
    }

    /// In fast play a move can bring up words or buttons over the very cell that the next press is already on its way to.
    /// That press goes to the cell, and this gives the geometry to find it by.
    pub(super) fn geometry_of_fast_play(&self, at: Point) -> Option<Geometry> {
        let is_over = self.midend.showing().status().is_over();
        let too_soon = if is_over { TOO_SOON_AFTER_THE_END } else { TOO_SOON };
        match self.last_click {
            Some(LastClick::Board { time, geometry }) if self.midend.now() < time + too_soon && !self.is_covered() => {
                let is_same_place = geometry.origin() == self.geometry().origin() || is_over;
                Some(geometry).filter(|geometry| geometry.grid.contains(at) && is_same_place)
            }
            _ => None,
        }
    }
}
