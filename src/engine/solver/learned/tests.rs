//! The sets and the features beside plain loops, and the net beside perfect play.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::area::{Area, HEIGHT, WIDTH};
use super::net::Net;
use super::situation::Situation;
use super::{Guesser, WEIGHTS};
use crate::engine::generate::{Level, Recipe};
use crate::engine::rules::{Cell, Grid, Move, Size, Tile, View};
use crate::engine::solver::guess::whole_board;
use crate::engine::solver::{Budget, Deducer, best_move, endgame};

fn size() -> Size {
    Size::clamped(WIDTH, HEIGHT)
}

fn counted(view: &View) -> Situation {
    let mut position = Situation::new(Deducer::of(view));
    position.count(&mut Budget::default()).unwrap();
    position
}

fn value(position: &Situation) -> f64 {
    Guesser::for_board(&position.deducer).unwrap().net.value(position.survey().features()).into()
}

fn any_cells(most: usize) -> impl Strategy<Value = BTreeSet<Cell>> {
    prop::collection::btree_set((0..WIDTH, 0..HEIGHT).prop_map(|(x, y)| Cell::new(x, y)), 0..most)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn an_area_agrees_with_a_set_of_cells(cells in any_cells(260)) {
        let area = Area::of(cells.iter().copied());
        prop_assert_eq!((area.len(), &area.cells().collect()), (cells.len(), &cells));
        for cell in size().cells() {
            let around = size().neighbours(cell).filter(|near| cells.contains(near)).count();
            prop_assert_eq!((area.count_around(cell), area.neighbours().contains(cell)), (around, around > 0));
        }
        let pieces = area.pieces();
        prop_assert_eq!(pieces.iter().map(Area::len).sum::<usize>(), cells.len());
        for piece in pieces {
            let mut reached = Area::of(piece.cells().take(1));
            (0..cells.len()).for_each(|_| reached = reached.grown() & area);
            prop_assert_eq!(reached, piece);
        }
    }

    /// No game opens its cells like this, and a file may hold any position.
    #[test]
    fn any_scatter_of_numbers_has_a_value_and_a_move(seed: u64, shown in any_cells(60)) {
        let game = Recipe::level(Level::Expert).deal(seed, Cell::new(0, 0)).unwrap();
        let number = |cell| game.field().unwrap().number(cell).filter(|&number| number > 0 && shown.contains(&cell));
        let view = View::new(Grid::from_fn(size(), |cell| number(cell).map_or(Tile::Covered, Tile::Open)), 99);
        let (now, best) = (counted(&view), best_move(&view).unwrap().unwrap());
        prop_assert!((0.0..=1.0).contains(&value(&now)) && view.tiles[best] == Tile::Covered);
        let place = now.deducer.place(best);
        let (mut numbers, mut after, mut sum) = (now.numbers(place), counted(&view), 0.0);
        while let Some((_, chance)) = numbers.show_next(&mut after, &mut Budget::default()).unwrap() {
            sum += chance;
        }
        prop_assert!((sum - now.safety(place)).abs() < 1e-8 && sum > 0.5, "{sum}");
    }
}

#[test]
fn the_weights_are_for_this_net_and_for_expert_alone() {
    let mut net = Net::ZERO;
    assert_eq!(WEIGHTS.len(), 4 * net.numbers().iter().map(|numbers| numbers.len()).sum::<usize>());
    let has_net =
        |(width, height, mines)| Guesser::for_board(&Deducer::new(Size::clamped(width, height), mines)).is_some();
    assert_eq!([(30, 16, 99), (30, 16, 100), (16, 30, 99), (16, 16, 40)].map(has_net), [true, false, false, false]);
}

#[test]
fn an_untouched_board_is_begun_in_a_corner() {
    let best = best_move(&View::covered(size(), 99)).unwrap().unwrap();
    assert!(Area::CORNERS.contains(best), "{best:?}");
}

/// This fails if a feature changes its meaning and the net is not fitted again.
#[test]
fn the_net_comes_close_to_perfect_play_in_endgames() {
    let mut values = Vec::new();
    for seed in 0..250 {
        let mut game = Recipe::level(Level::Expert).deal(seed, Cell::new(0, 0)).unwrap();
        while !game.status().is_over() {
            let now = counted(game.view());
            let mut next: Vec<_> = now.deducer.safe_places().map(|place| now.deducer.cell(place)).collect();
            if next.is_empty() && now.layouts.is_at_most(1000) && !now.layouts.is_at_most(4) {
                let pocket = whole_board(&now.deducer, &now.counter);
                let (_, exact) = endgame::solve(&now.deducer, &pocket, 1000, &mut Budget::default()).unwrap();
                values.push((value(&now), exact));
            }
            // The test may peek, to come to more endgames.
            let is_safe =
                |&cell: &Cell| game.view().tiles[cell] == Tile::Covered && !game.field().unwrap().is_mine(cell);
            next.extend(size().cells().find(is_safe).filter(|_| next.is_empty()));
            next.into_iter().for_each(|cell| _ = game.apply(Move::Open(cell)));
        }
    }
    let mean = values.iter().map(|(_, exact)| exact).sum::<f64>() / values.len() as f64;
    let by_net: f64 = values.iter().map(|(value, exact)| (value - exact).powi(2)).sum();
    let by_mean: f64 = values.iter().map(|(_, exact)| (mean - exact).powi(2)).sum();
    assert!(values.len() > 80 && by_net < 0.15 * by_mean, "{by_net} beside {by_mean} on {} endgames", values.len());
}
