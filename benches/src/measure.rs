//! Timing, and the commands that are timed.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

pub(crate) const SGT_MINES: &str = "/usr/games/sgt-mines";

pub(crate) fn saolei(home: &Path, arguments: &str) -> Command {
    let mut command = Command::new("target/release/saolei");
    command.args(arguments.split_whitespace()).env("SAOLEI_HOME", home);
    command
}

pub(crate) fn millis<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

/// The time of a whole run, with its output thrown away.
pub(crate) fn run_millis(command: &mut Command) -> f64 {
    millis(|| assert!(command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success(), "{command:?}"))
}

pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The median of each contender over rounds in which they take turns, so that noise hits all alike.
pub(crate) fn in_turns<const N: usize>(rounds: usize, mut round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let times: Vec<_> = (0..rounds).map(|_| round()).collect();
    std::array::from_fn(|index| median(times.iter().map(|round| round[index]).collect()))
}

pub(crate) fn slowest(values: &[f64]) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}
