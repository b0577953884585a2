//! Seventh stage: which of the cells without a number are covered, and which are open.
//!
//! A 0 touches no covered cell, so each patch of blanks is all of one kind. The numbers and flags show that some patches
//! are covered, and the rest go by their likeness to those.

use super::ground::Ground;
use super::looks::{Look, Looks};
use super::net::Sign;
use crate::engine::rules::{Cell, Edges, Grid, Tile};

/// Neighbours that are further apart than this belong to two patches.
const PATCH_SPREAD: f32 = 40.0;
/// A covered cell and an open one are at least this far apart.
const LEAST_APART: f32 = 7.0;
/// At this distance from the covered cells a patch may be open, however unlike the numbers it is.
const CLEARLY_APART: f32 = 30.0;
/// A patch, or a kind of cell, is judged by at most this many of its cells.
const SAMPLE: usize = 48;

pub(super) struct Settled {
    pub(super) tiles: Grid<Tile>,
    pub(super) unsure: Vec<Cell>,
}

struct Patch<'a> {
    cells: Vec<Cell>,
    grounds: Vec<&'a Ground>,
    /// How many flags and numbers touch it, and how many of those could not if it were open.
    touching: usize,
    against_open: usize,
    /// How unlike the numbers' cells it is, and the flags' if there are any.
    unlike_numbers: f32,
    unlike_flags: Option<f32>,
}

impl Patch<'_> {
    fn seems_open_beside(&self, other: &Self) -> bool {
        self.unlike_numbers < other.unlike_numbers / 2.0 && self.distance(&other.grounds) > 2.0 * LEAST_APART
    }

    fn distance(&self, others: &[&Ground]) -> f32 {
        usual_distance(&self.grounds, others, Ground::distance)
    }
}

/// A number at an edge that is in `beyond` may have its mines out of sight.
pub(super) fn settle(looks: &Looks, beyond: Edges) -> Settled {
    let (mut tiles, size) = (Grid::filled(looks.look_of.size(), Tile::Covered), looks.look_of.size());
    let mut is_blank = Grid::filled(size, false);
    for look in &looks.all {
        let tile = match look.sign {
            Sign::Number(number) => Some(Tile::Open(number)),
            Sign::Question => Some(Tile::Covered),
            Sign::Flag | Sign::Drawing if may_be_flags(look, looks) => Some(Tile::Flagged),
            Sign::Flag | Sign::Drawing | Sign::Nothing => None,
        };
        look.cells
            .iter()
            .for_each(|&cell| (tiles[cell], is_blank[cell]) = (tile.unwrap_or(Tile::Covered), tile.is_none()));
    }
    let patches = patches(looks, &tiles, is_blank, beyond);
    let (covered, open) = examples(&patches);
    let (mut unsure, largest) =
        (Vec::new(), patches.iter().max_by_key(|patch| patch.cells.len() * patch.against_open.min(1)));
    for patch in &patches {
        let (to_covered, to_open) = (patch.distance(&covered), patch.distance(&open));
        let is_open = to_open < to_covered;
        let (own, other) = if is_open { (&open, &covered) } else { (&covered, &open) };
        let is_strange = !is_open && open.is_empty() && largest.is_some_and(|largest| patch.seems_open_beside(largest));
        for &cell in &patch.cells {
            tiles[cell] = if is_open { Tile::Open(0) } else { Tile::Covered };
            let distance = |others| usual_distance(&[&looks.glance(cell).ground], others, Ground::distance);
            let is_odd = looks.sign(cell) != Sign::Nothing && looks.all[looks.look_of[cell]].cells.len() < 4;
            if is_odd || is_strange || distance(own) > 0.6 * distance(other) {
                unsure.push(cell);
            }
        }
    }
    // A cell that the pointer lights up is a patch of its own, among covered cells.
    for patch in patches
        .iter()
        .filter(|patch| patch.cells.len() == 1 && tiles[patch.cells[0]] == Tile::Open(0))
        .collect::<Vec<_>>()
    {
        if size.neighbours(patch.cells[0]).any(|near| !tiles[near].is_open()) {
            tiles[patch.cells[0]] = Tile::Covered;
            unsure.extend(&patch.cells);
        }
    }
    Settled { tiles, unsure }
}

/// Some skins draw something on every covered cell, or on every 0. Flags stand near numbers, and few outnumber them.
fn may_be_flags(look: &Look, looks: &Looks) -> bool {
    let (size, own) = (looks.look_of.size(), looks.look_of[look.cells[0]]);
    let is_too_many = |cell| match looks.sign(cell) {
        Sign::Number(number) => {
            Some(size.neighbours(cell).filter(|&near| looks.look_of[near] == own).count() > number.into())
        }
        _ => None,
    };
    let is_odd = |&&cell: &&Cell| size.neighbours(cell).filter_map(is_too_many).max().unwrap_or(true);
    let allowed = if look.sign == Sign::Flag { 0.8 } else { 0.35 };
    look.cells.len() < 4 || (look.cells.iter().filter(is_odd).count() as f32) < allowed * look.cells.len() as f32
}

fn patches<'a>(looks: &'a Looks, tiles: &Grid<Tile>, is_blank: Grid<bool>, beyond: Edges) -> Vec<Patch<'a>> {
    let (size, ground) = (tiles.size(), |cell| &looks.glance(cell).ground);
    let numbers = sample(tiles.iter().filter(|(_, tile)| tile.is_open()).map(|(cell, _)| ground(cell)).collect());
    let flags = sample(tiles.iter().filter(|&(_, tile)| tile == Tile::Flagged).map(|(cell, _)| ground(cell)).collect());
    let (mut patches, mut patch_of) = (Vec::new(), Grid::filled(size, None));
    for first in size.cells().filter(|&cell| is_blank[cell]) {
        if patch_of[first].is_some() {
            continue;
        }
        let (own, mut cells, mut around, mut next) = (Some(patches.len()), vec![first], Vec::new(), 0);
        patch_of[first] = own;
        while let Some(&cell) = cells.get(next) {
            for near in size.neighbours(cell) {
                if !is_blank[near] {
                    around.push(near);
                } else if patch_of[near].is_none() && ground(cell).distance(ground(near)) < PATCH_SPREAD {
                    patch_of[near] = own;
                    cells.push(near);
                }
            }
            next += 1;
        }
        around.sort();
        around.dedup();
        let is_against = |&&cell: &&Cell| match tiles[cell] {
            Tile::Open(_) if beyond.iter().any(|edge| edge.has(cell, size)) => false,
            Tile::Open(number) => {
                size.neighbours(cell).filter(|&near| !tiles[near].is_open() && patch_of[near] != own).count()
                    < number.into()
            }
            _ => true,
        };
        let grounds = sample(cells.iter().map(|&cell| ground(cell)).collect());
        let unlike_numbers = usual_distance(&grounds, &numbers, Ground::rim_distance).min(765.0);
        let unlike_flags = (!flags.is_empty()).then(|| usual_distance(&grounds, &flags, Ground::rim_distance));
        let against_open = around.iter().filter(is_against).count();
        patches.push(Patch { cells, grounds, touching: around.len(), against_open, unlike_numbers, unlike_flags });
    }
    patches
}

/// Cells that are taken to be covered, and cells that are taken to be open.
fn examples<'a>(patches: &[Patch<'a>]) -> (Vec<&'a Ground>, Vec<&'a Ground>) {
    let grounds =
        |patches: &[&Patch<'a>]| sample(patches.iter().flat_map(|patch| patch.grounds.iter().copied()).collect());
    let most_unlike = patches.iter().max_by(|one, other| one.unlike_numbers.total_cmp(&other.unlike_numbers));
    // What is like the numbers' cells, and unlike some other patch, is not covered on slight evidence.
    let must_be_covered = |patch: &&Patch<'_>| {
        let seems_open = most_unlike.is_some_and(|other| patch.seems_open_beside(other));
        patch.against_open > patch.touching / if seems_open { 3 } else { 12 }
    };
    let mut covered: Vec<_> = patches.iter().filter(must_be_covered).collect();
    if covered.is_empty() {
        // Every covered cell may have its flag.
        covered.extend(
            most_unlike.filter(|patch| patch.unlike_flags.is_none_or(|unlike| unlike < 2.0 * patch.unlike_numbers)),
        );
    }
    let covered = grounds(&covered);
    let free = patches.iter().filter(|patch| !must_be_covered(patch));
    let apart: Vec<_> = free.map(|patch| (patch, patch.distance(&covered))).collect();
    let is_open = |&&(patch, apart): &&(&Patch<'_>, f32)| {
        (apart > CLEARLY_APART && patch.cells.len() > 2) || apart > LEAST_APART.max(0.4 * patch.unlike_numbers)
    };
    let farthest = apart.iter().filter(is_open).map(|(_, apart)| *apart).fold(0.0, f32::max);
    let open: Vec<_> = apart
        .iter()
        .filter(is_open)
        .filter(|(patch, apart)| *apart > 0.5 * farthest || *apart > 2.0 * patch.unlike_numbers)
        .map(|(patch, _)| *patch)
        .collect();
    (covered, grounds(&open))
}

/// Spread over all of them.
fn sample(grounds: Vec<&Ground>) -> Vec<&Ground> {
    let count = grounds.len().min(SAMPLE);
    (0..count).map(|index| grounds[index * grounds.len() / count]).collect()
}

/// The median over `grounds` of the distance to the nearest of `others`.
fn usual_distance(grounds: &[&Ground], others: &[&Ground], distance: fn(&Ground, &Ground) -> f32) -> f32 {
    let nearest = |ground: &&Ground| others.iter().map(|other| distance(ground, other)).fold(f32::INFINITY, f32::min);
    let mut distances: Vec<f32> = grounds.iter().map(nearest).collect();
    distances.sort_by(f32::total_cmp);
    distances[distances.len() / 2]
}
