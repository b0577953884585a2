//! Some skins draw all covered cells as one shape with no lines in it. The board then reaches as far as that shape does.

use super::lattice::{Lattice, MOST_CELLS};
use super::pixels::{Rgb, Screenshot, Span, difference};
use crate::engine::rules::{Cell, Grid, Tile};

/// Two pixels of one shape differ by less than this.
const SAME_COLOUR: u32 = 40;
/// The share of a cell that the shape is sure to fill, since it may keep a margin at the board's edge.
const FILLED: f32 = 0.5;

/// The lattice with each further line of cells that is mostly of the shape. `None` if there is none.
pub(super) fn grown(picture: &Screenshot, lattice: &Lattice, tiles: &Grid<Tile>) -> Option<Lattice> {
    let colour = colour_of_shape(picture, lattice, tiles)?;
    let is_of_shape =
        |[across, down]: [Span; 2]| has_only(picture, [across.middle(FILLED), down.middle(FILLED)], colour);
    let (mut grown, ends) = (lattice.clone(), [picture.width() as f32, picture.height() as f32]);
    for (way, is_far) in [(1, true), (0, true), (1, false), (0, false)].repeat(2) {
        while grown.0[way].len() <= MOST_CELLS {
            let (whole, beside) = (grown.whole()[way], grown.0[1 - way].len() - 1);
            let pitch = whole.length() / (grown.0[way].len() - 1) as f32;
            let strip = if is_far {
                Span { from: whole.to, to: whole.to + pitch }
            } else {
                Span { from: whole.from - pitch, to: whole.from }
            };
            let cell = |index| if way == 0 { [strip, grown.span(1, index)] } else { [grown.span(0, index), strip] };
            let is_in_picture = strip.middle(FILLED).from >= 0.0 && strip.middle(FILLED).to <= ends[way];
            if !is_in_picture || 2 * (0..beside).filter(|&index| is_of_shape(cell(index))).count() <= beside {
                break;
            }
            if is_far { grown.0[way].push(strip.to) } else { grown.0[way].insert(0, strip.from) }
        }
    }
    (grown != *lattice).then_some(grown)
}

/// The colour of the covered cells, if most of those that lie side by side have no line between them.
fn colour_of_shape(picture: &Screenshot, lattice: &Lattice, tiles: &Grid<Tile>) -> Option<Rgb> {
    let is_covered = |cell| tiles.size().contains(cell) && tiles[cell] == Tile::Covered;
    let pairs = tiles
        .size()
        .cells()
        .flat_map(|cell| [(cell, Cell::new(cell.x + 1, cell.y)), (cell, Cell::new(cell.x, cell.y + 1))]);
    let pairs: Vec<_> = pairs.filter(|&(one, next)| is_covered(one) && is_covered(next)).take(12).collect();
    let middle = |cell| lattice.cell(cell).map(|span| span.middle(FILLED / 2.0));
    let [across, down] = middle(pairs.first()?.0);
    let colour = picture.snip(across, down, 1)[0];
    let is_joined = |&&(one, next): &&(Cell, Cell)| {
        has_only(picture, [0, 1].map(|way| Span { from: middle(one)[way].from, to: middle(next)[way].to }), colour)
    };
    (2 * pairs.iter().filter(is_joined).count() > pairs.len()).then_some(colour)
}

fn has_only(picture: &Screenshot, [across, down]: [Span; 2], colour: Rgb) -> bool {
    picture.snip(across, down, 24).into_iter().all(|pixel| difference(pixel, colour) < SAME_COLOUR)
}
