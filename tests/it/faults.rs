//! However the window ends, nothing is lost.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask, MapState};

use crate::home::{Home, comes_true};
use crate::table::*;
use crate::xvfb::Xvfb;

const SURVIVES_AFTER: Duration = Duration::from_millis(100);

/// A 10x10 board with one safe cell in each row of the first column.
fn ladder(home: &Home) -> Command {
    home.write("board.txt", ".*********\n".repeat(10));
    home.command("--board board.txt")
}

#[test]
#[ignore = "needs Xvfb"]
fn a_key_a_closed_window_and_a_dead_server_all_resume() {
    let home = Home::new();
    for (round, ending) in (0..).zip(["key", "close", "server", "none"]) {
        let server = Xvfb::start(SMALL_SCREEN);
        let table =
            Table::open(&server, if round == 0 { ladder(&home) } else { home.command("") }.stderr(Stdio::null()));
        for earlier in 0..round {
            table.shows(cell(0, earlier), OPEN).shows((cell(5, earlier).0 + 7, cell(5, earlier).1 + 5), LIGHT_RED);
        }
        table.clicks(RIGHT, [cell(5, round)]).clicks(LEFT, [cell(0, round)]).shows(cell(0, round), OPEN);
        let atom = |name: &str| server.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        if ending == "server" {
            std::thread::sleep(SURVIVES_AFTER);
            let mut game = table.game;
            drop(server);
            assert!(comes_true(|| game.0.try_wait().unwrap().is_some_and(|status| status.code() == Some(1))));
        } else if ending == "close" {
            let close =
                ClientMessageEvent::new(32, table.window, atom("WM_PROTOCOLS"), [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
            server.x.send_event(false, table.window, EventMask::NO_EVENT, close).unwrap().check().unwrap();
            table.ends_with(0);
        } else {
            table.quit();
        }
    }
    assert_eq!(home.json("history").len(), 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn two_hundred_kills_lose_nothing_that_was_seen() {
    let (server, home, mut rng) = (Xvfb::start(SMALL_SCREEN), Home::new(), ChaCha8Rng::seed_from_u64(9));
    let (mut won, mut opened) = (0, 0);
    for _ in 0..200 {
        let mut table = Table::open(&server, &mut if opened == 0 { ladder(&home) } else { home.command("") });
        let mut seen = Vec::new();
        for row in (opened..10).take(1 + rng.next_u32() as usize % 4) {
            table.clicks(LEFT, [cell(0, row)]).shows(cell(0, row), OPEN);
            seen.push(Instant::now());
            // Half the kills come while the move is being written.
            std::thread::sleep(Duration::from_micros(
                (rng.next_u32() % [1500, 130_000][rng.next_u32() as usize % 2]).into(),
            ));
        }
        let must_survive = opened + seen.iter().filter(|seen| seen.elapsed() >= SURVIVES_AFTER).count() as i16;
        table.game.0.kill().unwrap();
        drop(table);
        let history = home.json("history");
        assert!(
            history.iter().take(won).all(|game| game["result"] == "won") && (won..=won + 1).contains(&history.len())
        );
        opened = if history.len() == won { 0 } else { home.json("review last")[0]["left"].as_i64().unwrap() as i16 };
        assert!(opened >= must_survive);
        if opened == 10 {
            (won, opened) = (won + 1, 0);
        }
    }
    assert!(won >= 10 && !home.path().join("saolei-damaged-1.db").exists());
}

#[test]
#[ignore = "needs Xvfb"]
fn two_windows_at_once_both_reach_the_history() {
    let (servers, home) = ([SMALL_SCREEN; 2].map(Xvfb::start), Home::new());
    let first = Table::open(&servers[0], &mut ladder(&home));
    first.clicks(LEFT, [cell(0, 0)]);
    assert!(comes_true(|| home.json("history").len() == 1));
    let second = Table::open(&servers[1], &mut home.command(""));
    second.shows(cell(0, 0), COVERED).clicks(LEFT, [cell(5, 5)]);
    first.clicks(LEFT, (1..10).map(|row| cell(0, row)));
    first.quit();
    second.quit();
    let history = home.json("history");
    assert_eq!((history.len(), &history[0]["result"], &history[0]["mines"]), (2, &"won".into(), &90.into()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_read_only_folder_plays_on_and_says_so() {
    let (server, home) = (Xvfb::start(SMALL_SCREEN), Home::new());
    let table = Table::open(&server, &mut ladder(&home));
    table.clicks(LEFT, [cell(0, 0), cell(1, 0), (290, 75), cell(0, 3)]);
    assert!(comes_true(|| home.json("history").len() == 2));
    // Killed, it leaves both games in the log.
    let mut game = table.game;
    game.0.kill().unwrap();
    game.0.wait().unwrap();
    std::fs::remove_file(home.path().join("saolei.db-shm")).unwrap();
    let mut player = home.unprivileged("");
    std::fs::set_permissions(home.path(), Permissions::from_mode(0o555)).unwrap();
    let mut table = Table::open(&server, player.stderr(Stdio::piped()));
    table.shows(cell(0, 3), OPEN).clicks(LEFT, (0..10).map(|row| cell(0, row)));
    table.row_shows(30, LIGHT_CYAN).row_shows(471, YELLOW).key('a'.into());
    let said = std::io::read_to_string(table.game.0.stderr.take().unwrap()).unwrap();
    assert!(said.contains("1 game could not be stored: the data folder is not writable"), "{said}");
    table.ends_with(1);
    let history = home.unprivileged("history --json").output().unwrap();
    assert_eq!((history.status.code(), String::from_utf8(history.stdout).unwrap().lines().count()), (Some(0), 2));
    std::fs::set_permissions(home.path(), Permissions::from_mode(0o755)).unwrap();
}

#[test]
#[ignore = "needs Xvfb"]
fn on_a_locked_store_the_window_goes_first_and_the_status_is_1() {
    let (server, home) = (Xvfb::start(SMALL_SCREEN), Home::new());
    let mut table = Table::open(&server, ladder(&home).stderr(Stdio::null()));
    table.clicks(LEFT, [cell(0, 0)]);
    assert!(comes_true(|| home.json("history").len() == 1));
    let other = rusqlite::Connection::open(home.path().join("saolei.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    table.clicks(LEFT, [cell(0, 1)]).key('a'.into());
    let attributes = || server.x.get_window_attributes(table.window).unwrap().reply();
    // The window is hidden first, and destroyed a moment later.
    assert!(comes_true(|| !attributes().is_ok_and(|window| window.map_state == MapState::VIEWABLE)));
    assert_eq!(table.game.0.try_wait().unwrap(), None, "it still waits for the store");
    table.ends_with(1);
}
