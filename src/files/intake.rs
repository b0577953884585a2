//! Files on their way into the records, a batch at a time. Reading them is quick; a host spreads the slow part,
//! [`Parcel::prepare`], over what cores it has.

use std::time::{Duration, SystemTime};

use super::source::{Kinds, Members, Source, Unpacked, Unread, unpack};
use crate::format::{self, Contents, File, FormatError, MAX_BYTES};
use crate::message::Message;
use crate::play::Headway;
use crate::rules::{Status, Zone};
use crate::store::{Arrival, Backup, Imported, Importer, Restored, StoreError};
use crate::text::Language;

/// Something that has been read.
pub(crate) enum Parcel {
    /// With when it was written.
    File(File, SystemTime),
    Restored(Restored),
    /// A zip with no replay in it.
    Empty(String),
    Unread(Unread),
}

impl Parcel {
    pub(crate) fn prepare(self, zone: Zone, language: Language) -> Vec<Arrival> {
        let failed = |name: &str, cause: FormatError| Arrival::Failed(name.to_owned(), language.say(cause.message()));
        match self {
            Self::File(file, written) => format::read_all(&file.extension(), &file.bytes)
                .map(|game| imported(game, written, zone).map_or_else(|cause| failed(&file.name, cause), Arrival::from))
                .collect(),
            Self::Restored(restored) => vec![restored.prepare()],
            Self::Empty(name) => vec![Arrival::Nothing(name)],
            Self::Unread(Unread { name, cause }) => vec![failed(&name, cause)],
        }
    }
}

/// A game with no date of its own takes the time at which its file was `written`.
fn imported(game: Result<Contents, FormatError>, written: SystemTime, zone: Zone) -> Result<Imported, FormatError> {
    match game {
        Ok(Contents::Replay(record)) if record.game().status() == Status::Ready => Err(Message::FaultUnplayed.into()),
        Ok(Contents::Replay(record)) => {
            let ended =
                format::ending(&record, zone).map(|ended| SystemTime::UNIX_EPOCH + Duration::from_millis(ended));
            Ok(Imported::new(&record, ended.unwrap_or(written)))
        }
        Err(error) if *error.message() != Message::FaultIsPosition => Err(error),
        _ => Err(Message::FaultNoGame.into()),
    }
}

/// A source that holds many things, and is not yet at its end.
enum Open {
    Zip(Members),
    /// With its name.
    Backup(Backup, String),
}

pub(crate) struct Intake<S> {
    sources: std::vec::IntoIter<S>,
    open: Option<Open>,
    /// All grows as zips and backups are looked into.
    headway: Headway,
}

impl<S: Source> Intake<S> {
    pub(crate) fn new(sources: Vec<S>) -> Self {
        Self { headway: Headway { done: 0, all: sources.len() }, sources: sources.into_iter(), open: None }
    }

    fn next_parcel(&mut self) -> Option<Parcel> {
        let within = match &mut self.open {
            Some(Open::Zip(members)) => members
                .next()
                .map(|member| member.map_or_else(Parcel::Unread, |(file, written)| Parcel::File(file, written))),
            Some(Open::Backup(backup, name)) => backup.next().map(|restored| match restored {
                Ok(restored) => Parcel::Restored(restored),
                Err(error) => Parcel::Unread(Unread { name: name.clone(), cause: backup_fault(&error) }),
            }),
            None => None,
        };
        if within.is_some() {
            return within;
        }
        let source = self.sources.next()?;
        let unread = |cause| Some(Parcel::Unread(Unread { name: source.name(), cause }));
        let (count, open) = match unpack(&source, Kinds::Replays) {
            Err(cause) => return unread(cause),
            Ok(Unpacked::File(file)) => return Some(Parcel::File(file, source.written())),
            Ok(Unpacked::Zip(members)) if members.rest.len() == 0 => return Some(Parcel::Empty(source.name())),
            Ok(Unpacked::Zip(members)) => (members.rest.len(), Open::Zip(members)),
            Ok(Unpacked::Backup(reader, length)) => match Backup::read(reader, length) {
                Ok(backup) => (backup.left(), Open::Backup(backup, source.name())),
                Err(error) => return unread(backup_fault(&error)),
            },
        };
        self.headway.all += count - 1;
        self.open = Some(open);
        self.next_parcel()
    }
}

fn backup_fault(error: &StoreError) -> FormatError {
    match error {
        StoreError::Newer => Message::FaultNewerBackup,
        StoreError::BadGame(_) => error.message(),
        _ => Message::FaultBackup,
    }
    .into()
}

impl<S: Source> Iterator for Intake<S> {
    /// A batch, and how far the import is once that is in.
    type Item = (Vec<Parcel>, Headway);

    fn next(&mut self) -> Option<Self::Item> {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while batch.len() < Importer::BATCH
            && bytes < MAX_BYTES
            && let Some(parcel) = self.next_parcel()
        {
            bytes += if let Parcel::File(file, _) = &parcel { file.bytes.len() } else { 0 };
            batch.push(parcel);
        }
        self.headway.done += batch.len();
        (!batch.is_empty()).then_some((batch, self.headway))
    }
}
