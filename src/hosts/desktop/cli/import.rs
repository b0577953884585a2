//! `saolei import`.

use std::cell::OnceCell;
use std::ffi::OsString;

use serde_json::json;

use super::lang::Lang;
use super::output::{Report, json_line, progress, with_stdout};
use super::{Failure, source};
use crate::engine::cancel::Cancel;
use crate::hosts::desktop::system::{self, DiskFile};
use crate::midend::store::Importer;
use crate::midend::text::Language;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Replays, folders or zips of them, or a backup
    #[arg(value_name = "PATH", required = true, value_hint = clap::ValueHint::AnyPath)]
    paths: Vec<OsString>,
    /// One JSON object for the run
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, lang: Lang) -> Result<(), Failure> {
    let language = lang.for_output(args.json);
    let files =
        source::without_folders(&args.paths, system::games_in).into_iter().map(|path| DiskFile(path.into())).collect();
    let (bar, mut importer, mut reported) = (OnceCell::new(), Importer::default(), 0);
    system::import(&mut importer, files, Language::ENGLISH, &Cancel::default(), |report, headway| {
        let bar = bar.get_or_init(|| progress(headway.all as u64));
        for (name, cause) in &report.failures[std::mem::replace(&mut reported, report.failures.len())..] {
            bar.suspend(|| Failure::of(name.as_ref(), cause).report());
        }
        bar.set_length(headway.all as u64);
        bar.set_position(headway.done as u64);
    })?;
    drop(bar);
    let report = importer.report;
    report.empty.iter().for_each(|zip| source::say_empty(zip.as_ref()));
    let counts = json!({"imported": report.imported, "duplicates": report.duplicates, "failed": report.failures.len()});
    with_stdout(|out| {
        Ok(if args.json { json_line(out, &counts) } else { Report { out, language }.line("", &report.message()) }?)
    })?;
    if report.failures.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}
