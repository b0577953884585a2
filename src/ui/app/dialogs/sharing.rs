//! The dialogs that ask in which form to save or to copy.

use super::Dialog;
use crate::midend::format::Target;
use crate::midend::message::Message;
use crate::midend::play::{Intent, Midend, Purpose};
use crate::ui::app::Ink;
use crate::ui::app::command::{Command, CopyForm, FileCommand};
use crate::ui::app::layout::{Breadth, Sheet, Ui};

#[derive(Debug)]
pub(super) struct SaveDialog;

impl Dialog for SaveDialog {
    fn show(&self, ui: &mut Ui, midend: &Midend) {
        let picture = if midend.showing().is_analysis() { Message::AsAnswer } else { Message::AsPng };
        let mut forms = vec![(Target::Png, picture), (Target::Position, Message::AsPosition)];
        if midend.allows(Intent::SameBoard) {
            forms.extend([
                (Target::Gif, Message::AsGif),
                (Target::Evf, Message::AsEvf),
                (Target::Rawvf, Message::AsRawvf),
                (Target::Text, Message::AsText),
                (Target::Mbf, Message::AsMbf),
            ]);
        }
        let row = |(target, label): (Target, _)| {
            (format!(".{:6}", target.into_str()), label, FileCommand::Choose(Purpose::Save(target)))
        };
        show(ui, Message::SaveTitle, midend.is_in_play().then_some(Message::SharingHelps), forms.into_iter().map(row));
    }
}

#[derive(Debug)]
pub(super) struct CopyDialog;

impl Dialog for CopyDialog {
    fn show(&self, ui: &mut Ui, midend: &Midend) {
        let mut forms = vec![
            (CopyForm::Position, Message::ClipPosition),
            (CopyForm::PositionForChat, Message::ClipForChat),
            (CopyForm::PositionLink, Message::ClipLink),
        ];
        if midend.allows(Intent::SameBoard) {
            forms.push((CopyForm::Code, Message::ClipCode));
        }
        if midend.puzzle().is_some() {
            forms.insert(0, (CopyForm::Puzzle, Message::ClipPuzzle));
        }
        let row = |(form, label)| (String::new(), label, FileCommand::Copy(form));
        show(ui, Message::CopyTitle, midend.is_in_play().then_some(Message::CopyingHelps), forms.into_iter().map(row));
    }
}

fn show(
    ui: &mut Ui,
    title: Message,
    warning: Option<Message>,
    rows: impl Iterator<Item = (String, Message, FileCommand)>,
) {
    let sheet = Sheet { title, breadth: Breadth::Narrow, choices: vec![(Message::Cancel, Command::CloseDialog)] };
    ui.dialog(sheet, |column| {
        if let Some(warning) = &warning {
            column.paragraph(warning, Ink::Alert);
            column.gap();
        }
        column.style.row = column.style.row.max(20);
        for (mark, label, command) in rows {
            column.row(&mark, &column.ui.say(&label), command.into());
        }
    });
}
