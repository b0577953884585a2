//! Which cells the player should check. A position can be consistent and still be misread.

use super::looks::{Look, Looks};
use super::net::Sign;
use super::repair::{faults, overflagged};
use crate::engine::rules::{Cell, Edge, Edges, Position, Tile};

/// The net must be this sure of a look, and half as sure of each of its cells.
const SURE: f32 = 0.85;

/// The edges whose line of cells is more like a counter or a frame than like the rest of the board.
pub(super) fn stray_edges(looks: &Looks) -> Edges {
    let size = looks.look_of.size();
    let is_stray = |&edge: &Edge| {
        let is_elsewhere = |look: &Look| look.cells.iter().any(|&cell| !edge.has(cell, size));
        let is_strange = |look: &Look| {
            let is_second = looks.all.iter().any(|other| other.sign == look.sign && is_elsewhere(other));
            !is_elsewhere(look) && (is_second || look.sign == Sign::Drawing || look.odds[look.sign.index()] < SURE)
        };
        let signs: Vec<_> =
            size.cells().filter(|&cell| edge.has(cell, size) && looks.sign(cell) != Sign::Nothing).collect();
        let strange = signs.iter().filter(|&&cell| is_strange(&looks.all[looks.look_of[cell]])).count();
        strange >= 3 && 2 * strange > signs.len()
    };
    Edges::ALL.iter().filter(is_stray).collect()
}

pub(super) fn doubts(looks: &Looks, position: &Position) -> Vec<Cell> {
    let mut unsure: Vec<Cell> = faults(position).into_iter().map(|fault| fault.0).collect();
    let is_flag = |cell: &Cell| position.tiles[*cell] == Tile::Flagged;
    unsure
        .extend(overflagged(position).flat_map(|cell| position.size().neighbours(cell).filter(is_flag).chain([cell])));
    unsure.extend(position.size().cells().filter(|&cell| looks.glance(cell).is_stained));
    for look in &looks.all {
        let tile = position.tiles[look.cells[0]];
        let alike: &[Sign] = match look.sign {
            Sign::Flag | Sign::Drawing if tile == Tile::Flagged => &[Sign::Flag, Sign::Drawing],
            Sign::Flag | Sign::Drawing | Sign::Nothing => &[Sign::Flag, Sign::Drawing, Sign::Nothing],
            _ => &[look.sign],
        };
        let sureness = |odds: &[f32]| alike.iter().map(|sign| odds[sign.index()]).sum::<f32>();
        // A skin has one way to draw a flag, so a second may be anything.
        let is_second_flag = tile == Tile::Flagged
            && (look.odds[Sign::Flag.index()] < SURE || look.cells.len() == 1)
            && looks.all.iter().any(|other| {
                is_flag(&other.cells[0]) && other.cells != look.cells && other.cells.len() >= look.cells.len()
            });
        // A pointer can look like a flag, but players set theirs beside numbers.
        let is_by_a_number = |&cell: &Cell| position.size().neighbours(cell).any(|near| position.tiles[near].is_open());
        let is_stray_flag = tile == Tile::Flagged && look.cells.len() == 1 && !look.cells.iter().any(is_by_a_number);
        let is_doubted = match look.sign {
            Sign::Nothing => false,
            Sign::Question => true,
            _ => is_second_flag || is_stray_flag || sureness(&look.odds) < SURE,
        };
        unsure.extend(look.cells.iter().filter(|&&cell| is_doubted || sureness(&looks.glance(cell).odds) < SURE / 2.0));
    }
    unsure
}
