//! `saolei`, `saolei console` and `saolei replay`.

use std::ffi::OsStr;
use std::io::{self, IsTerminal, Write};

use super::args::LookArgs;
use super::board::BoardArgs;
use super::{Failure, source};
use crate::app::Launch;
use crate::console;
use crate::format::Contents;
use crate::generate::{Recipe, Seed};
use crate::play::{Change, Options, Saved, Session, Setting, Start};
use crate::rules::Record;
use crate::store::{Store, StoreThread, data_folder};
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

pub(super) fn window(board: &BoardArgs, look: LookArgs) -> Result<(), Failure> {
    let desktop = Desktop::find();
    if let Err(why @ WindowError::NoDisplay(_)) = &desktop
        && is_on_terminal()
    {
        let notice = format!("There is {why}, so this is the console game.");
        writeln!(io::stderr(), "{notice}")?;
        return in_console(board, Some(notice));
    }
    let (mut store_thread, options, saved) =
        StoreThread::open(Store::at(data_folder()), board.is_empty() && desktop.is_ok());
    // A wrong command line is reported first, display or none.
    let (start, gave_way) = match saved {
        Some(saved) => (Start::Resumed(saved), None),
        None => board.start_over(options.recipe)?,
    };
    let launch = Launch { gave_way, ..launch(options, look, start, board.seed(), None) };
    let played = desktop.and_then(|desktop| window::run(desktop, launch, look.scale, &store_thread));
    let played = played.map_err(|error| match error {
        WindowError::Gone | WindowError::NotSaved(_) => Failure::other(error),
        _ => Failure::Other(format!("{error}; `saolei console` plays in a terminal")),
    });
    close(&mut store_thread, played)
}

pub(super) fn replay(game: &OsStr, look: LookArgs) -> Result<(), Failure> {
    let Contents::Replay(record) = source::game(game)? else {
        return Err(Failure::of(game, "a bare board has no moves to watch; play it with --board"));
    };
    let desktop = Desktop::find().map_err(|error| Failure::Other(format!("{error}; `saolei review` needs none")))?;
    let (mut store_thread, options, _) = StoreThread::open(Store::at(data_folder()), false);
    let launch = launch(options, look, Start::Fresh(options.recipe.or_plain().0), Seed::new(None), Some(record));
    let played = window::run(desktop, launch, look.scale, &store_thread).map_err(Failure::other);
    close(&mut store_thread, played)
}

/// Waits for the store, and says what it could not take.
fn close(store_thread: &mut StoreThread, played: Result<(), Failure>) -> Result<(), Failure> {
    let Err(unsaved) = store_thread.close() else {
        return played;
    };
    if let Err(failure) = played {
        failure.report();
    }
    Err(unsaved.into())
}

fn launch(mut options: Options, look: LookArgs, start: Start, seed: Seed, watch: Option<Record>) -> Launch {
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
    let (mut store_thread, options, saved) =
        StoreThread::open(Store::at(data_folder()), board.is_empty() && is_on_terminal());
    let played = ask_and_play(board, notice, &store_thread, options, saved);
    close(&mut store_thread, played)
}

fn ask_and_play(
    board: &BoardArgs,
    notice: Option<String>,
    store_thread: &StoreThread,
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
            Some(false) => store_thread.keep(Change::Leave(saved.key)),
            Some(true) => {
                let next = Start::Fresh(saved.recipe.first_click(options.recipe.first_click).or_plain().0);
                return Ok(console::run(
                    Session::new(Start::Resumed(saved), board.seed()),
                    &next,
                    store_thread,
                    notice,
                )?);
            }
        }
    }
    if board.is_empty() {
        let Some(dimensions) = console::ask_dimensions(options.console_level)? else {
            return Ok(());
        };
        if dimensions != options.console_level {
            store_thread.keep(Change::Set(Setting::ConsoleLevel(dimensions)));
        }
        let recipe;
        (recipe, gave_way) = Recipe { dimensions, ..options.recipe }.or_plain();
        next = Start::Fresh(recipe);
    }
    let notice = gave_way.as_ref().map(crate::play::words::gave_way).or(notice);
    Ok(console::run(Session::new(next.clone(), board.seed()), &next, store_thread, notice)?)
}

fn is_on_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}
