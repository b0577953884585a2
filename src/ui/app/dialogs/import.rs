//! The dialogs before and after an import.

use super::{AfterClick, Dialog, DialogKind};
use crate::midend::format::Opened;
use crate::midend::job::{ImportEnd, ImportReport};
use crate::midend::message::Message;
use crate::midend::play::{Midend, Purpose};
use crate::midend::text::printable;
use crate::ui::app::command::{Command, FileCommand};
use crate::ui::app::layout::{Breadth, Choice, Sheet, Ui};
use crate::ui::app::{Ink, Pointing};

/// At most this many failures are spelled out.
const LISTED: usize = 200;

/// The button of a dialog that has no games to show.
pub(super) fn offer() -> Choice {
    (Message::OpenImport, Command::Open(DialogKind::Import))
}

/// Asks whether files or a folder are to be imported.
#[derive(Debug)]
pub(super) struct ImportDialog;

impl Dialog for ImportDialog {
    fn show(&self, ui: &mut Ui, _: &Midend) {
        let mut choices = vec![(Message::ImportFiles, FileCommand::Choose(Purpose::ImportFiles).into())];
        // Many phones offer to pick a folder, and then pick none.
        if ui.style.pointing == Pointing::Mouse {
            choices.push((Message::ImportFolder, FileCommand::Choose(Purpose::ImportFolder).into()));
        }
        ask(ui, &Message::ImportIntro, choices);
    }
}

/// What is asked about the files that are to be imported.
#[derive(Debug)]
pub(in crate::ui::app) enum ImportQuestion {
    /// Whether to import a backup that was opened or dropped.
    Backup,
    /// Whose the games are. `first` is the first of them, if that can be watched instead.
    Whose { first: Option<Opened> },
}

impl Dialog for ImportQuestion {
    fn show(&self, ui: &mut Ui, _: &Midend) {
        let import = |are_own| FileCommand::ImportHanded { are_own }.into();
        let Self::Whose { first } = self else {
            return ask(ui, &Message::ImportAskBackup, vec![(Message::ImportYes, import(false))]);
        };
        let mut choices = vec![(Message::ImportMine, import(true)), (Message::ImportOthers, import(false))];
        if first.is_some() {
            let watch = ui.on_click(|dialog: &mut Self, midend| {
                if let Self::Whose { first } = dialog
                    && let Some(first) = first.take()
                {
                    midend.take_up(first);
                }
                AfterClick::Close
            });
            choices.push((Message::WatchFirst, watch));
        }
        ask(ui, &Message::ImportAsk, choices);
    }
}

fn ask(ui: &mut Ui, question: &Message, mut choices: Vec<Choice>) {
    choices.push((Message::Cancel, Command::CloseDialog));
    ui.dialog(Sheet { title: Message::ImportTitle, breadth: Breadth::Narrow, choices }, |column| {
        column.paragraph(question, Ink::Print);
    });
}

#[derive(Debug)]
pub(in crate::ui::app) struct ImportReportDialog(pub(in crate::ui::app) ImportReport);

impl Dialog for ImportReportDialog {
    fn show(&self, ui: &mut Ui, _: &Midend) {
        let report = &self.0;
        let breadth = if report.failures.is_empty() { Breadth::Narrow } else { Breadth::Wide };
        let mut sheet = Sheet::with_close(Message::ImportTitle, breadth);
        if report.imported > 0 {
            sheet.choices.insert(0, (Message::OpenHistory, Command::Open(DialogKind::History)));
        }
        ui.dialog(sheet, |column| {
            column.paragraph(&report.message(), Ink::Heading);
            let is_empty = report.imported + report.duplicates + report.failures.len() + report.empty.len() == 0;
            match &report.end {
                ImportEnd::Finished if is_empty => column.paragraph(&Message::ImportNothing, Ink::Alert),
                ImportEnd::Finished => {}
                ImportEnd::Cancelled => column.paragraph(&Message::ImportCancelled, Ink::Alert),
                ImportEnd::Stopped { cause } => {
                    column.paragraph(&Message::ImportStopped { cause: cause.clone().into() }, Ink::Alert)
                }
            }
            let empty = report.empty.iter().map(|name| (name, &Message::ImportNothing));
            let unread: Vec<_> = report.failures.iter().map(|(name, cause)| (name, cause)).chain(empty).collect();
            for (name, cause) in unread.iter().take(LISTED) {
                column.gap();
                column.indented(0, &printable(name), Ink::Alert);
                column.indented(16, &column.ui.say(cause), Ink::Print);
            }
            if unread.len() > LISTED {
                column.gap();
                column.paragraph(&Message::ImportMoreFailed { files: unread.len() - LISTED }, Ink::Print);
            }
        });
    }
}
