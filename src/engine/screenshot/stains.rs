//! Finds the cells that a circle, an arrow or a pointer lies on, and reads them by the clean cells that they are most like.
//!
//! A skin draws its signs inside the cells, and the rims of its cells are all of a few kinds. Whatever is drawn on top
//! crosses a rim somewhere, and makes it unlike the others.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::glance::{Glance, likeliest};
use super::net::{self, Sign};
use super::pixels::{Rgb, difference};
use crate::engine::rules::{Cell, Grid};

/// A cell is compared as this many pixels by this many.
const SIDE: usize = net::SIDE / 2;
/// A pixel is foreign if it is further than this from all the colours near its place in another cell.
const FOREIGN: u32 = 70;
/// A rim is of a known kind if this many other cells have it.
const WITNESSES: usize = 4;
/// A cell with more foreign pixels than this on its rim is of a kind of its own, and not stained.
const MOST_ON_RIM: usize = 3 * SIDE;
/// A sign has at least this many pixels.
const LEAST_SIGN: usize = 5;
/// So many of the cells before a cell, and so many after it, are asked whether they have its rim.
const ASKED: usize = 100;
/// If more cells than this have strange rims, then that is the skin's own doing.
const MOST_STAINED: usize = 80;
/// A stained cell is compared with at most about this many clean ones.
const MOST_MODELS: usize = 500;

type Place = (usize, usize);

pub(super) struct Thumbnail {
    pixels: [Rgb; SIDE * SIDE],
    /// How many cells look just like this.
    pub(super) cells: usize,
}

impl Thumbnail {
    pub(super) fn of(snip: &[Rgb]) -> Self {
        let pixel = |place: usize| {
            let first = 2 * (place / SIDE * net::SIDE + place % SIDE);
            let square = [0, 1, net::SIDE, net::SIDE + 1].map(|step| snip[first + step]);
            [0, 1, 2].map(|channel| (square.iter().map(|pixel| u16::from(pixel[channel])).sum::<u16>() / 4) as u8)
        };
        Self { pixels: std::array::from_fn(pixel), cells: 0 }
    }

    /// Whether its pixel could not be made by shifting or blurring the other cell a little.
    fn is_foreign_to(&self, other: &Self, (x, y): Place) -> bool {
        let own = self.pixels[y * SIDE + x];
        let near = |at: usize| at.saturating_sub(1)..SIDE.min(at + 2);
        let outside = |channel: usize| {
            let values = near(y).flat_map(|y| near(x).map(move |x| other.pixels[y * SIDE + x][channel]));
            let (least, most) = values.fold((u8::MAX, 0), |(least, most), value| (value.min(least), value.max(most)));
            u32::from(least.saturating_sub(own[channel]) + own[channel].saturating_sub(most))
        };
        difference(own, other.pixels[y * SIDE + x]) > FOREIGN && (0..3).map(outside).sum::<u32>() > FOREIGN
    }

    fn foreign_on_rim(&self, other: &Self) -> impl Iterator<Item = Place> {
        rim().filter(|&place| self.is_foreign_to(other, place))
    }

    /// Whether it differs from the other in more than what reaches in from its rim with the colours that it has there.
    fn has_own_sign(&self, other: &Self) -> bool {
        let mut reached: Vec<_> = self.foreign_on_rim(other).collect();
        let inks: Vec<_> = reached.iter().map(|&place| self.at(place)).collect();
        let is_inked = |place| {
            inks.iter().any(|&ink| {
                is_mix(self.at(place), other.at(place), ink) || is_mix(ink, other.at(place), self.at(place))
            })
        };
        let places = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y)));
        let mut apart: Vec<_> = places.filter(|&place| self.is_foreign_to(other, place)).collect();
        while let Some((x, y)) = reached.pop() {
            reached.extend(
                apart.extract_if(.., |&mut near| near.0.abs_diff(x).max(near.1.abs_diff(y)) <= 1 && is_inked(near)),
            );
        }
        apart.len() >= LEAST_SIGN
    }

    fn at(&self, (x, y): Place) -> Rgb {
        self.pixels[y * SIDE + x]
    }

    /// No pixel counts for more than a limit, so that a stain weighs the same against any clean cell.
    fn distance(&self, other: &Self) -> u32 {
        self.pixels.iter().zip(&other.pixels).map(|(&one, &other)| difference(one, other).min(2 * FOREIGN)).sum()
    }
}

fn rim() -> impl Iterator<Item = Place> {
    (0..SIDE - 1).flat_map(|along| [(along, 0), (SIDE - 1, along), (along + 1, SIDE - 1), (0, along + 1)])
}

/// Gives each stained cell the glance of a clean one. It stays in doubt unless the net has read it in the same way.
pub(super) fn clean(glances: &mut [Glance], thumbnails: &[Thumbnail], glance_of: &Grid<usize>) {
    let (strange, plain): (Vec<_>, Vec<_>) = (0..glances.len()).partition(|&index| has_strange_rim(index, thumbnails));
    if strange.is_empty() || strange.len() > MOST_STAINED {
        return;
    }
    let plain: Vec<_> = plain.iter().copied().step_by(plain.len() / MOST_MODELS + 1).collect();
    let rim_colours =
        plain.iter().flat_map(|&index| rim().map(move |place| thumbnails[index].at(place).map(|value| value | 15)));
    let palette = Vec::from_iter(FxHashSet::from_iter(rim_colours));
    let suspect = |index: usize| {
        let own = &thumbnails[index];
        let model = plain.iter().copied().min_by_key(|&model| own.distance(&thumbnails[model]))?;
        let mut marks: Vec<_> = own.foreign_on_rim(&thumbnails[model]).collect();
        let is_partial = marks.len() <= MOST_ON_RIM;
        marks.retain(|&place| palette.iter().all(|&known| !is_mix(own.at(place), thumbnails[model].at(place), known)));
        is_partial.then_some((index, Suspect { model, marks }))
    };
    let suspects: BTreeMap<_, _> = strange.iter().copied().filter_map(suspect).collect();
    // What is drawn on top goes on into the next cell. A sign that only touches its own rim does not.
    let marks_of = |cell: Cell| {
        let marks = suspects.get(&glance_of[cell]).into_iter().flat_map(|suspect| &suspect.marks);
        marks.map(move |(x, y)| Cell::new(cell.x * SIDE + x, cell.y * SIDE + y))
    };
    let goes_on = |&cell: &Cell| {
        let beside = || glance_of.size().neighbours(cell).flat_map(marks_of);
        marks_of(cell).any(|mark| beside().any(|other| mark.distance(other) <= 2))
    };
    for index in BTreeSet::from_iter(glance_of.size().cells().filter(goes_on).map(|cell| glance_of[cell])) {
        let model = suspects[&index].model;
        let [own_sign, models_sign] = [index, model].map(|index| likeliest(&glances[index].odds));
        // The net tells one digit from another better than this comparison does, and two drawings need not be alike.
        let are_digits = matches!((own_sign, models_sign), (Sign::Number(1..), Sign::Number(1..)));
        let is_sure_digit = are_digits && glances[index].odds[own_sign.index()] > 0.99;
        let are_drawings = own_sign == Sign::Drawing && models_sign == Sign::Drawing;
        if !is_sure_digit && !are_drawings && !thumbnails[index].has_own_sign(&thumbnails[model]) {
            glances[index] = glances[model].clone();
        }
        glances[index].is_stained = own_sign != models_sign;
    }
}

/// A cell whose rim is like no other.
struct Suspect {
    /// The clean cell that it is most like.
    model: usize,
    /// The places on its rim that have a colour which no clean rim has.
    marks: Vec<Place>,
}

fn has_strange_rim(index: usize, thumbnails: &[Thumbnail]) -> bool {
    let (own, mut witnesses) = (&thumbnails[index], 0);
    // The cells that were read just before and just after it are likeliest to be alike.
    let (earlier, later) = (thumbnails[..index].iter().rev().take(ASKED), thumbnails[index..].iter().take(ASKED));
    !later.chain(earlier).filter(|other| own.foreign_on_rim(other).next().is_none()).any(|other| {
        witnesses += other.cells;
        witnesses > WITNESSES
    })
}

/// Whether a colour is near to some mix of two others.
fn is_mix(colour: Rgb, one: Rgb, other: Rgb) -> bool {
    let mixed = |fifths: u16| {
        [0, 1, 2]
            .map(|channel| ((u16::from(one[channel]) * (5 - fifths) + u16::from(other[channel]) * fifths) / 5) as u8)
    };
    (1..=5).any(|fifths| difference(colour, mixed(fifths)) < FOREIGN)
}
