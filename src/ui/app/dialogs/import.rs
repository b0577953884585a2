//! The pages before and after an import.

use crate::midend::message::Message;
use crate::midend::play::ImportReport;
use crate::midend::text::printable;
use crate::ui::app::command::{Command, Dialog, Exchange};
use crate::ui::app::layout::{Breadth, Choice, Sheet, Ui};
use crate::ui::app::{ImportEnd, Ink, Purpose};

/// So many failures are spelled out.
const LISTED: usize = 200;

/// For a page that has no games to show.
pub(super) fn offer() -> Choice {
    (Message::OpenImport, Command::Open(Dialog::Import))
}

pub(super) fn show_choice(ui: &mut Ui) {
    let choices = vec![
        (Message::ImportFiles, Exchange::Import(Some(Purpose::ImportFiles)).into()),
        (Message::ImportFolder, Exchange::Import(Some(Purpose::ImportFolder)).into()),
    ];
    ask(ui, &Message::ImportIntro, choices);
}

pub(super) fn show_question(ui: &mut Ui, has_first: bool) {
    let mut choices = vec![(Message::ImportYes, Exchange::Import(None).into())];
    choices.extend(has_first.then_some((Message::WatchFirst, Exchange::WatchFirst.into())));
    ask(ui, &Message::ImportAsk, choices);
}

fn ask(ui: &mut Ui, question: &Message, mut choices: Vec<Choice>) {
    choices.push((Message::Cancel, Command::ClosePage));
    ui.dialog(Sheet { title: Message::ImportTitle, breadth: Breadth::Narrow, choices }, |column| {
        column.paragraph(question, Ink::Print);
    });
}

pub(super) fn show_tally(ui: &mut Ui, report: &ImportReport, end: &ImportEnd) {
    let breadth = if report.failures.is_empty() { Breadth::Narrow } else { Breadth::Wide };
    let mut sheet = Sheet::with_close(Message::ImportTitle, breadth);
    if report.imported > 0 {
        sheet.choices.insert(0, (Message::OpenHistory, Command::Open(Dialog::History)));
    }
    ui.dialog(sheet, |column| {
        column.paragraph(&report.message(), Ink::Heading);
        let is_empty = report.imported + report.duplicates + report.failures.len() == 0;
        match end {
            ImportEnd::Finished if is_empty => column.paragraph(&Message::ImportNothing, Ink::Alert),
            ImportEnd::Finished => {}
            ImportEnd::Cancelled => column.paragraph(&Message::ImportCancelled, Ink::Alert),
            ImportEnd::Stopped(cause) => column.paragraph(&Message::ImportStopped { cause: cause.clone() }, Ink::Alert),
        }
        for (name, cause) in report.failures.iter().take(LISTED) {
            column.gap();
            column.indented(0, &printable(name), Ink::Alert);
            column.indented(16, cause, Ink::Print);
        }
        if report.failures.len() > LISTED {
            column.gap();
            column.paragraph(&Message::ImportMoreFailed { files: report.failures.len() - LISTED }, Ink::Print);
        }
    });
}
