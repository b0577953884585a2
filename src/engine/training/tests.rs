//! Each lesson's claims, each drill's kind, and the mistakes' schedule.

use std::time::{Duration, UNIX_EPOCH};

use super::lesson::Reasoning;
use super::*;
use crate::engine::generate::Seed;
use crate::engine::rules::{Action, Cell, Event, Move, Record, Status, Tile};
use crate::engine::solver::{Budget, Deducer, Fact, Rules, StepKind, easiest_in, prove_from_flags};
use crate::midend::message::Message;
use crate::midend::text::Language;

#[test]
fn every_lesson_says_what_the_solver_finds() {
    for scene in lessons().iter().flat_map(|lesson| &lesson.scenes) {
        let (exercise, name) = (scene.exercise().unwrap(), &scene.say);
        let (view, risks) = (exercise.game.view(), exercise.risks());
        let open: Vec<_> = view.size().cells().filter(|&cell| view.tiles[cell].is_open()).collect();
        assert_eq!((open.clone(), exercise.game.status()), (scene.cells(b"oO"), Status::Playing), "{name}");
        let numbers: String =
            scene.clues().iter().map(|&clue| view.tiles[clue].number().unwrap().to_string()).collect();
        let easiest = easiest_in(view, &mut Budget::default()).unwrap();
        assert_eq!(if scene.by == Reasoning::Search { easiest.into_str() } else { &numbers }, scene.shows, "{name}");
        let proof = || prove_from_flags(view, &exercise.answers().0, false, &mut Budget::default()).unwrap().unwrap();
        assert!(scene.cells(b"S").iter().all(|&cell| risks.risk(cell) == Some(0.0)), "{name}");
        assert!(scene.cells(b"MF").iter().all(|&cell| risks.risk(cell) == Some(1.0)), "{name}");
        match scene.by {
            Reasoning::Odds => assert!(exercise.lowest_risk() > 0.0, "{name}"),
            Reasoning::Total => assert_eq!(easiest, StepKind::Count, "{name}"),
            Reasoning::Search => assert!(numbers.is_empty() && risks.safe_cells().next().is_some(), "{name}"),
            Reasoning::Supposing => assert_eq!((easiest, proof().clues()), (StepKind::Chain, scene.clues()), "{name}"),
            Reasoning::Boxes => assert_eq!((easiest, proof().clues()), (StepKind::Count, scene.clues()), "{name}"),
            Reasoning::Tossing => {
                let pair = scene.cells(b"tT");
                let sees_one = |cell: &Cell| pair.iter().filter(|side| side.distance(*cell) <= 1).count() == 1;
                assert!(view.size().cells().filter(sees_one).all(|cell| risks.risk(cell) == Some(1.0)), "{name}");
                assert!(pair.iter().all(|&cell| (risks.risk(cell).unwrap() - 0.5).abs() < 1e-12), "{name}");
            }
            Reasoning::Numbers => {
                // The yellow numbers and the flags are enough, or find every mine.
                let mut deducer = Deducer::new(view.size(), view.mines);
                open.iter().for_each(|&cell| deducer.learn(deducer.place(cell), false));
                scene.cells(b"F").iter().for_each(|&cell| deducer.learn(deducer.place(cell), true));
                for clue in scene.clues() {
                    deducer.open(deducer.place(clue), view.tiles[clue].number().unwrap());
                }
                deducer.settle(Rules::Pair).unwrap();
                let is_settled = |&cell: &Cell| deducer.fact(deducer.place(cell)) != Fact::Unknown;
                assert!(deducer.mines_left() == 0 || scene.cells(b"SM").iter().all(is_settled), "{name}");
            }
        }
    }
    let lowest = |scene: usize| lessons()[11].scenes[scene].exercise().unwrap().lowest_risk();
    assert!((lowest(0) - 1.0 / 8.0).abs() < 1e-12 && (lowest(1) - 1.0 / 11.0).abs() < 1e-12);
}

#[test]
fn every_lesson_has_its_words_in_every_language() {
    for lesson in lessons() {
        for entry in lesson.scenes.iter().map(|scene| &scene.say).chain([&lesson.name]) {
            assert!(
                Language::all().all(|language| language.say(&Message::Lesson { entry: entry.clone() }) != "?"),
                "{entry}"
            );
        }
    }
}

#[test]
fn a_drill_takes_only_what_is_proved() {
    for (kind, index) in DRILL_KINDS.into_iter().flat_map(|kind| (0..20).map(move |index| (kind, index))) {
        let exercise = drill(kind, Seed::new(1).nth(index)).unwrap();
        for cell in exercise.game.view().size().cells() {
            let marks = [Move::Open(cell), Move::Flag(cell)].map(|play| exercise.clone().mark(play));
            let wrong = |risk| Mark::Wrong { cell, risk };
            let expected = match exercise.risks().risk(cell) {
                _ if exercise.game.view().tiles[cell] == Tile::Flagged => [Mark::Idle, Mark::Idle],
                None => [Mark::Idle, Mark::Idle],
                Some(0.0) => [Mark::Solved, wrong(0.0)],
                Some(1.0) => [wrong(1.0), Mark::RightSoFar],
                Some(risk) => [wrong(risk), wrong(risk)],
            };
            assert_eq!(marks, expected);
        }
    }
}

#[test]
fn a_mistake_returns_after_1_3_7_and_21_days_and_starts_over_when_failed() {
    let tried_on = |fails_on: u64| {
        let mut schedule: Option<Schedule> = None;
        let is_tried = |&day: &u64| {
            let now = UNIX_EPOCH + Duration::from_secs(day * 86_400);
            let is_due = schedule.is_none_or(|schedule| schedule.is_due(now));
            if is_due {
                schedule = Some(Schedule::after(schedule, day != fails_on, now));
            }
            is_due
        };
        (0..200).filter(is_tried).collect::<Vec<_>>()
    };
    assert_eq!(tried_on(999), [0, 1, 4, 11, 32]);
    assert_eq!(tried_on(4), [0, 1, 4, 5, 8, 15, 36]);
}

#[test]
fn the_ladder_has_every_lesson_in_order_and_the_released_ones_keep_their_bits() {
    let range = |rung: &Rung| if let Rung::Lessons(_, range) = rung { range.clone() } else { 0..0 };
    assert!(LADDER.iter().flat_map(range).eq(0..lessons().len()));
    let by_bit =
        |bit: u32| lessons().iter().filter(move |lesson| lesson.is_among(1 << bit)).map(|lesson| lesson.name.as_str());
    let names: Vec<_> = (0..32).flat_map(by_bit).collect();
    assert_eq!(names.join(" "), "numbers flags full chord one-one one-two rows reduce count guess suppose boxes fifty");
}

#[test]
fn a_drill_is_one_stretch_of_open_cells_with_blanks_and_right_flags() {
    for (kind, index) in DRILL_KINDS.into_iter().flat_map(|kind| (0..20).map(move |index| (kind, index))) {
        let exercise = drill(kind, Seed::new(2).nth(index)).unwrap();
        let view = exercise.game.view();
        let cells = |wanted: fn(Tile) -> bool| view.size().cells().filter(move |&cell| wanted(view.tiles[cell]));
        assert!(cells(|tile| tile == Tile::Open(0)).count() >= 4);
        assert!(cells(|tile| tile == Tile::Flagged).all(|flag| exercise.risks().risk(flag) == Some(1.0)));
        let is_lone = |&cell: &Cell| view.around(cell, Tile::is_open).next().is_none();
        assert!(cells(Tile::is_open).filter(is_lone).count() <= 1, "{kind:?} {index}");
    }
}

#[test]
fn a_mistake_is_faced_where_it_happened() {
    // Each end has a safe cell, and the player guessed near the right one.
    let field = crate::engine::rules::tests::field("............../*..*......*..*/..*.......*...");
    let opens = [(7, 0), (13, 0), (12, 0), (11, 0), (12, 2)].map(|(x, y)| Cell::new(x, y));
    let events = opens.map(|cell| Event { time: 0, action: Action::Move(Move::Open(cell)) }).into();
    let record = Record { field, events, time: 0, origin: Default::default() };
    let risks = crate::probabilities(record.game_after(4).view()).unwrap();
    assert!(risks.risk(opens[4]).is_some_and(|risk| 0.0 < risk && risk < 1.0));
    for turn in (0..27).step_by(3) {
        let (exercise, opened) = Mistake { record: record.clone(), event: 4 }.exercise(turn).unwrap();
        assert_eq!(opened, Cell::new(1, 2));
        let mark = |safe| (safe, exercise.clone().mark(Move::Open(safe)));
        let marks: Vec<_> = exercise.risks().safe_cells().map(mark).collect();
        assert!(marks.iter().any(|&(_, mark)| mark == Mark::Solved));
        assert!(marks.iter().any(|&(safe, _)| safe.x > 8));
        assert!(marks.iter().all(|&(safe, mark)| safe.x <= 8 || mark == Mark::Outside));
    }
}

#[test]
fn a_player_stands_above_their_highest_win() {
    use crate::engine::generate::Level;
    use crate::engine::rules::{Logic, NoGuess};
    let place = |lessons_done, wins: &[(Level, NoGuess)]| {
        let wins = wins.iter().map(|&(level, logic)| (level.dimensions(), logic)).collect();
        Achievements { lessons_done, drills_passed: vec![StepKind::OneOne], wins }.place()
    };
    assert_eq!([place(0b111, &[]), place(0b1111, &[(Level::Beginner, NoGuess::Off)])], [Some(0), Some(1)]);
    assert_eq!(place(0b1_0000, &[(Level::Beginner, NoGuess::Only(Logic::Easy))]), Some(5));
    assert_eq!(place(0, &[(Level::Intermediate, NoGuess::Only(Logic::Hard))]), Some(14));
    assert_eq!(place(0, &[(Level::Expert, NoGuess::Off)]), None);
}
