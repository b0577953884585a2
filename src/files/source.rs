//! A file that a host hands over, and the files in it if it is a zip. Nothing is unpacked to a disk.

use std::io::{self, Read, Seek, SeekFrom};
use std::time::{Duration, SystemTime};

use zip::ZipArchive;
use zip::result::ZipError;

use crate::format::{self, File, FormatError, MAX_BYTES, of_disk};
use crate::message::Message;
use crate::text::{Language, printable};

pub(crate) trait Reader: Read + Seek {}

impl<T: Read + Seek> Reader for T {}

pub(crate) trait Source {
    fn name(&self) -> String;
    fn written(&self) -> SystemTime;
    fn open(&self) -> io::Result<Box<dyn Reader>>;
}

/// Which files of a folder or a zip are wanted. The others are passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kinds {
    Replays,
    /// Boards and positions.
    Boards,
    /// The replays if there are any, since a text beside them is only a note.
    Best,
}

impl Kinds {
    pub(crate) fn has(self, name: &str) -> bool {
        let extension = format::extension(name);
        let is_one_of = |extensions: &[&str]| extensions.contains(&extension.as_str());
        !is_attributes(name)
            && match self {
                Self::Replays => is_one_of(&format::REPLAYS),
                Self::Boards => is_one_of(&format::BOARDS),
                Self::Best => is_one_of(&format::REPLAYS) || is_one_of(&format::BOARDS),
            }
    }

    /// A folder's zips are read too, as folders within it.
    pub(crate) fn is_wanted_from_folder(name: &str) -> bool {
        Self::Replays.has(name) || (format::extension(name) == "zip" && !is_attributes(name))
    }
}

fn is_picture(name: &str) -> bool {
    format::picture::PICTURES.contains(&format::extension(name).as_str()) && !is_attributes(name)
}

/// macOS keeps a file's attributes beside it, under its name.
fn is_attributes(name: &str) -> bool {
    name.rsplit(['/', '\\']).next().is_some_and(|name| name.starts_with("._"))
}

/// A file that could not be read.
#[derive(Debug)]
pub(crate) struct Unread {
    pub(crate) name: String,
    pub(crate) cause: FormatError,
}

impl Unread {
    /// For the screen, where a whole path would crowd out the cause.
    pub(crate) fn say(&self, language: Language) -> String {
        let file = printable(self.name.rsplit(['/', '\\']).next().unwrap_or_default());
        language.say(&Message::FaultInFile { file, cause: language.say(self.cause.message()) })
    }
}

pub(super) enum Unpacked {
    File(File),
    Zip(Members),
    /// With its length.
    Backup(Box<dyn Reader>, u64),
}

/// A file itself, or the wanted files of a zip in order of name.
pub(crate) fn files_in(source: &dyn Source, kinds: Kinds) -> Box<dyn Iterator<Item = Result<File, Unread>>> {
    let unread = |cause| Err(Unread { name: source.name(), cause });
    Box::new(std::iter::once(match unpack(source, kinds) {
        Ok(Unpacked::Zip(members)) => return Box::new(members.map(|member| member.map(|(file, _)| file))),
        Ok(Unpacked::File(file)) => Ok(file),
        Ok(Unpacked::Backup(..)) => unread(Message::FaultIsBackup.into()),
        Err(cause) => unread(cause),
    }))
}

pub(super) fn unpack(source: &dyn Source, kinds: Kinds) -> Result<Unpacked, FormatError> {
    let (name, mut reader, mut head) = (source.name(), source.open().map_err(of_disk)?, Vec::new());
    reader.by_ref().take(16).read_to_end(&mut head).map_err(of_disk)?;
    let length = reader.seek(SeekFrom::End(0)).map_err(of_disk)?;
    reader.rewind().map_err(of_disk)?;
    match format::extension(&name).as_str() {
        _ if head == b"SQLite format 3\0" => Ok(Unpacked::Backup(reader, length)),
        // Such a board may begin as a zip does.
        "mbf" | "abf" => Ok(Unpacked::File(read(name, reader, length)?)),
        extension if extension == "zip" || head.starts_with(b"PK\x03\x04") => {
            Members::of(name, reader, source.written(), kinds).map(Unpacked::Zip)
        }
        _ => Ok(Unpacked::File(read(name, reader, length)?)),
    }
}

/// It takes no memory for more than the limit, whatever `length` claims.
fn read(name: String, reader: impl Read, length: u64) -> Result<File, FormatError> {
    let mut bytes = Vec::new();
    if length <= MAX_BYTES as u64 {
        bytes.reserve(length as usize + 1);
        reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(of_disk)?;
    }
    if length.max(bytes.len() as u64) > MAX_BYTES as u64 {
        return Err(Message::FaultTooLarge.into());
    }
    Ok(File { name, bytes })
}

/// Each with when it was written.
pub(super) struct Members {
    name: String,
    written: SystemTime,
    archive: ZipArchive<io::BufReader<Box<dyn Reader>>>,
    /// The name and the index of each that is still to come.
    pub(super) rest: std::vec::IntoIter<(String, usize)>,
}

impl Members {
    fn of(name: String, reader: Box<dyn Reader>, written: SystemTime, kinds: Kinds) -> Result<Self, FormatError> {
        let archive = ZipArchive::new(io::BufReader::new(reader)).map_err(fault)?;
        let named = |index| Some((archive.name_for_index(index)?.ok()?.to_string(), index));
        let mut members: Vec<_> = (0..archive.len()).filter_map(named).filter(|(name, _)| kinds.has(name)).collect();
        // A picture beside anything else is only an illustration.
        if members.is_empty() && kinds != Kinds::Replays {
            members = (0..archive.len()).filter_map(named).filter(|(name, _)| is_picture(name)).collect();
        }
        if members.iter().any(|(name, _)| Kinds::Replays.has(name)) {
            members.retain(|(name, _)| Kinds::Replays.has(name));
        }
        members.sort();
        Ok(Self { name, written, archive, rest: members.into_iter() })
    }
}

impl Iterator for Members {
    type Item = Result<(File, SystemTime), Unread>;

    fn next(&mut self) -> Option<Self::Item> {
        let (name, index) = self.rest.next()?;
        let name = format!("{}/{name}", self.name);
        let member = self.archive.by_index(index).map_err(fault).and_then(|member| {
            let (length, written) = (member.size(), member.last_modified().and_then(moment));
            Ok((read(name.clone(), member, length)?, written.unwrap_or(self.written)))
        });
        Some(member.map_err(|cause| Unread { name, cause }))
    }
}

/// A zip names no time zone, so this may be some hours out.
fn moment(time: zip::DateTime) -> Option<SystemTime> {
    let day = jiff::civil::Date::new(time.year() as i16, time.month() as i8, time.day() as i8).ok()?;
    let hour = jiff::civil::Time::new(time.hour() as i8, time.minute() as i8, time.second() as i8, 0).ok()?;
    let seconds = jiff::tz::Offset::UTC.to_timestamp(day.to_datetime(hour)).ok()?.as_second();
    Some(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds.try_into().ok()?))
}

fn fault(error: ZipError) -> FormatError {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Message::FaultZipLocked.into(),
        error => Message::FaultZip { cause: error.to_string() }.into(),
    }
}
