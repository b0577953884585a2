//! The trainer from outside.

use std::process::Command;

const SHIPPED: &str = "../../assets/expert-net.bin";

fn run(arguments: &str, threads: &str) -> String {
    let mut trainer = Command::new(env!("CARGO_BIN_EXE_trainer"));
    let output = trainer.args(arguments.split(' ')).env("RAYON_NUM_THREADS", threads).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The figure after a label, and the reach of its interval.
fn estimate(report: &str, label: &str) -> (f64, f64) {
    let line = report.lines().find(|line| line.starts_with(label)).unwrap();
    let (mean, reach) = line.rsplit_once(": ").unwrap().1.split_once(" ± ").unwrap();
    (mean.parse().unwrap(), reach.parse().unwrap())
}

/// 40.92 ± 0.07 is the first release's rate, measured by another program. Counting these games would give ± 0.68.
#[test]
fn the_scores_give_the_formulas_known_rate_more_sharply_than_counting() {
    let report = run(&format!("measure --formula --boards 20000 --net {SHIPPED}"), "0");
    for (label, widest) in [("mean score", 0.36), ("win rate", 0.27)] {
        let (mean, reach) = estimate(&report, label);
        assert!((mean - 40.92).abs() < 1.5 * reach && reach < widest, "{report}");
    }
}

#[test]
fn a_short_fit_learns_to_play_and_is_the_same_on_any_number_of_cores() {
    let folder = env!("CARGO_TARGET_TMPDIR");
    let nets = ["1", "2"].map(|threads| {
        run(&format!("fit --games 1000 --out {folder}/net.bin"), threads);
        std::fs::read(format!("{folder}/net.bin")).unwrap()
    });
    assert!(nets[0] == nets[1] && nets[0].len() == std::fs::read(SHIPPED).unwrap().len());
    run(&format!("measure --formula --boards 2000 --net {SHIPPED} --save {folder}/formula"), "0");
    let report = run(&format!("measure --boards 2000 --net {folder}/net.bin --against {folder}/formula"), "0");
    let (gain, reach) = estimate(&report, "gain");
    // Opening the safest cell is over 2 points behind the formula.
    assert!(gain > -1.2 && reach < 0.7, "{report}");
}
