//! The page of rules and controls.

use crate::midend::message::Message;
use crate::ui::app::Ink;
use crate::ui::app::command::{Command, Dialog};
use crate::ui::app::layout::{Breadth, Sheet, Ui};
use crate::ui::raster::GLYPH;

pub(super) fn show(ui: &mut Ui) {
    let choices = vec![(Message::OpenLessons, Command::Open(Dialog::Lessons)), (Message::Close, Command::ClosePage)];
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
