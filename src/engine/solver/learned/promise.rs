//! Rough estimates of what opening a cell would bring, made without a count.

use super::area::Area;
use super::survey::Survey;
use crate::engine::solver::Place;

/// How much more a guess promises if its number is sure to free a cell than if it is sure not to.
const PROGRESS_WEIGHT: f32 = 0.15;

impl Survey<'_> {
    /// Roughly, the chance that a cell's number frees another cell. It treats cells as independent, and
    /// sets the cell's number beside each number that shares cells with it.
    pub(super) fn progress(&self, place: Place) -> f32 {
        let (mut by_low_number, mut by_high_number, mut can_be_blank) = (0.0_f32, 0.0_f32, true);
        self.deducer.for_each_overlap(place, |need, ours, theirs| {
            let (has_ours, room) = (ours.len() > 0, theirs.len() as i8);
            let (ours_safe, ours_mined) = ours
                .fold((1.0, 1.0), |(safe, mined), cell| (safe * (1.0 - self.risks[cell]), mined * self.risks[cell]));
            let (least, sum) =
                theirs.fold((1.0_f32, 0.0), |(least, sum), cell| (least.min(self.risks[cell]), sum + self.risks[cell]));
            can_be_blank &= need <= room;
            if has_ours && room <= need {
                by_low_number = by_low_number.max(ours_safe * least);
            }
            if room > 0 {
                by_high_number = by_high_number.max(ours_mined * (1.0 - sum));
            }
        });
        if can_be_blank {
            by_low_number = by_low_number.max(self.blank_chance(place));
        }
        (by_low_number + by_high_number).min(1.0)
    }

    /// The chance that all of a cell's unknown neighbours are safe, if they were independent.
    pub(super) fn blank_chance(&self, place: Place) -> f32 {
        self.deducer.unknown_around(place).map(|near| 1.0 - self.risks[near]).product()
    }

    /// The share of its safety that a guess is worth.
    pub(super) fn usefulness(&self, place: Place) -> f32 {
        1.0 - PROGRESS_WEIGHT + PROGRESS_WEIGHT * self.progress(place)
    }

    /// The two live cells of an area that promise most as a guess, with that promise; 0 where there is none.
    pub(super) fn next_guesses(&self, area: Area) -> [(f32, Place); 2] {
        let (live, known) = (area & self.live, Area::ALL - self.interior);
        let safety = |place: Place| 1.0 - self.risks[place];
        let on_frontier: [_; 4] = highest(self.places(live - self.interior).map(|place| (safety(place), place)));
        let sheltered = self.places(live & self.interior & (known.grown() | Area::CORNERS));
        let in_interior: [_; 2] = highest(sheltered.map(|place| (self.blank_chance(place), place)));
        let found = on_frontier.into_iter().chain(in_interior).filter(|&(score, _)| score > 0.0);
        highest(found.map(|(_, place)| (safety(place) * self.usefulness(place), place)))
    }

    /// The freed cell with the fewest unknown neighbours, or else the most promising guesses.
    pub(super) fn next_moves(&self) -> Vec<Place> {
        match self.places(self.freed).min_by_key(|&place| self.deducer.unknown_around(place).len()) {
            Some(freed) => vec![freed],
            None => self.next_guesses(self.live).iter().filter(|guess| guess.0 > 0.0).map(|guess| guess.1).collect(),
        }
    }
}

/// The `N` highest scores with their places, the highest first, filled up with scores of 0.
pub(super) fn highest<const N: usize>(scores: impl Iterator<Item = (f32, Place)>) -> [(f32, Place); N] {
    let mut best = [(0.0, 0); N];
    for mut entry in scores {
        if entry.0 > best[N - 1].0 {
            for slot in &mut best {
                if entry.0 > slot.0 {
                    std::mem::swap(slot, &mut entry);
                }
            }
        }
    }
    best
}
