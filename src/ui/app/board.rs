//! The framed board as it should look now.

use std::sync::Arc;

use super::Geometry;
use crate::engine::rules::{Cell, Pointer, Pressing, Status};
use crate::engine::screenshot::Reading;
use crate::midend::play::{ModeKind, Showing, Sign, Square};
use crate::ui::raster::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Smiling,
    Pressed,
    Worried,
    Lost,
    Won,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) geometry: Geometry,
    /// The figure at the top left, if it is known.
    pub(crate) total: Option<isize>,
    /// The analysis board and the puzzles have no clock.
    pub(crate) seconds: Option<u64>,
    pub(crate) mood: Mood,
    /// The cells in view; none while the board is hidden.
    pub(crate) squares: Vec<Square>,
    /// A replay's pointer.
    pub(crate) arrow: Option<Point>,
    /// The screenshot that lies under the squares, and the square of its first cell.
    pub(crate) screenshot: Option<(Arc<Reading>, Cell)>,
}

impl Board {
    /// `pointer` is the player's own. A replay brings another.
    pub(super) fn of(showing: Showing<'_>, geometry: Geometry, pointer: Pointer) -> Self {
        let pointer = showing.pointer.unwrap_or(pointer);
        let mood = match showing.status() {
            Status::Lost => Mood::Lost,
            Status::Won => Mood::Won,
            _ if pointer.pressing != Pressing::Nothing => Mood::Worried,
            _ => Mood::Smiling,
        };
        let mut squares = Vec::new();
        if !showing.hides_cells {
            squares.reserve(geometry.rows().len() * geometry.columns().len());
            geometry.cells().for_each(|cell| squares.push(showing.square(cell, pointer)));
            if geometry.is_turned {
                squares.iter_mut().for_each(turn_box);
            }
        }
        Self {
            geometry,
            total: showing.view().has_total.then_some(showing.view().mines as isize),
            seconds: (!matches!(showing.mode, ModeKind::Analysis | ModeKind::Puzzle)).then_some(showing.time / 1000),
            mood,
            squares,
            arrow: showing.pointer.and_then(|pointer| geometry.point_of(pointer.spot?)),
            screenshot: showing
                .check
                .filter(|check| check.is_shown)
                .map(|check| (check.reading.clone(), showing.view().beyond.corner())),
        }
    }
}

/// A box's outline depends on which neighbours it joins, and on a turned board those lie in other directions.
fn turn_box(square: &mut Square) {
    if let Some(Sign::Boxed(part)) = &mut square.sign {
        let joins = part.joins;
        part.joins = [0, 1, 2].map(|row| [0, 1, 2].map(|column| joins[2 - column][row]));
    }
}
