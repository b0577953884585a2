//! `saolei convert`.

use crate::midend::format;
use crate::midend::message::Message;
use std::cell::OnceCell;
use std::ffi::OsString;
use std::path::PathBuf;

use rayon::prelude::*;

use super::answers::GamesInPlay;
use super::flags::{GAME, LookArgs};
use super::output::{progress, write_file};
use super::{Failure, source};
use crate::engine::rules::{Millis, Position, Status};
use crate::hosts::desktop::system;
use crate::hosts::worker::{self, Helpers, picture};
use crate::midend::format::{Contents, Opened, Target, position};
use crate::midend::play::{Options, Still};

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
    /// Write the risks on a .png, as the window's overlay does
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
    let target =
        args.out.extension().and_then(|extension| extension.to_str()?.parse::<Target>().ok()).ok_or_else(unknown)?;
    if args.risks && target != Target::Png {
        return Err(Failure::Usage("--risks draws on a picture: OUT must end in .png".to_owned()));
    }
    let bytes = match (at_moment(args, read(args, target)?)?, target) {
        (Opened::Position(shown), Target::Png) => draw(args, Still::of_view(shown.view()))?,
        (Opened::Position(shown), _) => position::write(&shown).into(),
        (Opened::Screenshot(reading), Target::Png) => draw(args, Still::of_view(reading.position.view()))?,
        (Opened::Screenshot(reading), _) => position::write(&reading.position).into(),
        (Opened::Puzzle(_), _) => {
            return Err(Failure::of(&args.game, format::FormatError::from(Message::FaultIsPuzzle)));
        }
        (Opened::Game(game), Target::Png) => draw(args, Still::of(&game))?,
        (Opened::Game(game), _) => {
            let bar = OnceCell::new();
            let show_progress = |done, all| bar.get_or_init(|| progress(all)).set_position(done);
            let helpers = Helpers {
                progress: &show_progress,
                pack: |frames| frames.par_iter_mut().for_each(gif::Frame::make_lzw_pre_encoded),
            };
            worker::encode(target, &game, look(args), system::ZONE, helpers).map_err(|error| Failure::of(out, error))?
        }
    };
    write_file(&args.out, &bytes, args.force)
}

fn read(args: &Args, target: Target) -> Result<Opened, Failure> {
    match target {
        // A plain picture of a stored game shows no more than the player sees, so it is no help.
        Target::Png
            if !args.risks
                && let Some(number) = source::stored_number(&args.game)? =>
        {
            Ok(Opened::Game(Contents::Replay(system::store().record(number)?)))
        }
        Target::Png | Target::Position => source::anything(&args.game).map(|file| file.opened),
        _ => source::game(&args.game).map(Opened::Game),
    }
}

fn at_moment(args: &Args, subject: Opened) -> Result<Opened, Failure> {
    match (subject, args.at) {
        (subject, None) => Ok(subject),
        (Opened::Game(Contents::Replay(record)), Some(time)) => {
            Ok(Opened::Game(Contents::Replay(record.without_undone().until(time))))
        }
        (_, Some(_)) => Err(Failure::of(&args.game, "only a replay has moments; leave --at out")),
    }
}

fn draw(args: &Args, mut still: Still) -> Result<Vec<u8>, Failure> {
    if args.risks {
        if still.showing().status() != Status::Playing {
            return Err(Failure::of(&args.game, "--risks needs a game under way; --at stops a replay before its end"));
        }
        GamesInPlay::find().note_answer(&Position::of(still.showing().view()))?;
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
