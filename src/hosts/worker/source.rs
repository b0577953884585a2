//! A file that a host hands over, and the files in it if it is a zip. Nothing is unpacked to a disk.

use crate::engine::sorting::SharedSort;
use std::io::{self, Read, Seek, SeekFrom};
use std::time::SystemTime;

use zip::ZipArchive;
use zip::result::ZipError;

use crate::midend::format::{self, File, FormatError, MAX_BYTES, of_disk};
use crate::midend::message::Message;
use crate::midend::store::is_first_page_of_store;
use crate::midend::text::printable;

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
    /// Whatever an import must either read or report.
    Games,
}

impl Kinds {
    pub(crate) fn has(self, name: &str) -> bool {
        let extension = format::extension(name);
        let is_one_of = |extensions: &[&str]| extensions.contains(&extension.as_str());
        !is_attributes(name)
            && match self {
                Self::Replays | Self::Games => is_one_of(&format::REPLAYS),
                Self::Boards => is_one_of(&format::BOARDS),
                Self::Best => is_one_of(&format::REPLAYS) || is_one_of(&format::BOARDS),
            }
    }
}

/// The extensions of archives that Saolei cannot open, though they may well hold replays.
const OTHER_ARCHIVES: [&str; 8] = ["7z", "bz2", "gz", "rar", "tar", "tgz", "xz", "zst"];
/// The start of a file that holds its signature. For an SQLite file, that is its whole first page.
const HEAD_BYTES: u64 = 4096;
const SQLITE_SIGNATURE: &[u8] = b"SQLite format 3\0";

/// Whether a file of a folder or a zip is one to import. Such a file is either read or reported, and the others are
/// passed over. `open` is called only where the name does not tell.
pub(crate) fn could_hold_games<R: Read>(name: &str, open: impl FnOnce() -> Option<R>) -> bool {
    let extension = format::extension(name);
    if is_attributes(name) || is_picture(name) || name.to_lowercase().ends_with("thumbs.db") {
        return false;
    }
    if Kinds::Replays.has(name) || ["zip", "mvr"].iter().chain(&OTHER_ARCHIVES).any(|known| *known == extension) {
        return true;
    }
    let head = open().and_then(|file| head_of(file).ok()).unwrap_or_default();
    if head.starts_with(SQLITE_SIGNATURE) {
        is_first_page_of_store(&head)
    } else {
        extension == "db" || format::begins_as_replay(&head)
    }
}

fn head_of(file: impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    file.take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok(head)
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
pub(crate) struct FileError {
    pub(crate) name: String,
    pub(crate) cause: FormatError,
}

impl FileError {
    /// It names the file without its folders, which would crowd out the cause on a screen.
    pub(crate) fn message(&self) -> Message {
        let file = printable(self.name.rsplit(['/', '\\']).next().unwrap_or_default());
        Message::FaultInFile { file, cause: self.cause.message().clone().into() }
    }
}

pub(super) enum Unpacked {
    File(File),
    Zip(Members),
    /// A backup that has not been read yet, and its length in bytes.
    Backup(Box<dyn Reader>, u64),
}

/// A file itself, or the wanted files of a zip in order of name.
pub(crate) fn files_in(source: &dyn Source, kinds: Kinds) -> Box<dyn Iterator<Item = Result<File, FileError>>> {
    let unread = |cause| Err(FileError { name: source.name(), cause });
    Box::new(std::iter::once(match unpack(source, kinds) {
        Ok(Unpacked::Zip(members)) => return Box::new(members.map(|member| member.map(|(file, _)| file))),
        Ok(Unpacked::File(file)) => Ok(file),
        Ok(Unpacked::Backup(..)) => unread(Message::FaultIsBackup.into()),
        Err(cause) => unread(cause),
    }))
}

pub(super) fn unpack(source: &dyn Source, kinds: Kinds) -> Result<Unpacked, FormatError> {
    let (name, mut reader) = (source.name(), source.open().map_err(of_disk)?);
    let head = head_of(&mut reader).map_err(of_disk)?;
    let length = reader.seek(SeekFrom::End(0)).map_err(of_disk)?;
    reader.rewind().map_err(of_disk)?;
    match format::extension(&name).as_str() {
        _ if head.starts_with(SQLITE_SIGNATURE) && is_first_page_of_store(&head) => {
            Ok(Unpacked::Backup(reader, length))
        }
        extension if extension == "db" || head.starts_with(SQLITE_SIGNATURE) => Err(Message::FaultBackup.into()),
        // Such a board may begin as a zip does.
        "mbf" | "abf" => Ok(Unpacked::File(read(name, reader, length)?)),
        extension if extension == "zip" || head.starts_with(b"PK\x03\x04") => {
            Members::of(name, reader, kinds).map(Unpacked::Zip)
        }
        extension if OTHER_ARCHIVES.contains(&extension) => Err(Message::FaultOtherArchive.into()),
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

/// A file of a zip, or any other that is in memory.
pub(crate) struct Member {
    pub(crate) file: File,
    pub(crate) written: SystemTime,
}

impl Source for Member {
    fn name(&self) -> String {
        self.file.name.clone()
    }

    fn written(&self) -> SystemTime {
        self.written
    }

    fn open(&self) -> io::Result<Box<dyn Reader>> {
        Ok(Box::new(io::Cursor::new(self.file.bytes.clone())))
    }
}

/// The wanted files of a zip. Each comes with what the clock showed when it was written, in seconds since 1970.
pub(super) struct Members {
    name: String,
    archive: ZipArchive<io::BufReader<Box<dyn Reader>>>,
    /// The name and the index of each that is still to come.
    pub(super) rest: std::vec::IntoIter<(String, usize)>,
}

impl Members {
    fn of(name: String, reader: Box<dyn Reader>, kinds: Kinds) -> Result<Self, FormatError> {
        let mut archive = ZipArchive::new(io::BufReader::new(reader)).map_err(fault)?;
        let named = |index| Some((archive.name_for_index(index)?.ok()?.to_string(), index));
        let mut members: Vec<_> = (0..archive.len()).filter_map(named).collect();
        let has = |is_wanted: &dyn Fn(&str) -> bool| members.iter().any(|(name, _)| is_wanted(name));
        let has_replay = has(&|name| kinds.has(name) && Kinds::Replays.has(name));
        let has_wanted = has(&|name| kinds.has(name));
        members.retain(|(name, index)| match kinds {
            Kinds::Games => could_hold_games(name, || archive.by_index(*index).ok()),
            _ if has_replay => Kinds::Replays.has(name),
            _ if has_wanted || kinds == Kinds::Replays => kinds.has(name),
            // A picture beside anything else is only an illustration.
            _ => is_picture(name),
        });
        members.order_by(Ord::cmp);
        Ok(Self { name, archive, rest: members.into_iter() })
    }

    /// Whether some members share a name, in which case only one of them can be reached.
    pub(super) fn has_hidden_members(&self) -> bool {
        self.archive.has_duplicate_names()
    }
}

impl Iterator for Members {
    type Item = Result<(File, Option<i64>), FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (name, index) = self.rest.next()?;
        let name = format!("{}/{name}", self.name);
        let member = self.archive.by_index(index).map_err(fault).and_then(|member| {
            let (length, written) = (member.size(), member.last_modified().and_then(clock_seconds));
            Ok((read(name.clone(), member, length)?, written))
        });
        Some(member.map_err(|cause| FileError { name, cause }))
    }
}

fn clock_seconds(time: zip::DateTime) -> Option<i64> {
    Some(jiff::tz::Offset::UTC.to_timestamp(time.try_into().ok()?).ok()?.as_second())
}

fn fault(error: ZipError) -> FormatError {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Message::FaultZipLocked.into(),
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => Message::FaultZipMethod.into(),
        _ => Message::FaultZip.into(),
    }
}
