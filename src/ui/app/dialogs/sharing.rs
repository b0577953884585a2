//! The pages that ask in which form to save or to copy.

use crate::midend::format::Target;
use crate::midend::message::Message;
use crate::midend::play::{Intent, Midend};
use crate::ui::app::Ink;
use crate::ui::app::command::{Command, CopyForm, Exchange};
use crate::ui::app::layout::{Breadth, Sheet, Ui};

pub(super) fn show_save(ui: &mut Ui, midend: &Midend) {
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
    let row = |(target, label): (Target, _)| (format!(".{:6}", target.into_str()), label, Exchange::Save(target));
    show(ui, Message::SaveTitle, midend.is_in_play().then_some(Message::SharingHelps), forms.into_iter().map(row));
}

pub(super) fn show_copy(ui: &mut Ui, midend: &Midend) {
    let mut forms = vec![
        (CopyForm::Position, Message::ClipPosition),
        (CopyForm::ForChat, Message::ClipForChat),
        (CopyForm::Link, Message::ClipLink),
    ];
    if midend.allows(Intent::SameBoard) {
        forms.push((CopyForm::Code, Message::ClipCode));
    }
    let row = |(form, label)| (String::new(), label, Exchange::Copy(form));
    show(ui, Message::CopyTitle, midend.is_in_play().then_some(Message::CopyingHelps), forms.into_iter().map(row));
}

fn show(
    ui: &mut Ui,
    title: Message,
    warning: Option<Message>,
    rows: impl Iterator<Item = (String, Message, Exchange)>,
) {
    let sheet = Sheet { title, breadth: Breadth::Narrow, choices: vec![(Message::Cancel, Command::ClosePage)] };
    ui.dialog(sheet, |column| {
        if let Some(warning) = &warning {
            column.paragraph(warning, Ink::Alert);
            column.gap();
        }
        column.style.row = column.style.row.max(20);
        for (mark, label, exchange) in rows {
            column.row(&mark, &column.ui.say(&label), exchange.into());
        }
    });
}
