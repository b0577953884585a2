//! Runs the jobs that need the machine's files or its calendar, but no store.

use super::open::open;
use super::save::export;
use super::{FileError, Machine, suggested_name};
use crate::midend::format::{self, FormatError, of_disk, picture};
use crate::midend::job::{FileJob, Found, Handed, ListFolder, Open, Output, Pixels, Save};
use crate::midend::message::{Date, Message};
use crate::midend::play::Purpose;

pub(crate) fn run_file_job(job: FileJob, machine: &impl Machine) -> Output {
    let not_opened = |cause: Message| Output::Failed(Message::NotOpened { cause: cause.into() });
    match job {
        FileJob::Open(Open { handed }) => open_handed(handed, machine).map_or_else(not_opened, Output::Open),
        FileJob::GetToday(_) => Output::GetToday(Date::of(machine.now(), machine.zone()).day()),
        FileJob::ListFolder(ListFolder { folder }) => match machine.list(&folder) {
            Ok(listing) => Output::ListFolder(listing),
            Err(error) => not_opened(FileError { name: folder.display().to_string(), cause: of_disk(error) }.message()),
        },
        FileJob::Save(Save { export: contents, path }) => {
            let name = suggested_name(Purpose::Save(contents.target()), machine);
            let saved =
                export(contents, machine.now(), machine.zone()).and_then(|bytes| machine.write(&path, &name, &bytes));
            Output::Save(saved.map_err(FormatError::into_message))
        }
    }
}

fn open_handed(handed: Handed, machine: &impl Machine) -> Result<Found, Message> {
    let opened = match handed {
        Handed::Files(paths) => {
            let Some(file) = machine.single_file(&paths) else { return Ok(Found::Many { first: None }) };
            return open(&file).map_err(|error| error.message());
        }
        Handed::Text(text) => format::read_pasted(&text),
        Handed::Picture(Pixels { width, bytes }) => picture::check_size(width, bytes.len() / 4 / width.max(1))
            .and_then(|()| picture::read_pixels::<4>(width, &bytes)),
    };
    opened.map(Found::One).map_err(FormatError::into_message)
}
