//! The sheets of paper that dialogs and menus lie on.

use super::{Block, Choice, Column, GAP, Ui};
use crate::midend::message::Message;
use crate::ui::app::command::Command;
use crate::ui::app::{Ink, Look};
use crate::ui::raster::{GLYPH, Point, Rect, text_width};

/// The space between a dialog's edge and what it holds.
const MARGIN: i32 = 16;

/// How much of the screen a dialog takes, at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui::app) enum Breadth {
    /// A line that is easy to read.
    Narrow,
    /// Room for a table, or two charts side by side.
    Wide,
    /// That, and a height that stays as it is while pages turn, so that the buttons stay under the pointer.
    Paged,
}

pub(in crate::ui::app) struct Sheet {
    pub(in crate::ui::app) title: Message,
    pub(in crate::ui::app) breadth: Breadth,
    /// The buttons at its foot, which stay in view.
    pub(in crate::ui::app) choices: Vec<Choice>,
}

impl Sheet {
    pub(in crate::ui::app) fn with_close(title: Message, breadth: Breadth) -> Self {
        Self { title, breadth, choices: vec![(Message::Close, Command::CloseDialog)] }
    }
}

impl Ui {
    /// A titled sheet in the middle of the screen, as tall as what it holds.
    pub(in crate::ui::app) fn dialog(&mut self, sheet: Sheet, lay_out: impl FnOnce(&mut Column<'_>)) {
        const PAGED_HEIGHT: i32 = 720;
        let (width, tallest) = self.room_in(&sheet);
        let body = self.block(width, lay_out);
        let foot = self.block(width, |column| column.buttons(&sheet.choices));
        let (head, around) = (self.head(), self.room.height - 2 - tallest);
        let paged = if self.room.width > self.room.height { 400 } else { PAGED_HEIGHT };
        let height = body.height.max(if sheet.breadth == Breadth::Paged { paged } else { 0 }).min(tallest);

        let paper = Rect::new(0, 0, width + 2 * MARGIN + Look::SHADOW, height + around);
        let paper =
            paper.moved((self.room.width - paper.width) / 2, self.room.y + (self.room.height - paper.height) / 2);
        self.hot(self.screen.rect(), Command::Nothing);
        self.put(paper, Look::Sheet);
        let view = Rect::new(paper.x + MARGIN, paper.y + head, width, height);
        let title = self.say(&sheet.title);
        let plate = Rect::new(0, paper.y, text_width(&title) + 2 * GAP, self.style.font.height() + 2);
        let plate = plate.moved(view.centre().x - plate.width / 2, 0);
        self.fill(plate, Ink::Paper);
        self.centred(plate.centre().by(0, 1), &title, Ink::Heading);
        self.place_within(body, view);
        self.place(foot, Point::new(view.x, view.bottom() + GAP));
    }

    /// The width of a dialog's body, and the height past which it scrolls.
    pub(in crate::ui::app) fn room_in(&mut self, sheet: &Sheet) -> (i32, i32) {
        let columns = if sheet.breadth == Breadth::Narrow { 58 } else { 75 };
        let width = (columns * GLYPH).min(self.room.width - 2 * MARGIN - Look::SHADOW);
        let foot = self.block(width, |column| column.buttons(&sheet.choices));
        (width, self.room.height - 2 - (self.head() + GAP + foot.height + 12 + Look::SHADOW))
    }

    /// The height of a dialog's title.
    fn head(&self) -> i32 {
        self.style.font.height() + GAP + 2
    }

    /// A sheet under the menu bar, as near to `left` as the screen allows, for rows that would like to be `widest`.
    pub(in crate::ui::app) fn drop_down(&mut self, left: i32, widest: i32, lay_out: impl FnOnce(&mut Column<'_>)) {
        let around = 2 * GAP + Look::SHADOW;
        let width = widest.min(self.room.width - around - Block::BAR);
        let body = self.block(width, lay_out);
        let height = body.height.min(self.room.height - around);
        let bar = if height < body.height { Block::BAR - 2 } else { 0 };
        let paper = Rect::new(0, self.room.y, width + bar + around, height + around);
        let paper = paper.moved(left.min(self.room.width - paper.width), 0);
        self.put(paper, Look::Sheet);
        self.hot(paper, Command::Nothing);
        self.place_within(body, Rect::new(paper.x + GAP, paper.y + GAP, width, height));
    }
}
