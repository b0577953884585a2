//! Each lesson's claims, each drill's kind, and the mistakes' schedule.

use std::time::{Duration, UNIX_EPOCH};

use super::lesson::Reasoning;
use super::*;
use crate::generate::Seed;
use crate::message::Message;
use crate::rules::{Cell, Move, Status};
use crate::solver::{Budget, Deducer, Fact, Rules, StepKind, easiest_in};
use crate::text::Language;

#[test]
fn every_lesson_says_what_the_solver_finds() {
    assert_eq!(lessons().len(), 10);
    for scene in lessons().iter().flat_map(|lesson| &lesson.scenes) {
        let (exercise, name) = (scene.exercise().unwrap(), &scene.say);
        let (view, risks) = (exercise.game.view(), exercise.risks());
        let open: Vec<_> = view.size().cells().filter(|&cell| view.tiles[cell].is_open()).collect();
        assert_eq!((open.clone(), exercise.game.status()), (scene.cells(b"oO"), Status::Playing), "{name}");
        let numbers: String =
            scene.clues().iter().map(|&clue| view.tiles[clue].number().unwrap().to_string()).collect();
        assert_eq!(numbers, scene.shows, "{name}");
        assert!(scene.cells(b"S").iter().all(|&cell| risks.risk(cell) == Some(0.0)), "{name}");
        assert!(scene.cells(b"MF").iter().all(|&cell| risks.risk(cell) == Some(1.0)), "{name}");
        match scene.by {
            Reasoning::Odds => assert!(exercise.lowest_risk() > 0.0, "{name}"),
            Reasoning::Total => assert_eq!(easiest_in(view, &mut Budget::default()), Ok(StepKind::Count), "{name}"),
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
    let lowest = |scene: usize| lessons()[9].scenes[scene].exercise().unwrap().lowest_risk();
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
                None => [Mark::Idle, Mark::Idle],
                Some(0.0) => [Mark::Solved, wrong(0.0)],
                Some(1.0) => [wrong(1.0), Mark::Sound],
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
