//! Boards keep their promises.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::*;
use crate::engine::rules::{Bbbv, Cell, Game, Logic, Minefield, Move, NoGuess, Size, Status, Tile};
use crate::engine::solver::{Budget, probabilities};

fn lay(recipe: Recipe, seed: u64, start: Cell) -> Deal {
    recipe.lay(Seed::new(seed), start, &mut Budget::default()).unwrap()
}

fn no_guess(width: usize, height: usize, mines: usize, logic: Option<Logic>) -> Recipe {
    let recipe = Recipe::custom(width, height, mines).unwrap();
    logic.map_or(recipe.no_guess(), |logic| recipe.logic(logic))
}

/// Plays by exact probabilities alone, never guessing.
fn is_solvable(field: &std::sync::Arc<Minefield>) -> bool {
    let mut game = Game::new(field.clone());
    let mut safe = vec![field.start().unwrap()];
    while safe.drain(..).filter(|&cell| game.apply(Move::Open(cell))).count() > 0 {
        safe.extend(probabilities(game.view()).unwrap().safe_cells());
    }
    game.status() == Status::Won
}

/// Whether single numbers, or with `pairs` any two, clear the board. It tries every way to meet them.
fn yields_to(field: &std::sync::Arc<Minefield>, pairs: bool) -> bool {
    let mut game = Game::new(field.clone());
    let mut moves = vec![Move::Open(field.start().unwrap())];
    while moves.drain(..).filter(|&play| game.apply(play)).count() > 0 {
        let view = game.view();
        let clues: Vec<_> = view
            .size()
            .cells()
            .filter(|&cell| view.tiles[cell].is_open() && view.around(cell, Tile::can_open).count() > 0)
            .collect();
        for (&a, &b) in clues
            .iter()
            .flat_map(|a| clues.iter().map(move |b| (a, b)))
            .filter(|(a, b)| a == b || (pairs && a < b && a.distance(**b) <= 2))
        {
            let cells: Vec<_> = [a, b]
                .into_iter()
                .flat_map(|clue| view.around(clue, Tile::can_open))
                .collect::<BTreeSet<_>>()
                .into_iter()
                .collect();
            let meets = |dimensions: u32, clue: Cell| {
                let placed = (0..)
                    .zip(&cells)
                    .filter(|(bit, cell)| dimensions >> bit & 1 == 1 && cell.distance(clue) == 1)
                    .count();
                view.tiles[clue] == Tile::Open((placed + view.around(clue, |tile| tile == Tile::Flagged).count()) as u8)
            };
            let fitting = (0..1 << cells.len()).filter(|&dimensions| meets(dimensions, a) && meets(dimensions, b));
            let (ever, always) =
                fitting.fold((0, u32::MAX), |(ever, always), dimensions| (ever | dimensions, always & dimensions));
            for (bit, &cell) in cells.iter().enumerate() {
                moves.extend(
                    (ever >> bit & 1 == 0)
                        .then_some(Move::Open(cell))
                        .or((always >> bit & 1 == 1).then_some(Move::Flag(cell))),
                );
            }
        }
    }
    game.status() == Status::Won
}

proptest! {
    #[test]
    fn the_first_click_gets_what_it_was_promised(width in 1..12usize, height in 1..12usize, share in 0.0..=1.0_f64, blank: bool, seed: u64, place: prop::sample::Index) {
        let recipe = Recipe::custom(width, height, 0).unwrap().first_click(if blank { FirstClick::Opening } else { FirstClick::Safe });
        let (size, mines) = (recipe.dimensions.size, (share * recipe.max_mines() as f64).round() as usize);
        let start = size.cell(place.index(size.area()));
        let field = lay(Recipe { dimensions: Dimensions { size, count: MineCount::Exactly(mines) }, ..recipe }, seed, start).field;
        prop_assert_eq!(field.mines(), mines);
        prop_assert!(field.number(start).is_some_and(|number| !blank || number == 0));
    }

    #[test]
    fn any_no_guess_board_is_solvable(width in 4..20usize, height in 4..20usize, share in 0.0..0.4, seed: u64, place: prop::sample::Index) {
        let (size, mines) = (Size::clamped(width, height), (share * (width * height - 9) as f64) as usize);
        let field = lay(no_guess(width, height, mines, None), seed, size.cell(place.index(size.area()))).field;
        prop_assert!(field.mines() == mines && is_solvable(&field));
    }
}

#[test]
fn a_seeds_plain_board_never_changes() {
    let code = |recipe, index| {
        crate::midend::format::code::write(
            &Recipe::lay(recipe, Seed::new(1).nth(index), Cell::new(4, 4), &mut Budget::default()).unwrap().field,
        )
    };
    let beginner = Recipe::level(Level::Beginner);
    let codes = [
        code(Recipe::level(Level::Original), 0),
        code(beginner, 1),
        code(beginner.first_click(FirstClick::Opening), 0),
        code(beginner.first_click(FirstClick::Any), 0),
    ];
    assert_eq!(
        codes,
        [
            "10x10:4,4,ma4fb01e4d0768b68d5ef5c261",
            "9x9:4,4,m0278cb3766ecb8cd2b198",
            "9x9:4,4,meb6eba0608608408c55a0",
            "9x9:4,4,m8dcf220a9aa392bb4be08"
        ]
    );
}

#[test]
fn one_cell_in_eight_is_a_mine_and_the_total_varies() {
    let totals: Vec<_> = (0..4000).map(|seed| Recipe::level(Level::Original).total(Seed::new(seed)) as f64).collect();
    let mean = totals.iter().sum::<f64>() / 4000.0;
    let variance = totals.iter().map(|total| (total - mean).powi(2)).sum::<f64>() / 4000.0;
    assert!((mean - 12.5).abs() < 0.2 && (variance - 10.94).abs() < 1.0, "{mean} {variance}");
}

#[test]
fn nearby_seeds_share_no_board() {
    let seeds = (0..20).flat_map(|seed| (0..20).map(move |index| Seed::new(seed).nth(index)));
    let lay =
        |seed| Recipe::level(Level::Expert).lay(seed, Cell::new(0, 0), &mut Budget::default()).unwrap().field.bitmap();
    assert_eq!(seeds.map(lay).collect::<BTreeSet<_>>().len(), 400);
}

#[test]
fn thousands_of_no_guess_boards_are_solvable() {
    for (width, height, mines, count) in
        [(9, 9, 10, 2000), (16, 16, 40, 600), (30, 16, 99, 300), (30, 16, 170, 200), (100, 100, 2000, 2)]
    {
        for seed in 0..count {
            let start = Cell::new(seed as usize % width, seed as usize / width % height);
            assert!(
                is_solvable(&lay(no_guess(width, height, mines, None), seed, start).field),
                "{width}x{height}/{mines}, seed {seed}"
            );
        }
    }
}

#[test]
fn a_board_that_is_turned_down_for_a_fifty_fifty_cannot_be_cleared() {
    let mut turned_down = 0;
    for (size, mines) in [(Size::clamped(6, 5), 7), (Size::clamped(2, 9), 3), (Size::clamped(9, 1), 2)] {
        let (start, recipe) = (Cell::new(0, 0), Recipe::custom(size.width(), size.height(), mines).unwrap());
        let request = candidate::Request { size, mines, start, wanted: NoGuess::AnyLogic };
        let mut candidate = candidate::Candidate::new(request);
        for seed in 0..1000 {
            let field = lay(recipe.first_click(FirstClick::Opening), seed, start).field;
            candidate.put_mines(&field.mine_cells().map(|mine| candidate.deducer.place(mine)).collect::<Vec<_>>());
            turned_down += usize::from(candidate.has_fifty_fifty());
            assert!(!(candidate.has_fifty_fifty() && is_solvable(&field)), "{size}, seed {seed}");
        }
    }
    assert!(turned_down > 500, "{turned_down}");
}

#[test]
fn a_large_board_of_45_percent_is_solvable_and_even_and_tells_how_far_it_has_come() {
    let (report, percents) = std::sync::mpsc::channel();
    let mut budget = Budget::default().watched_by(move |percent| report.send(percent).unwrap());
    let field = no_guess(140, 140, 8820, None).lay(Seed::new(1), Cell::new(70, 70), &mut budget).unwrap().field;
    assert!(field.mines() == 8820 && is_solvable(&field));
    for along in [Cell::x, Cell::y] {
        let mut counts = (0..7).map(|strip| field.mine_cells().filter(|&mine| along(mine) / 20 == strip).count());
        assert!(counts.all(|mines| (1160..1360).contains(&mines)));
    }
    let percents: Vec<u8> = percents.try_iter().collect();
    assert!(percents.len() > 1 && percents.is_sorted() && percents[0] < percents[percents.len() - 1], "{percents:?}");
}

#[test]
fn a_grade_is_the_hardest_step_that_is_needed() {
    for logic in [Logic::Easy, Logic::Medium, Logic::Hard] {
        for (mines, seed) in [10, 24].into_iter().flat_map(|mines| (0..25).map(move |seed| (mines, seed))) {
            let deal = lay(no_guess(9, 9, mines, Some(logic)), seed, Cell::new(4, 4));
            assert_eq!((deal.logic, is_solvable(&deal.field)), (Some(logic), true));
            assert_eq!(
                [yields_to(&deal.field, false), yields_to(&deal.field, true)],
                [logic == Logic::Easy, logic <= Logic::Medium]
            );
        }
    }
}

#[test]
fn small_no_guess_boards_are_drawn_evenly_from_all_that_are_solvable() {
    let (size, start) = (Size::clamped(4, 4), Cell::new(0, 0));
    let free: Vec<_> = size.cells().filter(|cell| cell.distance(start) > 1).collect();
    let layouts = (0..1u32 << free.len()).filter(|dimensions| dimensions.count_ones() == 3);
    let fields = layouts.map(|dimensions| {
        Minefield::from_fn(size, |cell| {
            free.iter().position(|&other| other == cell).is_some_and(|bit| dimensions >> bit & 1 == 1)
        })
    });
    let solvable = fields.map(|field| std::sync::Arc::new(field.starting_at(Some(start)))).filter(is_solvable);
    let mut drawn: BTreeMap<_, _> = solvable.map(|field| (field.bitmap(), 0.0)).collect();
    let kinds = drawn.len() as f64;
    for seed in 0..drawn.len() as u64 * 100 {
        *drawn.get_mut(&lay(no_guess(4, 4, 3, None), seed, start).field.bitmap()).unwrap() += 1.0;
    }
    let chi_squared: f64 = drawn.values().map(|count| (count - 100.0_f64).powi(2) / 100.0).sum();
    assert!(kinds > 50.0 && chi_squared < kinds + 4.0 * (2.0 * kinds).sqrt(), "{chi_squared} over {kinds} boards");
}

#[test]
fn dense_boards_stay_even_and_keep_their_3bv() {
    let start = Cell::new(15, 8);
    let fields: Vec<_> = (0..400).map(|seed| lay(no_guess(30, 16, 170, None), seed, start).field).collect();
    let density = |reach: std::ops::Range<usize>| {
        let ring: Vec<_> = fields[0].size().cells().filter(|cell| reach.contains(&cell.distance(start))).collect();
        fields.iter().map(|field| ring.iter().filter(|&&cell| field.is_mine(cell)).count()).sum::<usize>() as f64
            / (400 * ring.len()) as f64
    };
    assert!((density(2..5) - density(9..99)).abs() < 0.03);
    assert!(fields.iter().map(|field| Bbbv::of(field).total).sum::<usize>() >= 205 * 400);
}

#[test]
fn a_large_no_guess_board_has_no_empty_strip() {
    let field = lay(no_guess(200, 200, 8000, None), 1, Cell::new(0, 0)).field;
    for along in [Cell::x, Cell::y] {
        let counts = (0..200).map(|strip| field.mine_cells().filter(|&mine| along(mine) == strip).count());
        assert!(counts.into_iter().all(|mines| (18..=65).contains(&mines)));
    }
}

#[test]
fn a_nearly_full_board_takes_a_safe_click_but_no_blank() {
    let full = Recipe::custom(9, 9, 80).unwrap();
    assert_eq!(full.deal(1, Cell::new(4, 4)).unwrap().status(), Status::Won);
    for recipe in [full.first_click(FirstClick::Opening), full.no_guess()] {
        let error = recipe.deal(1, Cell::new(4, 4)).unwrap_err().to_string();
        assert!(error.contains("0 to 72") && error.contains("blank"), "{error}");
    }
}

#[test]
fn a_board_that_cannot_exist_is_given_up() {
    let mut budget = Budget::default();
    let error = budget
        .allow(5_000_000, |budget| no_guess(9, 9, 0, Some(Logic::Hard)).lay(Seed::new(1), Cell::new(4, 4), budget))
        .unwrap_err();
    assert!(error.to_string().contains("found no such"));
}

#[test]
fn a_total_that_was_drawn_never_causes_a_refusal() {
    for (chance, logic) in [(1000, Logic::Medium), (1000, Logic::Hard), (2, Logic::Easy), (2, Logic::Hard)] {
        for side in [5, 10] {
            let dimensions =
                Dimensions { size: crate::engine::rules::Size::clamped(side, side), count: MineCount::OneIn(chance) };
            assert_eq!(lay(Recipe::plain(dimensions).logic(logic), 1, Cell::new(0, 0)).logic, Some(logic));
        }
    }
}
