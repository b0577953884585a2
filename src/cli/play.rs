//! `saolei`, `saolei console` and `saolei replay`.

use std::ffi::OsStr;
use std::io::{self, IsTerminal, Write};

use super::args::Look;
use super::board::BoardArgs;
use super::{Failure, source};
use crate::app::Launch;
use crate::console;
use crate::format::Contents;
use crate::generate::{Recipe, Seed};
use crate::play::{Change, Options, Saved, Session, Setting, Start};
use crate::rules::Record;
use crate::store::{Keeper, Store, data_folder};
use crate::window::{self, Desktop, Launcher, WindowError};

/// Runs a command that opens a window, which a double-click may have started.
pub(super) fn on_desktop(command: impl FnOnce() -> Result<(), Failure>) -> Result<(), Failure> {
    let launcher = Launcher::leave();
    let outcome = command();
    if let Err(Failure::Usage(message) | Failure::Other(message)) = &outcome {
        launcher.alert(message);
    }
    outcome
}

pub(super) fn window(board: &BoardArgs, look: Look) -> Result<(), Failure> {
    let desktop = Desktop::find();
    if let Err(why @ WindowError::NoDisplay(_)) = &desktop
        && is_on_terminal()
    {
        let notice = format!("There is {why}, so this is the console game.");
        writeln!(io::stderr(), "{notice}")?;
        return in_console(board, Some(notice));
    }
    let (mut keeper, options, saved) = Keeper::open(Store::at(data_folder()), board.is_empty() && desktop.is_ok());
    // A wrong command line is reported first, display or none.
    let (start, gave_way) = match saved {
        Some(saved) => (Start::Resumed(saved), None),
        None => board.start_over(options.recipe)?,
    };
    let launch = Launch { gave_way, ..launch(options, look, start, board.seed(), None) };
    let played = desktop.and_then(|desktop| window::run(desktop, launch, look.scale, &keeper));
    let played = played.map_err(|error| match error {
        WindowError::Gone | WindowError::NotSaved(_) => Failure::other(error),
        _ => Failure::Other(format!("{error}; `saolei console` plays in a terminal")),
    });
    close(&mut keeper, played)
}

pub(super) fn replay(game: &OsStr, look: Look) -> Result<(), Failure> {
    let Contents::Replay(record) = source::game(game)? else {
        return Err(Failure::of(game, "a bare board has no moves to watch; play it with --board"));
    };
    let desktop = Desktop::find().map_err(|error| Failure::Other(format!("{error}; `saolei review` needs none")))?;
    let (mut keeper, options, _) = Keeper::open(Store::at(data_folder()), false);
    let launch = launch(options, look, Start::Fresh(options.recipe.or_plain().0), Seed::new(None), Some(record));
    let played = window::run(desktop, launch, look.scale, &keeper).map_err(Failure::other);
    close(&mut keeper, played)
}

/// Waits for the store, and says what it could not take.
fn close(keeper: &mut Keeper, played: Result<(), Failure>) -> Result<(), Failure> {
    let Err(unsaved) = keeper.close() else {
        return played;
    };
    if let Err(failure) = played {
        failure.report();
    }
    Err(unsaved.into())
}

fn launch(mut options: Options, look: Look, start: Start, seed: Seed, watch: Option<Record>) -> Launch {
    options.theme = look.theme.unwrap_or(options.theme);
    if let Start::Fresh(recipe) = start {
        options.recipe = recipe;
    }
    Launch { options, start, seed, watch, gave_way: None }
}

pub(super) fn console(board: &BoardArgs) -> Result<(), Failure> {
    in_console(board, None)
}

fn in_console(board: &BoardArgs, notice: Option<String>) -> Result<(), Failure> {
    let (mut keeper, options, saved) = Keeper::open(Store::at(data_folder()), board.is_empty() && is_on_terminal());
    let played = ask_and_play(board, notice, &keeper, options, saved);
    close(&mut keeper, played)
}

fn ask_and_play(
    board: &BoardArgs,
    notice: Option<String>,
    keeper: &Keeper,
    options: Options,
    saved: Option<Saved>,
) -> Result<(), Failure> {
    let (mut next, mut gave_way) = board.start_over(options.recipe)?;
    if !is_on_terminal() {
        return Err(Failure::other("the console game needs a terminal for its input and its output"));
    }
    if let Some(saved) = saved {
        match console::ask_to_continue(&saved)? {
            None => return Ok(()),
            Some(false) => keeper.keep(Change::Leave(saved.key)),
            Some(true) => {
                let next = Start::Fresh(saved.recipe.first_click(options.recipe.first_click).or_plain().0);
                return Ok(console::run(Session::new(Start::Resumed(saved), board.seed()), &next, keeper, notice)?);
            }
        }
    }
    if board.is_empty() {
        let Some(layout) = console::ask_layout(options.console_level)? else {
            return Ok(());
        };
        if layout != options.console_level {
            keeper.keep(Change::Set(Setting::ConsoleLevel(layout)));
        }
        let recipe;
        (recipe, gave_way) = Recipe { layout, ..options.recipe }.or_plain();
        next = Start::Fresh(recipe);
    }
    let notice = gave_way.as_ref().map(crate::play::words::gave_way).or(notice);
    Ok(console::run(Session::new(next.clone(), board.seed()), &next, keeper, notice)?)
}

fn is_on_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}
