//! The dialog of rules and controls.

use super::{Dialog, DialogKind};
use crate::midend::message::Message;
use crate::midend::play::Midend;
use crate::ui::app::Ink;
use crate::ui::app::command::Command;
use crate::ui::app::layout::{Breadth, Sheet, Ui};
use crate::ui::raster::GLYPH;

#[derive(Debug)]
pub(super) struct HelpDialog;

impl Dialog for HelpDialog {
    fn show(&self, ui: &mut Ui, _: &Midend) {
        let choices =
            vec![(Message::OpenLessons, Command::Open(DialogKind::Lessons)), (Message::Close, Command::CloseDialog)];
        let page = ui.say(&Message::HelpPage);
        ui.dialog(Sheet { title: Message::HelpTitle, breadth: Breadth::Wide, choices }, |column| {
            for (index, section) in page.split("\n\n").enumerate() {
                let (heading, body) = section.split_once('\n').unwrap_or_default();
                column.y += if index > 0 { column.style.font.pick(12, 4) } else { 0 };
                column.indented(0, heading, Ink::Heading);
                let terms: Vec<_> = body.lines().filter_map(|line| line.split_once(" | ")).collect();
                if terms.is_empty() {
                    column.indented(GLYPH, body, Ink::Print);
                }
                column.terms(&terms);
            }
        });
    }
}
