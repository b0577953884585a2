//! The questions about a file that could not be read without the player's help.

use std::sync::Arc;

use super::{AfterClick, Dialog, DialogKind};
use crate::engine::screenshot::Reading;
use crate::midend::format::{Interpretation, Opened};
use crate::midend::message::Message;
use crate::midend::play::{Intent, Midend};
use crate::ui::app::Ink;
use crate::ui::app::command::Command;
use crate::ui::app::layout::{Breadth, Sheet, Ui};

/// Asks which of a grid's readings is right.
#[derive(Debug)]
pub(in crate::ui::app) struct SignQuestion(pub(in crate::ui::app) Vec<Interpretation>);

impl Dialog for SignQuestion {
    fn show(&self, ui: &mut Ui, _: &Midend) {
        let choices = vec![(Message::Cancel, Command::CloseDialog)];
        ui.dialog(Sheet { title: Message::WhichCovered, breadth: Breadth::Narrow, choices }, |column| {
            column.paragraph(&Message::WhichCoveredIntro, Ink::Print);
            column.gap();
            for (index, reading) in self.0.iter().enumerate() {
                let take = column.ui.on_click(move |dialog: &mut Self, midend| {
                    midend.take_up(dialog.0[index].opened.clone());
                    AfterClick::Close
                });
                column.row("> ", &column.ui.say(&reading.meanings().unwrap_or(Message::SignsUsual)), take);
            }
        });
    }
}

/// Offers two ways on from a picture in which no board was found.
#[derive(Debug)]
pub(in crate::ui::app) struct NoBoardDialog(pub(in crate::ui::app) Arc<Reading>);

impl Dialog for NoBoardDialog {
    fn show(&self, ui: &mut Ui, _: &Midend) {
        let show_where = ui.on_click(|dialog: &mut Self, midend| {
            midend.take_up(Opened::Screenshot(dialog.0.clone()));
            AfterClick::Open(DialogKind::Grid)
        });
        let by_hand = ui.on_click(|_: &mut Self, midend| {
            midend.act(Intent::Analyse);
            AfterClick::Close
        });
        let choices = vec![
            (Message::ShowWhere, show_where),
            (Message::EnterByHand, by_hand),
            (Message::Cancel, Command::CloseDialog),
        ];
        ui.dialog(Sheet { title: Message::NoBoardTitle, breadth: Breadth::Narrow, choices }, |column| {
            column.paragraph(&Message::NoBoardIntro, Ink::Print);
        });
    }
}
