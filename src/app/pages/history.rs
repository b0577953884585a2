//! The page of past games, to watch, to continue or to delete.

use crate::app::Ink;
use crate::app::command::Command;
use crate::app::layout::{Align, Breadth, Choice, Field, Row, Sheet, Table, Ui};
use crate::career::{BoardKind, Entry, HistoryPage, Selection, Shown};
use crate::generate::Level;
use crate::message::{Date, Decimal, Message};
use crate::play::{Intent, Query};
use crate::rules::Source;
use crate::text::dates;

const ROWS: usize = 15;

#[derive(Debug, Default)]
pub(in crate::app) struct History {
    selection: Selection,
    skip: usize,
    /// `None` until the store has answered.
    page: Option<HistoryPage>,
    /// The game that the player is asked about.
    to_delete: Option<u64>,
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

    pub(super) fn ask_to_delete(&mut self, game: Option<u64>) {
        self.to_delete = game;
    }

    pub(super) fn note_deleted(&mut self) {
        self.to_delete = None;
        if self.page.take().is_some_and(|page| page.entries.len() == 1) {
            self.skip = self.skip.saturating_sub(ROWS);
        }
    }

    pub(super) fn query(&self) -> Query {
        Query::History { selection: self.selection, skip: self.skip, count: ROWS }
    }

    pub(super) fn show(&self, ui: &mut Ui, waiting: Option<&Message>) {
        if let Some(game) = self.to_delete {
            let choices =
                vec![(Message::Delete, Intent::Delete(game).into()), (Message::Keep, Command::AskToDelete(None))];
            return ui.dialog(Sheet { title: Message::HistoryTitle, breadth: Breadth::Narrow, choices }, |column| {
                column.caption(&Message::DeleteAsk { game }, Ink::Alert);
            });
        }
        let total = self.page.as_ref().map_or(0, |page| page.total);
        let mut sheet = Sheet::with_close(Message::HistoryTitle, Breadth::Paged);
        if total > ROWS {
            sheet.choices.insert(0, (Message::Newer, Command::Turn(-1)));
            sheet.choices.push((Message::Older, Command::Turn(1)));
        }
        if self.page.as_ref().is_some_and(|page| page.kinds.is_empty()) {
            sheet.choices.insert(0, super::import::offer());
        }
        ui.dialog(sheet, |column| {
            let Some(page) = &self.page else {
                return column.caption(waiting.unwrap_or(&Message::Nothing), Ink::Print);
            };
            if page.kinds.is_empty() {
                return column.caption(&Message::NonePlayed, Ink::Print);
            }
            column.buttons(&self.choices(&page.kinds));
            column.gap();
            if page.entries.is_empty() {
                return column.caption(&Message::NoneSelected, Ink::Print);
            }
            column.table(table(column.ui, page));
            column.gap();
            column.paragraph(&Message::HistoryKey, Ink::Print);
        });
    }

    /// Each button says what is chosen, and goes on to the next choice.
    fn choices(&self, kinds: &[BoardKind]) -> [Choice; 3] {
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
        let order = if selection.by_time { Message::FastestFirst } else { Message::NewestFirst };
        [
            (selection.kind.map_or(Message::AllBoards, short_name), Selection { kind: kind.copied(), ..selection }),
            (shown_now, Selection { shown, ..selection }),
            (order, Selection { by_time: !selection.by_time, ..selection }),
        ]
        .map(|(label, selection)| (label, Command::Select(selection)))
    }
}

fn table(ui: &Ui, page: &HistoryPage) -> Table {
    let columns = [
        (Message::ColumnGame, Align::Right),
        (Message::ColumnEnded, Align::Left),
        (Message::ColumnBoard, Align::Left),
        (Message::ColumnResult, Align::Left),
        (Message::ColumnSeconds, Align::Right),
        (Message::Verbatim { text: "3BV/s".to_owned() }, Align::Right),
        (Message::Nothing, Align::Right),
    ];
    Table {
        columns: columns.map(|(heading, align)| (Field::Text(ui.say(&heading)), align)).into(),
        rows: page.entries.iter().map(|(entry, no_flags)| row(ui, entry, *no_flags)).collect(),
    }
}

fn row(ui: &Ui, entry: &Entry, no_flags: bool) -> Row {
    let marks = [(entry.standing.assisted, "*"), (no_flags, " NF")];
    let marks: String = marks.into_iter().filter_map(|(holds, mark)| holds.then_some(mark)).collect();
    let texts = [
        entry.number.to_string(),
        dates::day(Date::of(entry.ended, ui.zone)),
        ui.say(&short_name(entry.kind)),
        ui.say(&Message::result(entry.standing.result())) + &marks,
        format!("{}.{:02}", entry.time / 1000, entry.time % 1000 / 10),
    ];
    let last = if !entry.standing.status.is_over() && entry.kind.source == Source::Played {
        Field::Button(ui.say(&Message::Continue), Intent::Continue(entry.number).into())
    } else {
        Field::Text(entry.bbbv_per_second().map_or_else(String::new, |pace| format!("{:.2}", Decimal::cut(pace).0)))
    };
    let delete = Field::Button("X".to_owned(), Command::AskToDelete(Some(entry.number)));
    let fields = texts.map(Field::Text).into_iter().chain([last, delete]).collect();
    Row { fields, command: Some(Intent::Watch(entry.number).into()) }
}

fn short_name(kind: BoardKind) -> Message {
    let board = match kind.dimensions.level() {
        Some(Level::Intermediate) => {
            Message::BoardLevel { level: Message::ShortIntermediate.into(), size: kind.dimensions.size }
        }
        _ => Message::dimensions(kind.dimensions),
    };
    let board = if kind.no_guess { Message::ShortNoGuess { board: board.into() } } else { board };
    let board = BoardKind { source: Source::Played, ..kind }.with_terms(board);
    if kind.source == Source::Imported { Message::ShortImported { board: board.into() } } else { board }
}
