//! Properties of the rules, and helpers that other modules' tests share.

use std::sync::Arc;

use proptest::prelude::*;

use super::Button::{Left, Middle, Right};
use super::Signal::{Press, Release};
use super::*;

/// A minefield from rows of `*` and `.`, split by `/`.
pub(crate) fn field(rows: &str) -> Arc<Minefield> {
    let rows: Vec<_> = rows.split('/').map(str::as_bytes).collect();
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    Arc::new(Minefield::from_fn(size, |cell| rows[cell.y][cell.x] == b'*'))
}

/// Boards of up to `side` by `side`, with one safe cell at least.
pub(crate) fn any_field(side: usize) -> impl Strategy<Value = Arc<Minefield>> {
    (1..=side, 1..=side, 0.0..0.45).prop_flat_map(|(width, height, density)| {
        let size = Size::clamped(width, height);
        (prop::collection::vec(prop::bool::weighted(density), size.area()), 0..size.area()).prop_map(
            move |(mines, safe)| {
                Arc::new(Minefield::from_fn(size, |cell| size.index(cell) != safe && mines[size.index(cell)]))
            },
        )
    })
}

/// Games of random clicks and undos, recorded as play records them.
pub(crate) fn any_record(side: usize) -> impl Strategy<Value = Record> {
    let steps = prop::collection::vec((0..12, any::<prop::sample::Index>(), 0..700u64), 1..60);
    (any_field(side), steps).prop_map(|(field, steps)| {
        let mut game = Game::new(field.clone());
        let mut record = Record { field, events: Vec::new(), time: 0, origin: Origin::default() };
        for (kind, place, wait) in steps {
            let cell = record.field.size().cell(place.index(record.field.size().area()));
            let controls = Controls { question_marks: wait % 2 == 0, ..Controls::default() };
            let click = |click| controls.actions(click, game.view())[0];
            let action = match kind {
                0 if game.can_undo() && game.view().tiles.iter().any(|(_, tile)| tile.is_open()) => Action::Undo,
                _ if game.status().is_over() => continue,
                0 | 1 => Action::Point(Pointer { spot: Some(Spot::middle_of(cell)), ..Pointer::default() }),
                2 => click(Click::Left(None)),
                3..=5 => click(Click::Right(Some(cell))),
                6 | 7 => click(Click::Chord(cell)),
                8..=10 if record.field.is_mine(cell) => continue,
                _ => click(Click::Left(Some(cell))),
            };
            if game.status() != Status::Ready {
                record.time += wait;
            }
            game.perform(action);
            record.events.push(Event { time: record.time, action });
        }
        record
    })
}

fn at(x: usize, y: usize) -> Cell {
    Cell::new(x, y)
}

/// Feeds signals to a gesture and gives the clicks that came out.
fn clicks(game: &Game, signals: &[(Signal, Cell)]) -> Vec<Click> {
    let mut gesture = Gesture::default();
    let made = signals.iter().filter_map(|&(signal, cell)| gesture.feed(signal, Some(cell), game.view())).collect();
    assert_eq!(gesture, Gesture::default());
    made
}

/// The middle of this board shows a 2.
fn two_mines() -> Game {
    let mut game = Game::new(field("*.*/.../..."));
    game.apply(Move::Open(at(1, 1)));
    game
}

proptest! {
    #[test]
    fn a_click_opens_what_a_naive_spread_reaches(field in any_field(9), place: prop::sample::Index) {
        let size = field.size();
        let start = size.cell(place.index(size.area()));
        let around = |cell: Cell| size.cells().filter(|&other| other.distance(cell) == 1 && field.is_mine(other)).count();
        let mut open = if field.is_mine(start) { vec![] } else { vec![start] };
        while let Some(more) = size.cells().find(|cell| !open.contains(cell) && open.iter().any(|&o| around(o) == 0 && o.distance(*cell) == 1)) {
            open.push(more);
        }
        let mut game = Game::new(field.clone());
        game.apply(Move::Open(start));
        for (cell, tile) in game.view().tiles.iter() {
            prop_assert_eq!(tile, if open.contains(&cell) { Tile::Open(around(cell) as u8) } else { Tile::Covered });
        }
        prop_assert_eq!(game.status() == Status::Lost, field.is_mine(start));
        prop_assert_eq!(game.status() == Status::Won, open.len() + field.mines() == size.area());
    }

    #[test]
    fn bbbv_is_the_number_of_clicks_that_wins_with_blanks_first(field in any_field(12)) {
        let mut cells: Vec<_> = field.size().cells().filter(|&cell| !field.is_mine(cell)).collect();
        cells.sort_by_key(|&cell| field.number(cell));
        let mut game = Game::new(field.clone());
        let needed = cells.into_iter().filter(|&cell| game.apply(Move::Open(cell))).count();
        let bbbv = Score::of(&game, 0).bbbv;
        prop_assert_eq!((game.status(), bbbv.total, bbbv.solved), (Status::Won, needed, needed));
    }

    #[test]
    fn leaving_out_undone_moves_gives_the_same_game(record in any_record(6)) {
        let (with, plain) = (record.game(), record.without_undone());
        prop_assert!(plain.events.iter().all(|event| event.action != Action::Undo));
        let without = plain.game();
        prop_assert_eq!((with.view(), with.status(), with.clicks()), (without.view(), without.status(), without.clicks()));
    }

    #[test]
    fn a_bitmap_holds_the_whole_layout(field in any_field(12)) {
        prop_assert_eq!(&Minefield::from_bitmap(field.size(), &field.bitmap()), &*field);
    }
}

#[test]
fn a_huge_empty_board_opens_in_one_click() {
    let mut game = Game::new(Arc::new(Minefield::from_fn(Size::clamped(1000, 1000), |cell| cell == at(7, 7))));
    game.apply(Move::Open(at(500, 500)));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_flag_stops_a_click_and_a_spread() {
    let mut game = Game::new(field("*..../....."));
    game.apply(Move::Flag(at(0, 0)));
    game.apply(Move::Flag(at(3, 0)));
    game.apply(Move::Question(at(3, 1)));
    assert!(!game.apply(Move::Open(at(0, 0))));
    game.apply(Move::Open(at(4, 1)));
    assert_eq!(game.view().tile(at(3, 0)), Some(Tile::Flagged));
    assert_eq!(game.view().tile(at(3, 1)), Some(Tile::Open(0)));
}

#[test]
fn a_chord_with_too_few_flags_does_nothing() {
    let mut game = two_mines();
    game.apply(Move::Flag(at(0, 0)));
    assert!(!game.apply(Move::Chord(at(1, 1))));
    game.apply(Move::Flag(at(2, 0)));
    game.apply(Move::Chord(at(1, 1)));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_chord_beside_a_wrong_flag_loses_and_shows_it() {
    let mut game = two_mines();
    for play in [Move::Flag(at(0, 0)), Move::Flag(at(1, 0)), Move::Chord(at(1, 1))] {
        game.apply(play);
    }
    assert_eq!([0, 1, 2].map(|x| game.face(at(x, 0))), [Face::FlaggedMine, Face::WrongFlag, Face::HitMine]);
    assert_eq!(game.face(at(2, 2)), Face::Tile(Tile::Open(0)));
    assert!(!game.apply(Move::Unmark(at(1, 0))), "a lost board takes no more clicks");
}

#[test]
fn both_buttons_chord_once_in_any_order() {
    let (number, covered) = (at(1, 1), at(0, 0));
    for (first, second) in [(Left, Right), (Right, Left)] {
        for (early, late) in [(Left, Right), (Right, Left)] {
            let signals =
                [(Press(first), number), (Press(second), number), (Release(early), number), (Release(late), covered)];
            assert_eq!(clicks(&two_mines(), &signals), [Click::Chord(number)]);
        }
    }
    assert_eq!(clicks(&two_mines(), &[(Press(Middle), covered), (Release(Middle), number)]), [Click::Chord(number)]);
}

#[test]
fn the_one_and_a_half_click_flags_then_chords() {
    let (number, covered) = (at(1, 1), at(0, 0));
    let signals = [(Press(Right), covered), (Press(Left), number), (Release(Left), number), (Release(Right), number)];
    assert_eq!(clicks(&two_mines(), &signals), [Click::Right(Some(covered)), Click::Chord(number)]);
}

#[test]
fn the_cell_of_the_release_opens() {
    let signals = [(Press(Left), at(0, 0)), (Release(Left), at(2, 2))];
    assert_eq!(clicks(&two_mines(), &signals), [Click::Left(Some(at(2, 2)))]);
}

#[test]
fn a_right_click_on_a_number_flags_only_certain_mines_and_only_if_asked() {
    let mut game = Game::new(field("*.../..../...*"));
    game.apply(Move::Open(at(3, 0)));
    game.apply(Move::Open(at(0, 2)));
    let on = Controls { right_flags_around: true, ..Controls::default() };
    let click = Click::Right(Some(at(1, 1)));
    assert_eq!(on.actions(click, game.view()), [Action::Move(Move::Flag(at(0, 0)))]);
    assert_eq!(Controls::default().actions(click, game.view()), [Action::MissRight]);
    assert_eq!(on.actions(click, two_mines().view()), [Action::MissRight]);
}
