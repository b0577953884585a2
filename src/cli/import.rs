//! `saolei import`.

use std::ffi::{OsStr, OsString};

use rayon::prelude::*;
use serde_json::json;

use super::lang::Lang;
use super::output::{Report, json_line, progress, with_stdout};
use super::{Failure, source};
use crate::message::Message;
use crate::store::{Imported, Importer};
use crate::{files, host};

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
    let (mut store, mut importer) = (host::store(), Importer::default());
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
        let new = host::import(&mut importer, &mut store, &games)?;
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

fn read(path: &OsStr) -> Vec<Result<Imported, Failure>> {
    match source::file(path) {
        Ok(file) => files::imports(&file, host::written(path.as_ref()), host::ZONE)
            .map(|game| game.map_err(|error| Failure::of(path, error)))
            .collect(),
        Err(failure) => vec![Err(failure)],
    }
}
