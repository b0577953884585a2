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
mod pitch;
mod pixels;
mod rectangle;
mod repair;
#[cfg(test)]
pub(crate) mod tests;
mod weights;

use std::collections::BTreeSet;
use std::sync::Arc;

use contrast::Contrast;
pub(crate) use lattice::{Lattice, MOST_CELLS};
use looks::Looks;

use net::{Net, Sign};
use pitch::Repeat;
pub(crate) use pixels::{Screenshot, Span};

#[cfg(browser)]
pub(crate) use weights::{has_weights, load_weights};

use crate::engine::rules::{Cell, Edges, Grid, Position, Size};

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

/// A grid is a board if so many numbers speak for it.
const LEAST_CREDIT: f32 = 2.5;

/// `None` if the picture shows no board.
pub(crate) fn read(picture: Screenshot) -> Option<Reading> {
    let net = weights::net()?;
    if picture.width().min(picture.height()) < 4 * contrast::BAND {
        return None;
    }
    let (contrast, picture) = (contrast::both_ways(&picture), Arc::new(picture));
    let lattices = pitch::repeats(&contrast).filter_map(|repeat| board_at(&repeat, &picture, &contrast));
    let mut best: Option<(f32, Reading)> = None;
    for (rank, lattice) in lattices.enumerate().filter(|(_, lattice)| !glance::is_jumble(&picture, lattice, net)) {
        let (lattice, mut looks) = without_strays(&picture, lattice, net);
        let (unframed, is_classic) = (ends::unframed(&picture, &contrast, &lattice), is_classic(lattice.size()));
        let beyond = ends::beyond(unframed, &blanks::settle(&looks, unframed).tiles);
        let reading = conclude(picture.clone(), lattice, &mut looks, beyond);
        let (area, doubts) = (reading.position.size().area(), reading.unsure.len());
        let credit = plain_numbers(&looks) - repair::wrongness(&reading.position) - doubts as f32 / 2.0;
        // A board that is not begun is known by its size alone.
        let is_fresh = is_classic && unframed == Edges::NONE && looks.all.iter().all(|look| look.sign == Sign::Nothing);
        let is_beyond_doubt = rank == 0 && doubts == 0 && (credit > 0.9 || is_fresh);
        if is_beyond_doubt || (credit >= 2.0 * LEAST_CREDIT && doubts <= area / 10) {
            return Some(reading);
        }
        if credit >= LEAST_CREDIT && best.as_ref().is_none_or(|best| credit > best.0) {
            best = Some((credit, reading));
        }
    }
    best.map(|best| best.1)
}

/// Reads a screenshot whose cells lie where the player says that they do.
pub(crate) fn read_at(picture: Arc<Screenshot>, lattice: Lattice, beyond: Edges) -> Option<Reading> {
    let mut looks = Looks::of(&picture, &lattice, weights::net()?);
    Some(conclude(picture, lattice, &mut looks, beyond))
}

fn board_at(repeat: &Repeat, picture: &Screenshot, contrast: &[Contrast; 2]) -> Option<Lattice> {
    let fit = |region: [Span; 2]| {
        let lines = [0, 1].map(|way| lines::find(&contrast[way], repeat.pitch[way], region[way], region[1 - way]));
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
