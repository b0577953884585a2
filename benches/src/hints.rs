//! Hints on positions where no one- or two-number step finds a safe cell.

use serde_json::Value;

use crate::measure::{in_turns, median, run_millis, saolei, slowest};

pub(crate) fn hard() {
    let file = |line: &str| {
        let position: Value = serde_json::from_str(line).unwrap();
        let rows: Vec<_> = position["rows"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        format!("{}x{}x{}\n{}\n", rows[0].len(), rows.len(), position["mines"], rows.join("\n"))
    };
    let shared = std::fs::read_to_string("../shared/training/hard.jsonl").unwrap().lines().map(file).collect();
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("hard.mine");
    for (name, positions) in [("reference", shared), ("fresh", crate::hard::fresh(1000))] {
        let (mut hints, mut solves, mut reasoned, mut short) = (Vec::new(), Vec::new(), 0, 0);
        for position in &positions {
            std::fs::write(&path, position).unwrap();
            let time = |arguments| run_millis(saolei(home.path(), arguments).arg(&path));
            let [hint, solve] = in_turns(3, || [time("solve --hint --json"), time("solve --json")]);
            hints.push(hint);
            solves.push(solve);
            let output = saolei(home.path(), "solve --hint --json").arg(&path).output().unwrap();
            let proof = serde_json::from_slice::<Value>(&output.stdout).unwrap()["hint"]["proof"].take();
            if proof[0]["rule"] != "search" {
                reasoned += 1;
                let inner_steps = |step: &Value| step["steps"].to_string().matches("rule").count();
                short += usize::from(proof.as_array().unwrap().iter().all(|step| inner_steps(step) <= 8));
            }
        }
        let (count, worst, usual) = (positions.len(), slowest(&hints), median(hints));
        println!(
            "  {count} {name}: {reasoned} with reasons, {short} with no supposition over 8 steps; median {usual:.1} ms, slowest {worst:.0}; {:.1} times a run with no hint",
            usual / median(solves)
        );
    }
}
