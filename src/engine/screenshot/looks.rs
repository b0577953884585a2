//! Sixth stage: which cells look the same.

use crate::engine::sorting::SharedSort;
use rustc_hash::FxHashMap;

use super::glance::{Eye, Glance, likeliest};
use super::lattice::Lattice;
use super::net::{Net, Odds, SIDE, Sign};
use super::pixels::Screenshot;
use super::stains::{self, Thumbnail};
use crate::engine::rules::{Cell, Grid, Tile};

/// Blanks that are nearer than this look the same.
const SAME_BLANK: f32 = 15.0;
/// Once there are this many different looks, a new cell joins the look that is nearest to it.
const MOST_LOOKS: usize = 120;

/// Cells that look the same.
pub(super) struct Look {
    pub(super) cells: Vec<Cell>,
    /// The mean of its cells'.
    pub(super) odds: Odds,
    pub(super) sign: Sign,
}

pub(super) struct Looks {
    glances: Vec<Glance>,
    /// Cells that are equal in every pixel share a glance.
    glance_of: Grid<usize>,
    pub(super) all: Vec<Look>,
    pub(super) look_of: Grid<usize>,
}

impl Looks {
    pub(super) fn of(picture: &Screenshot, lattice: &Lattice, net: &Net) -> Self {
        let (mut glances, mut thumbnails, mut seen) = (Vec::new(), Vec::new(), FxHashMap::default());
        let mut eye = Eye::new(picture, net);
        let glance_of = Grid::from_fn(lattice.size(), |cell| {
            let [across, down] = lattice.cell(cell);
            *seen.entry(picture.snip(across, down, SIDE)).or_insert_with_key(|snip| {
                glances.push(eye.glance(snip, [across, down]));
                thumbnails.push(Thumbnail::of(snip));
                glances.len() - 1
            })
        });
        glance_of.values().iter().for_each(|&glance| thumbnails[glance].cells += 1);
        stains::clean(&mut glances, &thumbnails, &glance_of);
        let (count, look_of_glance) = group(&glances);
        let look_of = Grid::from_fn(lattice.size(), |cell| look_of_glance[glance_of[cell]]);
        let mut members = vec![Vec::new(); count];
        look_of.iter().for_each(|(cell, look)| members[look].push(cell));
        let look = |cells: Vec<Cell>| {
            let mean = |sign: usize| {
                cells.iter().map(|&cell| glances[glance_of[cell]].odds[sign]).sum::<f32>() / cells.len() as f32
            };
            let odds = std::array::from_fn(mean);
            Look { cells, odds, sign: likeliest(&odds) }
        };
        let all = members.into_iter().map(look).collect();
        Self { glances, glance_of, all, look_of }
    }

    pub(super) fn glance(&self, cell: Cell) -> &Glance {
        &self.glances[self.glance_of[cell]]
    }

    /// The looks as a player would tell them apart. To the net, all blanks are one.
    pub(super) fn with_blanks_apart(&self, tiles: &Grid<Tile>) -> Grid<usize> {
        let mut leaders: Vec<Cell> = Vec::new();
        Grid::from_fn(tiles.size(), |cell| {
            if self.sign(cell) != Sign::Nothing {
                return self.look_of[cell];
            }
            let ground = &self.glance(cell).ground;
            let is_alike = |&leader: &Cell| {
                tiles[leader] == tiles[cell]
                    && (leaders.len() >= MOST_LOOKS || ground.distance(&self.glance(leader).ground) < SAME_BLANK)
            };
            let known = leaders.iter().position(is_alike);
            leaders.extend(known.is_none().then_some(cell));
            self.all.len() + known.unwrap_or(leaders.len() - 1)
        })
    }

    pub(super) fn sign(&self, cell: Cell) -> Sign {
        self.all[self.look_of[cell]].sign
    }
}

/// Gives the number of looks, and that of each glance. The clearest cells go first, so that a smudged one can join them.
fn group(glances: &[Glance]) -> (usize, Vec<usize>) {
    let signs: Vec<Sign> = glances.iter().map(|glance| likeliest(&glance.odds)).collect();
    let sureness = |glance: usize| glances[glance].odds[signs[glance].index()];
    let mut order: Vec<usize> = (0..glances.len()).collect();
    order.order_by(|&one, &other| sureness(other).total_cmp(&sureness(one)));
    let (mut leaders, mut look_of) = (Vec::<usize>::new(), vec![0; glances.len()]);
    for glance in order {
        // Below 1 it is near enough.
        let gap = |leader: usize| {
            let (own, other) = (&glances[glance], &glances[leader]);
            match (signs[glance], signs[leader]) {
                (Sign::Nothing, Sign::Nothing) => 0.0,
                (one, two) if one == two => own.sketch.distance(&other.sketch) / 0.2,
                _ if own.odds[signs[leader].index()] > 0.02 => own.sketch.distance(&other.sketch) / 0.06,
                _ => own.sketch.distance(&other.sketch) / 0.01 + 0.5,
            }
        };
        let nearest =
            leaders.iter().map(|&leader| gap(leader)).enumerate().min_by(|one, other| one.1.total_cmp(&other.1));
        look_of[glance] = match nearest {
            Some((look, gap)) if gap < 1.0 || leaders.len() == MOST_LOOKS => look,
            _ => {
                leaders.push(glance);
                leaders.len() - 1
            }
        };
    }
    (leaders.len(), look_of)
}
