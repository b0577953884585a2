//! Lessons, drills and mistakes, as a player goes through them.

use super::Practice;
use crate::career::DrillStats;
use crate::generate::{Logic, NoGuess};
use crate::message::Message;
use crate::play::tests::on;
use crate::play::*;
use crate::rules::{Cell, Status};
use crate::solver::StepKind;

/// Makes one move that is right.
fn answer(midend: &mut Midend) {
    let exercise = &midend.visiting::<Practice>().unwrap().exercise;
    let (cells, are_mines) = exercise.answers();
    let Cell { x, y } = cells.first().copied().unwrap_or_else(|| exercise.risks().safest().unwrap().0);
    if are_mines && !cells.is_empty() {
        midend.flag(x, y)
    } else {
        midend.open(x, y)
    };
}

fn offers(midend: &Midend, wanted: Intent) -> bool {
    midend.panel().offers.iter().any(|&(_, intent)| intent == wanted)
}

fn changes(midend: &mut Midend) -> Vec<Change> {
    let change = |request| if let StoreRequest::Change(change) = request { Some(change) } else { None };
    midend.take_requests().into_iter().filter_map(change).collect()
}

#[test]
fn the_course_can_be_finished_and_ends_in_an_easy_game() {
    let mut midend = on("*..");
    midend.ask(Intent::Practise(Topic::Lesson(0))).open(1, 0);
    assert_eq!((midend.said(), midend.game().status()), (Message::WrongIsMine, Status::Playing));
    assert!(matches!(midend.ask(Intent::Hint).said(), Message::ProofStep { .. }));
    for _ in 0..100 {
        if offers(&midend, Intent::NextExercise) {
            midend.ask(Intent::NextExercise);
        } else if !offers(&midend, Intent::EasyGame) {
            answer(&mut midend);
        }
    }
    assert_eq!(changes(&mut midend).last(), Some(&Change::Set(Setting::LessonsDone(0b11_1111_1111))));
    midend.ask(Intent::EasyGame);
    assert_eq!((midend.game().view().mines, midend.next_recipe().no_guess), (10, NoGuess::Only(Logic::Easy)));
}

#[test]
fn a_drill_is_stored_once_and_leaves_the_game_untouched() {
    let mut midend = on("*..../...../..*../....*");
    midend.open(1, 0).wait(500).take_requests();
    let before = (midend.record(), midend.standing());
    midend.ask(Intent::Practise(Topic::Drills(Some(StepKind::OneTwo)))).wait(2500);
    answer(&mut midend);
    midend.open(0, 0).open(6, 6).ask(Intent::BackToGame);
    let attempt = Attempt::Drill { kind: StepKind::OneTwo, was_right: true, time: 2500 };
    assert_eq!(changes(&mut midend), [Change::Attempt(attempt)]);
    assert_eq!((midend.record(), midend.standing()), before);
}

#[test]
fn a_misread_with_nothing_safe_is_practised_by_flagging_it() {
    let mut midend = on(".*.*");
    midend.open(0, 0).open(1, 0);
    assert!(midend.tip().is_some());
    assert_eq!(midend.ask(Intent::Practise(Topic::ThisLoss)).said(), Message::TaskFlag);
    answer(&mut midend);
    let is_right = |change: &Change| matches!(change, Change::Attempt(Attempt::Mistake { was_right: true, .. }));
    assert!(changes(&mut midend).iter().any(is_right));
    assert!(midend.ask(Intent::NewGame).open(0, 0).open(1, 0).tip().is_none());
}

#[test]
fn the_hint_comes_to_the_board_once_the_coach_has_been_used() {
    let mut midend = on("*..../...../..*../....*");
    assert!(!offers(midend.open(1, 0), Intent::Hint));
    assert!(offers(midend.ask(Intent::Hint).ask(Intent::CloseHint), Intent::Hint));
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
    let mut midend = on("*..");
    midend.ask(Intent::Practise(Topic::Drills(None))).wait(1500).look_away();
    let showing = midend.wait(60_000).showing();
    assert_eq!((showing.time, showing.hides_cells, midend.next_wake()), (1500, true, u64::MAX));
    assert_eq!(midend.ask(Intent::GoOn).wait(500).showing().time, 2000);
}
