//! What the app asks of its host for files and the clipboard, and what comes back.

use std::path::PathBuf;

use super::Scene;
use crate::engine::rules::{Position, Record};
use crate::midend::format::{Opened, Target};
use crate::midend::play::{ImportReport, Options, Progress};

#[derive(Debug)]
pub(crate) enum Chore {
    /// Let the player choose files, and then open or import them.
    Choose(Purpose),
    Paste,
    Copy(Clip),
    Save(Export),
    BackUp,
    /// Import the files that were last opened or dropped.
    ImportHanded,
    CancelImport,
    /// These two serve our own list of folders. What is picked is for the latest choice or save.
    List(PathBuf),
    Pick(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Open,
    ImportFiles,
    ImportFolder,
    Save,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Clip {
    Text(String),
    /// A page puts its address before this word.
    Link(String),
}

/// A file that the player asked for.
#[derive(Clone, Debug)]
pub(crate) enum Export {
    Picture(Scene),
    Position(Position),
    Game { target: Target, record: Record, look: Options },
}

/// How a chore went. Each cause is in the player's language.
#[derive(Debug)]
pub(crate) enum Tidings {
    Found(Found),
    NotOpened(String),
    /// It may take a while.
    Saving,
    /// With its path.
    Saved(String),
    NotSaved(String),
    NotCopied(String),
    Importing(Progress),
    Imported(ImportReport, ImportEnd),
    /// The desktop has no chooser.
    #[cfg_attr(browser, expect(dead_code, reason = "a browser always has one"))]
    Listed(FolderListing, Purpose),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Found {
    One(Opened),
    /// Several files or games, or a backup.
    Many {
        first: Option<Opened>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ImportEnd {
    Finished,
    Cancelled,
    Stopped(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FolderListing {
    pub(crate) folder: PathBuf,
    pub(crate) folders: Vec<PathBuf>,
    pub(crate) files: Vec<PathBuf>,
}
