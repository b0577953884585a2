//! A dialog with a page for each kind of board.

use crate::midend::play::Midend;
use std::cmp::Reverse;

use crate::midend::career::BoardKind;
use crate::midend::message::Message;
use crate::ui::app::Ink;
use crate::ui::app::command::Command;
use crate::ui::app::layout::{Breadth, Column, Sheet, Ui};

#[derive(Debug)]
pub(super) struct KindPages<T> {
    /// `None` until the store has answered.
    pages: Option<Vec<T>>,
    shown: usize,
}

impl<T> KindPages<T> {
    pub(super) fn waiting() -> Self {
        Self { pages: None, shown: 0 }
    }

    /// Opens at the first of the pages that are most `wanted`.
    pub(super) fn new<K: Ord>(pages: Vec<T>, wanted: impl Fn(&T) -> K) -> Self {
        let shown = (0..pages.len()).min_by_key(|&index| Reverse(wanted(&pages[index])));
        Self { shown: shown.unwrap_or(0), pages: Some(pages) }
    }

    pub(super) fn pages(&self) -> &[T] {
        self.pages.as_deref().unwrap_or_default()
    }

    pub(super) fn shown(&self) -> Option<&T> {
        self.pages().get(self.shown)
    }

    pub(super) fn turn(&mut self, by: isize) {
        let count = self.pages().len().max(1);
        self.shown = (self.shown as isize + by).rem_euclid(count as isize) as usize;
    }

    /// Shows the dialog and the page's heading, and lets `lay_out` add the rest.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        title: Message,
        midend: &Midend,
        kind_of: fn(&T) -> BoardKind,
        lay_out: impl FnOnce(&mut Column<'_>, &T),
    ) {
        let pages = self.pages();
        let mut sheet = Sheet::with_close(title, if pages.is_empty() { Breadth::Wide } else { Breadth::Paged });
        if pages.len() > 1 {
            sheet.choices.insert(0, (Message::EarlierBoard, Command::Turn(-1)));
            sheet.choices.push((Message::LaterBoard, Command::Turn(1)));
        }
        if self.pages.as_ref().is_some_and(Vec::is_empty) {
            sheet.choices.insert(0, super::import::offer());
        }
        ui.dialog(sheet, |column| {
            let Some(page) = self.shown() else {
                return column.caption(&midend.waiting().unwrap_or(Message::NoneFinished), Ink::Print);
            };
            let board = kind_of(page).message().into();
            column.caption(&Message::RecordsOf { board, index: self.shown + 1, kinds: pages.len() }, Ink::Heading);
            lay_out(column, page);
        });
    }
}
