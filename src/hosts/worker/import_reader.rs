//! Files on their way into the records, a batch at a time. Reading them is quick; a host spreads the slow part,
//! [`RawItem::prepare`], over what cores it has.

use std::time::{Duration, SystemTime};

use super::source::{FileError, Kinds, Member, Members, Source, Unpacked, unpack};
use crate::engine::rules::{self, Status, Zone};
use crate::midend::format::{self, Contents, File, FormatError, MAX_BYTES};
use crate::midend::job::Progress;
use crate::midend::message::Message;
use crate::midend::store::{Backup, ImportItem, ImportedGame, Importer, Restored, StoreError};

/// Something that has been read.
pub(crate) enum RawItem {
    /// A file, and the time at which it was written.
    File(File, SystemTime),
    /// A part of the backup of this name.
    Restored(Restored, String),
    /// A zip with no replay in it.
    Empty(String),
    Failed(FileError),
}

impl RawItem {
    pub(crate) fn prepare(self, is_own: bool, zone: Zone) -> Vec<ImportItem> {
        let failed = |name: &str, cause: FormatError| ImportItem::Failed(name.to_owned(), cause.into_message());
        match self {
            Self::File(file, written) => format::read_all(&file.extension(), &file.bytes)
                .map(|game| {
                    imported(game, written, is_own, zone)
                        .map_or_else(|cause| failed(&file.name, cause), ImportItem::from)
                })
                .collect(),
            Self::Restored(restored, name) => {
                vec![
                    restored
                        .prepare()
                        .unwrap_or_else(|games| failed(&name, Message::FaultDamagedBackup { games }.into())),
                ]
            }
            Self::Empty(name) => vec![ImportItem::Nothing(name)],
            Self::Failed(FileError { name, cause }) => vec![failed(&name, cause)],
        }
    }
}

/// A game with no date of its own takes the time at which its file was `written`.
fn imported(
    game: Result<Contents, FormatError>,
    written: SystemTime,
    is_own: bool,
    zone: Zone,
) -> Result<ImportedGame, FormatError> {
    match game {
        Ok(Contents::Replay(record)) if record.game().status() == Status::Ready => Err(Message::FaultUnplayed.into()),
        Ok(Contents::Replay(record)) => {
            let ended =
                format::ending(&record, zone).map(|ended| SystemTime::UNIX_EPOCH + Duration::from_millis(ended));
            let source = if is_own { rules::Source::OwnImport } else { rules::Source::Imported };
            Ok(ImportedGame::new(&record, ended.unwrap_or(written), source))
        }
        Err(error) if *error.message() != Message::FaultIsPosition => Err(error),
        _ => Err(Message::FaultNoGame.into()),
    }
}

pub(crate) struct ImportReader<S> {
    sources: std::vec::IntoIter<S>,
    /// The zip that is being read, and when it was written.
    zip: Option<(Members, SystemTime)>,
    /// The backup that is being read, and its name. It may be a member of the zip.
    backup: Option<(Backup, String)>,
    /// A zip's dates name no time zone, and are taken to be in this one.
    zone: Zone,
    /// The total can grow, since the parts of a zip or a backup are counted only when it is opened.
    progress: Progress,
}

impl<S: Source> ImportReader<S> {
    pub(crate) fn new(sources: Vec<S>, zone: Zone) -> Self {
        let progress = Progress { done: 0, all: sources.len() };
        Self { progress, sources: sources.into_iter(), zip: None, backup: None, zone }
    }

    fn next_item(&mut self) -> Option<RawItem> {
        loop {
            if let Some((backup, name)) = &mut self.backup {
                match backup.next() {
                    Some(restored) => return Some(RawItem::Restored(restored, name.clone())),
                    None => self.backup = None,
                }
            }
            let raw = match self.next_member() {
                Some(Err(unread)) => Some(RawItem::Failed(unread)),
                Some(Ok(member)) => self.take(&member, true),
                None => {
                    let source = self.sources.next()?;
                    self.take(&source, false)
                }
            };
            if raw.is_some() {
                return raw;
            }
        }
    }

    fn next_member(&mut self) -> Option<Result<Member, FileError>> {
        let (members, zip_written) = self.zip.as_mut()?;
        Some(members.next()?.map(|(file, clock)| {
            let seconds = clock.and_then(|clock| u64::try_from(self.zone.utc(clock)).ok());
            let written = seconds.map_or(*zip_written, |seconds| SystemTime::UNIX_EPOCH + Duration::from_secs(seconds));
            Member { file, written }
        }))
    }

    /// Reads a file. `None` if it is a zip or a backup, whose parts come next.
    fn take(&mut self, source: &dyn Source, is_in_zip: bool) -> Option<RawItem> {
        let unread = |cause: FormatError| Some(RawItem::Failed(FileError { name: source.name(), cause }));
        match unpack(source, Kinds::Games) {
            Err(cause) => unread(cause),
            Ok(Unpacked::File(file)) => Some(RawItem::File(file, source.written())),
            // Zips within zips could unpack without end.
            Ok(Unpacked::Zip(_)) if is_in_zip => unread(Message::FaultNestedArchive.into()),
            Ok(Unpacked::Zip(members)) if members.rest.len() == 0 => Some(RawItem::Empty(source.name())),
            Ok(Unpacked::Zip(members)) => {
                let warning = unread(Message::FaultSameNames.into()).filter(|_| members.has_hidden_members());
                self.progress.all += members.rest.len() - usize::from(warning.is_none());
                self.zip = Some((members, source.written()));
                warning
            }
            Ok(Unpacked::Backup(reader, length)) => match Backup::read(reader, length) {
                Ok(backup) => {
                    self.progress.all += backup.left().saturating_sub(1);
                    self.backup = Some((backup, source.name()));
                    None
                }
                Err(StoreError::Newer) => unread(Message::FaultNewerBackup.into()),
                Err(_) => unread(Message::FaultBackup.into()),
            },
        }
    }
}

impl<S: Source> Iterator for ImportReader<S> {
    /// A batch, and how far the import is once that is in.
    type Item = (Vec<RawItem>, Progress);

    fn next(&mut self) -> Option<Self::Item> {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while batch.len() < Importer::BATCH
            && bytes < MAX_BYTES
            && let Some(raw) = self.next_item()
        {
            bytes += match &raw {
                RawItem::File(file, _) => file.bytes.len(),
                RawItem::Restored(restored, _) => restored.bytes(),
                RawItem::Empty(_) | RawItem::Failed(_) => 0,
            };
            batch.push(raw);
        }
        self.progress.done = self.progress.all.min(self.progress.done + batch.len());
        (!batch.is_empty()).then_some((batch, self.progress))
    }
}
