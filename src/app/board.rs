//! The framed board as it should look now.

use super::Geometry;
use crate::play::{Coach, Highlight};
use crate::raster::Point;
use crate::rules::{Cell, Face, Game, Millis, Pointer, Pressing, Spot, Status, Tile};
use crate::solver::whole_percent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Smiling,
    Pressed,
    Worried,
    Lost,
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub(crate) face: Face,
    pub(crate) pressed: bool,
    pub(crate) highlight: Option<Highlight>,
    /// In percent: 0 or 100 only where that is proved.
    pub(crate) risk: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) geometry: Geometry,
    pub(crate) total: usize,
    pub(crate) seconds: u64,
    pub(crate) mood: Mood,
    /// The cells in view; none while the board is hidden.
    pub(crate) squares: Vec<Square>,
    /// A replay's pointer.
    pub(crate) arrow: Option<Point>,
}

impl Board {
    pub(super) fn of(game: &Game, geometry: Geometry, time: Millis, pointer: Pointer, coach: &Coach) -> Self {
        let status = game.status();
        let pressing = if status.is_over() { Pressing::Nothing } else { pointer.pressing };
        let is_pressed = |cell: Cell| match (pressing, pointer.spot.map(Spot::cell)) {
            (Pressing::Cell, Some(under)) => cell == under,
            (Pressing::Block, Some(under)) => cell.distance(under) <= 1,
            _ => false,
        };
        let risks = coach.risks().and_then(|risks| risks.as_ref().ok()).filter(|_| status == Status::Playing);
        // A hint's marks would be lost among the overlay's.
        let risks = risks.filter(|_| coach.talk().is_none_or(|talk| talk.highlights.is_empty()));
        let square = |cell| {
            let tile = game.view().tiles[cell];
            let risk = risks.and_then(|risks| risks.risk(cell)).filter(|_| !tile.is_open());
            Square {
                face: game.face(cell),
                pressed: is_pressed(cell) && tile.can_open(),
                highlight: coach.talk().and_then(|talk| talk.highlights.get(&cell).copied()),
                // A flag on a certain mine needs no figure.
                risk: risk.map(whole_percent).filter(|&risk| risk < 100 || tile != Tile::Flagged),
            }
        };
        let mood = match status {
            Status::Lost => Mood::Lost,
            Status::Won => Mood::Won,
            _ if pressing != Pressing::Nothing => Mood::Worried,
            _ => Mood::Smiling,
        };
        Self {
            geometry,
            total: game.view().mines,
            seconds: time / 1000,
            mood,
            squares: geometry.cells().map(square).collect(),
            arrow: None,
        }
    }
}
