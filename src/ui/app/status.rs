//! The status line, which grows upwards where one line is too short.

use super::Ink;
use super::layout::{Block, Choice, GAP, Ui};
use crate::midend::message::Message;
use crate::midend::play::{Intent, Setting, Switch};
use crate::ui::raster::{Point, Rect, text_width};

pub(super) struct StatusLine {
    pub(super) said: String,
    /// A text at the right, which is left out where there is no room for both.
    pub(super) aside: String,
    /// What is wrong with the store. It takes the aside's place, and is never left out.
    pub(super) trouble: Option<String>,
    /// How the switch of one-button play stands, if there is one. It is at the far right.
    pub(super) tap_flags: Option<bool>,
    pub(super) task: Option<Task>,
}

/// Something that goes on beside the game. Its button stands left of the switch.
pub(super) struct Task {
    /// How much of it is done, from 0 to 1.
    pub(super) done: f64,
    pub(super) button: Choice,
}

impl StatusLine {
    pub(super) fn saying(said: String) -> Self {
        Self { said, aside: String::new(), trouble: None, tap_flags: None, task: None }
    }

    /// Lays the status line out, at least `least` pixels high.
    pub(super) fn block(self, ui: &mut Ui, least: i32) -> Block {
        const SWITCH: i32 = 92;
        let right = ui.screen.width - GAP - if self.tap_flags.is_some() { SWITCH } else { 0 };
        let task = self.task.map(|Task { done, button: (label, command) }| (done, ui.say(&label), command));
        let button = task.as_ref().map_or(0, |(_, label, _)| text_width(label) + 2 * GAP);
        let right = right - button;
        let has_trouble = self.trouble.is_some();
        let (aside, aside_ink) = self.trouble.map_or((self.aside, Ink::StatusHint), |text| (text, Ink::StatusAlert));
        let mut lines = Ui::wrap(&self.said, right - GAP);
        let has_room = |line: &String| text_width(line) + 2 * GAP + text_width(&aside) <= right;
        let (mut ink, mut shows_aside) = (Ink::StatusText, lines.last().is_some_and(has_room));
        if has_trouble && !(shows_aside && lines.len() == 1) {
            (lines, ink, shows_aside) = (Ui::wrap(&aside, right - GAP), aside_ink, false);
        }
        ui.block(ui.screen.width, |column| {
            let pitch = lines.iter().map(|line| column.style.line_for(line)).max().unwrap_or(0);
            let between = (lines.len() as i32 - 1) * pitch;
            let bar = column.take(least.max(between + 16));
            column.ui.fill(bar, Ink::Status);
            if let Some((done, label, command)) = &task {
                let length = (done * f64::from(right)).round() as i32;
                column.ui.fill(Rect::new(0, bar.bottom() - 3, length, 3), Ink::Thumb);
                column.ui.button(Rect::new(right + GAP / 2, bar.bottom() - least, button, least), label, *command);
            }
            let first = bar.centre().y - between / 2;
            for (index, line) in (0..).zip(&lines) {
                column.ui.label(Point::new(GAP, first + index * pitch), line, ink);
            }
            if shows_aside {
                column.ui.label(Point::new(right - text_width(&aside), first + between), &aside, aside_ink);
            }
            if let Some(flags) = self.tap_flags {
                let rect = Rect::new(bar.right() - SWITCH, bar.bottom() - least, SWITCH, least);
                let (label, ink) = if flags { (Message::TapFlags, Ink::Lose) } else { (Message::TapDigs, Ink::Button) };
                column.ui.fill(rect, ink);
                column.ui.hot(rect, Intent::Set(Setting::Switch(Switch::TapFlags, !flags)).into());
                column.ui.centred(rect.centre(), &column.ui.say(&label), Ink::ButtonText);
            }
        })
    }
}
