//! `kill -9` in the middle of an import, an export, a game whose mines move, and a lesson.

use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::home::{Home, comes_true};
use crate::table::*;
use crate::xvfb::Xvfb;

/// Kills a command at so many moments along its way. `check` says whether a kill came in the middle of the work, and
/// the kills go on until several have.
fn kill_along(mut prepare: impl FnMut() -> Home, arguments: &str, kills: u32, mut check: impl FnMut(&Home) -> bool) {
    let (home, start) = (prepare(), Instant::now());
    home.text(arguments);
    let (whole, mut in_the_middle) = (start.elapsed(), 0);
    for kill in 0..20 * kills {
        let home = prepare();
        let mut process = home.command(arguments).stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(whole * (kill % kills) / kills);
        process.kill().unwrap();
        let was_running = process.wait().unwrap().code().is_none();
        in_the_middle += u32::from(check(&home) && was_running && kill % kills > 0);
        if kill + 1 >= kills && in_the_middle >= 3 {
            return;
        }
    }
    panic!("only {in_the_middle} kills came in the middle of the work");
}

/// On `.*..*`: a first click, and a fatal one some seconds later.
fn replay(seconds: usize) -> String {
    let clicks = format!("0 lc (1 1)\n0 lr (1 1)\n{seconds} lc (20 1)\n{seconds} lr (20 1)\n");
    format!("Width: 5\nHeight: 1\nBoard:\n0*00*\n{clicks}")
}

#[test]
fn a_killed_import_can_be_run_again() {
    let archive = Home::new();
    (1..=400).for_each(|game| drop(archive.write(format!("{game}.rawvf"), replay(game))));
    let import = format!("import {}", archive.path().display());
    kill_along(Home::new, &import, 12, |home| {
        let stored = home.json("history").len();
        assert_eq!(home.json(&import), [json!({"imported": 400 - stored, "duplicates": stored, "failed": 0})]);
        assert_eq!(home.json("progress")[0]["losses"]["misread"], 400);
        (1..400).contains(&stored)
    });
}

#[test]
fn a_killed_export_leaves_the_old_file_or_the_new() {
    let prepare = || {
        let home = Home::new();
        home.write("game.rawvf", replay(30));
        home.write("out.gif", "old");
        home
    };
    let (convert, whole) = ("convert game.rawvf out.gif --force", prepare());
    whole.text(convert);
    let gif = |home: &Home| std::fs::read(home.path().join("out.gif")).unwrap();
    kill_along(prepare, convert, 20, |home| {
        assert!(gif(home) == b"old" || gif(home) == gif(&whole));
        gif(home) == b"old"
    });
}

/// A store of the second release, with many games.
fn career() -> Home {
    let home = Home::new();
    home.write("saolei.db", include_bytes!("../stores/v2.db"));
    (1..=400).for_each(|game| drop(home.write(format!("{game}.rawvf"), replay(game))));
    home.text("import .");
    home
}

#[test]
fn a_killed_backup_leaves_no_half_of_a_file_and_a_killed_merge_can_be_run_again() {
    let source = career();
    let (games, whole) = (source.json("history").len(), source.path().join("saolei.db"));
    let copy = || {
        let home = Home::new();
        home.write("saolei.db", std::fs::read(&whole).unwrap());
        home
    };
    kill_along(copy, "backup out.db", 10, |home| {
        let backup = home.path().join("out.db");
        let merged = || Home::new().json(&format!("import {}", backup.display()))[0]["imported"] == games;
        assert!(home.json("history").len() == games && (!backup.exists() || merged()));
        !backup.exists()
    });
    let merge = format!("import {}", whole.display());
    kill_along(Home::new, &merge, 10, |home| {
        let stored = home.json("history").len();
        assert_eq!(home.json(&merge), [json!({"imported": games - stored, "duplicates": stored, "failed": 0})]);
        (1..games).contains(&stored)
    });
}

#[test]
fn a_killed_migration_leaves_the_old_store_or_the_new() {
    let multiplied = Home::new();
    let path = multiplied.write("saolei.db", include_bytes!("../stores/v2.db"));
    let db = rusqlite::Connection::open(&path).unwrap();
    for (table, key) in [("games", "number"), ("boards", "game"), ("events", "game")] {
        let copy = format!("UPDATE two SET {key} = {key} + 2; INSERT INTO {table} SELECT * FROM two;").repeat(500);
        db.execute_batch(&format!(
            "BEGIN; CREATE TEMP TABLE two AS SELECT * FROM {table}; {copy} DROP TABLE two; COMMIT"
        ))
        .unwrap();
    }
    drop(db);
    let prepare = || {
        let home = Home::new();
        home.write("saolei.db", std::fs::read(&path).unwrap());
        home
    };
    kill_along(prepare, "history", 10, |home| {
        // The log is there from the moment that the store is opened.
        let was_open = home.path().join("saolei.db-wal").exists();
        let db = rusqlite::Connection::open(home.path().join("saolei.db")).unwrap();
        let state = "SELECT user_version, (SELECT count(*) FROM games) FROM pragma_user_version";
        let state: (i64, i64) = db.query_row(state, [], |row| row.try_into()).unwrap();
        assert!(state == (2, 1002) || state == (3, 2), "{state:?}");
        assert_eq!(home.json("history").len(), 2);
        was_open && state.0 == 2
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_killed_analysis_board_comes_back_with_its_position() {
    let (server, home) = (Xvfb::start(SMALL_SCREEN), Home::new());
    let board = |table: &Table<'_>| table.server.pixels(table.window, (200, 120), (240, 200));
    let mut table = Table::open(&server, &mut home.command(""));
    table.choose(&["Coach", "Analysis board"]).says("Cells");
    let blank = board(&table);
    table.clicks(LEFT, [(320, 240), (340, 240)]).event(x11rb::protocol::xproto::MOTION_NOTIFY_EVENT, 0, (5, 100));
    // The game stops waking once the solver has answered and the store has the position.
    assert!(comes_true(|| {
        let before = table.game.sleeps();
        std::thread::sleep(Duration::from_millis(100));
        table.game.sleeps() == before && board(&table) != blank
    }));
    let painted = board(&table);

    table.game.0.kill().unwrap();
    drop(table);
    let table = Table::open(&server, &mut home.command(""));
    assert!(comes_true(|| board(&table) == painted));
}

/// The cells of the 10x10 board, without the clock above them.
fn cells(table: &Table<'_>) -> Vec<u32> {
    table.server.pixels(table.window, cell(0, 0), (198, 198))
}

#[test]
#[ignore = "needs Xvfb"]
fn a_killed_game_comes_back_as_it_was_under_each_rule_and_from_a_drill() {
    let server = Xvfb::start(SMALL_SCREEN);
    for (rule, language) in ["luck", "fair", "strict"].into_iter().flat_map(|rule| [(rule, "en"), (rule, "zh")]) {
        let (home, flags) =
            (Home::new(), format!("--size 10x10 --mines 30 --seed 3 --guesses {rule} --lang {language}"));
        let mut table = Table::open(&server, &mut home.command(&flags));
        let (mut next, mut guesses) = ((0, 0), 0);
        for opened in 1..=10 {
            table.clicks(LEFT, [cell(next.0, next.1)]);
            assert!(comes_true(|| home.json("history").len() == 1 && home.json("review last")[0]["left"] == opened));
            let review = home.json("review last").remove(0);
            guesses = review["guesses"].as_array().unwrap().len();
            if review["result"] != "unfinished" {
                assert_eq!(rule, "luck", "the best move is a forced guess at worst");
                break;
            }
            let before = cells(&table);
            table.game.0.kill().unwrap();
            drop(table);
            if opened % 5 == 0 {
                let mut drill = Table::open(&server, &mut home.command(&format!("drill --seed 1 --lang {language}")));
                drill.clicks(LEFT, (3..7).map(|x| cell(x, 4)));
                std::thread::sleep(Duration::from_millis(opened));
                drill.game.0.kill().unwrap();
            }
            table = Table::open(&server, &mut home.command(&format!("--lang {language}")));
            assert!(comes_true(|| cells(&table) == before), "{flags}: move {opened}");
            home.text("convert last now.mine --force");
            let best = &home.json("solve now.mine --best")[0]["best"];
            next = (best[0].as_i64().unwrap() as i16, best[1].as_i64().unwrap() as i16);
        }
        assert!(guesses > 0 && home.json("history")[0]["guess_rule"] == rule, "{flags}");
    }
}
