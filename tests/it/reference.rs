//! Answers from elsewhere: the reference data in `../shared`, and the community's programs.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::home::{Home, json_lines};

fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(path)
}

fn shared_lines(path: &str) -> Vec<Value> {
    json_lines(&std::fs::read_to_string(shared(path)).unwrap())
}

fn rows(position: &Value) -> String {
    position["rows"].as_array().unwrap().iter().map(|row| format!("{}\n", row.as_str().unwrap())).collect()
}

/// Copies a reference file into the folder, and gives its name.
fn fetch<'a>(home: &Home, expected: &'a Value) -> &'a str {
    let name = expected["file"].as_str().unwrap();
    home.write(name, std::fs::read(shared("replays/files").join(name)).unwrap());
    name
}

#[track_caller]
fn python(home: &Home, script: &str) -> String {
    let mut python = Command::new("python3");
    let output = python.args(["-B", "-c", script]).arg(shared("positions")).current_dir(home.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn shared_positions_agree_and_each_safe_one_gets_a_proof() {
    let (home, positions) = (Home::new(), shared_lines("positions/positions.jsonl"));
    assert_eq!(positions.len(), 200);
    for position in positions {
        home.write(
            "p.mine",
            format!("{}x{}x{}\n{}", position["width"], position["height"], position["mines"], rows(&position)),
        );
        let solved = home.json("solve p.mine --hint --best").remove(0);
        let cells = |rows: &Value| {
            rows.as_array()
                .unwrap()
                .iter()
                .flat_map(|row| row.as_array().unwrap())
                .map(Value::as_f64)
                .collect::<Vec<_>>()
        };
        for (ours, theirs) in cells(&solved["probabilities"]).into_iter().zip(cells(&position["p"])) {
            let agree = ours.zip(theirs).map_or(ours == theirs, |(ours, theirs)| {
                (ours - theirs).abs() < 1e-9 && (ours.fract() == 0.0) == (theirs.fract() == 0.0)
            });
            assert!(agree, "{}: {ours:?} for {theirs:?}", position["name"]);
        }
        let safe = solved["safe"].as_array().unwrap();
        assert!(if safe.is_empty() {
            solved["hint"].is_null()
        } else {
            safe.contains(&solved["hint"]["cell"]) && safe.contains(&solved["best"])
        });
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_files_give_every_expected_value() {
    let (home, mut compared) = (Home::new(), 0);
    for expected in shared_lines("replays/expected.jsonl") {
        let name = expected["id"].as_str().unwrap_or_else(|| fetch(&home, &expected));
        match expected["format"].as_str().unwrap() {
            "mine" => {
                let solved = home.json(&format!("solve {name}")).remove(0);
                let open = solved["probabilities"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .flat_map(|row| row.as_array().unwrap())
                    .map(Value::is_null);
                assert!(
                    open.eq(rows(&expected).lines().flat_map(str::chars).map(|letter| letter.is_ascii_digit())),
                    "{name}"
                );
            }
            format => {
                let review = home.json(&format!("review {name}")).remove(0);
                for key in
                    "width height mines mine_cells bbbv openings islands result time_ms bbbv_solved left right double"
                        .split(' ')
                {
                    assert_eq!(review[key], expected[key], "{name}: {key}");
                }
                if format == "tatham" {
                    assert_eq!(home.json(&format!("generate --board {name}"))[0]["code"], name);
                }
                compared += 1;
            }
        }
    }
    assert_eq!(compared, 81);
}

#[test]
#[ignore = "needs ../shared, and Python with ms_toollib"]
fn shared_replays_written_as_evf_read_back_in_ms_toollib() {
    let home = Home::new();
    let replays = shared_lines("replays/expected.jsonl").into_iter().filter(|line| line["result"].is_string());
    for expected in replays {
        let name = fetch(&home, &expected);
        home.text(&format!("convert {name} out.evf --force"));
        let script = "import ms_toollib as ms\nv = ms.EvfVideo('out.evf')\nv.parse()\nv.analyse()\nv.current_time = 1e8\n\
            print(v.bbbv, v.bbbv_solved, v.left, v.right, v.double, v.rtime_ms)";
        let values = ["bbbv", "bbbv_solved", "left", "right", "double", "time_ms"].map(|key| expected[key].to_string());
        assert_eq!(python(&home, script).trim(), values.join(" "), "{name}");
    }
}

#[test]
#[ignore = "needs ../shared, and Python"]
fn shared_exact_solver_clears_our_no_guess_boards() {
    let home = Home::new();
    let kinds = [
        "--level beginner --logic hard --count 20",
        "--level expert --no-guess --count 4",
        "--size 30x16 --mines 170 --no-guess --count 2",
    ];
    home.write("boards", kinds.map(|kind| home.text(&format!("generate {kind} --seed 1 --json"))).concat());
    let script = "
import json, sys
sys.path.append(sys.argv[1])
import exact
for board in map(json.loads, open('boards')):
    mines = set(map(tuple, board['mine_cells']))
    rows = [['.'] * board['width'] for _ in range(board['height'])]
    safe = [board['start']]
    while safe:
        for x, y in safe:
            rows[y][x] = str(sum((x + i, y + j) in mines for i in (-1, 0, 1) for j in (-1, 0, 1)))
        risks = exact.probabilities([''.join(row) for row in rows], len(mines))
        safe = [(x, y) for y, row in enumerate(risks) for x, risk in enumerate(row) if risk == 0]
    print(sum(row.count('.') for row in rows) - len(mines), end='')";
    assert_eq!(python(&home, script), "0".repeat(26));
}

#[test]
#[ignore = "needs ../shared"]
fn shared_files_from_the_field_give_their_right_values() {
    let home = Home::new();
    let review = |name: &str| {
        home.write(name, std::fs::read(shared("replays/field").join(name)).unwrap());
        home.json(&format!("review {name}"))
    };
    let run: Vec<_> = review("three-games.evfs").iter().map(|game| game["time_ms"].clone()).collect();
    let expected = shared_lines("replays/expected.jsonl");
    let time_of =
        |name: &str| expected.iter().find(|line| line["file"] == format!("{name}.evf")).unwrap()["time_ms"].clone();
    assert_eq!(run, ["evf4-custom-8x8-02", "evf4-custom-8x8-01-lost", "evf4-expert-01"].map(time_of));
    for name in ["both-parts.board", "emoji.board"] {
        assert_eq!(review(name)[0]["mine_cells"], serde_json::json!([[0, 0], [3, 0]]));
        assert_eq!(home.json(&format!("solve {name}"))[0]["certain_mines"][0], serde_json::json!([0, 0]));
    }
    let sealed = review("sealed-pair.rawvf").remove(0);
    let guess = &sealed["guesses"][0];
    assert_eq!(
        serde_json::json!([sealed["verdict"], guess["forced"], guess["safe_available"]]),
        serde_json::json!(["forced-guess", true, true])
    );
    for name in ["no-mines-line.rawvf", "left-click-chords.rawvf"] {
        let game = review(name).remove(0);
        assert_eq!(
            serde_json::json!([game["mines"], game["result"], game["time_ms"]]),
            serde_json::json!([1, "won", 2000])
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_figures_and_steps_agree() {
    let (home, mut wrong) = (Home::new(), Vec::new());
    let lines = shared_lines("replays/figures.jsonl");
    assert_eq!(lines.len(), 49);
    for expected in lines {
        let name = fetch(&home, &expected);
        let mut review = home.json(&format!("review {name}")).remove(0);
        for spent in review["steps"].as_object_mut().unwrap().values_mut() {
            *spent = serde_json::json!([spent["count"], spent["time_ms"]]);
        }
        for (key, value) in expected.as_object().unwrap() {
            let agrees = match key.as_str() {
                "path_px" => (review[key].as_f64().unwrap() - value.as_f64().unwrap()).abs() <= 0.051,
                "stnb" => (review[key].as_f64().unwrap() - value.as_f64().unwrap()).abs() <= 0.00051,
                _ => review[key] == *value,
            };
            if !agrees {
                wrong.push(format!("{name}: {key} is {}, not {value}", review[key]));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[ignore = "needs ../shared"]
fn shared_pasted_texts_links_and_zips_give_their_right_values() {
    use serde_json::json;
    let home = Home::new();
    for entry in std::fs::read_dir(shared("pasted")).unwrap().map(Result::unwrap) {
        home.write(entry.file_name(), std::fs::read(entry.path()).unwrap());
    }
    let links = ["tatham-url.txt", "ptt-url.txt", "llama-url.txt"];
    let boards = ["discord-spoilers.txt", "emoji-board.txt", "board-with-numbers.txt", "tatham.sav"];
    for board in links.map(|name| home.read(name)).into_iter().chain(links.into_iter().chain(boards).map(String::from))
    {
        assert_eq!(
            home.json(&format!("review {board}"))[0]["mine_cells"],
            json!([[1, 2], [4, 2], [0, 3], [5, 3]]),
            "{board}"
        );
    }
    let positions =
        "position.mine.zip jsm-url.txt emoji-position.mine fenced.mine markdown.mine numbered.mine meta-array.mine";
    let mut solved = home.json(&format!("solve {positions} {}", home.read("jsm-url.txt")));
    solved.extend(home.json("solve meta-array-bare.txt --mines 4"));
    assert_eq!(solved.len(), 9);
    let safe = json!([[0, 2], [2, 2], [3, 2], [5, 2]]);
    for position in solved {
        let is_a_third = |risk: &Value| (risk.as_f64().unwrap() - 1.0 / 3.0).abs() < 1e-9;
        assert!(
            position["safe"] == safe && position["probabilities"][3].as_array().unwrap().iter().all(is_a_third),
            "{position}"
        );
    }
    assert_eq!(home.json("solve meta-array-bare.txt")[0]["safe"], safe);
    home.text("import tournament.zip");
    let mut games: Vec<_> =
        home.json("history").iter().map(|game| format!("{} {}", game["result"], game["time_ms"])).collect();
    games.sort();
    assert_eq!(games, ["\"won\" 2300", "\"won\" 3300"]);
}

#[test]
#[ignore = "needs ../shared"]
fn screenshots_of_other_games_are_read_or_doubted() {
    let (home, mut all, mut exact, mut wrong_and_sure) = (Home::new(), 0, 0, Vec::new());
    let files = walkdir::WalkDir::new(shared("screenshots")).into_iter().map(|entry| entry.unwrap().into_path());
    for path in files.filter(|path| path.extension().is_some_and(|extension| extension == "png")) {
        let truth = std::fs::read_to_string(path.with_extension("mine")).unwrap().replace('H', ".");
        let output = home.command("solve --json").arg(&path).output().unwrap();
        all += 1;
        match json_lines(&String::from_utf8(output.stdout).unwrap()).first() {
            Some(solved) if rows(solved).lines().eq(truth.lines().skip(1)) => {
                assert_eq!(solved["beyond"], serde_json::json!([]), "the whole window {path:?} lost a wall");
                exact += 1;
            }
            Some(solved) if solved["unsure"].as_array().unwrap().is_empty() => wrong_and_sure.push(path),
            _ => assert!(matches!(output.status.code(), Some(0 | 1))),
        }
    }
    assert!(all == 55 && exact >= 49 && wrong_and_sure.len() <= 2, "{exact} of {all}; {wrong_and_sure:?}");
}

#[test]
#[ignore = "needs ../shared"]
fn the_shared_hard_positions_get_proofs_that_the_shared_checker_accepts() {
    let file = |position: &Value| {
        let (rows, height) = (rows(position), position["rows"].as_array().unwrap().len());
        format!("{}x{height}x{}\n{rows}", rows.find('\n').unwrap(), position["mines"])
    };
    let positions: Vec<_> = shared_lines("training/hard.jsonl").iter().map(file).collect();
    let home = Home::new();
    home.write("lines.json", Value::from(crate::proofs::assert_hints_show_their_reasons(&positions)).to_string());
    let script = "
import json, sys
sys.path.append(sys.argv[1] + '/../training')
import proofs
lines = [line for line in json.load(open('lines.json')) if line['hint']['proof'][0]['rule'] != 'search']
for line in lines:
    proofs.check(line['rows'], line['mines'], tuple(line['hint']['cell']), line['hint']['proof'])
print(len(lines))";
    assert!(python(&home, script).trim().parse::<usize>().unwrap() >= 198);
}

#[test]
#[ignore = "needs ../shared"]
fn the_shared_faults_of_merging_are_mended() {
    let import = |home: &Home, name: &str| home.command("import").arg(shared("faults").join(name)).output().unwrap();
    let history = |names: &[&str]| {
        let home = Home::new();
        names.iter().for_each(|name| assert!(import(&home, name).status.success(), "{name}"));
        home.json("history")
            .iter()
            .map(|game| format!("{} {}", game["result"], game["source"]).replace('"', ""))
            .collect::<Vec<_>>()
    };
    let [unfinished, finished, file] = ["game-unfinished.db", "game-finished.db", "game-finished.evf"];
    for names in [
        [unfinished, finished, unfinished],
        [finished, unfinished, file],
        [file, finished, file],
        [unfinished, file, finished],
    ] {
        assert_eq!(history(&names), ["won played"], "{names:?}");
    }
    assert_eq!(history(&["attempt-lost.db", "attempt-unfinished.db"]), ["unfinished played", "lost played"]);
    assert_eq!(history(&["backup-inside.zip"]).len(), 1);
    for name in ["zip-in-zip.zip", "too-many-events.db"] {
        let output = import(&Home::new(), name);
        assert_eq!(
            (output.status.code(), String::from_utf8(output.stderr).unwrap().lines().count()),
            (Some(1), 1),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_shared_faults_of_advice_are_mended() {
    let home = Home::new();
    let solve = |flags: &str, path: &Path| {
        let output = home.command(&format!("solve --json {flags}")).arg(path).output().unwrap();
        json_lines(&String::from_utf8(output.stdout).unwrap()).remove(0)
    };
    let long = solve("--hint", &shared("faults/hint-budget.mine"));
    assert!(long["safe"][0].is_array() && long["over_budget"][0] == "hint");
    for name in ["late-game", "line-dropped", "merged-cells-1", "merged-cells-2", "red-circle", "terminal-dots"] {
        let path = shared(&format!("field/screenshots/{name}.png"));
        assert_eq!(solve("", &path)["rows"], solve("", &path.with_extension("mine"))["rows"], "{name}");
    }
    for skin in ["gnome", "google", "original"] {
        let path = shared(&format!("field/screenshots/cut-{skin}.png"));
        let (read, truth) = (solve("", &path), solve("", &path.with_extension("mine")));
        for key in ["rows", "beyond", "safe", "certain_mines"] {
            assert_eq!(read[key], truth[key], "{skin}: {key}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_puzzles_are_as_deep_as_the_shared_checker_finds_them() {
    let home = Home::new();
    let numbered = (1..=100).map(|number| format!("puzzle {number} --json"));
    let fresh = (1..=5).map(|grade| format!("puzzle --grade {grade} --seed 1 --count 2 --json"));
    home.write("puzzles.jsonl", numbered.chain(fresh).map(|command| home.text(&command)).collect::<String>());
    let script = "
import json, sys
sys.path.append(sys.argv[1] + '/../training')
import depth
puzzles = [json.loads(line) for line in open('puzzles.jsonl')]
for puzzle in puzzles:
    mines, given = ({tuple(cell) for cell in puzzle[key]} for key in ('mine_cells', 'given'))
    assert len(list(depth.deep_positions(puzzle['width'], puzzle['height'], mines, given))) == puzzle['depth'], puzzle
print(len(puzzles))";
    assert_eq!(python(&home, script).trim(), "110");
}

#[test]
#[ignore = "needs ../shared"]
fn the_fewest_clicks_are_the_published_optima() {
    let (home, published) = (Home::new(), std::fs::read_to_string(shared("clicks/published.csv")).unwrap());
    assert_eq!(published.lines().count(), 21);
    for row in published.lines().skip(1) {
        let [board, _, fewest] = row.split(',').collect::<Vec<_>>()[..] else { panic!("{row}") };
        home.write("link.txt", board);
        let review = home.json("review link.txt --clicks").remove(0);
        assert_eq!(
            (review["fewest_clicks"].to_string(), &review["fewest_proved"]),
            (fewest.to_owned(), &Value::Bool(true))
        );
        assert_eq!(crate::home::clicks_to_win(&review).to_string(), fewest);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_grids_from_the_field_give_their_right_values() {
    let home = Home::new();
    let read = |command: &str, name: &str| {
        home.write(name, std::fs::read(shared("field/grids").join(name)).unwrap());
        home.json(&format!("{command} {name}")).remove(0)
    };
    for board in ["white-zero-board", "blue-zero-board", "caption-board", "framed-board", "mbf-hex"] {
        assert_eq!(
            read("review", &format!("{board}.txt"))["mine_cells"],
            read("review", "right-board.txt")["mine_cells"],
            "{board}"
        );
    }
    let right = read("solve", "right-position.mine");
    let positions = [
        ("blue-zero-position", true),
        ("dot-zero-position", true),
        ("x-position", true),
        ("lettered-emoji-position", false),
        ("lost-list", false),
    ];
    for (position, has_total) in positions {
        let solved = read("solve", &format!("{position}.txt"));
        assert_eq!((rows(&solved).replace('F', "."), solved["mines"] == 5), (rows(&right), has_total), "{position}");
    }
}
