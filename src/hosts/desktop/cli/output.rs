//! Standard output, JSON lines and progress bars.

use std::ffi::{OsStr, OsString};
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};
use serde::{Serialize, Serializer};

use super::Failure;
use crate::engine::rules::Cell;
use crate::engine::solver::{Spent, TimeSpent};
use crate::hosts::desktop::system;
use crate::midend::format::FormatError;
use crate::midend::message::{Chance, Message, Time};
use crate::midend::text::{self, Language};

pub(super) type Out = BufWriter<StdoutLock<'static>>;

/// Lets `print` write to standard output.
pub(super) fn with_stdout(print: impl FnOnce(&mut Out) -> Result<(), Failure>) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let printed = print(&mut out);
    out.flush()?;
    printed
}

pub(super) fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// A plain report, in the player's language.
pub(super) struct Report<'a> {
    pub(super) out: &'a mut dyn Write,
    pub(super) language: Language,
}

impl Report<'_> {
    pub(super) fn say(&self, message: &Message) -> String {
        self.language.say(message)
    }

    /// A message on a line of its own, after `prefix`.
    pub(super) fn line(&mut self, prefix: &str, message: &Message) -> io::Result<()> {
        writeln!(self.out, "{prefix}{}", self.language.say(message))
    }

    /// A line for each kind of step, and one for the jumps.
    pub(super) fn time_spent(&mut self, spent: &TimeSpent) -> io::Result<()> {
        let row = |(name, Spent { count, time_ms })| {
            let share = Chance(time_ms as f64 / spent.total().max(1) as f64);
            let cells =
                [name, Message::Steps { count }, Message::Seconds { time: Time(time_ms) }, Message::Share { share }];
            ["  ".to_owned()].into_iter().chain(cells.iter().map(|cell| self.say(cell))).collect()
        };
        let rows: Vec<_> = Message::parts_of(spent).into_iter().map(row).collect();
        self.table(&rows, &[1])
    }

    /// Rows in columns as wide as they need. The columns of `left` are set to the left, and the others to the right.
    pub(super) fn table(&mut self, rows: &[Vec<String>], left: &[usize]) -> io::Result<()> {
        let columns = rows.first().map_or(0, Vec::len);
        let widths: Vec<_> =
            (0..columns).map(|column| rows.iter().map(|row| text::width(&row[column])).max().unwrap_or(0)).collect();
        for row in rows {
            let pad = |column: usize| {
                let pad = if left.contains(&column) { text::pad_right } else { text::pad_left };
                pad(&row[column], widths[column])
            };
            writeln!(self.out, "{}", (0..columns).map(pad).collect::<Vec<_>>().join("  ").trim_end())?;
        }
        Ok(())
    }
}

/// A cell as `[x, y]`.
#[derive(Clone, Copy)]
pub(super) struct Xy(pub(super) Cell);

impl Serialize for Xy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.0.x, self.0.y].serialize(serializer)
    }
}

/// Shown only when standard error is a terminal.
pub(super) fn progress(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    if length > 1 {
        ProgressBar::new(length).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
    } else {
        ProgressBar::hidden()
    }
}

/// Writes to standard output without tearing the bar.
pub(super) fn print_under(bar: &ProgressBar, out: &mut Out, text: &[u8]) -> io::Result<()> {
    if bar.is_hidden() || !io::IsTerminal::is_terminal(out.get_ref()) {
        out.write_all(text)
    } else {
        bar.suspend(|| out.write_all(text).and_then(|()| out.flush()))
    }
}

/// Does each argument in turn. A bad one is reported, and the others are still done.
pub(super) fn for_each(
    arguments: &[OsString],
    mut work: impl FnMut(&OsStr, &mut Vec<u8>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (bar, mut text, mut outcome) = (progress(arguments.len() as u64), Vec::new(), Ok(()));
    with_stdout(|out| {
        for argument in arguments {
            text.clear();
            let done = work(argument, &mut text);
            print_under(&bar, out, &text)?;
            if let Err(failure) = done {
                out.flush()?;
                bar.suspend(|| failure.report());
                outcome = Err(Failure::Reported);
            }
            bar.inc(1);
        }
        outcome
    })
}

/// The whole file, or none of it.
pub(super) fn write_file(path: &Path, bytes: &[u8], force: bool) -> Result<(), Failure> {
    let name = path.as_os_str();
    if system::is_store(path) {
        return Err(Failure::of(name, FormatError::from(Message::FaultIsStore)));
    }
    system::write_file(path, bytes, force).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Failure::of(name, "the file exists; --force replaces it"),
        ErrorKind::NotFound => Failure::of(name, "its folder does not exist"),
        _ => Failure::of(name, format!("cannot write it: {}", crate::midend::format::of_disk(error))),
    })
}
