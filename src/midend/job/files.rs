//! What the jobs for files take and give.

use crate::midend::play::PuzzleBook;
use std::path::PathBuf;

use crate::engine::rules::{Position, Record};
use crate::midend::format::{Opened, Outcome, Target};
use crate::midend::message::Message;
use crate::midend::play::Theme;
use crate::midend::text::Language;

/// What a player has chosen, dropped or pasted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Handed {
    Files(Vec<PathBuf>),
    Text(String),
    Picture(Pixels),
}

/// A picture, row by row. Each pixel is four bytes: red, green, blue and alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Pixels {
    pub(crate) width: usize,
    pub(crate) bytes: Vec<u8>,
}

/// What was in the files that were opened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Found {
    One(Outcome),
    /// Several files or games, or a backup, which the player may want to import.
    Many {
        first: Option<Opened>,
    },
}

/// What is to be saved as a file.
#[derive(Clone, Debug)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Export {
    Picture(Pixels),
    Position(Position),
    /// The theme and the language are those of an animation.
    Game {
        target: Target,
        record: Record,
        theme: Theme,
        language: Language,
    },
}

impl Export {
    pub(crate) fn target(&self) -> Target {
        match self {
            Self::Picture(_) => Target::Png,
            Self::Position(_) => Target::Position,
            Self::Game { target, .. } => *target,
        }
    }
}

/// A folder's own folders, and those of its files that can be opened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct FolderListing {
    pub(crate) folders: Vec<PathBuf>,
    pub(crate) files: Vec<PathBuf>,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct ImportReport {
    pub(crate) imported: usize,
    pub(crate) duplicates: usize,
    /// The name of each file that could not be read, and the cause.
    pub(crate) failures: Vec<(String, Message)>,
    /// The names of the zips that hold no replay.
    pub(crate) empty: Vec<String>,
    /// The lessons that the players of the imported backups had done, a bit for each.
    pub(crate) lessons_done: u32,
    /// All that the store knows of puzzles, if a backup has added to that.
    pub(crate) puzzles: Option<PuzzleBook>,
    pub(crate) end: ImportEnd,
}

/// Why an import ended. The games that came before the end are kept in every case.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum ImportEnd {
    #[default]
    Finished,
    Cancelled,
    Stopped {
        cause: Message,
    },
}

impl ImportReport {
    pub(crate) fn message(&self) -> Message {
        Message::ReportImported { imported: self.imported, duplicates: self.duplicates, failed: self.failures.len() }
    }
}
