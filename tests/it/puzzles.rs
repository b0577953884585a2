//! `saolei puzzle`, against a plain solver of this file's own.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::home::{Home, json_lines};

type Cell = (i64, i64);
/// Some cells, and the mines among them.
type Clue = (BTreeSet<Cell>, usize);

fn cells(list: &Value) -> BTreeSet<Cell> {
    list.as_array().unwrap().iter().map(|cell| (cell[0].as_i64().unwrap(), cell[1].as_i64().unwrap())).collect()
}

/// Whether the clues can all be met once a cell is a mine, or is safe.
fn allows(clues: &[Clue], cell: Cell, is_mine: bool) -> bool {
    let mut rest = Vec::new();
    for (area, mines) in clues {
        let mut area = area.clone();
        let taken = usize::from(area.remove(&cell) && is_mine);
        match mines.checked_sub(taken) {
            Some(mines) if mines <= area.len() => rest.extend((!area.is_empty()).then_some((area, mines))),
            _ => return false,
        }
    }
    let tightest = rest.iter().min_by_key(|(area, mines)| (*mines != 0 && *mines != area.len(), area.len()));
    let Some(&next) = tightest.and_then(|(area, _)| area.first()) else { return true };
    allows(&rest, next, true) || allows(&rest, next, false)
}

/// Plays a board from its open cells, and counts the steps that need two clues and those that need more.
fn pairs_and_depth(board: &Value, open: BTreeSet<Cell>) -> (usize, usize) {
    let (width, height, mines) =
        (board["width"].as_i64().unwrap(), board["height"].as_i64().unwrap(), cells(&board["mine_cells"]));
    let all: BTreeSet<_> = (0..width).flat_map(|x| (0..height).map(move |y| (x, y))).collect();
    let (mut unsettled, mut pairs, mut depth) = (&all - &open, 0, 0);
    while !unsettled.is_subset(&mines) {
        let near =
            |&(x, y): &Cell| unsettled.iter().copied().filter(|(a, b)| (a - x).abs().max((b - y).abs()) == 1).collect();
        let mut areas: BTreeSet<BTreeSet<_>> = (&(&all - &unsettled) - &mines).iter().map(near).collect();
        areas.insert(unsettled.clone());
        let clues: Vec<Clue> = areas.into_iter().map(|area| (area.clone(), (&area & &mines).len())).collect();
        let decided = clues.iter().filter(|(area, mines)| [0, area.len()].contains(mines));
        let mut settled: BTreeSet<_> = decided.flat_map(|(area, _)| area.clone()).collect();
        if settled.is_empty() {
            for ((one, more), (other, fewer)) in
                clues.iter().flat_map(|one| clues.iter().map(move |other| (one, other)))
            {
                if !one.is_disjoint(other) && *more == fewer + (one - other).len() {
                    settled.extend(one ^ other);
                }
            }
            pairs += usize::from(!settled.is_empty());
        }
        if settled.is_empty() {
            settled.extend(unsettled.iter().filter(|&&cell| !allows(&clues, cell, !mines.contains(&cell))));
            depth += 1;
        }
        assert!(!settled.is_empty(), "{board} needs a guess");
        unsettled = &unsettled - &settled;
    }
    (pairs, depth)
}

#[track_caller]
fn assert_is_of_grade(puzzle: &Value, grade: usize) {
    let (sides, depths) =
        [(5..=5, 0..=0), (5..=6, 1..=1), (6..=7, 2..=2), (7..=8, 3..=4), (8..=8, 5..=64)][grade - 1].clone();
    let (side, given) = (puzzle["width"].as_u64().unwrap() as usize, cells(&puzzle["given"]));
    assert!(100 * given.len() <= 45 * (side * side - cells(&puzzle["mine_cells"]).len()), "{puzzle}");
    let (pairs, depth) = pairs_and_depth(puzzle, given);
    assert_eq!((&puzzle["grade"], &puzzle["depth"]), (&json!(grade), &json!(depth)));
    assert!(sides.contains(&side) && depths.contains(&depth) && (grade > 1 || pairs >= 2), "{puzzle}");
}

#[cfg(unix)]
#[test]
fn the_hundred_rise_through_the_grades_and_are_as_deep_as_they_say() {
    let home = Home::new();
    let all: Vec<_> = (1..=100).map(|number| home.json(&format!("puzzle {number}")).remove(0)).collect();
    for (index, puzzle) in all.iter().enumerate() {
        assert_is_of_grade(puzzle, index / 20 + 1);
        assert_eq!(puzzle["number"], index + 1);
    }
    let depths: Vec<_> = all.iter().map(|puzzle| puzzle["depth"].as_u64().unwrap()).collect();
    assert!(depths.is_sorted() && depths[90] >= 7, "{depths:?}");
    assert_eq!(all.iter().map(|puzzle| puzzle["code"].to_string()).collect::<BTreeSet<_>>().len(), 100);
}

#[test]
fn fresh_puzzles_are_of_their_grade_and_their_codes_give_them_back() {
    let home = Home::new();
    for grade in 1..=4 {
        let puzzles = home.json(&format!("puzzle --grade {grade} --seed 42 --count 3"));
        puzzles.iter().for_each(|puzzle| assert_is_of_grade(puzzle, grade));
        assert_ne!(puzzles[0], puzzles[1]);
        let link = format!("https://example.org/saolei/#{}", puzzles[2]["code"].as_str().unwrap());
        assert_eq!(home.json(&format!("puzzle {link}")), puzzles[2..]);
    }
}

/// The samples are never changed. The dates are a Monday and the six days after it.
#[test]
fn a_number_a_date_and_a_code_give_what_they_gave_when_they_were_released() {
    let (home, mut grades) = (Home::new(), Vec::new());
    for then in json_lines(include_str!("../stores/puzzles.jsonl")) {
        let name = then["date"].as_str().map_or_else(|| then["number"].to_string(), str::to_owned);
        assert_eq!(home.json(&format!("puzzle {name}"))[0], then);
        let by_code = home.json(&format!("puzzle {}", then["code"].as_str().unwrap())).remove(0);
        assert!(["mine_cells", "given"].iter().all(|key| by_code[key] == then[key]));
        grades.extend(then["grade"].as_u64().filter(|_| then["date"].is_string()));
    }
    assert_eq!(grades, [1, 2, 3, 3, 4, 4, 5]);
}

#[test]
fn what_names_no_puzzle_is_refused() {
    let home = Home::new();
    for wrong in ["0", "101", "2027-02-30", "tomorrow"] {
        home.assert_fails(&format!("puzzle {wrong} --json"), 2, "names no puzzle");
    }
    home.assert_fails("puzzle --grade 6 --json", 2, "5");
    home.assert_fails("puzzle 1 --grade 1 --json", 2, "--grade");
    home.assert_fails("puzzle 1 --count 2 --json", 2, "--count");
    home.assert_fails("puzzle --json", 2, "--grade");
    let code = home.json("puzzle 50")[0]["code"].as_str().unwrap().to_owned();
    home.assert_fails(&format!("puzzle {} --json", &code[..code.len() - 2]), 1, "cut short");
    home.assert_fails(&format!("review {code}"), 1, "saolei puzzle");
}

#[test]
fn every_hard_board_has_a_deep_step() {
    let home = Home::new();
    for flags in ["--logic hard", "--no-guess"] {
        let boards = home.json(&format!("generate --size 8x7 --mines 12 {flags} --seed 5 --count 60"));
        for board in boards {
            let start = cells(&json!([board["start"]]));
            assert_eq!(pairs_and_depth(&board, start).1 > 0, board["logic"] == "hard", "{board}");
        }
    }
}
