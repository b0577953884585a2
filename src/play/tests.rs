//! The clock, the coach and playback, driven by a made-up time.

use super::*;
use crate::generate::{Level, Recipe, Seed};
use crate::rules::tests::field;
use crate::rules::{Cell, Click, Controls, Millis, Status, Tile};

const BOARD: &str = "*..../...../..*../....*";

fn on(rows: &str) -> Session {
    Session::new(Start::known(field(rows)), Seed::new(Some(1)))
}

fn fresh(recipe: Recipe) -> Session {
    Session::new(Start::Fresh(recipe), Seed::new(Some(1)))
}

fn open(session: &mut Session, now: Millis, x: usize, y: usize) {
    session.tick(now);
    session.click(Click::Left(Some(Cell::new(x, y))), Controls::default());
}

fn wait_for_workers(session: &mut Session, now: Millis) {
    while session.is_busy() {
        std::thread::yield_now();
        session.tick(now);
    }
}

#[test]
fn the_clock_runs_only_between_the_first_cell_and_the_end() {
    let mut session = on(BOARD);
    open(&mut session, 5000, 1, 0);
    assert_eq!(session.time(), 0);
    session.tick(6000);
    session.set_hidden(true);
    session.tick(50_000);
    session.set_hidden(false);
    open(&mut session, 10_050_234, 0, 0);
    session.tick(99_000_000);
    assert_eq!((session.game().status(), session.time()), (Status::Lost, 10_001_234));
}

#[test]
fn a_game_with_no_opened_cell_is_not_recorded() {
    let mut session = fresh(Recipe::level(Level::Expert));
    session.click(Click::Right(Some(Cell::new(0, 0))), Controls::default());
    open(&mut session, 0, 0, 0);
    session.start(Start::Fresh(Recipe::level(Level::Beginner)));
    assert_eq!(session.take_changes(), []);
}

#[test]
fn a_resumed_clock_waits_for_the_next_click() {
    let mut first = on(BOARD);
    open(&mut first, 0, 1, 0);
    let Some(Change::Begin(mut saved)) = first.take_changes().pop() else { panic!("not begun") };
    saved.record.time = 700;
    let mut session = Session::new(Start::Resumed(saved), Seed::new(None));
    open(&mut session, 9000, 1, 1);
    session.tick(9100);
    assert_eq!((session.time(), session.standing().resumed), (800, true));
}

#[test]
fn clicks_made_while_a_board_is_being_laid_are_kept() {
    let mut session = fresh(Recipe::level(Level::Expert).no_guess());
    session.click(Click::Left(Some(Cell::new(0, 0))), Controls::default());
    session.click(Click::Right(Some(Cell::new(29, 15))), Controls::default());
    wait_for_workers(&mut session, 0);
    let tile = |x, y| session.game().view().tile(Cell::new(x, y));
    assert_eq!((tile(0, 0), tile(29, 15)), (Some(Tile::Open(0)), Some(Tile::Flagged)));
}

#[test]
fn a_slow_board_can_be_cancelled() {
    let mut session = fresh(Recipe::custom(9, 9, 0).unwrap().logic(crate::Logic::Hard));
    open(&mut session, 0, 0, 0);
    assert!(session.is_laying());
    session.cancel_laying();
    assert_eq!((session.is_busy(), session.game().status()), (false, Status::Ready));
}

#[test]
fn an_undone_loss_is_assisted_and_still_a_loss() {
    let mut session = fresh(Recipe::level(Level::Expert));
    open(&mut session, 0, 5, 5);
    let mine = session.game().field().unwrap().mine_cells().next().unwrap();
    open(&mut session, 100, mine.x, mine.y);
    assert!(!session.standing().assisted && session.ending().is_some());
    session.undo();
    let standing = session.standing();
    assert_eq!((standing.status, standing.result(), standing.assisted), (Status::Playing, Status::Lost, true));
    assert!(session.ending().is_none() && !session.game().can_undo());
}

#[test]
fn a_hint_comes_in_steps_and_points_out_a_wrong_flag() {
    let mut session = on("*.../....");
    open(&mut session, 0, 0, 1);
    open(&mut session, 0, 1, 1);
    session.click(Click::Right(Some(Cell::new(2, 1))), Controls::default());
    let mut talks = Vec::new();
    for _ in 0..3 {
        session.hint();
        wait_for_workers(&mut session, 0);
        talks.push(session.coach.talk().unwrap().clone());
    }
    assert!(talks[0].text.contains("provably wrong") && talks[0].highlights.is_empty());
    assert!(talks[1].highlights.values().all(|&highlight| highlight == Highlight::Area));
    assert_eq!(
        [Cell::new(0, 1), Cell::new(1, 1), Cell::new(2, 1)].map(|cell| talks[2].highlights[&cell]),
        [Highlight::Clue, Highlight::Clue, Highlight::Safe]
    );
    assert_eq!(talks[2].more, None);
}

#[test]
fn the_bot_clears_a_no_guess_board_at_its_own_pace() {
    let mut session = fresh(Recipe::level(Level::Beginner).no_guess());
    session.set_bot(true);
    let mut now = 0;
    while session.has_bot() {
        now += 100;
        session.tick(now);
        wait_for_workers(&mut session, now);
    }
    assert_eq!((session.game().status(), session.standing().assisted), (Status::Won, true));
    assert!(session.time() >= 200 * (session.game().clicks().left as Millis - 2));
}

#[test]
fn playback_plays_steps_seeks_and_plays_on() {
    let mut session = on(BOARD);
    for (now, x, y) in [(0, 1, 0), (1000, 1, 1), (2000, 2, 1), (3000, 0, 0)] {
        open(&mut session, now, x, y);
    }
    let mut playback = Playback::new(&session.record().unwrap());
    let clicks = |playback: &Playback| (playback.game().clicks().left, playback.time());
    playback.next_speed();
    playback.toggle(100);
    playback.tick(700);
    assert_eq!(clicks(&playback), (2, 1200));
    playback.step(true);
    assert_eq!((clicks(&playback), playback.is_playing()), ((3, 2000), false));
    playback.step(false);
    assert_eq!(clicks(&playback), (2, 1000));
    session.start(Start::PlayOn(playback.so_far().unwrap()));
    assert_eq!(
        (session.game().view(), session.time(), session.standing().assisted),
        (playback.game().view(), 1000, true)
    );
    playback.seek(Millis::MAX);
    assert_eq!((playback.game().status(), playback.so_far()), (Status::Lost, None));
}

#[test]
fn every_setting_reads_back_from_its_spelling() {
    let settings = [
        Setting::Level(Level::Original.dimensions()),
        Setting::ConsoleLevel(Level::Expert.dimensions()),
        Setting::FirstClick(crate::FirstClick::Any),
        Setting::NoGuess(crate::generate::NoGuess::AnyLogic),
        Setting::Theme(Theme::Dark),
        Setting::Scale(Some(3)),
        Setting::Scale(None),
        Setting::Switch(Switch::OneButton, true),
    ];
    for setting in settings {
        let (name, value) = setting.spelled();
        assert_eq!(Setting::parse(name, &value), Some(setting));
    }
    assert_eq!(Setting::parse("level", "2 2 mines 4"), None);
}
