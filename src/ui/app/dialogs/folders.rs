//! Our own list of folders, for a desktop that has no file chooser.

use std::path::{Path, PathBuf};

use super::{AfterClick, Dialog};
use crate::midend::job::{self, FolderListing, Pending};
use crate::midend::message::Message;
use crate::midend::play::{Midend, Purpose};
use crate::midend::text::printable;
use crate::ui::app::Ink;
use crate::ui::app::command::Command;
use crate::ui::app::layout::{Breadth, Sheet, Ui};

const ROWS: usize = 15;

#[derive(Debug)]
pub(in crate::ui::app) struct FolderDialog {
    purpose: Purpose,
    folder: PathBuf,
    loading: Pending<job::ListFolder>,
    listing: FolderListing,
    skip: usize,
}

impl FolderDialog {
    pub(in crate::ui::app) fn new(purpose: Purpose, folder: PathBuf, midend: &mut Midend) -> Self {
        let loading = midend.jobs().start(job::ListFolder { folder: folder.clone() });
        Self { purpose, folder, loading, listing: FolderListing::default(), skip: 0 }
    }

    /// Each path comes with whether it is a folder.
    fn entries(&self) -> impl Iterator<Item = (&PathBuf, bool)> {
        let folders = self.listing.folders.iter().map(|folder| (folder, true));
        folders.chain(self.listing.files.iter().map(|file| (file, false)))
    }

    fn enter(ui: &mut Ui, folder: &Path) -> Command {
        let folder = folder.to_owned();
        ui.on_click(|dialog: &mut Self, midend| *dialog = Self::new(dialog.purpose, folder, midend))
    }

    fn choose(ui: &mut Ui, path: &Path) -> Command {
        let path = path.to_owned();
        ui.on_click(|dialog: &mut Self, _| AfterClick::Chosen {
            purpose: dialog.purpose,
            path,
            folder: dialog.folder.clone(),
        })
    }
}

impl Dialog for FolderDialog {
    fn poll(&mut self) {
        if let Some(listing) = self.loading.take() {
            self.listing = listing;
            self.listing.files.retain(|_| !self.purpose.writes());
        }
    }

    fn turn(&mut self, by: isize, _: &mut Midend) {
        let last_page = self.entries().count().saturating_sub(1) / ROWS * ROWS;
        self.skip = self.skip.saturating_add_signed(by * ROWS as isize).min(last_page);
    }

    fn show(&self, ui: &mut Ui, _: &Midend) {
        let count = self.entries().count();
        let here = match self.purpose {
            Purpose::Open => None,
            Purpose::ImportFiles | Purpose::ImportFolder => Some(Message::ImportHere),
            Purpose::Save(_) | Purpose::BackUp => Some(Message::SaveHere),
        };
        let choices = [
            self.folder.parent().map(|parent| (Message::FolderUp, Self::enter(ui, parent))),
            here.map(|label| (label, Self::choose(ui, &self.folder))),
            Some((Message::Cancel, Command::CloseDialog)),
            (count > ROWS).then_some((Message::FolderBack, Command::Turn(-1))),
            (count > ROWS).then_some((Message::FolderMore, Command::Turn(1))),
        ];
        let choices = choices.into_iter().flatten().collect();
        ui.dialog(Sheet { title: Message::FoldersTitle, breadth: Breadth::Paged, choices }, |column| {
            column.paragraph(&Message::NoChooser, Ink::Print);
            column.gap();
            column.indented(0, &printable(&self.folder.to_string_lossy()), Ink::Heading);
            column.gap();
            if count == 0 && !self.purpose.writes() && !self.loading.is_running() {
                column.paragraph(&Message::FolderEmpty, Ink::Print);
            }
            column.style.row = column.style.row.max(20);
            for (path, is_folder) in self.entries().skip(self.skip).take(ROWS) {
                let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
                let (mark, command) = if is_folder {
                    ("<DIR> ", Self::enter(column.ui, path))
                } else {
                    ("      ", Self::choose(column.ui, path))
                };
                column.row(mark, &name, command);
            }
        });
    }
}
