//! Reads a position from a picture of any Minesweeper. It knows no skin. docs/screenshots.md has the method.

mod blanks;
mod contrast;
mod doubt;
mod ends;
mod extent;
mod glance;
mod ground;
mod lattice;
mod lines;
mod looks;
mod net;
mod perspective;
mod pitch;
mod pixels;
mod rectangle;
mod repair;
#[cfg(test)]
mod scribble_tests;
mod shape;
mod stains;
#[cfg(test)]
pub(crate) mod tests;
mod tilt;
mod weights;

use std::collections::BTreeSet;
use std::sync::Arc;

use contrast::Contrast;
pub(crate) use lattice::{Lattice, MOST_CELLS};
use lines::Border;
use looks::Looks;
use net::{Net, Sign};
pub(crate) use perspective::{Perspective, Spot, is_convex};
use pitch::Repeat;
pub(crate) use pixels::{Screenshot, Span};
#[cfg(browser)]
pub(crate) use weights::{has_weights, load_weights};

use crate::engine::rules::{Cell, Edges, Grid, Position, Size, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Reading {
    pub(crate) position: Position,
    pub(crate) unsure: BTreeSet<Cell>,
    /// Cells that look the same have the same number here.
    pub(crate) looks: Grid<usize>,
    pub(crate) lattice: Lattice,
    pub(crate) picture: Arc<Screenshot>,
}

impl Reading {
    /// Stands in for a reading where no board was found, so that the player can say where it is.
    pub(crate) fn unfound(picture: Arc<Screenshot>) -> Self {
        let size = Size::clamped(9, 9);
        let middle =
            [picture.width(), picture.height()].map(|length| Span { from: 0.0, to: length as f32 }.middle(0.6));
        let position = Position { tiles: Grid::filled(size, Tile::Covered), total: None, beyond: Edges::NONE };
        Self {
            position,
            unsure: BTreeSet::new(),
            looks: Grid::filled(size, 0),
            lattice: Lattice::even(middle, size),
            picture,
        }
    }
}

/// A grid is a board if so many numbers speak for it.
const LEAST_CREDIT: f32 = 2.5;

/// A photograph of more pixels than this is first read at half its size.
const HALVED_FIRST: usize = 1_500_000;

/// A reading, and how much speaks for it.
struct Attempt {
    reading: Reading,
    credit: f32,
    /// Nothing is to be gained by trying on.
    is_good: bool,
}

/// `None` if the picture shows no board.
pub(crate) fn read(picture: &Arc<Screenshot>) -> Option<Reading> {
    let net = weights::net()?;
    let straightened = || tilt::find(picture).map(|perspective| Arc::new(perspective.straighten(picture)));
    let best = if picture.is_noisy() {
        read_photograph(&straightened().unwrap_or(picture.clone()), net)
    } else {
        let as_it_is = read_square(picture, net);
        let is_good = as_it_is.as_ref().is_some_and(|attempt| attempt.is_good);
        if is_good {
            as_it_is
        } else {
            better(as_it_is, straightened().and_then(|picture| read_photograph(&picture, net)))
        }
    };
    best.map(|best| best.reading)
}

fn better(one: Option<Attempt>, other: Option<Attempt>) -> Option<Attempt> {
    // Of two readings with the same numbers, the one that has found more of the board's ends has found more of the board.
    let worth = |attempt: &Attempt| attempt.credit - attempt.reading.position.beyond.iter().count() as f32;
    other.into_iter().chain(one).max_by(|one, other| worth(one).total_cmp(&worth(other)))
}

/// Edges that are blurred over several pixels are sharp enough at half the size, where the noise is less too.
fn read_photograph(picture: &Arc<Screenshot>, net: &Net) -> Option<Attempt> {
    let mut best = None;
    for factor in if picture.width() * picture.height() > HALVED_FIRST { [2, 1] } else { [1, 2] } {
        let picture = if factor == 1 { Some(picture.clone()) } else { picture.shrunk(factor).map(Arc::new) };
        best = better(best, picture.and_then(|picture| read_square(&picture, net)));
        if best.as_ref().is_some_and(|best| {
            best.is_good && best.reading.unsure.is_empty() && best.reading.position.beyond == Edges::NONE
        }) {
            break;
        }
    }
    best
}

/// Reads a picture whose lines are upright and level.
fn read_square(picture: &Arc<Screenshot>, net: &Net) -> Option<Attempt> {
    if picture.width().min(picture.height()) < 4 * contrast::BAND {
        return None;
    }
    let contrast = contrast::both_ways(picture);
    // The likeliest pitch is worth trying with every kind of border.
    let tries = pitch::repeats(&contrast).enumerate().flat_map(|(nth, repeat)| {
        let borders = [[Border::Line; 2], [Border::Gap, Border::Line], [Border::Gap; 2]];
        borders.into_iter().take(if nth == 0 { borders.len() } else { 1 }).map(move |borders| (repeat, borders))
    });
    let lattices = tries.filter_map(|(repeat, borders)| board_at(&repeat, borders, picture, &contrast));
    let mut best = None;
    for (rank, lattice) in lattices.enumerate().filter(|(_, lattice)| !glance::is_jumble(picture, lattice, net)) {
        let (mut lattice, mut looks) = without_strays(picture, lattice, net);
        if let Some(grown) = shape::grown(picture, &lattice, &blanks::settle(&looks, Edges::ALL).tiles) {
            (looks, lattice) = (Looks::of(picture, &grown, net), grown);
        }
        let (unframed, is_classic) = (ends::unframed(picture, &contrast, &lattice), is_classic(lattice.size()));
        let beyond = ends::beyond(unframed, &blanks::settle(&looks, unframed).tiles);
        let reading = conclude(picture.clone(), lattice, &mut looks, beyond);
        let (area, doubts) = (reading.position.size().area(), reading.unsure.len());
        let credit = plain_numbers(&looks) - repair::wrongness(&reading.position) - doubts as f32 / 2.0;
        // A board that is not begun is known by its size alone.
        let is_fresh = is_classic && unframed == Edges::NONE && looks.all.iter().all(|look| look.sign == Sign::Nothing);
        let is_beyond_doubt = rank == 0 && doubts == 0 && (credit > 0.9 || is_fresh);
        let is_good = is_beyond_doubt || (credit >= 2.0 * LEAST_CREDIT && doubts <= area / 10);
        if is_good {
            return better(best, Some(Attempt { reading, credit, is_good }));
        }
        if credit >= LEAST_CREDIT {
            let mut reading = reading;
            // With so little to go by, the grid itself may be a figment.
            if credit < 2.0 * LEAST_CREDIT && rank > 0 {
                reading
                    .unsure
                    .extend(reading.position.tiles.iter().filter(|(_, tile)| tile.is_open()).map(|(cell, _)| cell));
            }
            best = better(best, Some(Attempt { reading, credit, is_good }));
        }
    }
    best
}

/// Reads a picture whose board has so many cells between the corners that the player has given. They are in the order
/// that `Perspective::onto` takes.
pub(crate) fn read_at(picture: Arc<Screenshot>, corners: [Spot; 4], size: Size, beyond: Edges) -> Option<Reading> {
    let mean = |way: usize, one: usize, other: usize| f32::midpoint(corners[one][way], corners[other][way]);
    let rectangle = [Span { from: mean(0, 0, 2), to: mean(0, 1, 3) }, Span { from: mean(1, 0, 1), to: mean(1, 2, 3) }];
    let lattice = Lattice::even(rectangle, size);
    let is_square = lattice.corners() == corners;
    let picture =
        if is_square { picture } else { Arc::new(Perspective::onto(corners, rectangle).straighten(&picture)) };
    let mut looks = Looks::of(&picture, &lattice, weights::net()?);
    Some(conclude(picture, lattice, &mut looks, beyond))
}

fn board_at(repeat: &Repeat, borders: [Border; 2], picture: &Screenshot, contrast: &[Contrast; 2]) -> Option<Lattice> {
    let fit = |region: [Span; 2]| {
        let lines = [0, 1]
            .map(|way| lines::find(&contrast[way], repeat.pitch[way], region[way], region[1 - way], borders[way]));
        let has_up_to = |cells: usize| {
            move |lattice: &Lattice| lattice.0.iter().all(|lines| (4..=cells + 1).contains(&lines.len()))
        };
        let whole = Some(Lattice(lines)).filter(has_up_to(Size::MAX_SIDE))?;
        extent::find(picture, contrast, &whole).filter(has_up_to(MOST_CELLS))
    };
    // The second time the lines are fitted to the board alone.
    fit(fit(repeat.region)?.whole())
}

/// A counter may pass for a row of cells until they are read.
fn without_strays(picture: &Screenshot, lattice: Lattice, net: &Net) -> (Lattice, Looks) {
    let looks = Looks::of(picture, &lattice, net);
    let strays = doubt::stray_edges(&looks);
    if strays == Edges::NONE || lattice.0.iter().any(|lines| lines.len() <= 5) {
        return (lattice, looks);
    }
    let lattice = lattice.without(strays);
    let looks = Looks::of(picture, &lattice, net);
    (lattice, looks)
}

fn is_classic(size: Size) -> bool {
    [(9, 9), (10, 10), (16, 16), (30, 16), (16, 30)].contains(&(size.width(), size.height()))
}

fn conclude(picture: Arc<Screenshot>, lattice: Lattice, looks: &mut Looks, beyond: Edges) -> Reading {
    let mut settled = blanks::settle(looks, beyond);
    if repair::repair(looks, Position { tiles: settled.tiles.clone(), total: None, beyond }) {
        settled = blanks::settle(looks, beyond);
    }
    let position = Position { tiles: settled.tiles, total: None, beyond };
    let unsure = doubt::doubts(looks, &position).into_iter().chain(settled.unsure).collect();
    Reading { looks: looks.with_blanks_apart(&position.tiles), position, unsure, lattice, picture }
}

/// How many numbers the net has read, each counted by how plainly.
fn plain_numbers(looks: &Looks) -> f32 {
    let numbers = looks.all.iter().filter(|look| matches!(look.sign, Sign::Number(1..)));
    numbers.map(|look| look.cells.len() as f32 * look.odds[look.sign.index()].powi(2)).sum()
}
