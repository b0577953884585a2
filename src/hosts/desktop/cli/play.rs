//! `saolei`, `saolei console`, and the windows of `saolei replay`, `saolei drill` and `saolei analyse`.

use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::board::BoardArgs;
use super::flags::WindowArgs;
use super::lang::Lang;
use super::{Failure, source};
use crate::engine::generate::{Recipe, Seed};
use crate::engine::solver::StepKind;
use crate::hosts::desktop::console;
use crate::hosts::desktop::system::random_seed;
use crate::hosts::desktop::system::{StoreThread, data_folder};
use crate::hosts::desktop::window::{self, Desktop, Launcher, WindowError};
use crate::midend::format::{Contents, Opened};
use crate::midend::message::Message;
use crate::midend::play::{
    Change, Intent, Midend, Options, SavedGame, Setting, Start, Startup, StateFlag, StoreRequest, Switch, Topic,
};
use crate::midend::store::Resume;

/// Runs a command that opens a window, which a double-click may have started.
pub(super) fn on_desktop(command: impl FnOnce() -> Result<(), Failure>) -> Result<(), Failure> {
    let launcher = Launcher::leave();
    let outcome = command();
    if let Err(Failure::Usage(message) | Failure::Other(message)) = &outcome {
        launcher.alert(message);
    }
    outcome
}

pub(super) fn window(board: &BoardArgs, flags: WindowArgs, lang: Lang) -> Result<(), Failure> {
    let desktop = Desktop::find();
    if let Err(WindowError::NoDisplay(cause)) = &desktop
        && is_on_terminal()
    {
        return in_console(board, lang, Some(Message::ConsoleInstead { cause: cause.clone() }));
    }
    let resume = if board.is_empty() && desktop.is_ok() { Resume::IfSmall } else { Resume::No };
    with_store(lang, resume, |store, startup| {
        // A wrong command line is reported first, display or none.
        let midend = if board.is_empty() {
            Midend::where_left_off(startup, board.seed())
        } else {
            board.midend(startup.options)?.with_position(startup.position)
        };
        desktop.and_then(|desktop| in_window(desktop, midend, flags, store)).map_err(|error| match error {
            WindowError::Gone | WindowError::NotSaved(_) => Failure::other(error),
            _ => Failure::Other(format!("{error}; `saolei console` plays in a terminal")),
        })
    })
}

/// What "Open with" does.
pub(super) fn file(file: OsString, board: &BoardArgs, flags: WindowArgs, lang: Lang) -> Result<(), Failure> {
    if !Path::new(&file).is_file() && !source::is_inline(&file) {
        return Err(Failure::Usage(format!(
            "{} is neither a command nor a file; `saolei --help` lists the commands",
            file.display()
        )));
    }
    if !board.is_empty() {
        return Err(Failure::Usage("a FILE brings its own board, so it goes with no BOARD flag".to_owned()));
    }
    open(source::anything(&file)?, flags, lang)
}

/// A board is played. Anything else is shown while the player's own game waits.
fn open(opened: Opened, flags: WindowArgs, lang: Lang) -> Result<(), Failure> {
    let instead = match opened {
        Opened::Position(_) | Opened::Screenshot(_) => return in_analysis(Some(opened), flags, lang),
        Opened::Game(Contents::Replay(_)) => "`saolei review` needs none",
        Opened::Game(_) => "`saolei console --board` plays in a terminal",
    };
    let desktop = Desktop::find().map_err(|error| Failure::Other(format!("{error}; {instead}")))?;
    let resume = if matches!(opened, Opened::Game(Contents::Replay(_))) { Resume::IfSmall } else { Resume::No };
    with_store(lang, resume, |store, startup| {
        let mut midend = Midend::with_saved_game(startup, random_seed());
        midend.take_up(opened);
        in_window(desktop, midend, flags, store).map_err(Failure::other)
    })
}

pub(super) fn analyse(position: Option<&OsStr>, flags: WindowArgs, lang: Lang) -> Result<(), Failure> {
    in_analysis(position.map(source::position).transpose()?, flags, lang)
}

fn in_analysis(opened: Option<Opened>, flags: WindowArgs, lang: Lang) -> Result<(), Failure> {
    let desktop = Desktop::find().map_err(|error| Failure::Other(format!("{error}; `saolei solve` needs none")))?;
    with_store(lang, Resume::IfSmall, |store, startup| {
        let mut midend = Midend::with_saved_game(startup, random_seed());
        // Like a flag, the command holds for this run only: the next plain start is at the game.
        midend.override_option(Setting::State(StateFlag::IsAnalysing, true));
        match opened {
            Some(opened) => midend.take_up(opened),
            None => midend.act(Intent::Analyse),
        }
        in_window(desktop, midend, flags, store).map_err(Failure::other)
    })
}

pub(super) fn replay(game: &OsStr, flags: WindowArgs, lang: Lang) -> Result<(), Failure> {
    match source::game(game)? {
        replay @ Contents::Replay(_) => open(Opened::Game(replay), flags, lang),
        _ => Err(Failure::of(game, "a bare board has no moves to watch; play it with --board")),
    }
}

pub(super) fn drills(kind: Option<StepKind>, seed: Seed, flags: WindowArgs, lang: Lang) -> Result<(), Failure> {
    let desktop = Desktop::find().map_err(|error| Failure::Other(format!("{error}; `--json` needs none")))?;
    with_store(lang, Resume::IfSmall, |store, startup| {
        let mut midend = Midend::with_saved_game(startup, random_seed());
        midend.seed_exercises(seed);
        midend.act(Intent::Practise(Topic::Drills(kind)));
        in_window(desktop, midend, flags, store).map_err(Failure::other)
    })
}

pub(super) fn console(board: &BoardArgs, lang: Lang) -> Result<(), Failure> {
    in_console(board, lang, None)
}

/// Lets `play` use the store, then waits for that and says what it could not take.
fn with_store(
    lang: Lang,
    resume: Resume,
    play: impl FnOnce(&StoreThread, Startup) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (mut store, startup) = StoreThread::open(data_folder(), resume);
    let played = play(&store, Startup { options: lang.over(startup.options), ..startup });
    let Err(unsaved) = store.close() else {
        return played;
    };
    if let Err(failure) = played {
        failure.report();
    }
    Err(unsaved.into())
}

fn in_window(desktop: Desktop, mut midend: Midend, flags: WindowArgs, store: &StoreThread) -> Result<(), WindowError> {
    if let Some(theme) = flags.look.theme {
        midend.override_option(Setting::Theme(theme));
    }
    if flags.sound {
        midend.override_option(Setting::Switch(Switch::Sound, true));
    }
    window::run(desktop, midend, flags.look.scale, store)
}

fn in_console(board: &BoardArgs, lang: Lang, notice: Option<Message>) -> Result<(), Failure> {
    let resume = if board.is_empty() && is_on_terminal() { Resume::AtOnce } else { Resume::No };
    with_store(lang, resume, |store, Startup { options, saved, .. }| {
        if let Some(notice) = &notice {
            writeln!(io::stderr(), "{}", options.language().say(notice))?;
        }
        let by_flags = board.midend(options)?;
        if !is_on_terminal() {
            return Err(Failure::other("the console game needs a terminal for its input and its output"));
        }
        let Some(mut midend) = (if board.is_empty() { ask(store, options, saved)? } else { Some(by_flags) }) else {
            return Ok(());
        };
        if let Some(notice) = notice.filter(|_| midend.panel().lines.is_empty()) {
            midend.notify(notice);
        }
        Ok(console::run(midend, store)?)
    })
}

/// The console's questions. `None` if the input ends before they are answered.
fn ask(store: &StoreThread, options: Options, saved: Option<SavedGame>) -> io::Result<Option<Midend>> {
    if let Some(saved) = saved {
        match console::ask_to_continue(&saved, options.language())? {
            None => return Ok(None),
            Some(true) => return Ok(Some(Midend::new(options, Start::Resumed(saved), random_seed()))),
            Some(false) => store.request(StoreRequest::Change(Change::Leave(saved.key))),
        }
    }
    let Some(dimensions) = console::ask_dimensions(options.console_level, options.language())? else {
        return Ok(None);
    };
    if dimensions != options.console_level {
        store.request(StoreRequest::Change(Change::Set(Setting::ConsoleLevel(dimensions))));
    }
    let (recipe, gave_way) = Recipe { dimensions, ..options.recipe }.or_plain();
    let mut midend = Midend::new(options, Start::Fresh(recipe), random_seed());
    midend.note_gave_way(gave_way);
    Ok(Some(midend))
}

fn is_on_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}
