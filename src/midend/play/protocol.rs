//! All that the core asks of a host, and all that comes back.

use std::path::PathBuf;

use super::{Change, Sound, StoreEvent};
use crate::midend::format::Target;
use crate::midend::job::{Handed, Job, JobId, Output, Progress};
use crate::midend::message::Message;

/// Something for the host to do. The mid-end gives the first four, and a front end with a window adds the rest.
#[derive(Debug)]
pub(crate) enum Effect {
    Store(Change),
    Start(JobId, Box<Job>),
    Cancel(JobId),
    Sound(Sound),
    /// Shows the system's file chooser, which is answered by `Reply::Chosen` or `Reply::NoChooser`.
    Choose(Purpose),
    /// Reads the clipboard, which is answered by `Reply::Handed` or `Reply::Notice`.
    Paste,
    Copy(Clip),
    /// Lets the player feel that a long press has worked, on a device that can.
    Vibrate,
    Quit,
}

/// Something that the host tells the core.
#[derive(Debug)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Reply {
    Store(StoreEvent),
    Progress(JobId, Progress),
    Done(JobId, Box<Output>),
    /// The host had nothing to play a sound on.
    NoSound,
    /// Only the page has this, since there the code for jobs and for the store comes after the game.
    #[cfg_attr(not(any(browser, test)), expect(dead_code, reason = "a desktop has all of its code from the start"))]
    Workers(WorkersState),
    /// The paths that the player chose. There are none if the chooser was cancelled.
    Chosen(Purpose, Vec<PathBuf>),
    /// The system has no file chooser, so the game must list folders itself.
    NoChooser {
        purpose: Purpose,
        home: PathBuf,
    },
    /// The player has dropped or pasted something.
    Handed(Handed),
    /// The host has something to tell the player, such as that it has no clipboard.
    Notice(Message),
}

/// Whether the host can run jobs and store changes yet. Until it can, it holds on to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[cfg_attr(not(any(browser, test)), expect(dead_code, reason = "a desktop has all of its code from the start"))]
pub(crate) enum WorkersState {
    #[default]
    Ready,
    Loading,
    /// Their code has failed to arrive, and is being fetched again.
    Missing,
}

/// What files are chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Purpose {
    Open,
    ImportFiles,
    ImportFolder,
    Save(Target),
    BackUp,
}

impl Purpose {
    pub(crate) fn writes(self) -> bool {
        matches!(self, Self::Save(_) | Self::BackUp)
    }
}

/// What goes to the clipboard.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Clip {
    Text(String),
    /// A challenge or a position as one word. The page makes a link of it by putting its own address before it.
    Link(String),
}
