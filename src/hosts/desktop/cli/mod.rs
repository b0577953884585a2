//! The command line: its arguments, and a file for each command.

mod answers;
mod args;
mod autoplay;
mod board;
mod convert;
mod drill;
mod engine;
mod failure;
mod flags;
mod generate;
mod hint;
mod history;
mod import;
mod keeping;
mod keys;
mod label;
mod lang;
mod manual;
mod output;
mod play;
mod progress;
mod puzzle;
mod review;
mod risk_rows;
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
    // Windows's shells leave `*.avf` for the program to expand.
    let cli = Cli::parse_from(wild::args_os());
    if cli.has_misplaced_flags() {
        return Failure::Usage("put the command first, and its flags after it".to_owned()).report();
    }
    let lang = cli.lang;
    let outcome = match cli.command {
        None => play::on_desktop(|| match cli.file {
            Some(file) => play::file(file, &cli.board, cli.window, lang),
            None => play::window(&cli.board, cli.window, lang),
        }),
        Some(Command::Console(board)) => play::console(&board, lang),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Solve(args)) => solve::run(&args, lang),
        Some(Command::Analyse { position, window }) => {
            play::on_desktop(|| play::analyse(position.as_deref(), window, lang))
        }
        Some(Command::Autoplay(args)) => autoplay::run(&args, lang),
        Some(Command::Stats(args)) => stats::run(&args, lang),
        Some(Command::History(args)) => history::run(&args, lang),
        Some(Command::Replay { game, window }) => play::on_desktop(|| play::replay(&game, window, lang)),
        Some(Command::Review(args)) => review::run(&args, lang),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Import(args)) => import::run(&args, lang),
        Some(Command::Backup { file, force }) => keeping::backup(&file, force),
        Some(Command::Delete { numbers }) => keeping::delete(&numbers),
        Some(Command::Progress(args)) => progress::run(&args, lang),
        Some(Command::Drill(args)) => drill::run(&args, lang),
        Some(Command::Puzzle(args)) => puzzle::run(&args, lang),
        Some(Command::Engine(board)) => engine::run(&board),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Man) => manual::man(),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
