//! The commands.

use std::ffi::OsString;

use clap::{Parser, Subcommand};

use super::board::BoardArgs;
use super::flags::WindowArgs;
use super::lang::Lang;
use super::{autoplay, convert, drill, generate, history, import, progress, puzzle, review, solve, stats};

const EXAMPLES: &str = "\
Examples:
  saolei                                 play, or go on with the last game
  saolei --level expert --no-guess       a board that logic alone can clear
  saolei --size 60x40 --mines 450        any size
  saolei puzzle today                    a puzzle of pure logic
  saolei console                         play in this terminal
  saolei generate --seed 7 > board.txt   print a board...
  saolei --board board.txt               ...and play it
  saolei solve position.mine --hint      every cell's risk, and a proof
  saolei review last                     was it my fault?
  saolei import ~/replays                your career, from other programs
  saolei progress                        where do I lose games and time?
  saolei convert last game.gif           an animation to share

In the window, play is by mouse and any key quits; nothing is lost by quitting.
SAOLEI_HOME names the folder for stored games and options.";

const USAGE: &str = "saolei [OPTIONS] [FILE]\n       saolei <COMMAND>";

/// Minesweeper in the skin of a DOS game
#[derive(Parser)]
#[command(name = "saolei", version, after_help = EXAMPLES, override_usage = USAGE, max_term_width = 100)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    /// A replay to watch, a board or a challenge to play, or a position to study; also as a link
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pub(super) file: Option<OsString>,
    #[command(flatten)]
    pub(super) board: BoardArgs,
    #[command(flatten)]
    pub(super) window: WindowArgs,
    #[command(flatten)]
    pub(super) lang: Lang,
}

impl Cli {
    /// Only `--lang` may stand before a command.
    pub(super) fn has_misplaced_flags(&self) -> bool {
        self.command.is_some()
            && (self.file.is_some() || !self.board.is_empty() || self.window != WindowArgs::default())
    }
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play in the terminal, with the arrow keys, 1 and 2
    Console(BoardArgs),
    /// Print boards as text or JSON
    Generate(generate::Args),
    /// Give the exact risk of every covered cell in positions or screenshots
    Solve(solve::Args),
    /// Set up or study a position in a window
    #[command(alias = "analyze")]
    Analyse {
        /// A .mine file, a grid from a chat or a link; - is standard input [default: the last one]
        #[arg(value_hint = clap::ValueHint::FilePath)]
        position: Option<OsString>,
        #[command(flatten)]
        window: WindowArgs,
    },
    /// Let the bot play many games, and report how many it wins
    Autoplay(autoplay::Args),
    /// Show best times, win rates and streaks
    Stats(stats::Args),
    /// List the stored games
    History(history::Args),
    /// Watch a game in a window
    Replay {
        /// A replay file, a number from `saolei history`, or `last`
        #[arg(value_hint = clap::ValueHint::FilePath)]
        game: OsString,
        #[command(flatten)]
        window: WindowArgs,
    },
    /// List each game's guesses and hesitations, and judge a loss
    Review(review::Args),
    /// Write a game as a replay, a board, a position or a picture
    Convert(convert::Args),
    /// Bring replays from other programs, or a backup, into the records
    Import(import::Args),
    /// Write all the stored games and practice as one file, which `import` merges
    Backup {
        /// The file to write
        file: std::path::PathBuf,
        /// Replace the file if it exists
        #[arg(long)]
        force: bool,
    },
    /// Take games out of the records, for good
    Delete {
        /// Numbers from `saolei history`
        #[arg(value_name = "NUMBER", required = true)]
        numbers: Vec<u64>,
    },
    /// Show how games are lost, and where the time goes
    Progress(progress::Args),
    /// Practise one kind of reasoning on small boards
    Drill(drill::Args),
    /// Solve a small board on which every step needs thought
    Puzzle(puzzle::Args),
    /// Play over standard input and output: open X Y, flag X Y, chord X Y, new, view, solve
    Engine(BoardArgs),
    /// Print the completions for a shell
    Completions {
        /// The shell that will read them
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
}
