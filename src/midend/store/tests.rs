//! The store under ordinary use.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use proptest::prelude::*;
use tempfile::tempdir;

use super::practice_tests::{lose_needlessly, mistakes_due};
use super::*;
use crate::engine::cancel::Cancel;
use crate::engine::generate::{Level, Recipe, Seed};
use crate::engine::rules::tests::any_record;
use crate::engine::rules::{Cell, Click, Logic, Millis, Status};

use crate::hosts::desktop::system::{self, FILE, Runner, ThisMachine};
use crate::hosts::worker::{Step, StoreTask};
use crate::midend::job::{self, Job, StoreJob, Work};
use crate::midend::message::Message;
use crate::midend::play::tests::wait_until;
use crate::midend::play::{Change, Effect, Intent, Midend, PastMistake, Setting, Theme};
use crate::midend::text::Language;

pub(super) fn store(folder: &Path) -> Store {
    system::store_in(Some(folder.to_owned()))
}

/// A running copy of the game.
pub(super) struct Copy {
    pub(super) runner: Runner,
    pub(super) midend: Midend,
}

impl Copy {
    pub(super) fn start(folder: &Path) -> Self {
        let (runner, startup) = Runner::open(Some(folder.to_owned()), Resume::IfSmall);
        Self { runner, midend: Midend::where_left_off(startup, Seed::new(1)) }
    }

    pub(super) fn deal(&mut self, recipe: Recipe) -> &mut Self {
        self.midend.override_option(Setting::Level(recipe.dimensions));
        self.midend.override_option(Setting::NoGuess(recipe.no_guess));
        self.midend.override_option(Setting::GuessRule(recipe.guess_rule));
        self.midend.act(Intent::NewGame);
        self.click(Click::Left(Some(Cell::new(0, 0))), 0)
    }

    pub(super) fn click(&mut self, click: Click, after: Millis) -> &mut Self {
        self.midend.wait(after).ask(Intent::Click(click));
        self.send()
    }

    fn send(&mut self) -> &mut Self {
        self.midend.wait(0).take_effects().into_iter().for_each(|effect| self.runner.run(effect));
        self
    }

    /// Opens all the safe cells, or the first mine, `after` some time.
    pub(super) fn finish(&mut self, wins: bool, mut after: Millis) -> &mut Self {
        let field = self.midend.game().field().unwrap().clone();
        for cell in field.size().cells().filter(|&cell| field.is_mine(cell) != wins) {
            self.click(Click::Left(Some(cell)), std::mem::take(&mut after));
        }
        self
    }

    /// The output of a job, or what the player is told in its place.
    pub(super) fn output<W: Work>(&mut self, work: W) -> Result<W::Output, Message> {
        let mut pending = self.midend.jobs().start(work);
        self.sync();
        pending.take().ok_or_else(|| self.midend.notice().unwrap().clone())
    }

    fn has_best_time(&mut self) -> bool {
        let said = Language::ENGLISH.say(&self.sync().midend.said());
        said.starts_with("A new best time")
    }

    /// Does what the player asks, with the store's answer to it.
    pub(super) fn act(&mut self, intent: Intent) -> &mut Self {
        self.midend.ask(intent);
        self.sync()
    }

    /// Sends the store all that it has still to hear, and waits for its replies.
    pub(super) fn sync(&mut self) -> &mut Self {
        self.send();
        wait_until(|| {
            self.runner.replies().into_iter().for_each(|reply| self.midend.hear(reply));
            self.runner.next_wake() == Millis::MAX
        });
        self
    }
}

/// Answers a query as if the time were `now`.
pub(super) fn query<W: Work>(folder: &Path, work: W, now: SystemTime) -> Result<W::Output, StoreError> {
    let Job::Store(StoreJob::Query(query)) = work.into() else { panic!("no query") };
    let store = &mut store(folder);
    let mut query = RunningQuery::begin(store, query)?;
    while crate::hosts::worker::review_next_batch(&mut query, store, &ThisMachine, &Cancel::default())?.is_some() {}
    Ok(W::own_output(query.answer(store, now, system::ZONE)?.output).unwrap())
}

pub(super) fn next_mistake(folder: &Path, now: SystemTime) -> Option<PastMistake> {
    query(folder, job::GetMistakes { turn: 2 }, now).ok()?.into_iter().next()
}

pub(super) fn expert() -> Recipe {
    Recipe::level(Level::Expert)
}

pub(super) fn results(folder: &Path) -> Vec<Status> {
    store(folder).entries().unwrap().items.iter().map(|entry| entry.standing.result()).collect()
}

proptest! {
    #[test]
    fn events_read_back_from_their_bytes(record in any_record(9), noise: Vec<u8>) {
        let mut read = Vec::new();
        events::decode(&events::encode(&record.events), record.field.size(), &mut read).unwrap();
        prop_assert_eq!(&read, &record.events);
        read.clear();
        events::decode(&events::pack(&record.events), record.field.size(), &mut read).unwrap();
        prop_assert_eq!(&read, &record.events);
        // Noise is refused, or else gives events in order.
        let _ = events::decode(&noise, record.field.size(), &mut read);
        prop_assert!(read.is_sorted_by_key(|event| event.time));
    }
}

#[test]
fn a_game_and_the_options_come_back() {
    let home = tempdir().unwrap();
    let mut first = Copy::start(home.path());
    let mine = first.deal(expert()).midend.game().field().unwrap().mine_cells().next();
    first.click(Click::Right(mine), 1234);
    first.runner.run(Effect::Store(Change::Set(Setting::Theme(Theme::Dark))));
    let record = first.midend.record();
    drop(first);
    let mut second = Copy::start(home.path());
    assert_eq!((second.midend.record(), second.midend.showing().time), (record, 1234));
    assert_eq!(store(home.path()).options().unwrap().theme, Theme::Dark);
    second.finish(true, 0);
    drop(second);
    assert_eq!(results(home.path()), [Status::Won]);
    assert_eq!(Copy::start(home.path()).midend.game().status(), Status::Ready);
}

#[test]
fn a_large_game_comes_back_after_the_first_picture_and_no_click_lands_meanwhile() {
    let home = tempdir().unwrap();
    let mut first = Copy::start(home.path());
    first.deal(Recipe::custom(200, 200, 8000).unwrap()).click(Click::Right(Some(Cell::new(99, 99))), 5);
    first.act(Intent::Set(Setting::GuessRule(crate::engine::rules::GuessRule::Fair)));
    let left = first.midend.game().view().clone();
    drop(first);

    let mut second = Copy::start(home.path());
    second.midend.act(Intent::Click(Click::Left(Some(Cell::new(7, 7)))));
    assert_eq!((second.midend.game().status(), second.midend.game().view().size()), (Status::Ready, left.size()));
    assert_eq!(second.sync().midend.game().view(), &left);
    assert!(second.midend.takes_clicks());
    assert_eq!(second.midend.next_recipe().guess_rule, crate::engine::rules::GuessRule::Fair, "the rule still waits");

    let mut beside = Copy::start(home.path());
    assert_eq!(beside.sync().midend.game().view().width(), 10, "it is in other hands");
    drop(second);
    let mut third = Copy::start(home.path());
    assert!(third.act(Intent::Analyse).midend.showing().is_analysis());
    assert_eq!(third.act(Intent::BackToGame).midend.game().view(), &left, "it has come back behind the other mode");
}

#[test]
fn a_game_put_aside_is_not_resumed_but_can_be_continued() {
    let home = tempdir().unwrap();
    let mut first = Copy::start(home.path());
    let record = first.deal(expert()).midend.record().unwrap();
    first.deal(expert()).finish(false, 0);
    drop(first);
    let mut second = Copy::start(home.path());
    assert_eq!(second.midend.game().status(), Status::Ready);
    let saved = second.output(job::ContinueGame { number: 1 }).unwrap();
    assert_eq!((&saved.record.field, &saved.record.events), (&record.field, &record.events));
    assert_eq!(
        second.output(job::ContinueGame { number: 2 }),
        Err(Message::CannotShow { trouble: Message::GameOver { game: 2 }.into() })
    );
}

#[test]
fn two_games_at_once_keep_apart() {
    let home = tempdir().unwrap();
    let mut first = Copy::start(home.path());
    first.deal(expert()).sync();
    let mut second = Copy::start(home.path());
    assert_eq!(second.midend.game().status(), Status::Ready);
    assert_eq!(
        second.output(job::ContinueGame { number: 1 }),
        Err(Message::CannotShow { trouble: Message::GameInUse { game: 1 }.into() })
    );
    second.deal(expert()).finish(false, 10);
    first.finish(true, 10);
    drop((first, second));
    assert_eq!(results(home.path()), [Status::Won, Status::Lost]);
}

#[test]
fn only_plain_wins_set_times_and_each_kind_ranks_apart() {
    let home = tempdir().unwrap();
    let mut copy = Copy::start(home.path());
    let custom = Recipe::custom(20, 17, 70).unwrap();
    copy.deal(custom).finish(true, 9000).sync();
    assert!(copy.deal(custom).finish(true, 8000).has_best_time());
    assert!(!copy.deal(custom).finish(true, 8500).has_best_time());
    copy.deal(custom).finish(false, 500);
    copy.deal(custom).finish(false, 100).midend.act(Intent::Undo);
    copy.finish(true, 100);
    copy.deal(custom).midend.act(Intent::ToggleRisks);
    assert!(!copy.finish(true, 100).has_best_time(), "an assisted win sets no time");
    assert!(copy.deal(custom).finish(true, 7000).has_best_time(), "nor spoils one");
    copy.deal(custom.logic(Logic::Medium)).finish(true, 2000);
    copy.deal(custom.logic(Logic::Easy)).finish(true, 1000);
    copy.deal(custom);
    drop(copy);
    Copy::start(home.path()).finish(true, 100);
    let stats = crate::midend::career::stats(&store(home.path()).entries().unwrap().items, &|_| true);
    let figures: Vec<_> = stats
        .iter()
        .map(|kind| {
            (
                Language::ENGLISH.say(&kind.kind.message()),
                kind.tally.games,
                kind.tally.wins,
                kind.streak,
                kind.best_streak,
                kind.best[0].time,
            )
        })
        .collect();
    assert_eq!(
        figures,
        [
            ("20x17/70".into(), 8, 6, 3, 3, 7000),
            ("20x17/70 no-guess easy".into(), 1, 1, 1, 1, 1000),
            ("20x17/70 no-guess medium".into(), 1, 1, 1, 1, 2000)
        ]
    );
    assert_eq!(stats[0].recent, [9000, 8000, 8500, 7000]);
}

#[test]
fn a_move_costs_the_same_on_the_largest_board_and_late_in_a_game() {
    let bytes_for_20_flags = |recipe, earlier_moves| {
        let home = tempdir().unwrap();
        let mut copy = Copy::start(home.path());
        let flag = Click::Right(copy.deal(recipe).midend.game().field().unwrap().mine_cells().next());
        (0..earlier_moves).for_each(|_| _ = copy.click(flag, 1));
        drop(copy);
        let mut copy = Copy::start(home.path());
        (0..20).for_each(|_| _ = copy.click(flag, 1).sync());
        fs::metadata(home.path().join(format!("{FILE}-wal"))).unwrap().len()
    };
    let (small, large) =
        (bytes_for_20_flags(expert(), 0), bytes_for_20_flags(Recipe::custom(1000, 1000, 200_000).unwrap(), 50_000));
    assert!(small > 0 && large < small * 3 / 2, "{large} bytes against {small}");
}

#[test]
fn looking_at_a_game_does_not_change_its_date() {
    let home = tempdir().unwrap();
    Copy::start(home.path()).deal(expert());
    let before = store(home.path()).entries().unwrap().items;
    std::thread::sleep(Duration::from_millis(5));
    assert_eq!(Copy::start(home.path()).midend.game().status(), Status::Playing);
    assert_eq!(store(home.path()).entries().unwrap().items, before);
}

#[test]
fn mines_that_moved_come_back_where_they_are_and_the_rule_ranks_apart() {
    let home = tempdir().unwrap();
    let fair = Recipe { guess_rule: crate::engine::rules::GuessRule::Fair, ..Recipe::custom(30, 16, 300).unwrap() };
    Copy::start(home.path()).deal(fair);
    for _ in 0..5 {
        let mut copy = Copy::start(home.path());
        let laid = copy.midend.game().field().unwrap().clone();
        let risks = crate::probabilities(copy.midend.game().view()).unwrap();
        let cell = risks.safe_cells().next().or(laid.mine_cells().filter(|&mine| risks.risk(mine) < Some(1.0)).last());
        copy.click(Click::Left(cell), 100).sync();
        let record = copy.midend.record().unwrap();
        assert!(
            record.game().status() == Status::Playing
                && store(home.path()).record(1).unwrap().game().view() == record.game().view()
        );
        assert_eq!(store(home.path()).record(1).unwrap().field, record.field);
        let entry = store(home.path()).entries().unwrap().items[0];
        assert_eq!(
            (entry.bbbv, entry.kind),
            (crate::engine::rules::Bbbv::of(&record.field).total, crate::midend::career::BoardKind::of(fair))
        );
    }
}

#[test]
fn the_history_is_filtered_and_sorted_and_hides_abandoned_starts() {
    use crate::midend::career::{BoardKind, Order, Selection, Shown};
    let home = tempdir().unwrap();
    let beginner = Recipe::custom(9, 9, 30).unwrap();
    let mut copy = Copy::start(home.path());
    copy.deal(expert()).finish(true, 9000).deal(expert()).deal(expert()).finish(false, 10);
    copy.deal(expert()).finish(true, 7000).deal(beginner).finish(true, 8000);
    copy.sync();
    let now = SystemTime::now();
    let numbers = |selection| {
        let page = query(home.path(), job::GetHistory { selection, skip: 0, count: 9 }, now).unwrap();
        page.lines.iter().map(|line| line.entry.number).collect::<Vec<_>>()
    };
    let all = Selection::default();
    let both_ways = |order| [false, true].map(|is_reversed| numbers(Selection { order, is_reversed, ..all }));
    assert_eq!(both_ways(Order::Ended), [[5, 4, 3, 1], [1, 3, 4, 5]]);
    assert_eq!(both_ways(Order::Number), both_ways(Order::Ended));
    assert_eq!(both_ways(Order::Time), [[4, 5, 1, 3], [1, 5, 4, 3]]);
    assert_eq!(both_ways(Order::Pace), [[4, 1, 5, 3], [5, 1, 4, 3]]);
    assert_eq!(both_ways(Order::Board), [[4, 3, 1, 5], [5, 4, 3, 1]]);
    assert_eq!(both_ways(Order::Result), [[5, 4, 1, 3], [3, 5, 4, 1]]);
    assert_eq!(numbers(Selection { kind: Some(BoardKind::of(expert())), shown: Shown::Won, ..all }), [4, 1]);
    assert_eq!(numbers(Selection { shown: Shown::Unfinished, ..all }), [2]);
    let best = copy.output(job::GetBestPace { size: expert().dimensions.size, mines: 99, except: 9000 });
    assert!(matches!(best, Ok(Some(pace)) if pace.length == 7000 && pace.at(7000) == pace.bbbv));
}

/// A store with so many lost games, none of which has a summary.
pub(super) fn unreviewed_store(games: usize) -> (tempfile::TempDir, rusqlite::Connection) {
    let folder = tempdir().unwrap();
    lose_needlessly(&mut Copy::start(folder.path()), 1);
    let db = rusqlite::Connection::open(folder.path().join(FILE)).unwrap();
    for (table, key) in [("games", "number"), ("boards", "game"), ("events", "game")] {
        let mut copies = format!("BEGIN; CREATE TEMP TABLE one AS SELECT * FROM {table};");
        copies +=
            &format!("UPDATE one SET {key} = {key} + 1; INSERT INTO {table} SELECT * FROM one;").repeat(games - 1);
        db.execute_batch(&(copies + "DROP TABLE one; COMMIT")).unwrap();
    }
    (folder, db)
}

fn summaries_in(db: &rusqlite::Connection) -> usize {
    db.query_row("SELECT count(*) FROM summaries", [], |row| row.get(0)).unwrap()
}

#[test]
fn a_move_is_stored_before_a_slow_question_is_answered() {
    const GAMES: usize = 20_000;
    let (folder, db) = unreviewed_store(GAMES);
    let mut copy = Copy::start(folder.path());
    let drills = copy.midend.jobs().start(job::GetDrills {});
    copy.send();
    wait_until(|| {
        copy.runner.replies().into_iter().for_each(|reply| copy.midend.hear(reply));
        drills.progress().is_some()
    });
    copy.deal(expert());
    wait_until(|| store(folder.path()).record(GAMES as u64 + 1).is_ok());
    assert_eq!(copy.runner.close(), Ok(()));
    assert!((1..GAMES).contains(&summaries_in(&db)), "neither the move nor quitting waited for them all");
}

#[test]
fn a_cancelled_question_keeps_its_reviews_and_the_next_goes_on_from_there() {
    let (folder, db) = unreviewed_store(200);
    let now = SystemTime::now();
    // It cancels the job at its first progress, and gives the number of games that the job had to review.
    let cancelled = |cancel: Cancel| {
        let mut task = StoreTask::NotBegun(StoreJob::Query(job::Query::GetDrills(job::GetDrills {})).into());
        let (mut store, mut all) = (store(folder.path()), 0);
        loop {
            match task.step(&mut store, &ThisMachine, &cancel) {
                Step::Next(next, progress) => {
                    task = next;
                    if let Some(progress) = progress {
                        all = progress.all;
                        cancel.cancel();
                    }
                }
                Step::Cancelled => return all,
                Step::Done(_) => panic!("it was not cancelled"),
            }
        }
    };
    assert_eq!(cancelled(Cancel::default()), 200);
    let (kept, left) = (summaries_in(&db), cancelled(Cancel::default()));
    assert_eq!((kept > 0, kept + left, mistakes_due(folder.path(), now)), (true, 200, 10));
}

#[test]
fn a_game_that_comes_too_late_to_be_continued_goes_back() {
    let folder = tempdir().unwrap();
    let mut copy = Copy::start(folder.path());
    copy.deal(expert()).act(Intent::NewGame).midend.act(Intent::Continue(1));
    assert_eq!(copy.send().act(Intent::StopWaiting).midend.game().status(), Status::Ready);
    assert_eq!(copy.act(Intent::Continue(1)).midend.game().status(), Status::Playing);
}

/// First-click losses, which all take no time, each on a board of its own.
fn instant_losses(count: usize) -> Vec<ImportItem> {
    use crate::engine::rules::{Action, Event, Minefield, Move, Record, Size, Source};
    let loss = |index: usize| {
        let field = Minefield::from_fn(Size::clamped(30, 1), |cell| (2 * index + 1) >> cell.x & 1 == 1);
        let events = vec![Event { time: 0, action: Action::Move(Move::Open(Cell::new(0, 0))) }];
        ImportedGame::new(
            &Record { events, ..Record::unplayed(field.into()) },
            SystemTime::UNIX_EPOCH,
            Source::Imported,
        )
        .into()
    };
    (0..count).map(loss).collect()
}

/// Says how many were new.
fn import_into(store: &mut Store, games: &[ImportItem]) -> usize {
    let mut importer = Importer::default();
    importer.import(store, games).unwrap();
    importer.report.imported
}

#[test]
fn ten_times_the_games_of_one_time_take_ten_times_the_steps_to_import() {
    let steps = |count| {
        use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
        let (folder, steps) = (tempdir().unwrap(), std::sync::Arc::new(AtomicUsize::new(0)));
        let (mut store, counted) = (store(folder.path()), steps.clone());
        let count_step = move || counted.fetch_add(1, Relaxed) == usize::MAX;
        store.write(|db, _| Ok(db.progress_handler(1, Some(count_step))?)).unwrap();
        let games = instant_losses(count);
        assert_eq!([(); 2].map(|()| import_into(&mut store, &games)), [count, 0]);
        steps.load(Relaxed)
    };
    assert!(steps(3000) < 11 * steps(300));
}

#[test]
fn first_starts_at_one_moment_all_get_the_store() {
    let games = instant_losses(3);
    for _ in 0..60 {
        let (folder, together) = (tempdir().unwrap(), std::sync::Barrier::new(3));
        let import = || {
            together.wait();
            import_into(&mut store(folder.path()), &games)
        };
        let new = std::thread::scope(|scope| [(); 3].map(|()| scope.spawn(import)).map(|copy| copy.join().unwrap()));
        assert_eq!(new.iter().sum::<usize>(), 3);
    }
}

#[test]
fn the_analysis_board_is_as_it_was_left_and_is_no_game() {
    let home = tempfile::tempdir().unwrap();
    let position = crate::midend::format::read_position("", b"2x1 beyond top\n1F").unwrap();
    let mut copy = Copy::start(home.path());
    copy.midend.take_up(crate::midend::format::Opened::Position(position.clone()));
    copy.click(Click::Left(None), 0);
    drop(copy);
    let mut copy = Copy::start(home.path());
    assert_eq!(copy.midend.position(), position);
    copy.midend.act(Intent::BackToGame);
    copy.click(Click::Left(None), 0);
    drop(copy);
    let mut midend = Copy::start(home.path()).midend;
    assert!(!midend.showing().is_analysis());
    assert_eq!(midend.ask(Intent::Analyse).position(), position);
    assert_eq!(crate::hosts::desktop::system::store_in(Some(home.path().to_owned())).entries().unwrap().items.len(), 0);
}

#[test]
fn a_screenshots_doubts_outlive_a_restart() {
    let (home, (reading, _)) = (tempdir().unwrap(), crate::ui::app::tests::screenshot::misread());
    let (mut copy, unsure) = (Copy::start(home.path()), reading.unsure.clone());
    copy.midend.take_up(crate::midend::format::Opened::Screenshot(reading.into()));
    drop(copy.sync().runner.close());
    let midend = Copy::start(home.path()).midend;
    let doubted =
        midend.position().size().cells().filter(|&cell| midend.showing().square(cell, Default::default()).is_unsure);
    assert!(!unsure.is_empty() && doubted.eq(unsure));
}
