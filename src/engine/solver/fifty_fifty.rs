//! Finds 50/50s that no later number can settle. They cost the same now as at the end,
//! and now their number may still help.

use super::{Deducer, Fact, Place};

/// A cell of a 50/50 that cannot be avoided, or of a pair that is either that or safe.
pub(super) fn unavoidable(deducer: &mut Deducer) -> Option<Place> {
    let clues = deducer.clues().to_vec();
    for clue in clues.into_iter().filter(|&clue| deducer.need(clue) == 1) {
        let cells: Vec<_> = deducer.unknown_around(clue).collect();
        for (index, &a) in cells.iter().enumerate() {
            for &b in &cells[index + 1..] {
                let sides = if cells.len() == 2 { chain_from(deducer, a) } else { vec![(a, 1), (b, -1)] };
                // Sides of unlike size differ in risk, and the total of mines may settle them.
                let is_even = sides.iter().map(|&(_, side)| side).sum::<i32>() == 0;
                if is_even && is_blind(deducer, &sides) {
                    return Some(a);
                }
            }
        }
    }
    None
}

/// The cells that numbers tie to `first` as "one or the other", with 1 or -1 for their side.
fn chain_from(deducer: &Deducer, first: Place) -> Vec<(Place, i32)> {
    let mut sides = vec![(first, 1)];
    let mut next = 0;
    while let Some(&(place, side)) = sides.get(next) {
        next += 1;
        for clue in deducer.around(place) {
            if deducer.fact(clue) == Fact::Open && deducer.unknown_around(clue).len() == 2 {
                let other = deducer.unknown_around(clue).find(|&cell| sides.iter().all(|&(tied, _)| tied != cell));
                sides.extend(other.map(|other| (other, -side)));
            }
        }
    }
    sides
}

/// Whether every cell that could ever show a number sees as much of one side as of the other.
fn is_blind(deducer: &Deducer, sides: &[(Place, i32)]) -> bool {
    let side_of = |place| sides.iter().find(|&&(tied, _)| tied == place).map_or(0, |&(_, side)| side);
    sides.iter().flat_map(|&(place, _)| deducer.around(place)).all(|watcher| {
        matches!(deducer.fact(watcher), Fact::Mine | Fact::OffBoard)
            || side_of(watcher) != 0
            || deducer.unknown_around(watcher).map(side_of).sum::<i32>() == 0
    })
}
