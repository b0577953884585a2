//! Every example of a habit is checked against the position in which it was made, with none of the solver's code.

use std::collections::BTreeSet;
use std::path::Path;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::Summary;
use crate::engine::cancel::Cancel;
use crate::engine::clicks::ClickReview;
use crate::engine::clicks::tests::{random_field, with_savings};
use crate::engine::rules::{Action, Cell, Event, Game, Move, Record, Status, Tile, View};
use crate::engine::solver::{Example, Habit};
use crate::midend::format::{self, Contents};

/// The covered cells that single numbers prove safe, and those that they prove to be mines.
fn by_single_numbers(view: &View) -> [BTreeSet<Cell>; 2] {
    let [mut safe, mut mines] = [BTreeSet::new(), BTreeSet::new()];
    loop {
        let known = safe.len() + mines.len();
        for (cell, number) in view.tiles.iter().filter_map(|(cell, tile)| Some((cell, usize::from(tile.number()?)))) {
            let covered =
                view.size().neighbours(cell).filter(|&near| !view.tiles[near].is_open() && !safe.contains(&near));
            let (found, unknown): (Vec<_>, Vec<_>) = covered.partition(|near| mines.contains(near));
            if found.len() == number {
                safe.extend(unknown);
            } else if found.len() + unknown.len() == number {
                mines.extend(unknown);
            }
        }
        if safe.len() + mines.len() == known {
            return [safe, mines];
        }
    }
}

fn move_at(record: &Record, event: usize) -> Option<Move> {
    if let Action::Move(play) = record.events[event].action { Some(play) } else { None }
}

fn check(record: &Record, habit: Habit, Example { event, better, cost }: Example) {
    let (before, play) = (record.game_after(event), move_at(record, event).unwrap());
    let [safe, mines] = by_single_numbers(before.view());
    let last_step = || {
        let is_step = |&earlier: &usize| {
            move_at(record, earlier).is_some_and(|play| !record.game_after(earlier).targets(play).is_empty())
        };
        move_at(record, (0..event).rfind(is_step).unwrap()).unwrap().cell()
    };
    match habit {
        Habit::Jumping => assert!(
            safe.contains(&better) && better.distance(last_step()) <= 3 && play.cell().distance(last_step()) > 3
        ),
        Habit::Guessing => {
            assert!(safe.contains(&better) && better.distance(last_step()) <= 3);
            assert!(before.targets(play).iter().any(|cell| !safe.contains(cell)));
        }
        Habit::WastingClicks => assert!(safe.contains(&better) && !before.clone().apply(play)),
        Habit::ClickingMore => {
            let savings = ClickReview::of(record).savings;
            let saving = savings.into_iter().find(|saving| (saving.event, saving.number) == (event, better)).unwrap();
            let is_proved = |&play: &Move| match play {
                Move::Flag(cell) => mines.contains(&cell),
                _ => before
                    .view()
                    .around(better, Tile::can_open)
                    .all(|cell| safe.contains(&cell) || mines.contains(&cell)),
            };
            assert!(saving.better.iter().all(is_proved));
            let (own, other) = (record.game(), with_savings(record, &[saving]));
            assert!(own.status() != Status::Won || other.status() == Status::Won);
            assert!(other.clicks().total() + cost as usize <= own.clicks().total());
        }
    }
}

/// Checks the examples of some games, and says how many there were of each habit.
fn checked(records: impl Iterator<Item = Record>) -> Vec<usize> {
    let mut counts = vec![0; Habit::VARIANTS.len()];
    for record in records {
        let (record, summary) = (Summary::judged(&record), Summary::of(&record, &Cancel::default()));
        for (&habit, count) in Habit::VARIANTS.iter().zip(&mut counts) {
            *count += summary.examples.of(habit).inspect(|&example| check(&record, habit, example)).iter().count();
        }
    }
    counts
}

/// A player who never hits a mine, but otherwise clicks anywhere.
fn careless_game(seed: u64) -> Record {
    let (field, mut dice) = (random_field(12, 12, 22, seed), ChaCha8Rng::seed_from_u64(seed));
    let (mut game, mut record) = (Game::new(field.clone()), Record::unplayed(field.clone()));
    let cells: Vec<_> = field.size().cells().collect();
    while !game.status().is_over() {
        let cell = *cells.choose(&mut dice).unwrap();
        let play = match (field.is_mine(cell), game.view().tiles[cell].is_open()) {
            (true, _) if game.status() == Status::Ready => continue,
            (true, _) => Move::Flag(cell),
            (false, true) => Move::Chord(cell),
            (false, false) => Move::Open(cell),
        };
        if game.apply(play) || dice.random_ratio(1, 20) {
            record.events.push(Event { time: record.time, action: Action::Move(play) });
            record.time += dice.random_range(100..2000);
        }
    }
    record
}

#[test]
fn each_example_has_a_better_move_that_was_there() {
    let counts = checked((0..40).map(careless_game));
    assert!(counts.iter().all(|&count| count >= 10), "{counts:?}");
}

#[test]
#[ignore = "needs ../shared"]
fn each_example_in_the_reference_replays_has_a_better_move_that_was_there() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/replays/files");
    let records = std::fs::read_dir(folder).unwrap().filter_map(|entry| {
        let path = entry.unwrap().path();
        let bytes = std::fs::read(&path).unwrap();
        let first = format::read_all(path.extension()?.to_str()?, &bytes).next();
        if let Some(Ok(Contents::Replay(record))) = first { Some(record) } else { None }
    });
    let counts = checked(records);
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
}
