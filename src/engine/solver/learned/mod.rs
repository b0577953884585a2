//! Guesses on Expert by a learned value of a position. docs/solver.md gives the method.

mod area;
pub(crate) mod cell_features;
pub(crate) mod features;
pub(crate) mod net;
mod promise;
pub(crate) mod search;
pub(crate) mod situation;
mod survey;
#[cfg(test)]
mod tests;
mod tosses;

use std::sync::{LazyLock, Mutex, PoisonError};

use net::Net;
use rustc_hash::FxHashMap;
use search::{Effort, GuessSearch};
use situation::Situation;

use super::lookahead::Outlook;
use super::{Budget, Deducer, Fact, Place};

const WEIGHTS: &[u8] = include_bytes!("../../../../assets/expert-net.bin");
const MINES: usize = 99;

/// As much as keeps the bot above a quarter of the formula's speed.
const EFFORT: Effort = Effort {
    rank_share: 0.8,
    candidates: 28,
    hope: 1.07,
    finalist_share: 0.97,
    finalists: 4,
    likely: 0.2,
    further_moves: 2,
};
/// Positions with no more known cells than this recur from game to game, so their answers are kept.
const OPENING_CELLS: usize = 8;
const MOST_OPENINGS: usize = 10_000;

/// The known cells of an opening, each with what it is and needs.
type Opening = Vec<(Place, Fact, i8)>;

pub(crate) struct Guesser {
    pub(crate) net: Net,
    openings: Mutex<FxHashMap<Opening, Outlook>>,
}

impl Guesser {
    pub(crate) fn new(net: Net) -> Self {
        Self { net, openings: Mutex::default() }
    }

    /// `None` for a board that the net was not fitted on.
    pub(crate) fn for_board(deducer: &Deducer) -> Option<&'static Self> {
        static SHIPPED: LazyLock<Box<Guesser>> = LazyLock::new(|| Box::new(Guesser::new(Net::from_bytes(WEIGHTS))));
        let size = deducer.size();
        let is_expert = (size.width(), size.height()) == (area::WIDTH, area::HEIGHT) && deducer.mines() == MINES;
        is_expert.then(|| &**SHIPPED)
    }

    /// `None` if the budget ends first, or no cell would tell anything.
    pub(super) fn best(&self, deducer: &Deducer, budget: &mut Budget) -> Option<Outlook> {
        let mut search = || {
            let mut now = Situation::new(deducer.clone());
            now.count(budget).ok()?;
            GuessSearch { net: &self.net, effort: EFFORT, budget }.best(&now).ok()?
        };
        if deducer.size().area() - deducer.unknown() > OPENING_CELLS {
            return search();
        }
        let known =
            (0..deducer.places()).filter(|&place| !matches!(deducer.fact(place), Fact::Unknown | Fact::OffBoard));
        let opening: Opening = known.map(|place| (place, deducer.fact(place), deducer.need(place))).collect();
        let openings = || self.openings.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&outlook) = openings().get(&opening) {
            return Some(outlook);
        }
        let outlook = search()?;
        if openings().len() < MOST_OPENINGS {
            openings().insert(opening, outlook);
        }
        Some(outlook)
    }
}
