//! Fits the net that guesses on Expert, and measures how often the bot wins. See docs/performance.md.

#[allow(dead_code, unused_imports, reason = "the trainer needs only part of the game")]
#[path = "../../../src/engine"]
mod engine {
    pub(crate) mod cancel;
    pub(crate) mod clicks;
    pub(crate) mod generate;
    pub(crate) mod rules;
    pub(crate) mod solver;
    pub(crate) mod sorting;
}

mod collect;
mod figures;
mod fit;
mod measure;
mod samples;
mod table;

use std::fs;
use std::path::PathBuf;

use clap::Parser;
use engine::solver::learned::Guesser;

#[derive(Parser)]
enum Command {
    /// Makes the weights from nothing, by self-play
    Fit {
        /// The games of the last and largest round
        #[arg(long, default_value_t = 130_000)]
        games: u64,
        #[arg(long, default_value = "assets/expert-net.bin")]
        out: PathBuf,
    },
    /// Scores the bot on Expert boards
    Measure(measure::Args),
}

/// Each round has boards of its own, from seeds that nothing else uses.
const FIRST_TRAINING_SEED: u64 = 1000;

fn main() -> std::io::Result<()> {
    match Command::parse() {
        Command::Fit { games, out } => fs::write(out, train(games)),
        Command::Measure(args) => measure::run(&args),
    }
}

/// Learns from the formula's games first, and then from those of the net so far.
fn train(most_games: u64) -> Vec<u8> {
    let mut fitter = None;
    for (seed, games) in (FIRST_TRAINING_SEED..).zip([most_games / 8, most_games]) {
        let guesser = fitter.as_ref().map(|fitter: &fit::Fitter| Guesser::new(fitter.net()));
        let samples = collect::play(seed, games, guesser.as_ref());
        println!("{games} games gave {} lessons", samples.lessons.len());
        let error = fitter.get_or_insert_with(|| fit::Fitter::new(&samples)).fit(&samples);
        println!("fitted, with an error of {error:.5}");
    }
    let mut net = fitter.expect("there was a round").net();
    net.numbers().into_iter().flatten().flat_map(|number| number.to_le_bytes()).collect()
}
