//! `saolei import`.

use std::ffi::{OsStr, OsString};
use std::ops::ControlFlow;
use std::time::{Duration, SystemTime};

use rayon::prelude::*;
use serde_json::json;

use super::lang::Lang;
use super::output::{Report, json_line, progress, with_stdout};
use super::{Failure, source};
use crate::format::{self, Contents};
use crate::message::Message;
use crate::rules::Status;
use crate::store::{Imported, Importer, Store, data_folder};
use crate::text::dates;

/// So many files are read on all cores, and then stored. A killed import has lost no more.
const BATCH: usize = 128;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Replays, or folders of them
    #[arg(value_name = "PATH", required = true, value_hint = clap::ValueHint::AnyPath)]
    paths: Vec<OsString>,
    /// One JSON object for the run
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, lang: Lang) -> Result<(), Failure> {
    let language = lang.for_output(args.json);
    let files = source::without_folders(&args.paths);
    let bar = progress(files.len() as u64);
    let (mut store, mut importer) = (Store::at(data_folder()), Importer::default());
    let (mut imported, mut duplicates, mut failed) = (0, 0, 0);
    for batch in files.chunks(BATCH) {
        let mut games = Vec::new();
        let games_in = |file: &Result<OsString, Failure>| match file {
            Ok(file) => read(file),
            Err(failure) => vec![Err(failure.clone())],
        };
        for game in batch.par_iter().flat_map_iter(games_in).collect::<Vec<_>>() {
            match game {
                Ok(game) => games.push(game),
                Err(failure) => {
                    bar.suspend(|| failure.report());
                    failed += 1;
                }
            }
        }
        let new = importer.import(&mut store, &games)?;
        imported += new;
        duplicates += games.len() - new;
        bar.inc(batch.len() as u64);
    }
    bar.finish_and_clear();
    with_stdout(|out| {
        if args.json {
            return Ok(json_line(out, &json!({"imported": imported, "duplicates": duplicates, "failed": failed}))?);
        }
        Ok(Report { out, language }.line("", &Message::ReportImported { imported, duplicates, failed })?)
    })?;
    if failed == 0 { Ok(()) } else { Err(Failure::Reported) }
}

fn read(file: &OsStr) -> Vec<Result<Imported, Failure>> {
    let prepare = |contents| match contents {
        Contents::Board(_) => Err(Failure::of(file, "a bare board is no game; play it with --board")),
        Contents::Replay(record) if record.game().status() == Status::Ready => {
            Err(Failure::of(file, "no cell is opened in it"))
        }
        Contents::Replay(record) => {
            let ended = format::ending(&record, &dates::local_zone());
            // A game with no date of its own takes its file's.
            let written =
                || std::fs::metadata(file).and_then(|file| file.modified()).unwrap_or_else(|_| SystemTime::now());
            Ok(Imported::new(
                &record,
                ended.map_or_else(written, |ended| SystemTime::UNIX_EPOCH + Duration::from_millis(ended)),
            ))
        }
    };
    let mut games = Vec::new();
    source::file_games(file, |game| {
        games.push(game.and_then(prepare));
        ControlFlow::Continue(())
    });
    games
}
