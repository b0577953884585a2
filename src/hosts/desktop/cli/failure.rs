//! How a command fails: its message and its exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use super::label::{label, printable};
use crate::hosts::desktop::system::data_folder;
use crate::midend::message::Message;
use crate::midend::store::{StoreError, Unsaved};
use crate::midend::text::Language;

#[derive(Clone, Debug)]
pub(super) enum Failure {
    /// A wrong command line.
    Usage(String),
    Other(String),
    /// The command has failed, and has already printed why.
    Reported,
    /// Whoever read the output has had enough.
    ClosedPipe,
}

impl Failure {
    pub(super) fn other(cause: impl Display) -> Self {
        Self::Other(cause.to_string())
    }

    /// A failure of one file, or of whatever else an argument names.
    pub(super) fn of(argument: &std::ffi::OsStr, cause: impl Display) -> Self {
        Self::Other(format!("{}: {cause}", label(argument)))
    }

    /// Adds how one more thing went to how those before it did. The last failure is left to be reported.
    pub(super) fn gather(so_far: &mut Result<(), Self>, next: Result<(), Self>) {
        if next.is_err()
            && let Err(earlier) = std::mem::replace(so_far, next)
        {
            earlier.report();
        }
    }

    /// Reports each game that had to be left out of a listing.
    pub(super) fn unless_whole(damaged: &[u64]) -> Result<(), Self> {
        for &number in damaged {
            Self::from(StoreError::BadGame(number)).report();
        }
        if damaged.is_empty() { Ok(()) } else { Err(Self::Reported) }
    }

    pub(super) fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Usage(message) => (Some(message), 2),
            Self::Other(message) => (Some(message), 1),
            Self::Reported => (None, 1),
            Self::ClosedPipe => (None, 0),
        };
        // With standard error closed, the status is all that can be said.
        let _ = message.map(|message| writeln!(io::stderr(), "saolei: {}", printable(&message)));
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::ClosedPipe } else { Self::other(error) }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::NoGame(_) => {
                Self::Other(format!("{}; `saolei history` lists the games", Language::ENGLISH.say(&error.message())))
            }
            _ => in_data_folder(&error.message()),
        }
    }
}

impl From<Unsaved> for Failure {
    fn from(Unsaved { games, options, cause }: Unsaved) -> Self {
        in_data_folder(&Message::ReportUnsaved { games, options, trouble: cause.message().into() })
    }
}

fn in_data_folder(trouble: &Message) -> Failure {
    let cause = Language::ENGLISH.say(trouble);
    match data_folder() {
        Some(folder) => Failure::of(folder.as_os_str(), cause),
        None => Failure::Other(cause),
    }
}
