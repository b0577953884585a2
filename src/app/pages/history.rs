//! The page of past games, to watch or to continue.

use crate::app::Ink;
use crate::app::command::Command;
use crate::app::ui::Ui;
use crate::career::{BoardKind, Entry, HistoryPage, Selection, Shown};
use crate::generate::Level;
use crate::message::{Date, Decimal, Message};
use crate::play::{Intent, Query};
use crate::raster::{Extent, Point, Rect};
use crate::rules::Source;
use crate::text::{cut, dates, pad_left, pad_right};

const ROWS: usize = 17;

#[derive(Debug, Default)]
pub(in crate::app) struct History {
    selection: Selection,
    skip: usize,
    /// `None` until the store has answered.
    page: Option<HistoryPage>,
}

impl History {
    pub(super) fn fill(&mut self, page: HistoryPage) {
        self.page = Some(page);
    }

    pub(super) fn turn(&mut self, by: isize) {
        let last_page = self.page.as_ref().map_or(0, |page| page.total.saturating_sub(1) / ROWS * ROWS);
        self.skip = self.skip.saturating_add_signed(by * ROWS as isize).min(last_page);
    }

    pub(super) fn select(&mut self, selection: Selection) {
        self.selection = selection;
        self.skip = 0;
    }

    pub(super) fn query(&self) -> Query {
        Query::History { selection: self.selection, skip: self.skip, count: ROWS }
    }

    pub(super) fn show(&self, ui: &mut Ui, waiting: Option<&Message>) {
        let room = ui.dialog(&Message::HistoryTitle, Extent::new(636, 444), &[(Message::Close, Command::ClosePage)]);
        let Some(page) = &self.page else {
            return ui.caption(room.centre(), waiting.unwrap_or(&Message::Nothing), Ink::Print);
        };
        if page.kinds.is_empty() {
            return ui.caption(room.centre(), &Message::NonePlayed, Ink::Print);
        }
        let turner = |x| Rect::new(room.centre().x + x, room.bottom() + 6, 72, 14);
        if self.skip > 0 {
            ui.button(turner(-108), &Message::Newer, Command::Turn(-1));
        }
        if self.skip + ROWS < page.total {
            ui.button(turner(36), &Message::Older, Command::Turn(1));
        }
        self.choices(ui, room, &page.kinds);
        if page.entries.is_empty() {
            return ui.caption(room.centre(), &Message::NoneSelected, Ink::Print);
        }
        let [ended, board, result, seconds] =
            [Message::ColumnEnded, Message::ColumnBoard, Message::ColumnResult, Message::ColumnSeconds]
                .map(|heading| ui.say(&heading));
        ui.text(
            room.corner().by(-2, 30),
            &columns([ui.say(&Message::ColumnGame), ended, board, result, seconds, "3BV/s".to_owned()]),
            Ink::Heading,
        );
        for (row, (entry, no_flags)) in (0..).zip(&page.entries) {
            let rect = Rect::new(room.x - 6, room.y + 44 + row * 18, room.width + 12, 18);
            ui.row(rect, &line(ui, entry, *no_flags), Intent::Watch(entry.number).into());
            if !entry.standing.status.is_over() && entry.kind.source == Source::Played {
                ui.button(
                    Rect::new(rect.right() - 68, rect.y + 2, 68, 14),
                    &Message::Continue,
                    Intent::Continue(entry.number).into(),
                );
            }
        }
        ui.label(Point::new(room.x, room.bottom() - 18), &Message::HistoryKey, Ink::Print);
    }

    /// Each button says what is chosen, and goes on to the next choice.
    fn choices(&self, ui: &mut Ui, room: Rect, kinds: &[BoardKind]) {
        let selection = self.selection;
        let kind = match selection.kind {
            None => kinds.first(),
            Some(kind) => kinds.iter().skip_while(|&&other| other != kind).nth(1),
        };
        let (shown_now, shown) = match selection.shown {
            Shown::Played => (Message::ShownPlayed, Shown::Won),
            Shown::Won => (Message::ShownWon, Shown::Lost),
            Shown::Lost => (Message::ShownLost, Shown::Unfinished),
            Shown::Unfinished => (Message::ShownUnfinished, Shown::Played),
        };
        let board = selection.kind.map_or_else(|| ui.say(&Message::AllBoards), |kind| short_name(ui, kind));
        let order = if selection.by_time { Message::FastestFirst } else { Message::NewestFirst };
        let button = |x, width| Rect::new(room.x + x, room.y + 3, width, 14);
        ui.button_with(
            button(0, 280),
            cut(&board, 34),
            Command::Select(Selection { kind: kind.copied(), ..selection }),
        );
        ui.button(button(288, 176), &shown_now, Command::Select(Selection { shown, ..selection }));
        ui.button(button(472, 124), &order, Command::Select(Selection { by_time: !selection.by_time, ..selection }));
    }
}

fn line(ui: &Ui, entry: &Entry, no_flags: bool) -> String {
    let marks = [(entry.standing.assisted, "*"), (no_flags, " NF")];
    let marks: String = marks.into_iter().filter_map(|(holds, mark)| holds.then_some(mark)).collect();
    let is_over = entry.standing.status.is_over();
    columns([
        entry.number.to_string(),
        dates::day(Date::of(entry.ended, ui.zone)),
        short_name(ui, entry.kind),
        ui.say(&Message::result(entry.standing.result())) + &marks,
        format!("{}.{:02}", entry.time / 1000, entry.time % 1000 / 10),
        entry
            .bbbv_per_second()
            .filter(|_| is_over)
            .map_or_else(String::new, |pace| format!("{:.2}", Decimal::cut(pace).0)),
    ])
}

fn columns([game, ended, board, result, seconds, pace]: [String; 6]) -> String {
    let (board, result) = (pad_right(cut(&board, 25), 25), pad_right(&result, 11));
    let line = format!(
        "{} {} {board} {result}{} {}",
        pad_left(&game, 6),
        pad_right(&ended, 10),
        pad_left(&seconds, 9),
        pad_left(&pace, 7)
    );
    line.trim_end().to_owned()
}

fn short_name(ui: &Ui, kind: BoardKind) -> String {
    let board = match kind.dimensions.level() {
        Some(Level::Intermediate) => {
            Message::BoardLevel { level: Message::ShortIntermediate.into(), size: kind.dimensions.size }
        }
        _ => Message::dimensions(kind.dimensions),
    };
    let board = if kind.no_guess { Message::ShortNoGuess { board: board.into() } } else { board };
    let name = ui.say(&BoardKind { source: Source::Played, ..kind }.with_terms(board));
    if kind.source == Source::Imported { format!("+{name}") } else { name }
}
