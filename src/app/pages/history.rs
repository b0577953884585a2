//! The page of past games, to watch or to continue.

use crate::app::Ink;
use crate::app::command::Command;
use crate::app::ui::Ui;
use crate::generate::Level;
use crate::message::{Date, Message};
use crate::play::{BoardKind, Entry, Intent, Query};
use crate::raster::{Extent, Point, Rect};
use crate::text::{cut, pad_left, pad_right};

const ROWS: usize = 17;

#[derive(Debug, Default)]
pub(in crate::app) struct History {
    skip: usize,
    total: usize,
    /// `None` until the store has answered.
    entries: Option<Vec<Entry>>,
}

impl History {
    pub(super) fn fill(&mut self, entries: Vec<Entry>, total: usize) {
        self.entries = Some(entries);
        self.total = total;
    }

    pub(super) fn turn(&mut self, by: isize) {
        self.skip = self.skip.saturating_add_signed(by * ROWS as isize).min(self.total.saturating_sub(1) / ROWS * ROWS);
    }

    pub(super) fn query(&self) -> Query {
        Query::History { skip: self.skip, count: ROWS }
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let room = ui.dialog(&Message::HistoryTitle, Extent::new(632, 400), &[(Message::Close, Command::ClosePage)]);
        let turner = |x| Rect::new(room.centre().x + x, room.bottom() + 6, 72, 14);
        if self.skip > 0 {
            ui.button(turner(-108), &Message::Newer, Command::Turn(-1));
        }
        if self.skip + ROWS < self.total {
            ui.button(turner(36), &Message::Older, Command::Turn(1));
        }
        let entries = match &self.entries {
            None => return,
            Some(entries) if entries.is_empty() => return ui.caption(room.centre(), &Message::NonePlayed, Ink::Print),
            Some(entries) => entries,
        };
        let headings = [
            Message::ColumnGame,
            Message::ColumnEnded,
            Message::ColumnBoard,
            Message::ColumnResult,
            Message::ColumnSeconds,
        ];
        ui.text(room.corner().by(-6, 2), &columns(headings.map(|heading| ui.say(&heading))), Ink::Heading);
        for (row, entry) in (1..).zip(entries) {
            let y = room.y + row * 18;
            ui.text(Point::new(room.x - 6, y + 3), &line(ui, entry), Ink::Print);
            ui.button(
                Rect::new(room.right() - 120, y, 48, 14),
                &Message::Watch,
                Intent::Ask(Query::Watch(entry.number)).into(),
            );
            if !entry.standing.status.is_over() {
                ui.button(
                    Rect::new(room.right() - 68, y, 72, 14),
                    &Message::Continue,
                    Intent::Ask(Query::Continue(entry.number)).into(),
                );
            }
        }
        ui.label(Point::new(room.x, room.bottom() - 12), &Message::HistoryKey, Ink::Print);
    }
}

fn line(ui: &Ui, entry: &Entry) -> String {
    columns([
        entry.number.to_string(),
        ui.say(&Message::Moment { date: Date(entry.ended) }).chars().skip("2026-".len()).collect(),
        ui.say(&short_name(entry.kind)),
        ui.say(&Message::result(entry.standing.result())) + if entry.standing.assisted { "*" } else { "" },
        format!("{:.2}", entry.time as f64 / 1000.0),
    ])
}

fn columns([game, ended, board, result, seconds]: [String; 5]) -> String {
    let (board, result) = (pad_right(cut(&board, 18), 18), pad_right(&result, 11));
    format!("{} {} {board} {result}{}", pad_left(&game, 6), pad_left(&ended, 11), pad_left(&seconds, 8))
}

fn short_name(kind: BoardKind) -> Message {
    let board = match kind.dimensions.level() {
        Some(Level::Intermediate) => {
            Message::BoardLevel { level: Message::ShortIntermediate.into(), size: kind.dimensions.size }
        }
        _ => Message::dimensions(kind.dimensions),
    };
    kind.with_terms(if kind.no_guess { Message::ShortNoGuess { board: board.into() } } else { board })
}
