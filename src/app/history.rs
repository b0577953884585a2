//! The page of past games, to watch or to continue.

use super::Ink;
use super::command::Command;
use super::ui::Ui;
use crate::play::{Entry, Query, words};
use crate::raster::{Extent, Point, Rect};

const ROWS: usize = 17;

#[derive(Debug, Default)]
pub(super) struct History {
    skip: usize,
    total: usize,
    /// `None` until the store has answered.
    entries: Option<Vec<Entry>>,
}

impl History {
    pub(super) fn fill(&mut self, entries: Vec<Entry>, total: usize) {
        (self.entries, self.total) = (Some(entries), total);
    }

    /// Turns pages, and gives the question that fills the new one.
    pub(super) fn turn(&mut self, by: isize) -> Query {
        self.skip = self.skip.saturating_add_signed(by * ROWS as isize).min(self.total.saturating_sub(1) / ROWS * ROWS);
        Query::History { skip: self.skip, count: ROWS }
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let room = ui.dialog("History", Extent::new(632, 400), &[("Close", Command::ClosePage)]);
        let turner = |x| Rect::new(room.centre().x + x, room.bottom() + 6, 72, 14);
        if self.skip > 0 {
            ui.button(turner(-108), ("< Newer", Command::Turn(-1)));
        }
        if self.skip + ROWS < self.total {
            ui.button(turner(36), ("Older >", Command::Turn(1)));
        }
        let entries = match &self.entries {
            None => return,
            Some(entries) if entries.is_empty() => {
                return ui.centred(room.centre(), "No game has been played yet.", Ink::Print);
            }
            Some(entries) => entries,
        };
        let columns = |cells: [&str; 5]| {
            format!("{:>6} {:>11} {:<18.18} {:<11}{:>8}", cells[0], cells[1], cells[2], cells[3], cells[4])
        };
        ui.text(room.corner().by(-6, 2), &columns(["Game", "Ended, UTC", "Board", "Result", "Seconds"]), Ink::Heading);
        for (row, entry) in (1..).zip(entries) {
            let (y, standing) = (room.y + row * 18, entry.standing);
            let result = format!("{}{}", standing.result().result(), if standing.assisted { "*" } else { "" });
            let board = entry.kind.to_string().replace("Intermediate", "Interm.").replace("no-guess", "NG");
            let cells = [
                &entry.number.to_string(),
                &words::date(entry.ended)[5..],
                &board,
                &result,
                &format!("{:.2}", entry.time as f64 / 1000.0),
            ];
            ui.text(Point::new(room.x - 6, y + 3), &columns(cells), Ink::Print);
            ui.button(Rect::new(room.right() - 120, y, 48, 14), ("Watch", Command::Ask(Query::Watch(entry.number))));
            if !standing.status.is_over() {
                ui.button(
                    Rect::new(room.right() - 68, y, 72, 14),
                    ("Continue", Command::Ask(Query::Continue(entry.number))),
                );
            }
        }
        ui.text(Point::new(room.x, room.bottom() - 12), "* assisted   NG no-guess", Ink::Print);
    }
}
