//! `saolei convert`.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::PathBuf;

use super::args::GAME;
use super::output::progress;
use super::{Failure, source};
use crate::export::{Target, write_file};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(help = GAME, value_hint = clap::ValueHint::FilePath)]
    game: OsString,
    /// The file to write: .evf or .rawvf (replay), .mbf or .txt (board), .mine (last position), .png or .gif
    out: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let out = args.out.as_os_str();
    let unknown =
        || Failure::Usage(format!("{}: OUT must end in .evf, .rawvf, .mbf, .txt, .mine, .png or .gif", out.display()));
    let target = Target::of(&args.out).ok_or_else(unknown)?;
    let contents = source::game(&args.game)?;
    let bar = OnceCell::new();
    let show_progress = |done, all| bar.get_or_init(|| progress(all)).set_position(done);
    let bytes = target.encode(&contents, &show_progress).map_err(|error| Failure::of(out, error))?;
    write_file(&args.out, &bytes, args.force).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Failure::of(out, "the file exists; --force replaces it"),
        ErrorKind::NotFound => Failure::of(out, "its folder does not exist"),
        kind => Failure::of(out, format!("cannot write it: {kind}")),
    })
}
