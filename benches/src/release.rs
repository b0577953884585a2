//! This build beside an earlier one, whose program `SAOLEI_BEFORE` names.

use std::process::Command;

use crate::measure::{in_turns, run_millis, saolei};
use crate::window::{EXPERT, figures};

const RUNS: [&str; 7] = [
    "generate --level expert --no-guess --count 1000 --seed 1",
    "autoplay --level beginner --games 6000 --seed 1 --threads 1",
    "autoplay --level intermediate --games 2000 --seed 1 --threads 1",
    "autoplay --level expert --games 1500 --seed 1 --threads 1",
    "review --json ../shared/replays/files/evf4-custom-60x36.evf",
    "convert ../shared/replays/files/evf4-custom-60x36.evf target/benches/long.gif --force",
    "--version",
];

pub(crate) fn beside_earlier() {
    let Some(program) = std::env::var_os("SAOLEI_BEFORE") else {
        return println!("  not run: SAOLEI_BEFORE names no earlier program");
    };
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let both = |arguments: &str| {
        let mut before = Command::new(&program);
        before.args(arguments.split_whitespace()).env("SAOLEI_HOME", homes[0].path());
        [before, saolei(homes[1].path(), arguments)]
    };
    let runs = RUNS.map(|run| (run, in_turns(11, || both(run).map(|mut command| run_millis(&mut command)))));
    for (name, [before, now]) in figures(both(EXPERT)).into_iter().chain(runs) {
        let share = if before > 0.0 { format!(": {:.2} of it", now / before) } else { String::new() };
        println!("  {name}: {now:.2}, before {before:.2}{share}");
    }
}
