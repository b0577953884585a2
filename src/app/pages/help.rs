//! The page of rules and controls.

use crate::app::Ink;
use crate::app::command::{Command, Dialog};
use crate::app::ui::Ui;
use crate::message::Message;
use crate::raster::Extent;

pub(super) fn show(ui: &mut Ui) {
    let choices = [(Message::OpenLessons, Command::Open(Dialog::Lessons)), (Message::Close, Command::ClosePage)];
    let room = ui.dialog(&Message::HelpTitle, Extent::new(616, 396), &choices);
    for (row, line) in (0..).zip(ui.say(&Message::HelpPage).lines()) {
        ui.text(
            room.corner().by(0, 4 + row * ui.line_height()),
            line,
            if line.starts_with(' ') { Ink::Print } else { Ink::Heading },
        );
    }
}
