//! Between the mouse events of replay files and the moves of a record.

use std::sync::Arc;

use crate::engine::rules::{
    Action, Button, Click, Controls, Event, Game, Gesture, Millis, Minefield, Move, Origin, Pointer, Pressing, Record,
    Signal, Spot, Status, Tile,
};

/// After this many events, hours of play, the pointer's path is dropped to bound the memory.
const PATH_EVENTS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MouseEvent {
    Moved,
    Buttons(Signal),
    /// A flag that was there before the recording began.
    EarlyFlag,
    SwitchQuestionMarks,
}

pub(super) const fn press(button: Button) -> MouseEvent {
    MouseEvent::Buttons(Signal::Press(button))
}

pub(super) const fn release(button: Button) -> MouseEvent {
    MouseEvent::Buttons(Signal::Release(button))
}

/// The kinds that every format has, in the order in which EVF and RMV number them from 1.
pub(super) const COMMON: [MouseEvent; 7] = [
    MouseEvent::Moved,
    press(Button::Left),
    release(Button::Left),
    press(Button::Right),
    release(Button::Right),
    press(Button::Middle),
    release(Button::Middle),
];

/// The plain rules, with or without question marks.
pub(super) fn plain(question_marks: bool) -> Controls {
    Controls { question_marks, ..Controls::default() }
}

/// Plays another program's mouse events through the game's own gestures and rules.
pub(super) struct RecordBuilder {
    game: Game,
    gesture: Gesture,
    controls: Controls,
    record: Record,
    cell_size: i64,
    pointer: Pointer,
    /// The file's time at which the first cell opened.
    start: i64,
    /// The latest pixel, and the way that the pointer has come since the start, in pixels.
    pixel: (i64, i64),
    path: f64,
}

impl RecordBuilder {
    pub(super) fn new(field: Minefield, cell_size: u8, controls: Controls) -> Self {
        let field = Arc::new(field);
        Self {
            game: Game::new(field.clone()),
            gesture: Gesture::default(),
            controls,
            record: Record::unplayed(field),
            cell_size: cell_size.into(),
            pointer: Pointer::default(),
            start: 0,
            pixel: (0, 0),
            path: 0.0,
        }
    }

    /// Takes an event at a time in milliseconds, and at a pixel of the board.
    pub(super) fn event(&mut self, time: i64, kind: MouseEvent, x: i64, y: i64) {
        match self.game.status() {
            Status::Ready => self.start = time,
            // Some programs' clocks step back a little.
            Status::Playing => self.record.time = self.record.time.max((time - self.start).max(0) as Millis),
            Status::Won | Status::Lost => return,
        }
        let (from_x, from_y) = std::mem::replace(&mut self.pixel, (x, y));
        if self.game.status() == Status::Playing {
            self.path += f64::hypot(x as f64 - from_x as f64, y as f64 - from_y as f64);
        }
        let spot = Spot::under(x, y, self.cell_size, self.record.field.size());
        let cell = spot.map(Spot::cell);
        let click = match kind {
            MouseEvent::Moved => None,
            MouseEvent::Buttons(signal) => self.gesture.feed(signal, cell, self.game.view()),
            MouseEvent::EarlyFlag => Some(Click::Right(cell)),
            MouseEvent::SwitchQuestionMarks => {
                self.controls.question_marks ^= true;
                return;
            }
        };
        let pointer = Pointer { spot, pressing: self.gesture.pressing() };
        let is_wanted =
            (click.is_some() || self.game.status() == Status::Playing) && self.record.events.len() < PATH_EVENTS;
        if pointer != self.pointer && is_wanted {
            self.pointer = pointer;
            self.perform(Action::Point(pointer));
        }
        self.click(click);
    }

    pub(super) fn finish(mut self, origin: Origin) -> Record {
        // A right button that is still down on nothing has made its click.
        if self.gesture.pressing() == Pressing::Nothing && !self.game.status().is_over() {
            let click = self.gesture.feed(Signal::Release(Button::Right), None, self.game.view());
            self.click(click);
        }
        let path = self.path * Spot::PER_CELL as f64 / self.cell_size as f64;
        Record { origin: Origin { path: Some((path * 1000.0).min(1e18) as u64), ..origin }, ..self.record }.with_start()
    }

    fn click(&mut self, click: Option<Click>) {
        for action in click.map(|click| self.controls.actions(click, self.game.view())).unwrap_or_default() {
            self.perform(action);
        }
    }

    fn perform(&mut self, action: Action) {
        self.game.perform(action);
        self.record.events.push(Event { time: self.record.time, action });
    }
}

/// Mouse events that play the record again under the plain rules, with the same click counts.
/// The record has no undos in it, and question marks are left out. The first event is a move of the pointer at time 0.
pub(super) fn export(record: &Record) -> Vec<(Millis, MouseEvent, Option<Spot>)> {
    let mut game = Game::new(record.field.clone());
    let mut pointer = Some(Spot { x: 0, y: 0 });
    let mut events = vec![(0, MouseEvent::Moved, pointer)];
    for &Event { time, action } in &record.events {
        let on = |cell| pointer.filter(|spot| spot.cell() == cell).or(Some(Spot::middle_of(cell)));
        let (button, spot) = match action {
            Action::Point(to) => (None, to.spot),
            Action::Move(Move::Open(cell)) => (Some(Button::Left), on(cell)),
            Action::Move(Move::Chord(cell)) => (Some(Button::Middle), on(cell)),
            Action::Move(Move::Unmark(cell)) if game.view().tiles[cell] == Tile::Question => {
                (Some(Button::Right), None)
            }
            Action::Move(mark) => (Some(Button::Right), on(mark.cell())),
            Action::MissLeft => (Some(Button::Left), None),
            Action::MissRight => (Some(Button::Right), pointer.filter(|spot| game.view().tiles[spot.cell()].is_open())),
            Action::Undo => continue,
        };
        game.perform(action);
        if std::mem::replace(&mut pointer, spot) != spot {
            events.push((time, MouseEvent::Moved, spot));
        }
        events
            .extend(button.into_iter().flat_map(|button| [(time, press(button), spot), (time, release(button), spot)]));
    }
    if !game.status().is_over() {
        events.push((record.time, MouseEvent::Moved, pointer));
    }
    events
}
