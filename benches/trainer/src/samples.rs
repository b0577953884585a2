//! What self-play leaves for the net to learn from.

use std::ops::Range;

use crate::engine::solver::learned::cell_features::CELL_FEATURES;
use crate::engine::solver::learned::features::{FEATURES, Features};
use crate::engine::solver::learned::situation::Situation;

/// A region's features are from 0 to 8 and a cell's from 0 to 1. They are kept in steps of one over these.
const PRECISION: f32 = 8192.0;
const CELL_PRECISION: f32 = 255.0;

/// A position, as the run of its regions in [`Samples`]. One with no regions is won.
pub(crate) type Regions = Range<u32>;

/// A position should be worth what follows it: the sum of some positions' values, each times a factor.
pub(crate) struct Lesson {
    pub(crate) position: Regions,
    pub(crate) followers: Range<u32>,
}

struct Region {
    features: [u16; FEATURES],
    cells: Range<u32>,
}

#[derive(Default)]
pub(crate) struct Samples {
    regions: Vec<Region>,
    cells: Vec<[u8; CELL_FEATURES]>,
    followers: Vec<(f32, Regions)>,
    pub(crate) lessons: Vec<Lesson>,
}

impl Samples {
    pub(crate) fn keep(&mut self, position: &Situation) -> Regions {
        let first = self.regions.len() as u32;
        for Features { region, cells } in position.survey().features() {
            let first_cell = self.cells.len() as u32;
            self.cells.extend(cells.iter().map(|cell| cell.map(|feature| (feature * CELL_PRECISION + 0.5) as u8)));
            let features = region.map(|feature| (feature * PRECISION + 0.5) as u16);
            self.regions.push(Region { features, cells: first_cell..self.cells.len() as u32 });
        }
        first..self.regions.len() as u32
    }

    pub(crate) fn teach(&mut self, position: Regions, followers: impl IntoIterator<Item = (f32, Regions)>) {
        let first = self.followers.len() as u32;
        self.followers.extend(followers);
        self.lessons.push(Lesson { position, followers: first..self.followers.len() as u32 });
    }

    pub(crate) fn features(&self, regions: &Regions) -> impl Iterator<Item = Features> {
        let unpack_cell = |cell: &[u8; CELL_FEATURES]| cell.map(|feature| f32::from(feature) * (1.0 / CELL_PRECISION));
        run(&self.regions, regions).iter().map(move |region| Features {
            region: region.features.map(|feature| f32::from(feature) / PRECISION),
            cells: run(&self.cells, &region.cells).iter().map(unpack_cell).collect(),
        })
    }

    pub(crate) fn followers(&self, lesson: &Lesson) -> &[(f32, Regions)] {
        run(&self.followers, &lesson.followers)
    }

    pub(crate) fn append(&mut self, other: Self) {
        let (regions, followers) = (self.regions.len() as u32, self.followers.len() as u32);
        let shifted = |range: Range<u32>, by| range.start + by..range.end + by;
        let cells = self.cells.len() as u32;
        self.cells.extend(other.cells);
        self.regions
            .extend(other.regions.into_iter().map(|region| Region { cells: shifted(region.cells, cells), ..region }));
        self.followers
            .extend(other.followers.into_iter().map(|(factor, position)| (factor, shifted(position, regions))));
        self.lessons.extend(other.lessons.into_iter().map(|lesson| Lesson {
            position: shifted(lesson.position, regions),
            followers: shifted(lesson.followers, followers),
        }));
    }
}

fn run<'a, T>(items: &'a [T], range: &Range<u32>) -> &'a [T] {
    &items[range.start as usize..range.end as usize]
}
