//! Scores games so that the mean is the win rate, with far less noise than counting wins has.

use std::fs;
use std::io::{Error, Result};
use std::path::PathBuf;

use rayon::prelude::*;

use crate::engine::generate::Seed;
use crate::engine::solver::guess::guess;
use crate::engine::solver::learned::Guesser;
use crate::engine::solver::learned::net::Net;
use crate::engine::solver::learned::situation::Situation;
use crate::engine::solver::{Budget, Reason};
use crate::figures::{Estimate, corrected_for_boards};
use crate::table::{COUNTED, Start, Table, deal};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value_t = 40_000, value_parser = clap::value_parser!(u64).range(100..))]
    boards: u64,
    /// The boards are those of `saolei autoplay` with this seed. Tune on seed 1 alone
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Where the first click falls
    #[arg(long, default_value = "corner")]
    start: Start,
    /// Guess by the formula of the other boards, not by the net
    #[arg(long)]
    formula: bool,
    #[arg(long, default_value = "assets/expert-net.bin")]
    net: PathBuf,
    /// Write each board's score to a file
    #[arg(long)]
    save: Option<PathBuf>,
    /// Give the gain over the scores in such a file, board by board
    #[arg(long)]
    against: Vec<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let guesser = Guesser::new(Net::from_bytes(&fs::read(&args.net)?));
    let read_scores = |path| fs::read_to_string(path)?.lines().map(|line| line.parse().map_err(Error::other)).collect();
    let others: Vec<Vec<f64>> = args.against.iter().map(read_scores).collect::<Result<_>>()?;
    let seed = Seed::new(args.seed);
    let play = |index| score(seed.nth(index), args.start, (!args.formula).then_some(&guesser), &guesser.net);
    let scores: Vec<_> = (0..args.boards).into_par_iter().map(play).collect();
    if let Some(path) = &args.save {
        fs::write(path, scores.iter().map(|score| format!("{score}\n")).collect::<String>())?;
    }
    println!("mean score: {}", Estimate::of(&scores));
    println!("win rate: {}", corrected_for_boards(&scores, seed, args.start));
    for (path, others) in args.against.iter().zip(others) {
        let gains: Vec<_> = scores.iter().zip(others).map(|(own, other)| own - other).collect();
        println!("gain over {}: {}", path.display(), Estimate::of(&gains));
    }
    Ok(())
}

/// The chance that all the guesses had of being safe, less the luck of the numbers that they showed.
/// Any `judge` leaves the mean as it is; a good one takes more noise off.
fn score(seed: Seed, start: Start, guesser: Option<&Guesser>, judge: &Net) -> f64 {
    let mut table = Table::new(&deal(seed, start));
    let mut after = Situation::new(table.position.deducer.clone());
    let value = |position: &Situation| f64::from(judge.value(position.survey().features()));
    let (mut alive, mut luck) = (1.0, 0.0);
    while table.play_to_guess() {
        let (now, budget) = (&mut table.position, &mut Budget::default());
        let chosen = guess(&mut now.deducer, &now.counter, now.layouts, guesser, budget).expect(COUNTED);
        if let Reason::Endgame(win) = chosen.reason {
            return alive * win - luck;
        }
        let place = now.deducer.place(chosen.cell);
        let mut numbers = now.numbers(place);
        while let Some((_, chance)) = numbers.show_next(&mut after, budget).expect(COUNTED) {
            luck -= alive * chance * value(&after);
        }
        table.guess(place, seed);
        table.count();
        alive *= 1.0 - chosen.risk;
        luck += alive * value(&table.position);
    }
    alive - luck
}
