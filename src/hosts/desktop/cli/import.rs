//! `saolei import`.

use std::cell::OnceCell;
use std::ffi::OsString;

use serde_json::json;

use super::lang::Lang;
use super::output::{Report, json_line, progress, with_stdout};
use super::{Failure, source};
use crate::engine::cancel::Cancel;
use crate::hosts::desktop::system::{self, DiskFile, ThisMachine};
use crate::hosts::worker::RunningImport;
use crate::midend::job::Progress;
use crate::midend::text::Language;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Replays, folders or zips of them, or a backup
    #[arg(value_name = "PATH", required = true, value_hint = clap::ValueHint::AnyPath)]
    paths: Vec<OsString>,
    /// The replays are your own: in the game they share your best times and charts. It also claims replays that were imported before
    #[arg(long)]
    mine: bool,
    /// One JSON object for the run
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, lang: Lang) -> Result<(), Failure> {
    let language = lang.for_output(args.json);
    let files =
        source::without_folders(&args.paths, system::games_in).into_iter().map(|path| DiskFile(path.into())).collect();
    let (mut store, mut import) = (system::store(), RunningImport::new(files, args.mine, system::ZONE));
    let (bar, mut reported) = (OnceCell::new(), 0);
    while let Some(Progress { done, all }) = import.next_batch(&mut store, &ThisMachine, &Cancel::default())? {
        let (bar, report) = (bar.get_or_init(|| progress(all as u64)), &import.importer.report);
        for (name, cause) in &report.failures[std::mem::replace(&mut reported, report.failures.len())..] {
            bar.suspend(|| Failure::of(name.as_ref(), Language::ENGLISH.say(cause)).report());
        }
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    }
    drop(bar);
    let report = import.importer.report;
    report.empty.iter().for_each(|zip| source::say_empty(zip.as_ref()));
    let counts = json!({"imported": report.imported, "duplicates": report.duplicates, "failed": report.failures.len()});
    with_stdout(|out| {
        Ok(if args.json { json_line(out, &counts) } else { Report { out, language }.line("", &report.message()) }?)
    })?;
    if report.failures.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}
