//! `saolei convert`.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::args::{GAME, LookArgs};
use super::output::progress;
use super::{Failure, source};
use crate::export::{Target, picture, write_file};
use crate::format::{Contents, position};
use crate::play::{Options, Still};
use crate::rules::{Millis, Status, View};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(help = GAME, value_hint = clap::ValueHint::FilePath)]
    game: OsString,
    /// The file to write: .evf or .rawvf (replay), .mbf or .txt (board), .mine (last position), .png or .gif
    out: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// Stop a replay at this moment
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = moment)]
    at: Option<Millis>,
    /// Write each covered cell's risk on a .png
    #[arg(long)]
    risks: bool,
    #[command(flatten)]
    look: LookArgs,
}

fn moment(text: &str) -> Result<Millis, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0);
    seconds.map(|seconds| (seconds * 1000.0).round() as Millis).ok_or("give seconds from 0 up, such as 12.5")
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let out = args.out.as_os_str();
    let unknown =
        || Failure::Usage(format!("{}: OUT must end in .evf, .rawvf, .mbf, .txt, .mine, .png or .gif", out.display()));
    let target = Target::of(&args.out).ok_or_else(unknown)?;
    if args.risks && target != Target::Png {
        return Err(Failure::Usage("--risks draws on a picture: OUT must end in .png".to_owned()));
    }
    let bytes = match (position_in(args, target)?, target) {
        (Some(view), Target::Png) => draw(args, Still::of_view(view))?,
        (Some(view), _) => position::write(&view).into(),
        (None, Target::Png) => draw(args, Still::of(&game(args)?))?,
        (None, _) => {
            let bar = OnceCell::new();
            let show_progress = |done, all| bar.get_or_init(|| progress(all)).set_position(done);
            target.encode(&game(args)?, look(args), &show_progress).map_err(|error| Failure::of(out, error))?
        }
    };
    write_file(&args.out, &bytes, args.force).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Failure::of(out, "the file exists; --force replaces it"),
        ErrorKind::NotFound => Failure::of(out, "its folder does not exist"),
        kind => Failure::of(out, format!("cannot write it: {kind}")),
    })
}

/// What the player sees in a `.mine` file, or in a `.board` file of a game under way, where that is all that is wanted.
fn position_in(args: &Args, target: Target) -> Result<Option<View>, Failure> {
    let is = |extension| Path::new(&args.game).extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
    if !matches!(target, Target::Png | Target::Position) || !(is("mine") || is("board")) {
        return Ok(None);
    }
    if args.at.is_some() {
        return Err(no_moments(args));
    }
    let view = position::read(&source::bytes(&args.game)?);
    let is_under_way = view.as_ref().is_ok_and(|view| view.tiles.iter().any(|(_, tile)| tile.is_open()));
    if !is_under_way && source::game(&args.game).is_ok() {
        return Ok(None);
    }
    view.map(Some).map_err(|error| Failure::of(&args.game, error))
}

fn game(args: &Args) -> Result<Contents, Failure> {
    match (source::game(&args.game)?, args.at) {
        (Contents::Replay(record), Some(time)) => Ok(Contents::Replay(record.without_undone().until(time))),
        (Contents::Board(_), Some(_)) => Err(no_moments(args)),
        (contents, None) => Ok(contents),
    }
}

fn no_moments(args: &Args) -> Failure {
    Failure::of(&args.game, "only a replay has moments; leave --at out")
}

fn draw(args: &Args, mut still: Still) -> Result<Vec<u8>, Failure> {
    if args.risks {
        if still.showing().game.status() != Status::Playing {
            return Err(Failure::of(&args.game, "--risks needs a game under way; --at stops a replay before its end"));
        }
        still = still.with_risks().map_err(|error| Failure::of(&args.game, error))?;
    }
    picture(&still, look(args)).map_err(|error| Failure::of(args.out.as_os_str(), error))
}

fn look(args: &Args) -> Options {
    let mut look = Options::default();
    look.scale = args.look.scale;
    look.theme = args.look.theme.unwrap_or(look.theme);
    look
}
