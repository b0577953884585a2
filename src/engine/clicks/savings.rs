//! The places in a game where other clicks would have done the same work in fewer.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::engine::rules::{Action, Cell, Game, Grid, Millis, Minefield, Move, Record, Units};
use crate::engine::sorting::SharedSort;

/// A number that should have been chorded and was not, or the other way round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Saving {
    pub(crate) number: Cell,
    /// The index and the time of the event before which the `better` moves could have been made.
    pub(crate) event: usize,
    pub(crate) time: Millis,
    /// Either flags and then a chord, or plain clicks.
    pub(crate) better: Vec<Move>,
    /// The events that those moves would have made needless.
    pub(crate) replaced: Vec<usize>,
}

impl Saving {
    pub(crate) fn clicks(&self) -> usize {
        self.replaced.len().saturating_sub(self.better.len())
    }

    /// Whether the better way is to chord.
    pub(crate) fn chords(&self) -> bool {
        matches!(self.better.last(), Some(Move::Chord(_)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct ClickReview {
    /// The largest first. No two have to do with the same click or the same mine, so they add up.
    pub(crate) savings: Vec<Saving>,
    /// The mines that were flagged, and that no chord then needed.
    pub(crate) unused_flags: Vec<Cell>,
}

impl ClickReview {
    /// So many of the largest savings are worth a player's look.
    pub(crate) const LISTED: usize = 4;

    /// The record must have no undos in it.
    pub(crate) fn of(record: &Record) -> Self {
        let story = Story::of(record);
        let size = record.field.size();
        let by_chording = size.cells().filter_map(|number| story.saving_by_chord(number));
        let by_clicking = story.chords.iter().filter_map(|chord| story.saving_by_clicks(chord));
        let mut savings: Vec<_> = by_chording.chain(by_clicking).collect();
        savings.order_by_key(|saving| Reverse(saving.clicks()));
        let mut taken = BTreeSet::new();
        savings.retain(|saving| {
            let involved = story.involved_in(saving);
            let is_apart = involved.iter().all(|cell| !taken.contains(cell));
            taken.extend(involved.into_iter().filter(|_| is_apart));
            is_apart
        });
        let is_unused = |&mine: &Cell| story.cells[mine].clicked.is_some() && story.cells[mine].chords == 0;
        Self { savings, unused_flags: record.field.mine_cells().filter(is_unused).collect() }
    }
}

/// What became of one cell. The figures are indices of events.
#[derive(Clone, Copy, Default)]
struct CellStory {
    opened: Option<u32>,
    /// The click that opened this very cell, or that flagged this mine.
    clicked: Option<u32>,
    /// How many chords needed this mine's flag.
    chords: u8,
    /// It had a wrong mark at some time, or a flag that was taken off again.
    is_muddled: bool,
}

/// A chord that opened cells, none of them a mine.
struct Chord {
    event: usize,
    number: Cell,
    targets: Vec<Cell>,
}

struct Story<'a> {
    record: &'a Record,
    field: &'a Minefield,
    units: Units,
    cells: Grid<CellStory>,
    chords: Vec<Chord>,
}

impl<'a> Story<'a> {
    fn of(record: &'a Record) -> Self {
        let (field, mut game) = (&*record.field, Game::new(record.field.clone()));
        let (mut cells, mut chords) = (Grid::filled(field.size(), CellStory::default()), Vec::new());
        for (event, action) in record.events.iter().map(|event| event.action).enumerate() {
            let Action::Move(play) = action else { continue };
            let targets = if matches!(play, Move::Chord(_)) { game.targets(play) } else { Vec::new() };
            if !game.apply(play) || !game.hit().is_empty() {
                continue;
            }
            let now = Some(event as u32);
            game.last_changed()
                .filter(|&cell| game.view().tiles[cell].is_open())
                .for_each(|cell| cells[cell].opened = now);
            match play {
                Move::Open(cell) => cells[cell].clicked = now,
                Move::Flag(cell) if field.is_mine(cell) => cells[cell].clicked = now,
                Move::Chord(number) => {
                    mines_around(field, number).for_each(|mine| cells[mine].chords += 1);
                    chords.push(Chord { event, number, targets });
                }
                _ => cells[play.cell()].is_muddled = true,
            }
        }
        Self { record, field, units: Units::new(field), cells, chords }
    }

    /// A chord does the work of all the clicks that were made around its number once that was open.
    fn saving_by_chord(&self, number: Cell) -> Option<Saving> {
        self.field.number(number).filter(|&mines| mines > 0)?;
        let opened = self.cells[number].opened?;
        let around = || self.field.size().neighbours(number);
        let later_clicks = || {
            let clicks = around().filter(|&near| !self.field.is_mine(near)).filter_map(|near| self.cells[near].clicked);
            clicks.filter(move |&click| click > opened)
        };
        // A chord takes a click itself, so it can save nothing unless it does the work of two.
        later_clicks().nth(1)?;
        let first = later_clicks().min()?;
        let is_unflagged = |&mine: &Cell| self.cells[mine].clicked.is_none_or(|flag| flag > first);
        let to_flag: Vec<_> = mines_around(self.field, number).filter(is_unflagged).collect();
        let later_flags = to_flag.iter().filter_map(|&mine| self.cells[mine].clicked);
        let replaced = later_clicks().chain(later_flags).map(|event| event as usize).collect();
        let better = to_flag.into_iter().map(Move::Flag).chain([Move::Chord(number)]).collect();
        self.saving(number, first as usize, better, replaced)
    }

    /// Plain clicks do the work of a chord, and of the flags that no other chord needed.
    fn saving_by_clicks(&self, &Chord { event, number, ref targets }: &Chord) -> Option<Saving> {
        let own_flags = mines_around(self.field, number).map(|mine| self.cells[mine]).filter(|mine| mine.chords == 1);
        let replaced = own_flags.filter_map(|mine| mine.clicked).map(|flag| flag as usize).chain([event]).collect();
        let opening_of = |cell| self.units.of[cell].filter(|_| self.field.number(cell) == Some(0));
        let (blanks, numbers): (Vec<Cell>, Vec<_>) = targets.iter().partition(|&&cell| opening_of(cell).is_some());
        let (mut openings, mut better) = (Vec::new(), Vec::new());
        for cell in blanks.into_iter().chain(numbers) {
            if !self.field.size().neighbours(cell).filter_map(opening_of).any(|opening| openings.contains(&opening)) {
                openings.extend(opening_of(cell));
                better.push(Move::Open(cell));
            }
        }
        self.saving(number, event, better, replaced)
    }

    fn saving(&self, number: Cell, event: usize, better: Vec<Move>, replaced: Vec<usize>) -> Option<Saving> {
        let saving = Saving { number, event, time: self.record.events[event].time, better, replaced };
        let is_clear = || self.field.size().neighbours(number).all(|near| !self.cells[near].is_muddled);
        (saving.clicks() > 0 && is_clear()).then_some(saving)
    }

    /// The mines around its number, and the cells of the clicks that it replaces.
    fn involved_in(&self, saving: &Saving) -> Vec<Cell> {
        let clicked = saving.replaced.iter().filter_map(|&event| match self.record.events[event].action {
            Action::Move(play) => Some(play.cell()),
            _ => None,
        });
        mines_around(self.field, saving.number).chain(clicked).collect()
    }
}

fn mines_around(field: &Minefield, number: Cell) -> impl Iterator<Item = Cell> {
    field.size().neighbours(number).filter(|&near| field.is_mine(near))
}
