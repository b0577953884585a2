//! What the net is told about a region. Counts and sums go in as `ln(1 + n)`.

use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

use super::area::{Area, HEIGHT, WIDTH};
use super::cell_features::CellFeatures;
use super::promise::highest;
use super::survey::{Region, Survey};
use super::tosses::Tosses;

#[derive(Clone, Copy)]
pub(crate) enum Feature {
    // From here on, the features describe the cells that have been freed.
    HasFreed,
    Freed,
    /// The chance that one of their numbers frees another cell.
    FreedProgress,
    InteriorBesideFreed,
    FrontierBesideFreed,

    // From here on, the features describe the totals of cells and mines.
    ShareOfBoard,
    Unknown,
    Interior,
    Frontier,
    Parts,
    /// The logarithm of the frontier's layouts.
    FrontierDoubt,
    Density,
    InteriorRisk,

    // From here on, the features describe the next guess.
    LowestLiveRisk,
    SecondLiveRisk,
    BestPromise,
    SecondPromise,

    // From here on, the features describe the region's shape.
    InteriorCorners,
    InteriorNearCorners,
    InteriorOnEdge,
    InteriorBesideMines,
    /// The 2x2 boxes that it holds.
    Boxes,
    /// The cells that are in no 3x3 block of it.
    Cramped,
    /// The cells that only numbers tie to its largest piece.
    CutOff,

    // From here on, the features describe the 50/50s that may lie ahead.
    LikelyPairs,
    RoughPairs,
    RemotePairs,
    LikelyBoxes,
    RoughBoxes,
    RemoteBoxes,

    // What the total of mines may yet tell.
    /// The standard deviation of the mines on the frontier.
    MinesSpread,
    InteriorElsewhere,
    UnknownElsewhere,
    HasFreedElsewhere,
}

pub(crate) const FEATURES: usize = Feature::HasFreedElsewhere as usize + 1;

#[derive(Clone)]
pub(crate) struct Features {
    pub(crate) region: [f32; FEATURES],
    pub(crate) cells: Vec<CellFeatures>,
}

impl Index<Feature> for Features {
    type Output = f32;

    fn index(&self, feature: Feature) -> &f32 {
        &self.region[feature as usize]
    }
}

impl IndexMut<Feature> for Features {
    fn index_mut(&mut self, feature: Feature) -> &mut f32 {
        &mut self.region[feature as usize]
    }
}

fn ln_1p(value: f32) -> f32 {
    if value == 0.0 { 0.0 } else { libm::logf(1.0 + value) }
}

fn ln_count(cells: usize) -> f32 {
    static TABLE: LazyLock<Vec<f32>> =
        LazyLock::new(|| (0..=WIDTH * HEIGHT).map(|cells| ln_1p(cells as f32)).collect());
    TABLE[cells]
}

fn count(area: Area) -> f32 {
    ln_count(area.len())
}

impl Survey<'_> {
    /// The features of each region.
    pub(crate) fn features(&self) -> impl Iterator<Item = Features> {
        self.regions().into_iter().map(|region| {
            let tosses = self.tosses(region.cells);
            let mut features = Features { region: [0.0; FEATURES], cells: self.cell_features(region.cells, &tosses) };
            self.describe_freed(region.cells, &mut features);
            self.describe_totals(region.cells, &mut features);
            self.describe_next_guess(region.cells, &mut features);
            self.describe_shape(&region, &mut features);
            describe_tosses(&tosses, &mut features);
            features
        })
    }

    fn frontier(&self, region: Area) -> Area {
        (region & self.unknown) - self.interior
    }

    fn describe_freed(&self, region: Area, features: &mut Features) {
        let freed = region & self.freed;
        features[Feature::HasFreedElsewhere] = f32::from(!(self.freed - region).is_empty());
        if freed.is_empty() {
            return;
        }
        let stuck: f32 = self.places(freed).take(8).map(|place| 1.0 - self.progress(place)).product();
        features[Feature::HasFreed] = 1.0;
        features[Feature::Freed] = count(freed);
        features[Feature::FreedProgress] = 1.0 - stuck;
        features[Feature::InteriorBesideFreed] = count(freed.neighbours() & self.interior);
        features[Feature::FrontierBesideFreed] = count(freed.neighbours() & self.frontier(region));
    }

    fn describe_totals(&self, region: Area, features: &mut Features) {
        let (interior, frontier) = ((region & self.interior).len(), self.frontier(region).len());
        let interior_risk = self.counter.interior_risk() as f32;
        let on_frontier: f32 = self.places(self.frontier(region)).map(|place| self.risks[place]).sum();
        features[Feature::ShareOfBoard] = (interior + frontier) as f32 / (WIDTH * HEIGHT) as f32;
        features[Feature::Unknown] = ln_count(interior + frontier);
        features[Feature::Interior] = ln_count(interior);
        features[Feature::Frontier] = ln_count(frontier);
        features[Feature::Density] = (on_frontier + interior as f32 * interior_risk) / (interior + frontier) as f32;
        features[Feature::InteriorRisk] = if interior == 0 { 0.5 } else { interior_risk.min(0.5) };
        features[Feature::InteriorElsewhere] = ln_count(self.counter.frontier.interior - interior);
        features[Feature::UnknownElsewhere] = ln_count(self.deducer.unknown() - interior - frontier);

        let parts = || self.parts_in(region).map(|(_, part)| part);
        features[Feature::Parts] = ln_count(parts().count());
        features[Feature::FrontierDoubt] = ln_1p(libm::log(parts().map(|part| part.layouts).product()) as f32);
        features[Feature::MinesSpread] = parts().map(|part| part.variance).sum::<f64>().sqrt() as f32;
    }

    fn describe_next_guess(&self, region: Area, features: &mut Features) {
        let live = self.places(self.frontier(region) & self.live);
        let [(safest, _), (second, _)] = highest(live.map(|place| (1.0 - self.risks[place], place)));
        let [(best_promise, _), (second_promise, _)] = self.next_guesses(region);
        features[Feature::LowestLiveRisk] = (1.0 - safest).min(0.6);
        features[Feature::SecondLiveRisk] = (1.0 - second).min(0.6);
        features[Feature::BestPromise] = best_promise.max(0.4);
        features[Feature::SecondPromise] = second_promise.max(0.4);
    }

    fn describe_shape(&self, region: &Region, features: &mut Features) {
        let (cells, interior) = (region.cells, region.cells & self.interior);
        let pairs = cells & cells.before(1, 0);
        features[Feature::InteriorCorners] = (interior & Area::CORNERS).len() as f32;
        features[Feature::InteriorNearCorners] = count(interior & Area::NEAR_CORNERS);
        features[Feature::InteriorOnEdge] = count(interior & Area::EDGE);
        features[Feature::InteriorBesideMines] = count(interior & self.mines.neighbours());
        features[Feature::Boxes] = count(pairs & pairs.before(0, 1));
        features[Feature::Cramped] = count(cells - cells.shrunk().grown());
        features[Feature::CutOff] = ln_count(cells.len() - region.largest_piece);
    }
}

fn describe_tosses(Tosses { pairs, boxes, .. }: &Tosses, features: &mut Features) {
    features[Feature::LikelyPairs] = pairs.likely;
    features[Feature::RoughPairs] = pairs.rough;
    features[Feature::RemotePairs] = pairs.remote;
    features[Feature::LikelyBoxes] = boxes.likely;
    features[Feature::RoughBoxes] = boxes.rough;
    features[Feature::RemoteBoxes] = boxes.remote;
}
