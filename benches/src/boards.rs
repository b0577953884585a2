//! No-guess boards and puzzles beside `sgt-mines --generate`.

use std::process::Command;

use crate::measure::{SGT_MINES, in_turns, median, run_millis, saolei, slowest};

pub(crate) fn no_guess() {
    let home = tempfile::tempdir().unwrap();
    let ours = |size: &str, mines: usize, count: usize| {
        run_millis(&mut saolei(
            home.path(),
            &format!("generate --size {size} --mines {mines} --no-guess --seed 1 --count {count}"),
        )) / count as f64
    };
    for (size, mines, count) in
        [("9x9", 10, 5000), ("16x16", 40, 1000), ("30x16", 99, 500), ("30x16", 170, 50), ("100x100", 2000, 10)]
    {
        let mut peer = Command::new(SGT_MINES);
        peer.args(["--generate", &count.to_string(), &format!("{size}n{mines}#1")]);
        let [ours, theirs] = in_turns(3, || [ours(size, mines, count), run_millis(&mut peer) / count as f64]);
        println!(
            "  {size}/{mines}: {ours:.3} ms a board, sgt-mines {theirs:.3} ms: {:.1} times as fast",
            theirs / ours
        );
    }
    let [small, large] = in_turns(3, || [ours("100x100", 2000, 100), ours("300x300", 18_000, 20)]);
    println!("  300x300/18000: {large:.1} ms a board, {:.1} times as long as 100x100/2000", large / small);
    let [dense] = in_turns(5, || [ours("1000x1000", 450_000, 1)]);
    println!("  1000x1000/450000: {dense:.0} ms");
}

/// Hard boards and fresh puzzles, beside the peer's no-guess boards of the same size, which need no deep step.
pub(crate) fn puzzles() {
    let home = tempfile::tempdir().unwrap();
    let peer =
        |board: &str| run_millis(Command::new(SGT_MINES).args(["--generate", "200", &format!("{board}#1")])) / 200.0;
    for (size, mines) in [("9x9", 10), ("16x16", 40), ("30x16", 99)] {
        let hard = format!("generate --size {size} --mines {mines} --logic hard --seed 1 --count 200");
        let ours = || run_millis(&mut saolei(home.path(), &hard)) / 200.0;
        let [ours, theirs] = in_turns(3, || [ours(), peer(&format!("{size}n{mines}"))]);
        println!("  hard {size}/{mines}: {ours:.2} ms a board, {:.2} times as long as sgt-mines", ours / theirs);
    }
    let theirs = peer("8x8n26");
    for grade in 1..=5 {
        let time = |seed| run_millis(&mut saolei(home.path(), &format!("puzzle --grade {grade} --seed {seed} --json")));
        let times: Vec<_> = (0..21).map(time).collect();
        let (slowest, median) = (slowest(&times), median(times));
        println!(
            "  grade {grade}: median {median:.0} ms, slowest of 21 {slowest:.0} ms; {:.0} of sgt-mines's 8x8/26",
            median / theirs
        );
    }
}
