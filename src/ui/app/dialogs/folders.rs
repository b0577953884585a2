//! Our own list of folders, for a desktop that has no file chooser.

use std::path::PathBuf;

use crate::midend::message::Message;
use crate::midend::text::printable;
use crate::ui::app::command::{Command, Exchange, Pick};
use crate::ui::app::layout::{Breadth, Sheet, Ui};
use crate::ui::app::{Chore, FolderListing, Ink, Purpose};

const ROWS: usize = 15;

#[derive(Debug)]
pub(in crate::ui::app) struct Folders {
    listing: FolderListing,
    purpose: Purpose,
    skip: usize,
}

impl Folders {
    pub(in crate::ui::app) fn new(mut listing: FolderListing, purpose: Purpose) -> Self {
        if purpose == Purpose::Save {
            listing.files.clear();
        }
        Self { listing, purpose, skip: 0 }
    }

    /// Each with whether it is a folder.
    fn entries(&self) -> impl Iterator<Item = (&PathBuf, bool)> {
        let folders = self.listing.folders.iter().map(|folder| (folder, true));
        folders.chain(self.listing.files.iter().map(|file| (file, false)))
    }

    pub(super) fn turn(&mut self, by: isize) {
        let last_page = self.entries().count().saturating_sub(1) / ROWS * ROWS;
        self.skip = self.skip.saturating_add_signed(by * ROWS as isize).min(last_page);
    }

    pub(in crate::ui::app) fn chore(&self, pick: Pick) -> Option<Chore> {
        Some(match pick {
            Pick::Up => Chore::List(self.listing.folder.parent()?.to_owned()),
            Pick::Here => Chore::Pick(self.listing.folder.clone()),
            Pick::Entry(index) => match self.entries().nth(index)? {
                (folder, true) => Chore::List(folder.clone()),
                (file, false) => Chore::Pick(file.clone()),
            },
        })
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let (count, picking) = (self.entries().count(), |pick| Command::from(Exchange::Pick(pick)));
        let here = match self.purpose {
            Purpose::Open => None,
            Purpose::ImportFiles | Purpose::ImportFolder => Some(Message::ImportHere),
            Purpose::Save => Some(Message::SaveHere),
        };
        let choices = [
            self.listing.folder.parent().map(|_| (Message::FolderUp, picking(Pick::Up))),
            here.map(|label| (label, picking(Pick::Here))),
            Some((Message::Cancel, Command::ClosePage)),
            (count > ROWS).then_some((Message::FolderBack, Command::Turn(-1))),
            (count > ROWS).then_some((Message::FolderMore, Command::Turn(1))),
        ];
        let choices = choices.into_iter().flatten().collect();
        ui.dialog(Sheet { title: Message::FoldersTitle, breadth: Breadth::Paged, choices }, |column| {
            column.paragraph(&Message::NoChooser, Ink::Print);
            column.gap();
            column.indented(0, &printable(&self.listing.folder.to_string_lossy()), Ink::Heading);
            column.gap();
            if count == 0 && self.purpose != Purpose::Save {
                column.paragraph(&Message::FolderEmpty, Ink::Print);
            }
            column.style.row = column.style.row.max(20);
            for (index, (path, is_folder)) in self.entries().enumerate().skip(self.skip).take(ROWS) {
                let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
                column.row(if is_folder { "<DIR> " } else { "      " }, &name, picking(Pick::Entry(index)));
            }
        });
    }
}
