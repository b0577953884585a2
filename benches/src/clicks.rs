//! The fewest clicks, as whole runs of `review` with and without `--clicks`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::measure::{in_turns, median, run_millis, saolei, slowest};

pub(crate) fn fewest() {
    let home = tempfile::tempdir().unwrap();
    let published = fs::read_to_string("../shared/clicks/published.csv").unwrap();
    let links = published.lines().skip(1).map(|row| row.split(',').next().unwrap().to_owned());
    measure("the published Expert boards", links.collect(), home.path());
    let boards = [
        ("--level expert", 300),
        ("--size 30x24 --mines 160", 20),
        ("--size 100x100 --mines 2000", 3),
        ("--size 1000x1000 --mines 200000", 1),
    ];
    for (board, count) in boards {
        let codes = saolei(home.path(), &format!("generate {board} --seed 1 --count {count} --json")).output().unwrap();
        let code = |line: &str| serde_json::from_str::<Value>(line).unwrap()["code"].as_str().unwrap().to_owned();
        measure(board, String::from_utf8(codes.stdout).unwrap().lines().map(code).collect(), home.path());
    }
}

fn measure(name: &str, boards: Vec<String>, home: &Path) {
    let file = home.join("board.txt");
    let (mut times, mut plain_times, mut proved, mut fewest, mut zini) = (Vec::new(), Vec::new(), 0, 0.0, 0.0);
    for board in &boards {
        fs::write(&file, board).unwrap();
        let review = |flags| {
            let mut command = saolei(home, flags);
            command.arg(&file);
            command
        };
        let [time, plain] =
            in_turns(3, || ["review --json --clicks", "review --json"].map(|flags| run_millis(&mut review(flags))));
        times.push(time);
        plain_times.push(plain);
        let line: Value = serde_json::from_slice(&review("review --json --clicks").output().unwrap().stdout).unwrap();
        proved += usize::from(line["fewest_proved"] == true);
        fewest += line["fewest_clicks"].as_f64().unwrap();
        zini += line["zini"].as_f64().unwrap();
    }
    let (worst, time, plain) = (slowest(&times), median(times), median(plain_times));
    println!(
        "  {name}: {proved} of {} proved, {:.1}% under ZiNi; median {time:.0} ms, {:.0} times a plain review; slowest {worst:.0} ms",
        boards.len(),
        100.0 * (1.0 - fewest / zini),
        time / plain
    );
}
