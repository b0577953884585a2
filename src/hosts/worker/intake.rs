//! Files on their way into the records, a batch at a time. Reading them is quick; a host spreads the slow part,
//! [`Parcel::prepare`], over what cores it has.

use std::time::{Duration, SystemTime};

use super::source::{Kinds, Member, Members, Source, Unpacked, Unread, unpack};
use crate::engine::rules::{Status, Zone};
use crate::midend::format::{self, Contents, File, FormatError, MAX_BYTES};
use crate::midend::message::Message;
use crate::midend::play::Headway;
use crate::midend::store::{Arrival, Backup, Imported, Importer, Restored, StoreError};
use crate::midend::text::Language;

/// Something that has been read.
pub(crate) enum Parcel {
    /// With when it was written.
    File(File, SystemTime),
    /// A part of the backup of this name.
    Restored(Restored, String),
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
            Self::Restored(restored, name) => {
                vec![
                    restored
                        .prepare()
                        .unwrap_or_else(|games| failed(&name, Message::FaultDamagedBackup { games }.into())),
                ]
            }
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

pub(crate) struct Intake<S> {
    sources: std::vec::IntoIter<S>,
    /// The zip that is being read, and when it was written.
    zip: Option<(Members, SystemTime)>,
    /// The backup that is being read, and its name. It may be a member of the zip.
    backup: Option<(Backup, String)>,
    /// A zip's dates name no time zone, and are taken to be in this one.
    zone: Zone,
    /// The total can grow, since the parts of a zip or a backup are counted only when it is opened.
    headway: Headway,
}

impl<S: Source> Intake<S> {
    pub(crate) fn new(sources: Vec<S>, zone: Zone) -> Self {
        let headway = Headway { done: 0, all: sources.len() };
        Self { headway, sources: sources.into_iter(), zip: None, backup: None, zone }
    }

    fn next_parcel(&mut self) -> Option<Parcel> {
        loop {
            if let Some((backup, name)) = &mut self.backup {
                match backup.next() {
                    Some(restored) => return Some(Parcel::Restored(restored, name.clone())),
                    None => self.backup = None,
                }
            }
            let parcel = match self.next_member() {
                Some(Err(unread)) => Some(Parcel::Unread(unread)),
                Some(Ok(member)) => self.take(&member, true),
                None => {
                    let source = self.sources.next()?;
                    self.take(&source, false)
                }
            };
            if parcel.is_some() {
                return parcel;
            }
        }
    }

    fn next_member(&mut self) -> Option<Result<Member, Unread>> {
        let (members, zip_written) = self.zip.as_mut()?;
        Some(members.next()?.map(|(file, clock)| {
            let seconds = clock.and_then(|clock| u64::try_from(self.zone.utc(clock)).ok());
            let written = seconds.map_or(*zip_written, |seconds| SystemTime::UNIX_EPOCH + Duration::from_secs(seconds));
            Member { file, written }
        }))
    }

    /// Reads a file. `None` if it is a zip or a backup, whose parts come next.
    fn take(&mut self, source: &dyn Source, is_in_zip: bool) -> Option<Parcel> {
        let unread = |cause: FormatError| Some(Parcel::Unread(Unread { name: source.name(), cause }));
        match unpack(source, Kinds::Games) {
            Err(cause) => unread(cause),
            Ok(Unpacked::File(file)) => Some(Parcel::File(file, source.written())),
            // Zips within zips could unpack without end.
            Ok(Unpacked::Zip(_)) if is_in_zip => unread(Message::FaultNestedArchive.into()),
            Ok(Unpacked::Zip(members)) if members.rest.len() == 0 => Some(Parcel::Empty(source.name())),
            Ok(Unpacked::Zip(members)) => {
                let warning = unread(Message::FaultSameNames.into()).filter(|_| members.has_hidden_members());
                self.headway.all += members.rest.len() - usize::from(warning.is_none());
                self.zip = Some((members, source.written()));
                warning
            }
            Ok(Unpacked::Backup(reader, length)) => match Backup::read(reader, length) {
                Ok(backup) => {
                    self.headway.all += backup.left().saturating_sub(1);
                    self.backup = Some((backup, source.name()));
                    None
                }
                Err(StoreError::Newer) => unread(Message::FaultNewerBackup.into()),
                Err(_) => unread(Message::FaultBackup.into()),
            },
        }
    }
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
            bytes += match &parcel {
                Parcel::File(file, _) => file.bytes.len(),
                Parcel::Restored(restored, _) => restored.bytes(),
                Parcel::Empty(_) | Parcel::Unread(_) => 0,
            };
            batch.push(parcel);
        }
        self.headway.done = self.headway.all.min(self.headway.done + batch.len());
        (!batch.is_empty()).then_some((batch, self.headway))
    }
}
