//! The command line: its arguments, and a file for each command.

mod args;
mod autoplay;
mod board;
mod convert;
mod failure;
mod generate;
mod history;
mod manual;
mod output;
mod play;
mod review;
mod solve;
mod source;
mod stats;

use std::process::ExitCode;

use args::{Cli, Command};
use clap::Parser;
use failure::Failure;

/// Runs the `saolei` program on the process's arguments.
///
/// Call it first thing in `main`, before any thread starts: the window sets an environment variable.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let language = crate::text::Language::ENGLISH;
    let outcome = match cli.command {
        None => play::on_desktop(|| play::window(&cli.board, cli.look)),
        Some(Command::Console(board)) => play::console(&board),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Solve(args)) => solve::run(&args, language),
        Some(Command::Autoplay(args)) => autoplay::run(&args, language),
        Some(Command::Stats(args)) => stats::run(&args, language),
        Some(Command::History(args)) => history::run(&args, language),
        Some(Command::Replay { game, look }) => play::on_desktop(|| play::replay(&game, look)),
        Some(Command::Review(args)) => review::run(&args, language),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Man) => manual::man(),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
