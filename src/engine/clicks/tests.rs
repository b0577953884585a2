//! The fewest clicks against brute force, and every path and saving through the game's own rules.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, index};
use rand::{RngExt, SeedableRng};

use super::{ClickReview, FewestClicks, Saving};
use crate::engine::cancel::Cancel;
use crate::engine::rules::tests::field;
use crate::engine::rules::{Action, Cell, Event, Game, Minefield, Move, Record, Size, Status, Tile, zini};

pub(crate) fn random_field(width: usize, height: usize, mines: usize, seed: u64) -> Arc<Minefield> {
    let size = Size::clamped(width, height);
    let chosen = BTreeSet::from_iter(index::sample(&mut ChaCha8Rng::seed_from_u64(seed), size.area(), mines));
    Minefield::from_fn(size, |cell| chosen.contains(&size.index(cell))).into()
}

/// Finds the path, and checks that each of its moves does something and that the last one wins.
fn checked(field: &Arc<Minefield>) -> FewestClicks {
    let fewest = FewestClicks::of(field, &Cancel::default());
    let mut game = Game::new(field.clone());
    assert!(fewest.path.iter().all(|&play| game.apply(play)));
    assert_eq!((game.status(), game.clicks().total()), (Status::Won, fewest.path.len()));
    fewest
}

fn right_moves(game: &Game, field: &Minefield) -> Vec<Move> {
    let right_move = |(cell, tile): (Cell, Tile)| match tile {
        Tile::Covered if field.is_mine(cell) => Some(Move::Flag(cell)),
        Tile::Covered => Some(Move::Open(cell)),
        _ => Some(Move::Chord(cell)).filter(|&chord| !game.targets(chord).is_empty()),
    };
    game.view().tiles.iter().filter_map(right_move).collect()
}

/// Tries every order of moves, and knows nothing of chains or units.
fn by_brute_force(field: &Arc<Minefield>) -> usize {
    let (mut games, mut seen) = (vec![Game::new(field.clone())], BTreeSet::new());
    for clicks in 1.. {
        for (game, play) in std::mem::take(&mut games)
            .iter()
            .flat_map(|game| right_moves(game, field).into_iter().map(move |play| (game, play)))
        {
            let mut next = game.clone();
            next.apply(play);
            if next.status() == Status::Won {
                return clicks;
            }
            let touched = next
                .view()
                .tiles
                .values()
                .iter()
                .fold(0_u64, |bits, &tile| bits << 1 | u64::from(tile != Tile::Covered));
            if seen.insert(touched) {
                games.push(next);
            }
        }
    }
    unreachable!()
}

/// Tries every set of numbers to chord, which reaches larger boards than `by_brute_force`.
fn by_every_set_of_chords(field: &Arc<Minefield>) -> Option<usize> {
    let numbers: Vec<_> =
        field.size().cells().filter(|&cell| field.number(cell).is_some_and(|mines| mines > 0)).collect();
    let clicks = |set: u32| {
        let chords: Vec<_> =
            (0..).zip(&numbers).filter(|(nth, _)| set >> nth & 1 == 1).map(|(_, &cell)| cell).collect();
        let mut path = super::Path::new(field);
        path.chord(&chords);
        path.finish().len()
    };
    // Boards of this size never gain by more than four chords, which the test's equality confirms.
    (0..1_u32 << numbers.len()).filter(|set| set.count_ones() <= 4).map(clicks).min()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_small_board_has_no_shorter_path(width in 1..=5_usize, height in 1..=3_usize, share in 0.0..0.4, seed: u64) {
        let field = random_field(width, height, ((width * height) as f64 * share) as usize, seed);
        let fewest = checked(&field);
        prop_assert_eq!((fewest.path.len(), fewest.is_proved), (by_brute_force(&field), true));
    }

    #[test]
    fn a_board_takes_as_many_clicks_however_it_is_turned(mines in 5..30_usize, seed: u64) {
        let field = random_field(11, 10, mines, seed);
        let mirrored = Minefield::from_fn(field.size(), |cell| field.is_mine(Cell::new(10 - cell.x, 9 - cell.y)));
        let (one, other) = (checked(&field), checked(&mirrored.into()));
        prop_assert!(one.is_proved && other.is_proved && one.path.len() <= zini(&field));
        prop_assert_eq!(one.path.len(), other.path.len());
    }
}

#[test]
fn no_other_set_of_chords_does_better() {
    for seed in 0..25 {
        let field = random_field(6, 4, 3 + seed as usize % 3, seed);
        assert_eq!(Some(checked(&field).path.len()), by_every_set_of_chords(&field), "seed {seed}");
    }
}

#[test]
fn expert_is_proved_and_the_path_never_changes() {
    let found: Vec<_> = (0..6).map(|seed| checked(&random_field(30, 16, 99, seed))).collect();
    assert!(found.iter().all(|fewest| fewest.is_proved));
    assert_eq!(found[0], checked(&random_field(30, 16, 99, 0)));
}

#[test]
fn a_board_too_large_to_prove_gets_a_path_and_says_so() {
    for (width, height, mines) in [(30, 24, 160), (13, 90, 200), (300, 300, 15_000)] {
        let field = random_field(width, height, mines, 1);
        let fewest = checked(&field);
        assert!(!fewest.is_proved && fewest.path.len() < zini(&field), "{width}x{height}");
    }
    assert!(checked(&random_field(1000, 3, 500, 1)).is_proved);
}

fn record_of(field: &Arc<Minefield>, moves: impl IntoIterator<Item = Move>) -> Record {
    let events = moves.into_iter().map(|play| Event { time: 0, action: Action::Move(play) }).collect();
    Record { events, ..Record::unplayed(field.clone()) }
}

/// Plays the game again with the better moves in place of those that they replace.
pub(crate) fn with_savings(record: &Record, savings: &[Saving]) -> Game {
    let mut game = Game::new(record.field.clone());
    for (index, event) in record.events.iter().enumerate() {
        for &play in savings.iter().filter(|saving| saving.event == index).flat_map(|saving| &saving.better) {
            game.apply(play);
        }
        if savings.iter().all(|saving| !saving.replaced.contains(&index)) {
            game.perform(event.action);
        }
    }
    game
}

#[test]
fn each_saving_wins_in_as_many_fewer_clicks_as_it_says_and_they_add_up() {
    let (mut dice, mut kinds) = (ChaCha8Rng::seed_from_u64(1), BTreeSet::new());
    for seed in 0..100 {
        let field = random_field(9, 9, dice.random_range(5..20), seed);
        let (mut game, mut moves) = (
            Game::new(field.clone()),
            vec![Move::Open(field.size().cells().find(|&cell| !field.is_mine(cell)).unwrap())],
        );
        while game.apply(moves[moves.len() - 1]) && game.status() != Status::Won {
            moves.push(*right_moves(&game, &field).choose(&mut dice).unwrap());
        }
        let record = record_of(&field, moves);
        let savings = ClickReview::of(&record).savings;
        for some in savings.chunks(1).chain([&savings[..]]) {
            let (better, saved) = (with_savings(&record, some), some.iter().map(Saving::clicks).sum::<usize>());
            assert_eq!(better.status(), Status::Won, "seed {seed}: {some:?}");
            assert!(better.clicks().total() + saved <= game.clicks().total(), "seed {seed}: {some:?}");
        }
        kinds.extend(savings.iter().map(Saving::chords));
    }
    assert_eq!(kinds.len(), 2);
}

#[test]
fn a_chord_saves_the_clicks_around_its_number_and_an_idle_flag_is_named() {
    let field = field("*..*/..../.*.*");
    let open = |x, y| Move::Open(Cell::new(x, y));
    let moves = [open(1, 1), open(1, 0), open(2, 0), open(0, 1), open(2, 1), open(0, 2), open(2, 2)];
    let review = ClickReview::of(&record_of(&field, moves.into_iter().chain([Move::Flag(Cell::new(3, 0))])));
    let [saving] = &review.savings[..] else { panic!("{review:?}") };
    assert_eq!((saving.number, saving.event, saving.clicks(), saving.chords()), (Cell::new(1, 1), 1, 3, true));
    assert_eq!(review.unused_flags, [Cell::new(3, 0)]);
}
