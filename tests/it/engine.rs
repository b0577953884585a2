//! `saolei engine`.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::home::{Home, json_lines};

fn answers(home: &Home, flags: &str, input: &[u8]) -> Vec<Value> {
    let mut engine =
        home.command(&format!("engine {flags}")).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    engine.stdin.take().unwrap().write_all(input).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    json_lines(&String::from_utf8(output.stdout).unwrap())
}

#[test]
fn a_game_goes_on_through_bad_lines_and_is_not_stored() {
    let home = Home::new();
    home.write("board.txt", "..*\n...\n*..\n");
    let bad = [&b"open 3 0\nopen -1 0\ndig\n\n\xff\n"[..], &[b'x'; 100_000], b"\n"].concat();
    let good = b"OPEN 0 0\r\nopen 0 0\nflag 2 0\nview\nsolve\nflag 0 2\nchord 1 1\nnew\nopen 2 0";
    let answers = answers(&home, "--board board.txt", &[&bad[..], good].concat());
    assert!(answers[..6].iter().all(|answer| answer["error"].is_string()));
    assert_eq!(answers[6], json!({"status": "playing", "opened": [[0, 0, 0], [1, 0, 1], [0, 1, 1], [1, 1, 2]]}));
    assert_eq!([&answers[7], &answers[8]], [&json!({"status": "playing", "opened": []}); 2]);
    assert_eq!((&answers[9]["rows"], &answers[10]["best"]), (&json!(["01F", "12.", "..."]), &json!([2, 2])));
    let mines = json!([[2, 0], [0, 2]]);
    assert_eq!(answers[12], json!({"status": "won", "opened": [[2, 1, 1], [1, 2, 1], [2, 2, 0]], "mine_cells": mines}));
    assert_eq!(answers[13], json!({"status": "ready", "width": 3, "height": 3, "mines": 2}));
    assert_eq!(answers[14], json!({"status": "lost", "opened": [], "mine_cells": mines}));
    assert!(!home.path().join("saolei.db").exists());
}

#[test]
fn its_boards_are_those_that_generate_makes() {
    let home = Home::new();
    for flags in ["--level beginner --seed 4", "--size 8x8 --no-guess --seed 4"] {
        let boards = home.json(&format!("generate {flags} --start 0,0 --count 2"));
        let lose = |board: &Value| {
            format!("open 0 0\nopen {} {}\nnew\n", board["mine_cells"][0][0], board["mine_cells"][0][1])
        };
        let answers = answers(&home, flags, boards.iter().map(lose).collect::<String>().as_bytes());
        assert_eq!(
            [&answers[1]["mine_cells"], &answers[4]["mine_cells"]],
            [&boards[0]["mine_cells"], &boards[1]["mine_cells"]]
        );
    }
}

#[test]
fn its_first_best_move_is_the_built_in_bots() {
    let home = Home::new();
    home.write("board.txt", "*..\n..o\n");
    for (flags, best) in
        [("--board board.txt", [2, 1]), ("--level expert --no-guess", [3, 3]), ("--level expert", [0, 0])]
    {
        assert_eq!(answers(&home, flags, b"solve\n")[0]["best"], json!(best), "{flags}");
    }
}

#[test]
fn a_line_may_have_a_thousand_bytes_and_no_more() {
    for end in ["\n", "\r\n", ""] {
        for (length, is_refused) in [(1000, false), (1001, true), (1002, true), (1003, true)] {
            let answers = answers(&Home::new(), "", format!("{:length$}{end}", "view").as_bytes());
            assert_eq!((answers.len(), answers[0]["error"].is_string()), (1, is_refused), "{length} {end:?}");
        }
    }
}
