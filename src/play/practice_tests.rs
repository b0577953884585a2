//! Lessons, drills and mistakes, as a player goes through them.

use super::tests::on;
use super::*;
use crate::generate::{Logic, NoGuess};
use crate::message::Message;
use crate::rules::{Cell, Status};
use crate::solver::StepKind;

/// Makes one move that is right.
fn answer(sitting: &mut Sitting) {
    let exercise = &sitting.practice().unwrap().exercise;
    let (cells, are_mines) = exercise.answers();
    let Cell { x, y } = cells.first().copied().unwrap_or_else(|| exercise.risks().safest().unwrap().0);
    if are_mines && !cells.is_empty() {
        sitting.flag(x, y)
    } else {
        sitting.open(x, y)
    };
}

fn offers(sitting: &Sitting, wanted: Intent) -> bool {
    sitting.panel().offers.iter().any(|&(_, intent)| intent == wanted)
}

fn changes(sitting: &mut Sitting) -> Vec<Change> {
    let change = |request| if let StoreRequest::Change(change) = request { Some(change) } else { None };
    sitting.take_requests().into_iter().filter_map(change).collect()
}

#[test]
fn the_course_can_be_finished_and_ends_in_an_easy_game() {
    let mut sitting = on("*..");
    sitting.ask(Intent::Practise(Topic::Lesson(0))).open(1, 0);
    assert_eq!((sitting.said(), sitting.game().status()), (Message::WrongIsMine, Status::Playing));
    assert!(matches!(sitting.ask(Intent::Hint).said(), Message::ProofStep { .. }));
    for _ in 0..100 {
        if offers(&sitting, Intent::NextExercise) {
            sitting.ask(Intent::NextExercise);
        } else if !offers(&sitting, Intent::EasyGame) {
            answer(&mut sitting);
        }
    }
    assert_eq!(changes(&mut sitting).last(), Some(&Change::Set(Setting::LessonsDone(0b11_1111_1111))));
    sitting.ask(Intent::EasyGame);
    assert_eq!((sitting.game().view().mines, sitting.options().recipe.no_guess), (10, NoGuess::Only(Logic::Easy)));
}

#[test]
fn a_drill_is_stored_once_and_leaves_the_game_untouched() {
    let mut sitting = on("*..../...../..*../....*");
    sitting.open(1, 0).wait(500).take_requests();
    let before = (sitting.record(), sitting.standing());
    sitting.ask(Intent::Practise(Topic::Drills(Some(StepKind::OneTwo)))).wait(2500);
    answer(&mut sitting);
    sitting.open(0, 0).open(6, 6).ask(Intent::ClosePractice);
    let attempt = Attempt::Drill { kind: StepKind::OneTwo, was_right: true, time: 2500 };
    assert_eq!(changes(&mut sitting), [Change::Attempt(attempt)]);
    assert_eq!((sitting.record(), sitting.standing()), before);
}

#[test]
fn a_misread_with_nothing_safe_is_practised_by_flagging_it() {
    let mut sitting = on(".*.*");
    sitting.open(0, 0).open(1, 0);
    assert!(sitting.shows_first_loss());
    assert_eq!(sitting.ask(Intent::Practise(Topic::ThisLoss)).said(), Message::TaskFlag);
    answer(&mut sitting);
    let is_right = |change: &Change| matches!(change, Change::Attempt(Attempt::Mistake { was_right: true, .. }));
    assert!(changes(&mut sitting).iter().any(is_right));
    assert!(!sitting.ask(Intent::NewGame).open(0, 0).open(1, 0).shows_first_loss());
}

#[test]
fn the_hint_comes_to_the_board_once_the_coach_has_been_used() {
    let mut sitting = on("*..../...../..*../....*");
    assert!(!offers(sitting.open(1, 0), Intent::Hint));
    assert!(offers(sitting.ask(Intent::Hint).ask(Intent::CloseHint), Intent::Hint));
}

#[test]
fn a_trend_compares_the_latest_tries_with_those_before() {
    let trend = |latest, earlier| DrillStats::of(StepKind::Basic, &[[latest; 10], [earlier; 10]].concat()).trend();
    assert_eq!(trend((true, 900), (false, 500)), Some(Message::TrendSurer));
    assert_eq!(trend((true, 500), (true, 900)), Some(Message::TrendFaster));
    assert_eq!(DrillStats::of(StepKind::Basic, &[(true, 1); 10]).trend(), None);
}

#[test]
fn a_drills_clock_stops_while_the_window_is_out_of_sight() {
    let mut sitting = on("*..");
    sitting.ask(Intent::Practise(Topic::Drills(None))).wait(1500).look_away();
    let showing = sitting.wait(60_000).showing();
    assert_eq!((showing.time, showing.hides_cells, sitting.next_wake()), (1500, true, u64::MAX));
    assert_eq!(sitting.ask(Intent::GoOn).wait(500).showing().time, 2000);
}
