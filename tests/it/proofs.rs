//! Checks `hint.proof` step by step, by trying every layout of a step's cells. It shares no code with the search.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::hard;
use crate::home::Home;

type Cell = (usize, usize);
/// True for a mine.
type Facts = BTreeMap<Cell, bool>;

struct Board {
    numbers: BTreeMap<Cell, usize>,
    covered: BTreeSet<Cell>,
    total: usize,
}

/// How a list of steps ends.
#[derive(PartialEq)]
enum End {
    Sound(Facts),
    Broken,
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn cell(value: &Value) -> Cell {
    serde_json::from_value(value.clone()).unwrap()
}

impl Board {
    fn of(solved: &Value) -> Self {
        let total = solved["mines"].as_u64().unwrap_or(0) as usize;
        let mut board = Self { numbers: BTreeMap::new(), covered: BTreeSet::new(), total };
        for (y, row) in list(&solved["rows"]).iter().enumerate() {
            for (x, letter) in row.as_str().unwrap().chars().enumerate() {
                match letter.to_digit(10) {
                    Some(number) => _ = board.numbers.insert((x, y), number as usize),
                    None => _ = board.covered.insert((x, y)),
                }
            }
        }
        // The tests' pieces go on past their bottom edges alone.
        if solved["beyond"] == json!(["bottom"]) {
            let (width, height) = cell(&json!([solved["width"], solved["height"]]));
            board.covered.extend((0..width).map(|x| (x, height)));
        }
        board
    }

    fn proves_safe(&self, steps: &[Value], cell: Cell) -> bool {
        matches!(self.follow(steps, Facts::new()), Some(End::Sound(facts)) if facts.get(&cell) == Some(&false))
    }

    /// `None` if a step does not follow.
    fn follow(&self, steps: &[Value], mut facts: Facts) -> Option<End> {
        for (nth, step) in (1..).zip(steps) {
            let said = |key, mine| list(&step[key]).iter().map(move |value| (cell(value), mine));
            let said: Facts = said("mines", true).chain(said("safe", false)).collect();
            let clues: Vec<_> = list(&step["clues"]).iter().map(cell).collect();
            let gives = match (step["rule"].as_str()?, clues.len()) {
                ("number", 1) | ("pair", 2) => self.by_numbers(&clues, &facts),
                ("search", _) if self.total == 0 => self.by_numbers(&clues, &facts),
                ("count", _) => self.by_count(&clues, &facts)?,
                ("suppose", _) => {
                    let (cell, mine) = (cell(&step["cell"]), step["mine"].as_bool()?);
                    let supposed = facts.clone().into_iter().chain([(cell, mine)]).collect();
                    let is_refuted = self.follow(list(&step["steps"]), supposed)? == End::Broken;
                    End::Sound(is_refuted.then(|| [(cell, !mine)].into())?)
                }
                _ => return None,
            };
            match gives {
                End::Broken => return (step["broken"] == true && nth == steps.len()).then_some(End::Broken),
                End::Sound(given)
                    if !said.is_empty() && said.iter().all(|(cell, mine)| given.get(cell) == Some(mine)) =>
                {
                    facts.extend(said);
                }
                End::Sound(_) => return None,
            }
        }
        Some(End::Sound(facts))
    }

    fn around(&self, (x, y): Cell) -> impl Iterator<Item = Cell> {
        let near = (x.saturating_sub(1)..=x + 1).flat_map(move |x| (y.saturating_sub(1)..=y + 1).map(move |y| (x, y)));
        near.filter(|cell| self.covered.contains(cell))
    }

    fn by_numbers(&self, clues: &[Cell], facts: &Facts) -> End {
        let free: BTreeSet<_> =
            clues.iter().flat_map(|&clue| self.around(clue)).filter(|cell| !facts.contains_key(cell)).collect();
        let bit = |cell: Cell| free.iter().position(|&other| other == cell).map_or(0, |nth| 1u32 << nth);
        let mut layouts: Vec<u32> = (0..1 << free.len()).collect();
        for &clue in clues {
            let known = self.around(clue).filter(|cell| facts.get(cell) == Some(&true)).count();
            let bits: u32 = self.around(clue).map(bit).sum();
            layouts.retain(|layout| known + (layout & bits).count_ones() as usize == self.numbers[&clue]);
        }
        let Some(&first) = layouts.first() else { return End::Broken };
        let varying = layouts.iter().fold(0, |varying, layout| varying | (layout ^ first));
        End::Sound(
            free.iter().filter(|&&cell| bit(cell) & varying == 0).map(|&cell| (cell, bit(cell) & first != 0)).collect(),
        )
    }

    /// `None` if the boxes overlap.
    fn by_count(&self, clues: &[Cell], facts: &Facts) -> Option<End> {
        let mut outside: BTreeSet<_> = self.covered.iter().filter(|cell| !facts.contains_key(cell)).copied().collect();
        let mut rest = self.total as isize - facts.values().filter(|&&mine| mine).count() as isize;
        for &clue in clues {
            rest -= self.numbers[&clue] as isize;
            for cell in self.around(clue) {
                match facts.get(&cell) {
                    Some(&mine) => rest += isize::from(mine),
                    None => _ = outside.take(&cell)?,
                }
            }
        }
        Some(match usize::try_from(rest) {
            Ok(rest) if rest == 0 || rest == outside.len() => {
                End::Sound(outside.into_iter().map(|cell| (cell, rest > 0)).collect())
            }
            Ok(rest) if rest < outside.len() => End::Sound(Facts::new()),
            _ => End::Broken,
        })
    }
}

/// The steps within a step, however deep.
fn inner_steps(step: &Value) -> usize {
    list(&step["steps"]).iter().map(|inner| 1 + inner_steps(inner)).sum()
}

/// The steps less one of them, in every way, those within suppositions included.
fn each_one_short(steps: &[Value]) -> Vec<Vec<Value>> {
    let mut all = Vec::new();
    for (nth, step) in steps.iter().enumerate() {
        all.push([&steps[..nth], &steps[nth + 1..]].concat());
        for inner in each_one_short(list(&step["steps"])) {
            let mut steps = steps.to_vec();
            steps[nth]["steps"] = inner.into();
            all.push(steps);
        }
    }
    all
}

/// Gives the lines of `solve --hint`.
pub(crate) fn assert_hints_show_their_reasons(positions: &[String]) -> Vec<Value> {
    let home = Home::new();
    for (nth, position) in positions.iter().enumerate() {
        home.write(format!("{nth}.mine"), position);
    }
    let files: Vec<_> = (0..positions.len()).map(|nth| format!("{nth}.mine")).collect();
    let lines = home.json(&format!("solve --hint {}", files.join(" ")));
    let (mut reasoned, mut short) = (0, 0);
    for (line, position) in lines.iter().zip(positions) {
        let (board, steps, safe) = (Board::of(line), list(&line["hint"]["proof"]), cell(&line["hint"]["cell"]));
        if steps[0]["rule"] != "search" {
            assert!(board.proves_safe(steps, safe), "{position}{}", line["hint"]);
            let needless = each_one_short(steps).into_iter().find(|steps| board.proves_safe(steps, safe));
            assert_eq!(needless, None, "a needless step in {position}{}", line["hint"]);
            reasoned += 1;
            short += usize::from(steps.iter().all(|step| inner_steps(step) <= 8));
        }
    }
    assert!(100 * reasoned >= 99 * positions.len() && 100 * short >= 95 * positions.len(), "{reasoned}, {short}");
    lines
}

#[test]
fn hard_hints_from_fresh_games_show_their_reasons() {
    let lines = assert_hints_show_their_reasons(&hard::fresh(100));
    let ends_by =
        |rule| lines.iter().filter(|line| list(&line["hint"]["proof"]).last().unwrap()["rule"] == rule).count();
    assert!(ends_by("count") >= 10 && ends_by("suppose") >= 10, "{} and {}", ends_by("count"), ends_by("suppose"));
}

#[test]
fn the_checker_refuses_what_does_not_follow() {
    let board = Board::of(&json!({"mines": 1, "rows": ["...", "111"]}));
    let pair = |safe| json!({"rule": "pair", "clues": [[0, 1], [1, 1]], "safe": [safe]});
    assert!(board.proves_safe(&[pair([2, 0])], (2, 0)) && !board.proves_safe(&[pair([1, 0])], (1, 0)));
    let count = |clues| json!({"rule": "count", "clues": clues, "safe": [[2, 0]]});
    assert!(board.proves_safe(&[count(json!([[0, 1]]))], (2, 0)));
    assert!(!board.proves_safe(&[count(json!([[0, 1], [0, 1]]))], (2, 0)));
    let broken = json!({"rule": "number", "clues": [[1, 1]], "broken": true});
    let unfinished = json!({"rule": "suppose", "cell": [0, 0], "mine": true, "steps": [broken], "safe": [[0, 0]]});
    assert!(!board.proves_safe(&[unfinished], (0, 0)));
}

#[test]
fn each_step_on_a_piece_follows_from_what_the_json_says() {
    let home = Home::new();
    // Every row of five cells, in which 4 stands for a covered cell.
    let row =
        |code: usize| (0..5).map(|place| ['0', '1', '2', '3', 'H'][code / 5_usize.pow(place) % 5]).collect::<String>();
    let links = (0..3125).map(|code| format!("position1-5x1-beyond-bottom-{}", row(code)));
    let mut hints = 0;
    for links in links.collect::<Vec<_>>().chunks(500) {
        let output = home.command("solve --hint --json").args(links).output().unwrap();
        for solved in crate::home::json_lines(&String::from_utf8(output.stdout).unwrap()) {
            let hint = &solved["hint"];
            assert!(
                hint.is_null() || Board::of(&solved).proves_safe(list(&hint["proof"]), cell(&hint["cell"])),
                "{solved}"
            );
            hints += usize::from(!hint.is_null());
        }
    }
    assert!(hints > 100, "{hints}");
}
