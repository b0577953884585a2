//! What the net is told about each frontier cell and each freed cell. Every figure is from 0 to 1.

use super::area::Area;
use super::survey::{Survey, place_of};
use super::tosses::Tosses;
use crate::engine::rules::Cell;

enum CellFeature {
    Risk,
    /// The cell's risk, times its chance of being safe.
    Doubt,
    IsFreed,
    IsLive,
    IsOnEdge,

    // From here on, the features describe the cell's neighbours.
    InteriorAround,
    FrontierAround,
    FreedAround,
    MinesAround,
    /// The cells that touch the very same numbers.
    Alike,
    BlankChance,
    DoubtAround,
    LowestRiskAround,

    // The 50/50s that it may be in.
    InRoughPair,
    InCorrectedPair,
    InBox,

    // Its part of the frontier.
    /// The fewer layouts, the nearer to 1.
    PartSmallness,
    PartMinesSpread,
    PartTouchesFreed,
    /// The share of the part's cells that touch the interior.
    PartOpenness,
}

pub(crate) const CELL_FEATURES: usize = CellFeature::PartOpenness as usize + 1;
pub(crate) type CellFeatures = [f32; CELL_FEATURES];

/// What the cells of one part of the frontier have in common.
#[derive(Clone, Copy, Default)]
struct PartFeatures {
    smallness: f32,
    mines_spread: f32,
    touches_freed: f32,
    openness: f32,
}

impl Survey<'_> {
    pub(super) fn cell_features(&self, region: Area, tosses: &Tosses) -> Vec<CellFeatures> {
        let mut cells = Vec::with_capacity((region - self.interior).len());
        let (beside_freed, beside_interior) = (self.freed.neighbours(), self.interior.neighbours());
        for (area, part) in self.parts_in(region) {
            let part = PartFeatures {
                smallness: 1.0 / part.layouts.sqrt().sqrt() as f32,
                mines_spread: (part.variance.sqrt() as f32).min(1.0),
                touches_freed: f32::from(!(*area & beside_freed).is_empty()),
                openness: (*area & beside_interior).len() as f32 / area.len() as f32,
            };
            cells.extend(area.cells().map(|cell| self.describe_cell(cell, part, tosses)));
        }
        cells.extend(
            (region & self.freed).cells().map(|cell| self.describe_cell(cell, PartFeatures::default(), tosses)),
        );
        cells
    }

    fn describe_cell(&self, cell: Cell, part: PartFeatures, tosses: &Tosses) -> CellFeatures {
        let place = place_of(cell);
        let (risk, around) = (self.risks[place], self.deducer.unknown_around(place));
        let (unknown_around, interior_around) = (around.len(), self.interior.count_around(cell));
        let (mut blank_chance, mut doubt_around, mut lowest_risk_around) = (1.0, 0.0, 1.0_f32);
        for near in around.map(|near| self.risks[near]) {
            blank_chance *= 1.0 - near;
            doubt_around += near * (1.0 - near);
            lowest_risk_around = if near < lowest_risk_around { near } else { lowest_risk_around };
        }
        let of_eight = |count: usize| count as f32 / 8.0;
        let is_in = |area: &Area| f32::from(area.contains(cell));
        let in_tosses =
            tosses.involved().iter().find(|&&(other, _)| other == place).map(|&(_, found)| found).unwrap_or_default();
        let mut features = [0.0; CELL_FEATURES];
        let mut set = |feature: CellFeature, value: f32| features[feature as usize] = value;
        set(CellFeature::Risk, risk);
        set(CellFeature::Doubt, 4.0 * risk * (1.0 - risk));
        set(CellFeature::IsFreed, is_in(&self.freed));
        set(CellFeature::IsLive, is_in(&self.live));
        set(CellFeature::IsOnEdge, is_in(&Area::EDGE));
        set(CellFeature::InteriorAround, of_eight(interior_around));
        set(CellFeature::FrontierAround, of_eight(unknown_around - interior_around));
        set(CellFeature::FreedAround, of_eight(self.freed.count_around(cell)));
        set(CellFeature::MinesAround, of_eight(self.deducer.need(place).unsigned_abs().into()));
        set(CellFeature::Alike, of_eight(self.counter.frontier.alike(place)));
        set(CellFeature::BlankChance, blank_chance);
        set(CellFeature::DoubtAround, doubt_around / 2.0);
        set(CellFeature::LowestRiskAround, lowest_risk_around);
        set(CellFeature::InRoughPair, in_tosses.rough_pair.sqrt());
        set(CellFeature::InCorrectedPair, in_tosses.corrected_pair);
        set(CellFeature::InBox, in_tosses.any_box.sqrt());
        set(CellFeature::PartSmallness, part.smallness);
        set(CellFeature::PartMinesSpread, part.mines_spread);
        set(CellFeature::PartTouchesFreed, part.touches_freed);
        set(CellFeature::PartOpenness, part.openness);
        features
    }
}
