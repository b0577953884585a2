//! Does the app's chores on the page. Files are read in other workers, and saved as downloads.

use super::host::{Host, ZONE, today};
use super::services::{Duty, Services};
use super::work::{Done, Work};
use crate::hosts::worker;
use crate::midend::format::Target;
use crate::midend::play::Progress;
use crate::midend::store::Importer;
use crate::midend::text::Language;
use crate::ui::app::{Chore, Clip, Export, ImportEnd, Purpose, Tidings};

#[derive(Default)]
pub(super) struct Chores {
    importer: Option<Importer>,
    /// How many files were last handed over.
    handed: usize,
    pub(super) tidings: Vec<Tidings>,
}

impl Services {
    pub(super) fn do_chore(&mut self, chore: Chore, language: Language, host: &Host) {
        match chore {
            Chore::Choose(purpose) => host.choose(purpose != Purpose::Open, purpose == Purpose::ImportFolder),
            Chore::Paste => host.paste(),
            Chore::Copy(Clip::Text(text)) => host.copy(&text, false),
            Chore::Copy(Clip::Link(word)) => host.copy(&word, true),
            Chore::Save(export) => {
                let name = worker::name_for(&export, today(), ZONE);
                if let Export::Game { target: Target::Gif, record, look } = export {
                    self.chores.tidings.push(Tidings::Saving);
                    return self.workers.start(Duty::Save(name), &Work::Animate(record, look.theme, language), host);
                }
                self.download(
                    name,
                    worker::export(export, today(), ZONE).map_err(|cause| language.say(cause.message())),
                    host,
                );
            }
            Chore::BackUp => {
                self.write();
                let backup = self.keeper.store.backup().map_err(|cause| language.say(&cause.message()));
                self.download(worker::backup_name(today(), ZONE), backup, host);
            }
            Chore::ImportHanded => self.take_files(true, self.chores.handed, language, host),
            Chore::CancelImport => self.end_import(ImportEnd::Cancelled, host),
            // A browser always has a chooser.
            Chore::List(_) | Chore::Pick(_) => {}
        }
    }

    pub(super) fn take_files(&mut self, imports: bool, count: usize, language: Language, host: &Host) {
        self.chores.handed = count;
        if !imports {
            self.workers.cancel(Duty::Open, host);
            self.workers.start(Duty::Open, &Work::Open(language), host);
        } else if self.chores.importer.is_none() {
            self.chores.importer = Some(Importer::default());
            self.chores.tidings.push(Tidings::Importing(Progress { done: 0, all: count }));
            self.workers.start(Duty::Import, &Work::Import(language), host);
        }
    }

    pub(super) fn chore_done(&mut self, duty: Duty, done: Done, language: Language, host: &Host) {
        match (duty, done, &mut self.chores.importer) {
            (Duty::Save(name), Done::Animated(gif), _) => self.download(name, gif, host),
            (_, Done::Opened(found), _) => {
                self.chores.tidings.push(found.map_or_else(Tidings::NotOpened, Tidings::Found))
            }
            (_, Done::Arrivals(items, progress), Some(importer)) => {
                match importer.import(&mut self.keeper.store, &items) {
                    Ok(()) => self.chores.tidings.push(Tidings::Importing(progress)),
                    Err(error) => self.end_import(ImportEnd::Stopped(language.say(&error.message())), host),
                }
            }
            (_, Done::ImportEnded, _) => self.end_import(ImportEnd::Finished, host),
            _ => {}
        }
    }

    fn end_import(&mut self, end: ImportEnd, host: &Host) {
        self.workers.cancel(Duty::Import, host);
        self.chores.tidings.extend(self.chores.importer.take().map(|importer| Tidings::Imported(importer.report, end)));
    }

    fn download(&mut self, name: String, bytes: Result<Vec<u8>, String>, host: &Host) {
        self.chores.tidings.push(bytes.map_or_else(Tidings::NotSaved, |bytes| {
            host.download(&name, &bytes);
            Tidings::Saved(name)
        }));
    }
}
