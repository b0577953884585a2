//! A game as it is stored and replayed: its mines and its timed moves.

use std::sync::Arc;

use super::{Cell, Game, Minefield, Move, Origin, Pressing, Status, Undone};

/// A length of time, or a moment counted from some start, in milliseconds.
pub(crate) type Millis = u64;

/// A place on the board, in sixteenths of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Spot {
    pub(crate) x: u16,
    pub(crate) y: u16,
}

impl Spot {
    pub(crate) const PER_CELL: usize = 16;

    /// The spot under a pixel of a board whose cells are `pitch` pixels apart, if it is on the board.
    pub(crate) fn under(x: i64, y: i64, pitch: i64, size: super::Size) -> Option<Self> {
        let along =
            |pixel: i64| u16::try_from(pixel.checked_mul(Self::PER_CELL as i64)?.checked_div_euclid(pitch)?).ok();
        Some(Self { x: along(x)?, y: along(y)? }).filter(|spot| size.contains(spot.cell()))
    }

    pub(crate) fn middle_of(cell: Cell) -> Self {
        let along = |index| (index * Self::PER_CELL + Self::PER_CELL / 2) as u16;
        Self { x: along(cell.x), y: along(cell.y) }
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::new(usize::from(self.x) / Self::PER_CELL, usize::from(self.y) / Self::PER_CELL)
    }
}

/// Where the pointer is (`None` off the board) and what it holds down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Pointer {
    pub(crate) spot: Option<Spot>,
    pub(crate) pressing: Pressing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Action {
    Move(Move),
    /// A left click off the board. Like `MissRight`, it only counts against efficiency.
    MissLeft,
    MissRight,
    Undo,
    /// Decoration: the rules ignore it.
    Point(Pointer),
}

/// An action at a time on the game's clock, which shows 0 until the first cell opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Event {
    pub(crate) time: Millis,
    pub(crate) action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Record {
    /// As the mines lay in the end. That fits all that was ever shown, so it replays the whole game.
    pub(crate) field: Arc<Minefield>,
    /// The moves and the pointer's path, in order of time.
    pub(crate) events: Vec<Event>,
    /// The clock at the end, which an unfinished game leaves later than its last event.
    pub(crate) time: Millis,
    pub(crate) origin: Origin,
}

impl Record {
    /// No replay file that is let in has more events than this, and a stored game with more is taken to be damaged.
    pub(crate) const MOST_EVENTS: usize = 1 << 24;

    /// The game as far as a time on its clock.
    pub(crate) fn until(&self, time: Millis) -> Self {
        let events = self.events.iter().take_while(|event| event.time <= time).copied().collect();
        Self { field: self.field.clone(), events, time: time.min(self.time), ..*self }
    }

    pub(crate) fn unplayed(field: Arc<Minefield>) -> Self {
        Self { field, events: Vec::new(), time: 0, origin: Origin::default() }
    }

    /// A no-guess board is one only from its first click, so that is marked as its start.
    pub(crate) fn with_start(mut self) -> Self {
        if self.origin.no_guess.is_on() && self.field.start().is_none() {
            self.field = Arc::new(Minefield::clone(&self.field).starting_at(self.first_opened()));
        }
        self
    }

    pub(super) fn first_opened(&self) -> Option<Cell> {
        let mut game = Game::new(self.field.clone());
        let first = self.events.iter().find(|event| game.perform(event.action) && game.status() != Status::Ready)?;
        if let Action::Move(first) = first.action { Some(first.cell()) } else { None }
    }

    /// The game after its first `count` events.
    pub(crate) fn game_after(&self, count: usize) -> Game {
        let mut game = Game::new(self.field.clone());
        for event in self.events.iter().take(count) {
            game.perform(event.action);
        }
        game
    }

    pub(crate) fn game(&self) -> Game {
        self.game_after(self.events.len())
    }

    /// The game as far as its first loss, if that was undone: it is what the game counts as.
    pub(crate) fn until_first_loss(&self) -> Self {
        let mut game = Game::new(self.field.clone());
        let fatal = self.events.iter().position(|event| game.perform(event.action) && game.status() == Status::Lost);
        match fatal {
            Some(last) => Self {
                field: self.field.clone(),
                events: self.events[..=last].to_vec(),
                time: self.events[last].time,
                ..*self
            },
            None => self.clone(),
        }
    }

    /// The same game with undone moves left out.
    pub(crate) fn without_undone(&self) -> Self {
        let mut game = Game::new(self.field.clone());
        let mut kept = vec![true; self.events.len()];
        // Each click that still stands, and whether it changed the board.
        let mut standing: Vec<(usize, bool)> = Vec::new();
        let mut undone = self.origin.undone;
        for (index, event) in self.events.iter().enumerate() {
            if event.action == Action::Undo && game.can_undo() {
                undone = undone.max(shown_by_last_move(&game));
            }
            let changed = game.perform(event.action);
            match event.action {
                Action::Point(_) => {}
                Action::Undo => {
                    kept[index] = false;
                    while changed && let Some((undone, effective)) = standing.pop() {
                        kept[undone] = false;
                        if effective {
                            break;
                        }
                    }
                }
                _ => standing.push((index, changed)),
            }
        }
        let events = self.events.iter().zip(kept).filter(|(_, kept)| *kept).map(|(event, _)| *event).collect();
        Self { field: self.field.clone(), events, time: self.time, origin: Origin { undone, ..self.origin } }
    }
}

fn shown_by_last_move(game: &Game) -> Undone {
    match game.status() {
        Status::Lost => Undone::Loss,
        _ if game.last_changed().any(|cell| game.view().tiles[cell].is_open()) => Undone::Numbers,
        _ => Undone::Nothing,
    }
}
