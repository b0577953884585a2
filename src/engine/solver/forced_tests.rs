//! Forced guesses and the draw of a layout, against brute force.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::tests::{any_view, covered, layouts, mask, open_cells, view};
use super::*;
use crate::engine::generate::{Dice, Seed};
use crate::engine::rules::{Cell, View};

fn forced(view: &View, cell: Cell) -> bool {
    let (mut deducer, mut counter) = (Deducer::of(view), Counter::default());
    counter.count(&mut deducer, &mut Budget::default()).unwrap();
    counter.teach(&mut deducer);
    is_forced(&deducer, &counter, deducer.place(cell), &mut Budget::default()).unwrap()
}

/// The layouts that are left once the cells of `opened` have shown what they do in `truth`.
fn left_after(view: &View, possible: &[u32], truth: u32, opened: u32) -> Vec<u32> {
    let shown = covered(view).into_iter().enumerate().filter(|(bit, _)| opened >> bit & 1 == 1);
    let arounds: Vec<_> = shown.map(|(_, cell)| mask(view, |other| other.distance(cell) == 1)).collect();
    let agrees = |layout: &u32| {
        layout & opened == 0
            && arounds.iter().all(|around| (layout & around).count_ones() == (truth & around).count_ones())
    };
    possible.iter().copied().filter(agrees).collect()
}

/// Whether, in some layout, opening only safe cells would at last settle the cell of `bit`.
fn can_be_avoided(view: &View, possible: &[u32], bit: u32) -> bool {
    let all = mask(view, |_| true);
    possible.iter().any(|&truth| {
        let mut opened = 0;
        loop {
            let left = left_after(view, possible, truth, opened);
            let safe = all & !left.iter().fold(0, |mines, layout| mines | layout);
            if std::mem::replace(&mut opened, safe) == safe {
                return left.iter().all(|layout| layout & bit == truth & bit);
            }
        }
    })
}

/// Whether nothing outside `pocket`, however luckily it is opened, ever rules out one of its layouts.
fn is_sealed(view: &View, possible: &[u32], pocket: u32) -> bool {
    let inside =
        |layouts: &[u32]| layouts.iter().map(|layout| layout & pocket).collect::<std::collections::BTreeSet<_>>();
    let outside = mask(view, |_| true) & !pocket;
    possible.iter().all(|&truth| {
        let mut left = left_after(view, possible, truth, outside & !truth);
        left.retain(|layout| layout & outside == truth & outside);
        inside(&left) == inside(possible)
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn no_avoidable_guess_is_forced_and_every_sealed_pair_is(view in any_view(9)) {
        let possible = layouts(&view, &open_cells(&view), true);
        let mines_in = |bit: u32| possible.iter().filter(|&layout| layout & bit != 0).count();
        let bits: Vec<_> = (0..covered(&view).len()).map(|index| 1 << index).collect();
        let in_doubt = |bit: u32| (1..possible.len()).contains(&mines_in(bit));
        for (cell, &bit) in covered(&view).into_iter().zip(&bits).filter(|&(_, &bit)| mines_in(bit) > 0) {
            let nothing_is_safe = bits.iter().all(|&other| mines_in(other) > 0);
            let in_sealed_pair = || bits.iter().any(|&other| other != bit && in_doubt(other) && is_sealed(&view, &possible, bit | other));
            if forced(&view, cell) {
                prop_assert!(in_doubt(bit) && !can_be_avoided(&view, &possible, bit), "{cell} is forgiven");
            } else {
                prop_assert!(!in_doubt(bit) || !(nothing_is_safe || in_sealed_pair()), "{cell} is not forgiven");
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(150))]

    #[test]
    fn every_layout_is_drawn_as_often_as_any_other(view in any_view(9), seed: u64) {
        const EACH: usize = 100;
        let possible = layouts(&view, &open_cells(&view), true);
        let (mut deducer, mut counter) = (Deducer::of(&view), Counter::default());
        let mut dice = Dice::for_guess(Seed::new(seed), 0);
        let mut drawn = BTreeMap::new();
        for _ in 0..EACH * possible.len() {
            let mines = counter.draw(&mut deducer, &mut || dice.uniform(), &mut Budget::default()).unwrap();
            *drawn.entry(mask(&view, |cell| mines.contains(&deducer.place(cell)))).or_insert(0.0) += 1.0;
        }
        prop_assert_eq!(drawn.keys().copied().collect::<Vec<_>>(), possible.clone());
        let chi_squared: f64 = drawn.values().map(|&count: &f64| (count - EACH as f64).powi(2) / EACH as f64).sum();
        let freedom = possible.len() as f64 - 1.0;
        prop_assert!(chi_squared <= freedom + 6.0 * (2.0 * freedom).sqrt() + 10.0, "{chi_squared} on {freedom}");
    }
}

#[test]
fn a_chain_with_an_odd_number_of_cells_is_no_fifty_fifty() {
    // At the left the outer two are mines, or else the middle one is, and a known mine walls them off.
    let view = view(5, ".1.1..1....");
    let mut deducer = Deducer::of(&view);
    deducer.learn(deducer.place(Cell::new(5, 0)), true);
    deducer.settle(Rules::Pair).unwrap();
    assert_eq!(fifty_fifty::unavoidable(&mut deducer), None);
    assert!(!is_sealed(&view, &layouts(&view, &open_cells(&view), true), 0b111));
}
