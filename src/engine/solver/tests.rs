//! The solver against brute force, which lists every layout of a small board.

use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::engine::cancel::Cancel;

use crate::engine::rules::tests::{any_field, any_record, field};
use crate::engine::rules::{Action, Cell, Event, Game, Grid, Minefield, Move, Record, Size, Status, Tile, View};

/// A view from rows split by `/`.
pub(super) fn view(mines: usize, rows: &str) -> View {
    let header = format!("{}x{}x{mines}\n", rows.find('/').unwrap_or(rows.len()), rows.split('/').count());
    (header + &rows.replace('/', "\n")).parse().unwrap()
}

pub(super) fn covered(view: &View) -> Vec<Cell> {
    view.size().cells().filter(|&cell| !view.tiles[cell].is_open()).collect()
}

pub(super) fn open_cells(view: &View) -> Vec<Cell> {
    view.size().cells().filter(|&cell| view.tiles[cell].is_open()).collect()
}

pub(super) fn mask(view: &View, wanted: impl Fn(Cell) -> bool) -> u32 {
    covered(view).into_iter().enumerate().map(|(bit, cell)| u32::from(wanted(cell)) << bit).sum()
}

/// Every layout that fits `clues`, as a bit for each covered cell.
pub(super) fn layouts(view: &View, clues: &[Cell], uses_total: bool) -> Vec<u32> {
    let needs: Vec<_> = clues
        .iter()
        .map(|&clue| (mask(view, |cell| cell.distance(clue) == 1), view.tiles[clue].number().unwrap()))
        .collect();
    let fits = |layout: &u32| needs.iter().all(|&(around, need)| (layout & around).count_ones() == u32::from(need));
    (0..1u32 << covered(view).len())
        .filter(|layout| !uses_total || layout.count_ones() as usize == view.mines)
        .filter(fits)
        .collect()
}

pub(super) fn brute_risk(view: &View, cell: Cell) -> f64 {
    let (all, bit) = (layouts(view, &open_cells(view), true), mask(view, |other| other == cell));
    all.iter().filter(|&layout| layout & bit != 0).count() as f64 / all.len() as f64
}

/// How many of the `possible` layouts perfect play wins, with the cells of `opened` open.
fn brute_wins(view: &View, possible: &[u32], opened: u32, only: Option<Cell>) -> usize {
    let tries = covered(view)
        .into_iter()
        .enumerate()
        .filter(|&(bit, cell)| opened >> bit & 1 == 0 && only.is_none_or(|only| only == cell));
    let wins_by = |(bit, cell): (usize, Cell)| {
        let around = mask(view, |other| other.distance(cell) == 1);
        let showing = |number| {
            possible
                .iter()
                .copied()
                .filter(|layout| layout >> bit & 1 == 0 && (layout & around).count_ones() == number)
                .collect::<Vec<_>>()
        };
        (0..=8)
            .map(showing)
            .map(|left| if left.len() < 2 { left.len() } else { brute_wins(view, &left, opened | 1 << bit, None) })
            .sum()
    };
    tries.map(wins_by).max().unwrap_or(0)
}

/// Positions with at most `most` covered cells, some of them flagged at random.
pub(super) fn any_view(most: usize) -> impl Strategy<Value = View> {
    let shown = (any_field(5), prop::collection::vec(0..10, 25)).prop_map(|(field, dice)| {
        let tile = |cell| match (field.number(cell), dice[field.size().index(cell)]) {
            (Some(number), 0..5) => Tile::Open(number),
            (_, 9) => Tile::Flagged,
            _ => Tile::Covered,
        };
        View::new(Grid::from_fn(field.size(), tile), field.mines())
    });
    shown.prop_filter("small enough for brute force", move |view| covered(view).len() <= most)
}

fn played(field: Arc<Minefield>, moves: &[Move]) -> Review {
    let events = (0..)
        .zip(moves)
        .map(|(index, &play)| Event { time: index * index * 500, action: Action::Move(play) })
        .collect();
    review(&Record { field, events, time: 99_000, origin: Default::default() }, &Cancel::default())
}

fn open(x: usize, y: usize) -> Move {
    Move::Open(Cell::new(x, y))
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(600))]

    #[test]
    fn probabilities_agree_with_brute_force(view in any_view(13)) {
        let risks = probabilities(&view).unwrap();
        for cell in covered(&view) {
            let (ours, truth) = (risks.risk(cell).unwrap(), brute_risk(&view, cell));
            prop_assert!((ours - truth).abs() < 1e-12 && (ours == 0.0, ours == 1.0) == (truth == 0.0, truth == 1.0), "{cell}: {ours} for {truth}");
        }
    }

    #[test]
    fn reading_a_whole_view_is_opening_each_of_its_cells(view in any_view(13)) {
        let (whole, mut slow) = (Deducer::of(&view), Deducer::new(view.size(), view.mines));
        for (cell, number) in view.tiles.iter().filter_map(|(cell, tile)| Some((cell, tile.number()?))) {
            slow.open(slow.place(cell), number);
        }
        for (cell, place) in view.size().cells().map(|cell| (cell, whole.place(cell))) {
            let unknown: Vec<_> = whole.unknown_around(place).map(|near| whole.cell(near)).collect();
            prop_assert_eq!(unknown, view.around(cell, |tile| !tile.is_open()).collect::<Vec<_>>());
            prop_assert_eq!((whole.fact(place), whole.need(place)), (slow.fact(place), slow.need(place)));
            let near = places::each_bit(whole.open_in_reach(place)).map(|bit| whole.cell(whole.in_reach(place, bit)));
            prop_assert!(near.eq(open_cells(&view).into_iter().filter(|other| other.distance(cell) <= 2)));
        }
        let settled = |mut deducer: Deducer| (deducer.settle(Rules::Pair), deducer.facts().to_vec());
        prop_assert_eq!(settled(whole), settled(slow));
    }

    #[test]
    fn a_position_is_refused_just_when_no_layout_fits(mut view in any_view(13), place: prop::sample::Index, number in 0..5u8, mines in 0..8usize) {
        let cell = view.size().cell(place.index(view.size().area()));
        (view.tiles[cell], view.mines) = (Tile::Open(number), mines);
        prop_assert_eq!(probabilities(&view).is_err(), layouts(&view, &open_cells(&view), true).is_empty());
    }

    #[test]
    fn the_chance_that_two_alike_cells_differ_is_exact(view in any_view(7)) {
        let (mut deducer, mut counter, all) = (Deducer::of(&view), Counter::default(), layouts(&view, &open_cells(&view), true));
        counter.count(&mut deducer, &mut Budget::default()).unwrap();
        for group in counter.frontier.groups.iter().filter(|group| group.places.len() > 1) {
            let two: Vec<_> = group.places.iter().take(2).collect();
            let pair = mask(&view, |cell| two.contains(&deducer.place(cell)));
            let split = all.iter().filter(|&layout| (layout & pair).count_ones() == 1).count();
            prop_assert!((counter.split_chance(two[0]) - split as f64 / all.len() as f64).abs() < 1e-12);
        }
    }

    #[test]
    fn the_endgame_is_played_perfectly(view in any_view(7)) {
        let possible = layouts(&view, &open_cells(&view), true);
        if let Some(guess) = choose(&mut Deducer::of(&view), &mut Counter::default(), &mut Budget::default()).unwrap() {
            let most = brute_wins(&view, &possible, 0, None);
            prop_assert_eq!(guess.reason, Reason::Endgame(most as f64 / possible.len() as f64));
            prop_assert_eq!(brute_wins(&view, &possible, 0, Some(guess.cell)), most);
        }
    }

    #[test]
    fn a_review_lists_just_the_unproved_openings(record in any_record(4)) {
        let record = record.without_undone();
        let mut expected = Vec::new();
        for (index, event) in record.events.iter().enumerate() {
            let game = record.game_after(index);
            if let (Action::Move(play), Status::Playing) = (event.action, game.status()) {
                let risks = probabilities(game.view()).unwrap();
                let unproved = game.targets(play).into_iter().map(|cell| (cell, risks.risk(cell).unwrap())).filter(|&(_, risk)| risk > 0.0);
                expected.extend(unproved.map(|(cell, risk)| (cell, format!("{risk:.9}"), risks.safe_cells().next().is_some())));
            }
        }
        let review = review(&record, &Cancel::default());
        let listed: Vec<_> = review.guesses.iter().map(|guess| (guess.cell, format!("{:.9}", guess.risk.unwrap()), guess.safe_available)).collect();
        prop_assert_eq!(listed, expected);
        prop_assert_eq!(review.loss.is_some(), record.game().status() == Status::Lost);
    }
}

#[test]
fn counts_beyond_f64_stay_exact() {
    let mut view = View::covered(Size::clamped(300, 300), 18_000);
    view.tiles[Cell::new(0, 0)] = Tile::Open(1);
    view.tiles[Cell::new(99, 99)] = Tile::Open(0);
    let risks = probabilities(&view).unwrap();
    assert!((risks.risk(Cell::new(1, 1)).unwrap() - 1.0 / 3.0).abs() < 1e-12);
    assert!((risks.risk(Cell::new(200, 200)).unwrap() - 17_999.0 / (90_000.0 - 13.0)).abs() < 1e-12);
    assert_eq!(risks.safe_cells().count(), 8);
}

#[test]
fn a_tangle_past_the_budget_says_so() {
    let size = Size::clamped(121, 121);
    let tile = |cell: Cell| if cell.x % 2 == 1 && cell.y % 2 == 1 { Tile::Open(3) } else { Tile::Covered };
    assert_eq!(probabilities(&View::new(Grid::from_fn(size, tile), 4000)), Err(SolveError::OverBudget));
}

#[test]
fn a_clash_is_named() {
    assert_eq!(probabilities(&view(2, "..../...4")), Err(SolveError::Clash(Cell::new(3, 1))));
    assert_eq!(probabilities(&view(3, ".1..")), Err(SolveError::WrongTotal));
}

#[test]
fn an_unavoidable_toss_is_found() {
    // Mines wall the pair at the left off from every cell that could tell its two apart.
    let mut game = Game::new(field("*.*......./..*......./........../........../........../.......*.*"));
    game.apply(open(0, 3));
    game.apply(open(9, 0));
    let view = game.view().clone();
    let mut deducer = Deducer::of(&view);
    deducer.settle(Rules::Pair).unwrap();
    assert_eq!(fifty_fifty::unavoidable(&mut deducer).map(|place| deducer.cell(place)), Some(Cell::new(0, 0)));
}

#[test]
fn the_bot_that_is_measured_is_the_one_that_advises() {
    let recipe = crate::Recipe::level(crate::Level::Expert);
    for seed in 0..40 {
        let mut game: Game = recipe.deal(seed, Cell::new(0, 0)).unwrap();
        while let Some(cell) = best_move(game.view()).unwrap() {
            assert!(!game.status().is_over(), "a move after the end");
            game.apply(Move::Open(cell));
        }
        assert_eq!(
            game.status() == Status::Won,
            crate::engine::autoplay::play_given(game.field().unwrap()).won,
            "seed {seed}"
        );
    }
}

#[test]
fn each_kind_of_loss_gets_its_verdict() {
    let verdict = |rows, moves: &[Move]| played(field(rows), moves).loss.unwrap().verdict;
    assert_eq!(verdict("*..", &[open(0, 0)]), Verdict::FirstClick);
    assert_eq!(verdict(".*..*", &[open(0, 0), open(1, 0)]), Verdict::Misread);
    assert_eq!(verdict("*....", &[open(1, 0), open(0, 0)]), Verdict::NeedlessGuess { risk: 0.5, safe_cells: 2 });
    assert_eq!(verdict("*....*../........", &[open(2, 0), open(0, 0)]), Verdict::SealedGuess { risk: 0.5 });
    assert!(
        matches!(verdict("*...*.", &[open(1, 0), open(0, 0)]), Verdict::ForcedGuess { risk: 0.5, lowest_risk, .. } if lowest_risk == 1.0 / 3.0)
    );
}

#[test]
fn a_fatal_chord_points_at_its_wrong_flag() {
    let review = played(field("*../.../..."), &[open(1, 1), Move::Flag(Cell::new(2, 2)), Move::Chord(Cell::new(1, 1))]);
    assert_eq!(review.loss.unwrap().wrong_flags, [Cell::new(2, 2)]);
    // The chord survives only if the flag was right: once in eight, not (7/8) to the seventh.
    assert_eq!((review.guesses.len(), review.survival), (7, Some(0.125)));
    assert_eq!(review.hesitations.iter().map(|wait| (wait.from, wait.length)).collect::<Vec<_>>(), [(500, 1500)]);
}

/// The chooser is deterministic, so a fall here is its own and not luck's.
#[test]
fn the_guesses_on_expert_are_those_of_the_shipped_net() {
    let recipe = crate::Recipe::level(crate::Level::Expert);
    let seed = crate::engine::generate::Seed::new(13);
    let fair = crate::Recipe { guess_rule: crate::engine::rules::GuessRule::Fair, ..recipe };
    let survival = |index| crate::engine::autoplay::play_dealt(fair, seed.nth(index)).unwrap().survival;
    // The net gains too little over the formula for any short run to tell them apart by their wins. But it is frozen
    // and the games are seeded, so this sum moves with any guess that changes: with a net that is lost, or scrambled.
    // Take a new figure only if `benches/train measure` says that it is no worse.
    assert_eq!(format!("{:.4}", (0..300).map(survival).sum::<f64>()), "123.7336");
}
