//! Positions with something unknown, and impossible ones, against brute force and real games.

use proptest::prelude::*;
use strum::VariantArray;

use super::tests::{covered, layouts, mask, open_cells, view};
use super::*;
use crate::engine::generate::{Level, Recipe};
use crate::engine::rules::{Cell, Edge, Edges, Grid, Move, Position, Size, Tile, View};

/// Mostly numbers that fit a hidden layout, and now and then one that does not.
fn any_position(width: usize, height: usize, slips: f64) -> impl Strategy<Value = Position> {
    let size = Size::clamped(width, height);
    let cell = (prop::bool::weighted(0.3), any::<bool>(), prop::bool::weighted(slips), any::<bool>());
    (prop::collection::vec(cell, size.area()), prop::option::of(0..6_usize)).prop_map(move |(cells, total)| {
        let tile = |cell| match cells[size.index(cell)] {
            (false, true, slips, is_up) => {
                let mines = size.neighbours(cell).filter(|&near| cells[size.index(near)].0).count() as u8;
                Tile::Open(if slips { mines.saturating_add_signed(if is_up { 1 } else { -1 }).min(8) } else { mines })
            }
            _ => Tile::Covered,
        };
        Position { tiles: Grid::from_fn(size, tile), total, beyond: Edges::NONE }
    })
}

fn edges_of(bits: usize) -> Edges {
    Edge::VARIANTS.iter().copied().filter(|&edge| bits >> edge as usize & 1 == 1).collect()
}

/// The shown cells that all of some layouts agree on, each with its risk.
fn agreed(view: &View, layouts: &[u32]) -> Vec<(Cell, f64)> {
    let risk = |cell| {
        let bit = mask(view, |other| other == cell);
        let mines = layouts.iter().filter(|&layout| layout & bit != 0).count();
        (mines == 0 || mines == layouts.len()).then_some((cell, f64::from(mines > 0)))
    };
    covered(view).into_iter().filter(|&cell| view.shown(cell).is_some()).filter_map(risk).collect()
}

fn said(risks: &Probabilities) -> Vec<(Cell, f64)> {
    risks.risks().collect()
}

proptest! {
    #[test]
    fn a_piece_says_just_what_every_layout_agrees_on(piece in any_position(3, 2, 0.2), bits in 1..15_usize) {
        let view = Position { total: None, beyond: edges_of(bits), ..piece }.view();
        let all = layouts(&view, &open_cells(&view), false);
        match Study::of(&view, &mut Budget::default()) {
            Study::Solved { risks, guess, wants_total } => {
                prop_assert_eq!((said(&risks), guess, wants_total), (agreed(&view, &all), None, false));
            }
            other => prop_assert!(all.is_empty() && matches!(other, Study::Clash(_))),
        }
    }

    #[test]
    fn the_total_is_asked_for_just_when_one_would_settle_more(position in any_position(4, 3, 0.0)) {
        let view = Position { total: None, ..position }.view();
        let all = layouts(&view, &open_cells(&view), false);
        let with = |total| all.iter().copied().filter(|layout| layout.count_ones() == total).collect::<Vec<_>>();
        let settles = (0..=12).map(with).any(|some| !some.is_empty() && agreed(&view, &some) != agreed(&view, &all));
        let Study::Solved { risks, wants_total, .. } = Study::of(&view, &mut Budget::default()) else { panic!() };
        prop_assert_eq!((said(&risks), wants_total), (agreed(&view, &all), settles));
    }

    #[test]
    fn no_set_of_numbers_that_clashes_is_smaller(position in any_position(5, 3, 0.15)) {
        let view = position.view();
        let open = open_cells(&view);
        prop_assume!(open.len() <= 9 && open.len() >= 4);
        let uses_total = view.has_total && !layouts(&view, &open, false).is_empty();
        let clashes = |clues: &[Cell]| layouts(&view, clues, uses_total).is_empty();
        let Study::Clash(clash) = Study::of(&view, &mut Budget::default()) else {
            prop_assert!(!clashes(&open));
            return Ok(());
        };
        prop_assert!(clashes(&clash.clues));
        prop_assert_eq!(matches!(clash.cause, Cause::Total { .. }), uses_total);
        for set in (0..1_u32 << open.len()).filter(|set| set.count_ones() as usize + 1 == clash.clues.len()) {
            let clues: Vec<_> = (0..open.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| open[bit]).collect();
            prop_assert!(!clashes(&clues), "{clues:?} is smaller than {clash:?}");
        }
    }
}

#[test]
fn each_kind_of_clash_has_its_figures() {
    let clash = |mines, rows| match Study::of(&view(mines, rows), &mut Budget::default()) {
        Study::Clash(Clash { clues, cause }) => (clues.iter().map(|clue| clue.x).collect::<Vec<_>>(), cause),
        other => panic!("{other:?}"),
    };
    assert_eq!(clash(2, "..../...4"), (vec![3], Cause::TooFewCells(3)));
    assert_eq!(clash(3, "..../.41.").1, Cause::Shared(2));
    assert_eq!(clash(2, ".0.1.0."), (vec![1, 3, 5], Cause::Together));
    assert_eq!(clash(1, ".1..1.."), (vec![1, 4], Cause::Total { least: 2, most: 3 }));
    assert_eq!(clash(7, ".1..1.."), (vec![], Cause::Total { least: 2, most: 3 }));
}

#[test]
fn pieces_of_real_games_are_never_wrong_and_every_certain_cell_has_a_proof() {
    let (mut certain, size) = (0, Size::clamped(9, 7));
    for seed in 0..150 {
        let mut game = Recipe::level(Level::Expert).no_guess().deal(seed, Cell::new(15, 8)).unwrap();
        for _ in 0..seed {
            best_move(game.view()).unwrap().into_iter().for_each(|cell| _ = game.apply(Move::Open(cell)));
        }
        let (left, top) = (seed as usize * 7 % 22, seed as usize % 10);
        let on_board = |cell: Cell| Cell::new(left + cell.x, top + cell.y);
        let is_cut = [top > 0, top < 9, left > 0, left < 21];
        let beyond = Edges::ALL.iter().filter(|&edge| is_cut[edge as usize]).collect();
        let tiles = Grid::from_fn(size, |cell| game.view().tiles[on_board(cell)]);
        let view = Position { tiles, total: None, beyond }.view();
        for (cell, risk) in said(&probabilities(&view).unwrap()) {
            let is_mine = game.field().unwrap().is_mine(on_board(view.shown(cell).unwrap()));
            assert_eq!(risk, f64::from(is_mine), "seed {seed}, {cell}");
            let proof = prove(&view, &[cell].into(), is_mine, &mut Budget::default()).unwrap().unwrap();
            assert!(proof.cell == cell && !proof.uses_total());
            certain += 1;
        }
    }
    assert!(certain > 500, "{certain}");
}
