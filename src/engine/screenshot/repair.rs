//! Last stage: while the numbers contradict each other, renames the look that mends most for the least surprise.

use super::looks::Looks;
use super::net::Sign;
use crate::engine::rules::{Cell, Position, Tile};
use crate::engine::sorting::SharedSort;

/// At most this many ways of reading the doubtful cells otherwise are tried.
const TRIES: usize = 150;
/// A number that is out by less than this is only the fit's own error.
const SLACK: f32 = 0.12;
/// One mine too many or too few weighs as much as this surprise, in natural logarithms of a chance.
const FAULT_WEIGHT: f32 = 7.0;

/// The numbers that cannot be met, each with how far it is out. Mines are spread in fractions to fit all the numbers as
/// well as they can. Unlike the solver, that says how wrong a position is, and where.
pub(super) fn faults(position: &Position) -> Vec<(Cell, f32)> {
    let view = position.view();
    let (tiles, size) = (&view.tiles, view.size());
    let mut lack: Vec<f32> = tiles.iter().map(|(_, tile)| tile.number().unwrap_or(0).into()).collect();
    let numbers_by = |cell| {
        size.neighbours(cell).filter(|&near| tiles[near].is_open()).map(|near| size.index(near)).collect::<Vec<_>>()
    };
    let covered = size.cells().filter(|&cell| !tiles[cell].is_open()).map(|cell| (0.0f32, numbers_by(cell)));
    let mut covered: Vec<_> = covered.filter(|(_, numbers)| !numbers.is_empty()).collect();
    for _ in 0..60 {
        for (mine, numbers) in &mut covered {
            // Going too far on purpose settles a long frontier sooner.
            let step = 1.5 * numbers.iter().map(|&number| lack[number]).sum::<f32>() / numbers.len() as f32;
            let step = step.clamp(-*mine, 1.0 - *mine);
            *mine += step;
            numbers.iter().for_each(|&number| lack[number] -= step);
        }
    }
    let out = size.cells().zip(lack).filter(|(_, lack)| lack.abs() > SLACK);
    out.filter_map(|(cell, lack)| Some((view.shown(cell)?, lack.abs()))).collect()
}

/// The open cells that have more flags around them than mines. The player may be wrong, but seldom is.
pub(super) fn overflagged(position: &Position) -> impl Iterator<Item = Cell> {
    let flags = |cell| position.size().neighbours(cell).filter(|&near| position.tiles[near] == Tile::Flagged).count();
    position
        .tiles
        .iter()
        .filter(move |&(cell, tile)| tile.number().is_some_and(|number| flags(cell) > number.into()))
        .map(|(cell, _)| cell)
}

pub(super) fn wrongness(position: &Position) -> f32 {
    faults(position).iter().map(|fault| fault.1).sum::<f32>() + 0.3 * overflagged(position).count() as f32
}

/// Says whether it renamed any.
pub(super) fn repair(looks: &mut Looks, mut position: Position) -> bool {
    let (mut tries, mut has_renamed) = (TRIES, false);
    loop {
        let (before, size) = (wrongness(&position), position.size());
        let troubled = faults(&position).into_iter().map(|fault| fault.0).chain(overflagged(&position));
        let mut suspects: Vec<_> =
            troubled.flat_map(|cell| size.neighbours(cell).chain([cell])).map(|cell| looks.look_of[cell]).collect();
        suspects.order_by(Ord::cmp);
        suspects.dedup();
        suspects.retain(|&look| looks.all[look].sign != Sign::Nothing);
        let mut renamings = Vec::new();
        for index in suspects {
            let look = &looks.all[index];
            let rarity = |sign: Sign| -libm::logf(look.odds[sign.index()] + 1e-5);
            let signs = (1..=8).map(Sign::Number).chain([Sign::Flag]).filter(|&sign| sign != look.sign);
            renamings.extend(signs.map(|sign| (1.0 + rarity(sign) - rarity(look.sign), index, sign)));
        }
        renamings.order_by(|one, other| one.0.total_cmp(&other.0));
        renamings.retain(|renaming| renaming.0 < FAULT_WEIGHT * before);
        renamings.truncate(tries.min(TRIES / 3));
        tries -= renamings.len();
        let outcomes = renamings.into_iter().map(|(surprise, look, sign)| {
            let mut after = position.clone();
            let tile = if let Sign::Number(number) = sign { Tile::Open(number) } else { Tile::Flagged };
            looks.all[look].cells.iter().for_each(|&cell| after.tiles[cell] = tile);
            (FAULT_WEIGHT * (before - wrongness(&after)) - surprise.max(1.0), look, sign, after)
        });
        match outcomes.max_by(|one, other| one.0.total_cmp(&other.0)) {
            Some((gain, look, sign, after)) if gain > 0.0 => {
                (looks.all[look].sign, position, has_renamed) = (sign, after, true)
            }
            _ => return has_renamed,
        }
    }
}
