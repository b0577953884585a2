//! Estimates the 50/50s that lie ahead. Two cells side by side are one if just one of them is a mine and so
//! are the six cells at their two ends. A 2x2 box is one if just one diagonal is mined, and so are the four
//! cells diagonally outside it.

use super::area::Area;
use super::survey::{STRIDE, Survey};
use crate::engine::solver::{Fact, Place};

/// Below these chances, the estimate from independent cells will do.
const LIKELY_PAIR: f32 = 0.02;
const LIKELY_BOX: f32 = 0.012;

/// The steps along a pair and across it.
const DIRECTIONS: [(usize, usize); 2] = [(1, STRIDE), (STRIDE, 1)];

/// The 50/50s of one shape.
#[derive(Clone, Copy, Default)]
pub(super) struct Threat {
    /// Minus the logarithm of the chance of surviving the likely ones.
    pub(super) likely: f32,
    /// How many of those to expect by the rough estimate, and how many others.
    pub(super) rough: f32,
    pub(super) remote: f32,
}

impl Threat {
    fn add_likely(&mut self, rough: f32, corrected: f32) {
        self.likely -= libm::logf(1.0 - corrected / 2.0);
        self.rough += rough;
    }
}

#[derive(Default)]
pub(super) struct Tosses {
    pub(super) pairs: Threat,
    pub(super) boxes: Threat,
    /// The few cells that are in a likely one.
    involved: Vec<(Place, Involvement)>,
}

impl Tosses {
    pub(super) fn involved(&self) -> &[(Place, Involvement)] {
        &self.involved
    }

    fn involve(&mut self, place: Place) -> &mut Involvement {
        let known = self.involved.iter().position(|&(other, _)| other == place);
        let index = known.unwrap_or(self.involved.len());
        self.involved.extend(known.is_none().then_some((place, Involvement::default())));
        &mut self.involved[index].1
    }
}

/// The highest chance among the likely 50/50s that one cell is in.
#[derive(Clone, Copy, Default)]
pub(super) struct Involvement {
    pub(super) rough_pair: f32,
    pub(super) corrected_pair: f32,
    pub(super) any_box: f32,
}

fn ends(first: Place, (along, across): (usize, usize)) -> [Place; 6] {
    let (before, after) = (first - along, first + 2 * along);
    [before - across, before, before + across, after - across, after, after + across]
}

/// The four cells of a 2x2 box: first one diagonal, and then the other.
fn box_cells(top_left: Place) -> [Place; 4] {
    [top_left, top_left + STRIDE + 1, top_left + 1, top_left + STRIDE]
}

fn outside_box(top_left: Place) -> [Place; 4] {
    [top_left - STRIDE - 1, top_left - STRIDE + 2, top_left + 2 * STRIDE - 1, top_left + 2 * STRIDE + 2]
}

impl Survey<'_> {
    pub(super) fn tosses(&self, region: Area) -> Tosses {
        let mut tosses = Tosses::default();
        let unknown = region & self.unknown;
        // Deep in the interior, the chances are next to nothing.
        let deep = (self.interior - Area::EDGE) & self.interior.shrunk();
        let far_from_all = deep & deep.before(1, 1);
        let (has_right, has_below) = (unknown & unknown.before(1, 0), unknown & unknown.before(0, 1));
        for (firsts, direction) in [has_right, has_below].into_iter().zip(DIRECTIONS) {
            for first in self.places(firsts - far_from_all) {
                let rough = self.pair_chance(first, direction);
                if rough <= LIKELY_PAIR {
                    tosses.pairs.remote += rough;
                    continue;
                }
                let corrected = self.corrected_pair(first, direction, rough).min(1.0);
                tosses.pairs.add_likely(rough, corrected);
                for place in [first, first + direction.0] {
                    let cell = tosses.involve(place);
                    cell.rough_pair = cell.rough_pair.max(rough);
                    cell.corrected_pair = cell.corrected_pair.max(corrected);
                }
            }
        }
        for first in self.places((has_right & has_right.before(0, 1)) - far_from_all) {
            let [a, b, c, d] = box_cells(first).map(|place| self.risks[place]);
            let lesser_diagonal = (a * b * (1.0 - c) * (1.0 - d)).min(c * d * (1.0 - a) * (1.0 - b));
            let rough = 2.0 * lesser_diagonal * self.all_mined(outside_box(first));
            if rough <= LIKELY_BOX {
                tosses.boxes.remote += rough;
                continue;
            }
            let corrected = self.corrected_box(first).min(1.0);
            tosses.boxes.add_likely(rough, corrected);
            for place in box_cells(first) {
                let cell = tosses.involve(place);
                cell.any_box = cell.any_box.max(corrected).max(rough);
            }
        }
        tosses
    }

    /// Roughly, the chance that a cell is a mine in a 50/50. That much of its risk must be run sooner or later.
    pub(super) fn unavoidable_risk(&self, place: Place) -> f32 {
        let is_unknown = |&place: &Place| self.deducer.fact(place) == Fact::Unknown;
        let in_pair = |first, step: (usize, usize)| {
            if [first, first + step.0].iter().all(is_unknown) { self.pair_chance(first, step) } else { 0.0 }
        };
        let in_pairs = DIRECTIONS.map(|step| in_pair(place, step) + in_pair(place - step.0, step));
        let in_box = |top_left| {
            let least = box_cells(top_left).map(|place| self.risks[place]).into_iter().fold(1.0, f32::min);
            let is_unknown = box_cells(top_left).iter().all(is_unknown);
            if is_unknown {
                self.all_mined(outside_box(top_left)) * least.min(4.0 * least * least * least)
            } else {
                0.0
            }
        };
        let in_boxes = [place, place - 1, place - STRIDE, place - STRIDE - 1].map(in_box);
        let risk = self.risks[place];
        (in_pairs.iter().sum::<f32>() / 2.0 + in_boxes.iter().sum::<f32>()).min(risk).min(1.0 - risk)
    }

    fn all_mined<const N: usize>(&self, places: [Place; N]) -> f32 {
        places.iter().map(|&place| self.risks[place]).product()
    }

    /// The chance that a pair of cells becomes a 50/50, taking the cells at its ends as independent.
    fn pair_chance(&self, first: Place, direction: (usize, usize)) -> f32 {
        let (walled, risk) = (self.all_mined(ends(first, direction)), self.risks[first]);
        // With no number at its ends, the two cells touch the same numbers.
        walled * if walled > LIKELY_PAIR { self.counter.split_chance(first) as f32 } else { 2.0 * risk * (1.0 - risk) }
    }

    fn corrected_pair(&self, first: Place, direction: (usize, usize), rough: f32) -> f32 {
        let ends = ends(first, direction);
        if self.counter.frontier.group_of(first).is_none() || self.all_mined(ends) == 1.0 {
            return rough;
        }
        let mut mined = [first; 7];
        mined[1..].copy_from_slice(&ends);
        (2.0 * self.pattern_chance(&mined, &[first + direction.0])).min(self.counter.split_chance(first) as f32)
    }

    fn corrected_box(&self, top_left: Place) -> f32 {
        let ([a, b, c, d], [e, f, g, h]) = (box_cells(top_left), outside_box(top_left));
        2.0 * self.pattern_chance(&[a, b, e, f, g, h], &[c, d]).min(self.pattern_chance(&[c, d, e, f, g, h], &[a, b]))
    }

    /// The chance of a pattern among independent cells, times how much it helps each number beside it.
    fn pattern_chance(&self, mined: &[Place], safe: &[Place]) -> f32 {
        let chances = || mined.iter().map(|&at| self.risks[at]).chain(safe.iter().map(|&at| 1.0 - self.risks[at]));
        let in_pattern = |place| match (mined.contains(&place), safe.contains(&place)) {
            (true, _) => 1.0,
            (_, true) => 0.0,
            _ => self.risks[place],
        };
        let mut chance: f32 = chances().product();
        let mut heeded = Vec::new();
        for &place in mined.iter().chain(safe).filter(|&&place| self.deducer.fact(place) == Fact::Unknown) {
            for clue in self.deducer.around(place).into_iter().filter(|&near| self.deducer.fact(near) == Fact::Open) {
                // Numbers with the same cells say the same.
                let cells = |clue| self.deducer.unknown_around(clue);
                if !heeded.iter().any(|&other| cells(other).eq(cells(clue))) {
                    heeded.push(clue);
                    chance *= self.met(clue, in_pattern) / self.met(clue, |place| self.risks[place]).max(1e-9);
                }
            }
        }
        chances().fold(chance, f32::min)
    }

    /// The chance that independent cells give a number just the mines that it needs.
    fn met(&self, clue: Place, risk: impl Fn(Place) -> f32) -> f32 {
        let mut by_mines = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
        for risk in self.deducer.unknown_around(clue).map(risk) {
            let fewer = |mines: usize| if mines == 0 { 0.0 } else { by_mines[mines - 1] };
            by_mines = std::array::from_fn(|mines| by_mines[mines] * (1.0 - risk) + fewer(mines) * risk);
        }
        by_mines.get(self.deducer.need(clue) as usize).copied().unwrap_or(0.0)
    }
}
