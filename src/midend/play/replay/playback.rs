//! A record at one moment of its clock.

use crate::engine::rules::{Action, Game, Millis, Pointer, Record, Spot, Status};
use crate::midend::play::Showing;

/// The speeds that a replay can have, in quarters of real time.
const SPEEDS: [Millis; 6] = [4, 8, 16, 32, 1, 2];

/// How long the pointer's trail is.
const TRAIL: Millis = 700;

#[derive(Debug)]
pub(crate) struct Playback {
    record: Record,
    game: Game,
    /// How many events have been played.
    played: usize,
    /// The clock, in quarters of a millisecond.
    quarters: Millis,
    pointer: Pointer,
    is_playing: bool,
    speed: usize,
    /// The board has changed since this was last asked.
    has_changed: bool,
}

impl Playback {
    /// Paused at the beginning. Undone moves are left out.
    pub(crate) fn new(record: &Record) -> Self {
        Self {
            record: record.without_undone(),
            game: Game::new(record.field.clone()),
            played: 0,
            quarters: 0,
            pointer: Pointer::default(),
            is_playing: false,
            speed: 0,
            has_changed: false,
        }
    }

    pub(crate) fn showing(&self) -> Showing<'_> {
        let pointer = (!self.game.status().is_over()).then_some(self.pointer);
        Showing { pointer, ..Showing::of(&self.game, self.time(), None) }
    }

    pub(super) fn pass(&mut self, time: Millis) {
        if self.is_playing {
            let quarters = self.quarters + time * SPEEDS[self.speed];
            self.seek(quarters / 4);
            if self.time() < self.record.time {
                self.quarters = quarters;
                self.is_playing = true;
            }
        }
    }

    /// A replay that is at its end plays again from the beginning.
    pub(super) fn play_or_pause(&mut self) {
        let was_playing = self.is_playing;
        if !was_playing && self.played == self.record.events.len() && self.time() == self.record.time {
            self.go_before(0);
        }
        self.is_playing = !was_playing;
    }

    pub(super) fn pause(&mut self) {
        self.is_playing = false;
    }

    pub(super) fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    /// Pauses at a time on the game's clock.
    pub(crate) fn seek(&mut self, time: Millis) {
        let time = time.min(self.record.time);
        self.go(self.record.events.partition_point(|event| event.time <= time), time);
    }

    /// Pauses just after the next move.
    pub(super) fn step_on(&mut self) {
        match (self.played..self.record.events.len()).find(|&index| self.is_move(index)) {
            Some(index) => self.go(index + 1, self.record.events[index].time),
            None => self.seek(self.record.time),
        }
    }

    /// Pauses just after the move before the latest.
    pub(super) fn step_back(&mut self) {
        match (0..self.played).rev().filter(|&index| self.is_move(index)).nth(1) {
            Some(index) => self.go(index + 1, self.record.events[index].time),
            None => self.go(0, 0),
        }
    }

    fn is_move(&self, event: usize) -> bool {
        matches!(self.record.events[event].action, Action::Move(_))
    }

    /// Pauses at the moment before an event.
    pub(super) fn go_before(&mut self, event: usize) {
        self.go(event, self.record.events.get(event).map_or(self.record.time, |event| event.time));
    }

    /// The game up to here.
    pub(super) fn so_far(&self) -> Record {
        let time = if self.game.status() == Status::Ready { 0 } else { self.time() };
        Record {
            field: self.record.field.clone(),
            events: self.record.events[..self.played].to_vec(),
            time,
            ..self.record
        }
    }

    /// For a playback that comes on show in place of another.
    pub(super) fn note_change(&mut self) {
        self.has_changed = true;
    }

    pub(super) fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    pub(super) fn played(&self) -> usize {
        self.played
    }

    pub(super) fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn time(&self) -> Millis {
        self.quarters / 4
    }

    pub(super) fn pointer(&self) -> Pointer {
        self.pointer
    }

    /// Where the pointer has just been, the latest first.
    pub(super) fn trail(&self) -> impl Iterator<Item = Spot> {
        let recent =
            self.record.events[..self.played].iter().rev().take_while(|event| event.time + TRAIL >= self.time());
        recent
            .filter_map(|event| if let Action::Point(pointer) = event.action { pointer.spot } else { None })
            .take(TRAIL as usize)
    }

    pub(super) fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub(super) fn speed(&self) -> f64 {
        SPEEDS[self.speed] as f64 / 4.0
    }

    fn go(&mut self, count: usize, time: Millis) {
        let mut changed = count < self.played;
        if changed {
            self.game = Game::new(self.record.field.clone());
            self.played = 0;
            self.pointer = Pointer::default();
        }
        for event in &self.record.events[self.played..count] {
            changed |= self.game.perform(event.action);
            match event.action {
                Action::Point(pointer) => self.pointer = pointer,
                // The console and the bot move no pointer.
                Action::Move(play) if self.pointer.spot.map(Spot::cell) != Some(play.cell()) => {
                    self.pointer.spot = Some(Spot::middle_of(play.cell()))
                }
                _ => {}
            }
        }
        self.played = count;
        self.quarters = time * 4;
        self.is_playing = false;
        self.has_changed |= changed;
    }
}
