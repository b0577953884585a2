//! Everything on the screen, as values that can be compared and painted.

use super::command::Command;
use super::ui::Ui;
use super::{Board, Geometry, screen_for};
use crate::play::{Playback, Theme, words};
use crate::raster::{Extent, Point, Rect};
use crate::rules::{Cell, Score};

/// A colour by its job. The theme says which it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Screen,
    Text,
    Dim,
    Accent,
    Win,
    Lose,
    /// The ground of menus and dialogs, with the four inks that go on it.
    Paper,
    Print,
    Faint,
    Heading,
    Alert,
    Button,
    ButtonLit,
    ButtonText,
    Status,
    StatusText,
    StatusHint,
    StatusAlert,
    Track,
    Thumb,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// Only takes clicks.
    Clear,
    Fill(Ink),
    Text(String, Ink),
    /// In the font doubled.
    Banner(String, Ink),
    /// A sheet of paper with a ruled edge and a shadow.
    Sheet,
    Line(Point, Point, Ink),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Widget {
    /// All that it paints lies within this.
    pub(crate) rect: Rect,
    pub(crate) look: Look,
    pub(super) command: Option<Command>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    pub(crate) screen: Extent,
    pub(crate) theme: Theme,
    pub(crate) board: Board,
    /// From back to front, all over the board.
    pub(crate) widgets: Vec<Widget>,
}

impl Scene {
    /// A replay's whole board as it stands, with nothing to click: a picture to share.
    pub(crate) fn still(playback: &Playback) -> Self {
        let (game, size) = (playback.game(), playback.game().view().size());
        let screen = screen_for(size);
        let geometry = Geometry::new(screen, size, Cell::new(0, 0));
        let mut ui = Ui::new(screen, None, None);
        ui.banner(geometry, game.status());
        ui.status_line(
            &format!("{size} with {}", words::counted(game.view().mines, "mine", "mines")),
            "Saolei",
            Ink::StatusHint,
        );
        if game.status().is_over() {
            ui.panel(geometry, &[(words::score(Score::of(game, playback.time()), game.status()), Ink::Dim)], &[]);
        }
        Self { screen, theme: Theme::Original, board: Board::watching(playback, geometry), widgets: ui.widgets }
    }
}

impl Board {
    pub(super) fn watching(playback: &Playback, geometry: Geometry) -> Self {
        let (game, pointer) = (playback.game(), playback.pointer());
        let is_in_the_way = game.status().is_over() || playback.coach.talk().is_some();
        let arrow = pointer.spot.and_then(|spot| geometry.point_of(spot)).filter(|_| !is_in_the_way);
        let pointer = if is_in_the_way { Default::default() } else { pointer };
        Self { arrow, ..Self::of(game, geometry, playback.time(), pointer, &playback.coach) }
    }
}
