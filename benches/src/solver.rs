//! Probabilities beside ms_toollib, and how long a guess and a review take.

use std::fs;

use saolei::{Cell, Level, Move, Recipe, View, best_move};
use serde_json::Value;

use crate::measure::{in_turns, median, millis, run_millis, saolei, slowest};
use crate::xvfb::Xvfb;

struct Position {
    mines: usize,
    text: String,
    view: View,
    /// As ms_toollib takes it: 10 is covered.
    numbers: Vec<Vec<i32>>,
}

impl Position {
    fn new(mines: usize, rows: &[&str]) -> Self {
        let text = format!("{}x{}x{mines}\n{}\n", rows[0].len(), rows.len(), rows.join("\n"));
        let numbers = rows
            .iter()
            .map(|row| row.chars().map(|letter| letter.to_digit(10).unwrap_or(10) as i32).collect())
            .collect();
        Self { mines, view: text.parse().unwrap(), text, numbers }
    }

    fn ours(&self) -> f64 {
        millis(|| saolei::probabilities(&self.view).unwrap())
    }

    fn theirs(&self, enumerates: bool) -> f64 {
        let (mut board, mines) = (self.numbers.clone(), self.mines as f64);
        millis(|| {
            ms_toollib::mark_board(&mut board, false).unwrap();
            if enumerates {
                ms_toollib::cal_probability_enum(&board, mines).is_ok()
            } else {
                ms_toollib::cal_probability_onboard(&board, mines).is_ok()
            }
        })
    }
}

fn expert_positions() -> Vec<Position> {
    let timing = fs::read_to_string("../shared/positions/expert-timing.txt").unwrap();
    let read =
        |(mines, rows): (&str, &str)| Position::new(mines.parse().unwrap(), &rows.split('/').collect::<Vec<_>>());
    timing.lines().filter_map(|line| line.split_once(' ')).map(read).collect()
}

/// The whole wait in the real window, beside the peer's count alone.
pub(crate) fn analysis() {
    let (server, positions) = (Xvfb::start(crate::window::SCREEN), expert_positions());
    let (mut safe, mut guess, mut theirs) = (Vec::new(), Vec::new(), Vec::new());
    for position in positions.iter().step_by(5) {
        let has_safe = saolei::probabilities(&position.view).unwrap().safe_cells().next().is_some();
        if has_safe { &mut safe } else { &mut guess }.push(crate::window::answer_millis(&server, &position.text));
        theirs.push(position.theirs(true).min(position.theirs(false)));
    }
    let theirs = median(theirs);
    for (kind, times) in [("with a safe cell", safe), ("with a guess to choose", guess)] {
        let late = times.iter().filter(|&&time| time > 16.0).count();
        let (count, worst, ours) = (times.len(), slowest(&times), median(times));
        println!(
            "  {count} {kind}: median {ours:.1} ms, slowest {worst:.1}, {late} over 16; {:.0} of ms_toollib's counts",
            ours / theirs
        );
    }
}

pub(crate) fn probabilities() {
    let expert = expert_positions();
    let folder = tempfile::tempdir().unwrap();
    let mut solve = saolei(folder.path(), "solve --json");
    for (index, position) in expert.iter().enumerate() {
        let path = folder.path().join(format!("{index}.mine"));
        fs::write(&path, &position.text).unwrap();
        solve.arg(path);
    }
    let mean = |positions: &[Position], time: &dyn Fn(&Position) -> f64| {
        positions.iter().map(time).sum::<f64>() / positions.len() as f64
    };
    let [ours, command, by_enum, on_board] = in_turns(5, || {
        [
            mean(&expert, &Position::ours),
            run_millis(&mut solve) / expert.len() as f64,
            mean(&expert, &|at| at.theirs(true)),
            mean(&expert, &|at| at.theirs(false)),
        ]
    });
    let theirs = by_enum.min(on_board);
    println!("  Expert: {ours:.4} ms, ms_toollib {theirs:.4} ms: {:.1} times as fast", theirs / ours);
    println!("  Expert through solve --json: {command:.4} ms: {:.1} times as fast", theirs / command);

    let reference = fs::read_to_string("../shared/positions/positions.jsonl").unwrap();
    let lines = reference.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let read = |line: Value| {
        Position::new(
            line["mines"].as_u64().unwrap() as usize,
            &line["rows"].as_array().unwrap().iter().filter_map(Value::as_str).collect::<Vec<_>>(),
        )
    };
    // `cal_probability_enum` stalls on these.
    let hard = lines.filter(|line| line["name"].as_str().unwrap().contains("hard-")).map(read);
    let (ours, theirs): (Vec<_>, Vec<_>) =
        hard.map(|position| in_turns(3, || [position.ours(), position.theirs(false)]).into()).unzip();
    let (total, worst) = (theirs.iter().sum::<f64>() / ours.iter().sum::<f64>(), slowest(&ours));
    let (ours, theirs) = (median(ours), median(theirs));
    println!(
        "  hard: median {ours:.3} ms, ms_toollib {theirs:.3} ms: {:.1} times as fast, {total:.1} in total; slowest {worst:.2} ms",
        theirs / ours
    );
}

pub(crate) fn guess() {
    let mut times = Vec::new();
    for seed in 0..2000 {
        let mut game = Recipe::level(Level::Expert).deal(seed, Cell::new(0, 0)).unwrap();
        while !game.status().is_over() {
            let mut cells: Vec<_> = saolei::probabilities(game.view()).unwrap().safe_cells().collect();
            if cells.is_empty() {
                times.push(millis(|| cells.extend(best_move(game.view()).unwrap())));
            }
            cells.into_iter().for_each(|cell| _ = game.apply(Move::Open(cell)));
        }
    }
    println!("  {} guesses on Expert: slowest {:.1} ms, median {:.2} ms", times.len(), slowest(&times), median(times));
}

pub(crate) fn review() {
    let home = tempfile::tempdir().unwrap();
    let files = fs::read_dir("../shared/replays/files").unwrap().map(|entry| entry.unwrap().path());
    let is_expert_replay =
        |name: &str| name.contains("expert") && ["avf", "evf", "rmv"].iter().any(|format| name.ends_with(format));
    let time = |file| in_turns(5, || [run_millis(saolei(home.path(), "review --json").arg(&file))])[0];
    let times: Vec<_> = files.filter(|file| is_expert_replay(&file.to_string_lossy())).map(time).collect();
    println!(
        "  {} Expert replays, a whole run each: slowest {:.1} ms, median {:.1} ms",
        times.len(),
        slowest(&times),
        median(times)
    );
}

/// The bot plays the same seeds under both rules. Under the fair one it goes on where luck would have stopped it.
pub(crate) fn fair_guesses() {
    let home = tempfile::tempdir().unwrap();
    let [luck, fair] = in_turns(3, || {
        ["luck", "fair"].map(|rule| {
            let command = format!("autoplay --level expert --games 2000 --seed 1 --threads 1 --guesses {rule}");
            run_millis(&mut saolei(home.path(), &command)) / 2000.0
        })
    });
    println!(
        "  a whole Expert game, with every guess chosen, ruled on and its mines moved: {fair:.2} ms; with luck {luck:.2} ms"
    );
}

/// Each figure is a whole run of the program, so it bounds the wait for one drill from above.
pub(crate) fn drills() {
    let home = tempfile::tempdir().unwrap();
    for kind in ["basic", "1-1", "1-2", "chain", "count"] {
        let time = |seed| run_millis(&mut saolei(home.path(), &format!("drill --kind {kind} --seed {seed} --json")));
        let times: Vec<_> = (0..300).map(time).collect();
        println!("  {kind}: slowest of 300 {:.1} ms, median {:.1} ms", slowest(&times), median(times));
    }
}

pub(crate) fn engine() {
    assert!(std::process::Command::new("python3").arg("benches/engine.py").status().unwrap().success());
}
