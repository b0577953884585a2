//! The status line, which grows upwards where its usual height is too little.

use super::Ink;
use super::layout::{Block, Choice, GAP, Ui};
use crate::midend::message::Message;
use crate::midend::play::{Intent, Setting, Switch};
use crate::ui::raster::{Point, Rect, text_width};

#[derive(Default)]
pub(super) struct StatusLine {
    pub(super) said: String,
    /// A text at the right, which is left out where there is no room for both.
    pub(super) aside: String,
    /// What is wrong with the store. It takes the aside's place, and is never left out.
    pub(super) trouble: Option<String>,
    /// How the switch of one-button play stands, if there is one. It is at the far right.
    pub(super) tap_flags: Option<bool>,
    /// A button left of the switch.
    pub(super) button: Option<Choice>,
    /// How much of an import is done, from 0 to 1.
    pub(super) progress: f64,
    /// Whether it keeps its height, and loses the end of a text that needs more.
    pub(super) is_fixed: bool,
}

impl StatusLine {
    pub(super) fn saying(said: String) -> Self {
        Self { said, ..Self::default() }
    }

    /// Lays the status line out, at least `least` pixels high.
    pub(super) fn block(self, ui: &mut Ui, width: i32, least: i32) -> Block {
        const SWITCH: i32 = 84;
        let button = self.button.map(|(label, command)| (ui.say(&label), command));
        let button_width = button.as_ref().map_or(0, |(label, _)| text_width(label) + 2 * GAP);
        let right = width - GAP - button_width - if self.tap_flags.is_some() { SWITCH } else { 0 };
        let has_trouble = self.trouble.is_some();
        let (aside, aside_ink) = self.trouble.map_or((self.aside, Ink::StatusHint), |text| (text, Ink::StatusAlert));
        let mut lines = Ui::wrap(&self.said, right - GAP);
        let has_room = |line: &String| text_width(line) + 2 * GAP + text_width(&aside) <= right;
        let (mut ink, mut shows_aside) = (Ink::StatusText, lines.last().is_some_and(has_room));
        if has_trouble && !(shows_aside && lines.len() == 1) {
            (lines, ink, shows_aside) = (Ui::wrap(&aside, right - GAP), aside_ink, false);
        }
        let most_lines = ((least - 16) / ui.style.line_for(&lines.concat()) + 1) as usize;
        if self.is_fixed && lines.len() > most_lines {
            lines.truncate(most_lines);
            shows_aside = false;
        }
        ui.block(width, |column| {
            let pitch = lines.iter().map(|line| column.style.line_for(line)).max().unwrap_or(0);
            let between = (lines.len() as i32 - 1) * pitch;
            let bar = column.take(least.max(between + 16));
            let buttons = Rect { y: bar.bottom() - least.min(44), height: least.min(44), ..bar };
            column.ui.fill(bar, Ink::Status);
            if self.progress > 0.0 {
                column.ui.fill(
                    Rect::new(0, bar.bottom() - 3, (self.progress * f64::from(right)).round() as i32, 3),
                    Ink::Thumb,
                );
            }
            if let Some((label, command)) = &button {
                column.ui.button(Rect { x: right + GAP / 2, width: button_width, ..buttons }, label, *command);
            }
            let first = bar.centre().y - between / 2;
            for (index, line) in (0..).zip(&lines) {
                column.ui.label(Point::new(GAP, first + index * pitch), line, ink);
            }
            if shows_aside {
                column.ui.label(Point::new(right - text_width(&aside), first + between), &aside, aside_ink);
            }
            if let Some(flags) = self.tap_flags {
                let rect = Rect { x: bar.right() - SWITCH, width: SWITCH, ..buttons };
                let (label, ink) = if flags { (Message::TapFlags, Ink::Lose) } else { (Message::TapDigs, Ink::Button) };
                column.ui.fill(rect, ink);
                column.ui.hot(rect, Intent::Set(Setting::Switch(Switch::TapFlags, !flags)).into());
                column.ui.centred(rect.centre(), &column.ui.say(&label), Ink::ButtonText);
            }
        })
    }
}
