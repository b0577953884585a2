//! The puzzles against the solver, which shares no code with them. tests/it/puzzles.rs checks their depth.

use super::*;
use crate::engine::cancel::Cancel;
use crate::engine::generate::Seed;
use crate::engine::rules::Tile;
use crate::engine::solver::{Advice, Argument, Budget, Step, advise, probabilities};

fn fresh_ones() -> impl Iterator<Item = Puzzle> {
    let seeds = Grade::ALL[..4].iter().flat_map(|&grade| (0..3).map(move |seed| (grade, Seed::new(seed))));
    seeds.map(|(grade, seed)| grade.make(seed, &Cancel::default()).unwrap())
}

#[test]
fn every_deep_step_has_a_hint_that_a_person_can_follow() {
    let (mut deep, mut long, mut boxes, mut suppositions) = (0, 0, 0, 0);
    for puzzle in hundred().iter().copied().chain(fresh_ones()) {
        for round in Solution::of(puzzle).unwrap().rounds.iter().filter(|round| round.effort > Effort::TwoClues) {
            let Ok(Advice::Safe(proof)) = advise(puzzle.game(round.settled).view(), &mut Budget::default()) else {
                panic!("no hint for {puzzle:?}")
            };
            let steps: Vec<_> = proof.steps.iter().flat_map(Step::whole).collect();
            assert!(!steps.iter().any(|step| matches!(step.argument, Argument::Search { .. })), "{puzzle:?}");
            let longest = steps.iter().map(|step| step.whole().len() - 1).max().unwrap();
            deep += 1;
            long += usize::from(longest > 8);
            suppositions += usize::from(longest > 0);
            boxes += usize::from(steps.iter().any(|step| step.box_count().is_some()));
        }
    }
    assert!(deep > 250 && 20 * long <= deep, "{long} of {deep} are long");
    assert!(8 * boxes > deep && 2 * suppositions > deep, "{boxes} boxes and {suppositions} suppositions in {deep}");
}

#[test]
fn a_cell_has_a_layout_with_a_mine_on_it_unless_it_is_provably_safe() {
    for &puzzle in hundred().iter().step_by(3) {
        let game = puzzle.game(CellSet::EMPTY);
        let risks = probabilities(game.view()).unwrap();
        for cell in (puzzle.board() - puzzle.given).cells() {
            let layout = puzzle.layout_with_mine(cell, puzzle.given, CellSet::EMPTY);
            assert_eq!(layout.is_none(), risks.risk(cell) == Some(0.0));
            let Some(mines) = layout else { continue };
            let field = Minefield::from_fn(game.view().size(), |cell| mines.contains(cell));
            assert!(mines.contains(cell) && field.mines() == puzzle.mines.len());
            assert!(puzzle.given.cells().all(|open| field.number(open).map(Tile::Open) == game.view().tile(open)));
            // Any board that looks the same shows the same layout, so that gives nothing away.
            assert_eq!(Puzzle { mines, ..puzzle }.layout_with_mine(cell, puzzle.given, CellSet::EMPTY), layout);
        }
    }
}

#[test]
fn a_board_that_needs_a_guess_or_endless_search_is_no_puzzle() {
    let two_rows = Puzzle::new(2, CellSet(0x0001), CellSet(0x0300)).unwrap();
    assert!(Solution::of(two_rows).is_none());
    let spread_numbers = Puzzle::new(8, CellSet(0x003f_00ad_3f00_2d3f), CellSet(0x0012_0000_1200)).unwrap();
    assert!(Solution::of(spread_numbers).is_none());
    assert_eq!(Puzzle::new(5, CellSet(1 << 5), CellSet(1)), None, "a mine off the board");
    assert_eq!(Puzzle::new(5, CellSet(1), CellSet(1 << 36)), None, "the blank opens everything");
}

#[test]
#[ignore = "takes minutes; with SAOLEI_BLESS=1 it writes the file"]
fn the_hundred_are_made_again_from_their_seeds() {
    let (made, path) = (collection::make_hundred(), concat!(env!("CARGO_MANIFEST_DIR"), "/assets/puzzles.txt"));
    if std::env::var_os("SAOLEI_BLESS").is_some() {
        std::fs::write(path, &made).unwrap();
    }
    assert_eq!(made, std::fs::read_to_string(path).unwrap());
}
