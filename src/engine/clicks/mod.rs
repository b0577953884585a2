//! The fewest clicks that clear a board whose mines are known, and where a player could have saved some.
//!
//! A way to clear a board is a choice of numbers to chord. It takes a click for each chord, one for each mine beside
//! a chord, one to begin each *chain* of chords that open one another, and one for each unit of 3BV that is left over.

mod bits;
mod boundary;
mod candidate;
mod path;
mod savings;
mod sweep;
#[cfg(test)]
pub(crate) mod tests;
mod thinning;

use std::sync::Arc;

use candidate::Candidate;
use path::Path;
pub(crate) use savings::{ClickReview, Saving};
use sweep::{Allowance, sweep};

use super::cancel::Cancel;
use super::rules::{Action, Cell, Event, Millis, Minefield, Move, Origin, Record, Size, Units, zini_chords};

/// A board of up to this many cells is swept whole, and only then can its answer be proved.
const LARGEST_WHOLE: usize = 600;
/// No sweep is more cells across than this, since a board that is swept whole has a side that is no longer.
const WIDEST_SWEEP: usize = LARGEST_WHOLE.isqrt();
/// A larger board is cut into bands of up to this many cells across.
const BAND: usize = 12;
/// A board of more cells than this is cleared by the chords that ZiNi chooses.
const LARGEST_SWEPT: usize = 40_000;
/// The work that is shared out evenly over a board's cells, and the work that is kept for its hardest places.
const EVEN_WORK: usize = 50_000_000;
const RESERVE: u64 = 500_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct FewestClicks {
    /// Opens, flags and chords that clear the board in this order.
    pub(crate) path: Vec<Move>,
    /// No path is shorter.
    pub(crate) is_proved: bool,
}

impl FewestClicks {
    /// It counts its work in steps and draws no lots, so every host finds the same path.
    pub(crate) fn of(field: &Arc<Minefield>, cancel: &Cancel) -> Self {
        let swept = (field.size().area() <= LARGEST_SWEPT).then(|| Self::swept(field, cancel));
        if let Some(proved @ Self { is_proved: true, .. }) = swept {
            return proved;
        }
        let mut greedy = Path::new(field);
        greedy.chord(&zini_chords(field));
        let greedy = Self { path: greedy.finish(), is_proved: false };
        swept.filter(|swept| swept.path.len() < greedy.path.len()).unwrap_or(greedy)
    }

    /// The path as a game that can be watched. It counts as assisted, so a file of it can set no record.
    pub(crate) fn record(&self, field: &Arc<Minefield>) -> Record {
        const CLICK: Millis = 500;
        let event = |(nth, &play)| Event { time: nth * CLICK, action: Action::Move(play) };
        let events: Vec<_> = (0..).zip(&self.path).map(event).collect();
        let time = events.last().map_or(0, |last| last.time);
        Record { field: field.clone(), events, time, origin: Origin { is_aided: true, ..Origin::default() } }
    }

    /// Each band is played before the next is looked at, so that its flags and its open numbers come free.
    fn swept(field: &Arc<Minefield>, cancel: &Cancel) -> Self {
        let (size, units, mut path) = (field.size(), Units::new(field), Path::new(field));
        let mut allowance = Allowance { plans: (EVEN_WORK / size.area()).isqrt(), reserve: RESERVE };
        let bands = bands(size);
        let mut is_proved = bands.len() == 1;
        for band in bands {
            let candidates = band.into_iter().filter_map(|cell| Candidate::at(cell, field, &units, path.view()));
            let choice = sweep(&thinning::thinned(candidates.collect(), size), &mut allowance, cancel);
            path.chord(&choice.chords);
            is_proved &= choice.is_best;
        }
        Self { path: path.finish(), is_proved }
    }
}

/// The cells of each band, line by line. The bands run the long way of the board, and are about equally wide.
fn bands(size: Size) -> Vec<Vec<Cell>> {
    let is_wide = size.width() >= size.height();
    let (length, breadth) = if is_wide { (size.width(), size.height()) } else { (size.height(), size.width()) };
    let cell = |along, across| if is_wide { Cell::new(along, across) } else { Cell::new(across, along) };
    let count = if size.area() <= LARGEST_WHOLE { 1 } else { breadth.div_ceil(BAND) };
    let band = |nth: usize| {
        let line = |along| (breadth * nth / count..breadth * (nth + 1) / count).map(move |across| cell(along, across));
        (0..length).flat_map(line).collect()
    };
    (0..count).map(band).collect()
}
