//! Which puzzles there are: fresh ones of five grades, one for each date, and the hundred that have numbers.

use std::sync::LazyLock;

use super::make::Order;
use super::{CellSet, Puzzle};
use crate::engine::cancel::Cancel;
use crate::engine::generate::{Dice, Seed};

/// From 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Grade(u8);

impl Grade {
    pub(crate) const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    /// How many of the hundred have each grade.
    pub(crate) const NUMBERED: usize = 20;

    pub(super) fn of_depth(depth: usize) -> Self {
        Self([1, 2, 3, 4, 4].get(depth).copied().unwrap_or(5))
    }

    pub(crate) fn number(self) -> usize {
        self.0.into()
    }

    /// The same seed gives the same puzzle. `None` only if it is cancelled.
    pub(crate) fn make(self, seed: Seed, cancel: &Cancel) -> Option<Puzzle> {
        let dice = &mut Dice::for_puzzle(seed);
        let (side, depth) = match self.0 {
            1 => (5, 0),
            2 => (5 + dice.below(2), 1),
            3 => (6 + dice.below(2), 2),
            4 => (7 + dice.below(2), 3 + dice.below(2)),
            _ => (8, 5),
        };
        // The deeper a puzzle is, the likelier it is to have a count in boxes.
        let has_boxes = dice.below(depth + 2) >= 2;
        Order { side, depth, has_boxes }.make(dice, cancel)
    }
}

/// A date, as the days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Day(pub(crate) i32);

impl Day {
    /// The grade rises from Monday to Sunday.
    pub(crate) fn grade(self) -> Grade {
        // The first day was a Thursday.
        Grade([3, 4, 4, 5, 1, 2, 3][self.0.rem_euclid(7) as usize])
    }

    /// No `--count` reaches the index of its seed, so no fresh puzzle is some day's.
    pub(crate) fn seed(self) -> Seed {
        Seed::new(self.0 as u64).nth(u64::MAX)
    }
}

/// The numbered puzzles, in rising order. Each line of the file has a side, the mines and the given cells, in hexadecimal.
pub(crate) fn hundred() -> &'static [Puzzle] {
    static HUNDRED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let parse = |line: &str| {
            let mut numbers = line.split(' ').flat_map(|number| u64::from_str_radix(number, 16));
            Puzzle::new(numbers.next()? as usize, CellSet(numbers.next()?), CellSet(numbers.next()?))
        };
        include_str!("../../../assets/puzzles.txt").lines().filter_map(parse).collect()
    });
    &HUNDRED
}

/// Makes the text of that file again.
#[cfg(test)]
pub(super) fn make_hundred() -> String {
    use super::{Effort, Solution};

    /// How many puzzles there are of each side and depth.
    const RUNS: [(usize, usize, usize); 13] = [
        (20, 5, 0),
        (10, 5, 1),
        (10, 6, 1),
        (10, 6, 2),
        (10, 7, 2),
        (6, 7, 3),
        (4, 8, 3),
        (4, 7, 4),
        (6, 8, 4),
        (5, 8, 5),
        (5, 8, 6),
        (8, 8, 7),
        (2, 8, 8),
    ];
    let work = |puzzle: &Puzzle| {
        let of_round = |effort| match effort {
            Effort::Boxes(length) | Effort::Supposition(length) => 2 * length,
            effort => usize::from(effort == Effort::TwoClues),
        };
        Solution::of(*puzzle).unwrap().rounds.iter().map(|round| of_round(round.effort)).sum::<usize>()
    };
    let mut all = Vec::new();
    for (run, (count, side, depth)) in (0..).zip(RUNS) {
        let make = |index: usize| {
            let order = Order { side, depth, has_boxes: index % (depth + 2) >= 2 };
            order.make(&mut Dice::for_puzzle(Seed::new(run).nth(u64::MAX - 1 - index as u64)), &Cancel::default())
        };
        let mut puzzles: Vec<_> = (0..count).flat_map(make).collect();
        puzzles.sort_by_cached_key(work);
        all.extend(puzzles);
    }
    all.iter().map(|puzzle| format!("{} {:016x} {:016x}\n", puzzle.side, puzzle.mines.0, puzzle.given.0)).collect()
}
