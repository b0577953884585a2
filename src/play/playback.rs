//! Watching a recorded game.

use super::coach::Coach;
use super::explanation::{Explanation, Talk};
use super::job::Job;
use super::{Cue, GameKey, Highlight};
use crate::message::Message;
use crate::rules::{Action, Figures, Game, Millis, Pace, Pointer, Record, Spot, Status, human_zini, zini};
use crate::solver::{Advice, Review, Verdict, review};

/// In quarters of real time.
const SPEEDS: [Millis; 6] = [4, 8, 16, 32, 1, 2];

/// How long the pointer's trail is.
const TRAIL: Millis = 700;

/// What a worker finds out about a replay, besides its review.
#[derive(Clone, Debug)]
pub(crate) struct Measured {
    pub(crate) figures: Figures,
    pub(crate) zini: usize,
    pub(crate) human_zini: usize,
    pub(crate) pace: Pace,
}

/// Where closing an explanation leads: back to where the player asked for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WayBack {
    Stay,
    End,
    /// The replay was opened only for the explanation or the review.
    Table,
}

#[derive(Debug)]
pub(crate) struct Playback {
    key: GameKey,
    record: Record,
    game: Game,
    /// How many events have been played.
    played: usize,
    /// The clock, in quarters of a millisecond.
    quarters: Millis,
    pointer: Pointer,
    /// When it last moved on, while it plays.
    ticked: Option<Millis>,
    speed: usize,
    review: Option<Review>,
    reviewing: Job<Review>,
    measured: Option<Measured>,
    measuring: Job<Measured>,
    pub(super) coach: Coach,
    pub(super) way_back: WayBack,
}

impl Playback {
    /// Paused at the beginning. Undone moves are left out.
    pub(crate) fn new(record: &Record) -> Self {
        Self {
            key: GameKey::fresh(),
            record: record.without_undone(),
            game: Game::new(record.field.clone()),
            played: 0,
            quarters: 0,
            pointer: Pointer::default(),
            ticked: None,
            speed: 0,
            review: None,
            reviewing: Job::default(),
            measured: None,
            measuring: Job::default(),
            coach: Coach::default(),
            way_back: WayBack::Stay,
        }
    }

    /// Takes a finished review, or starts one.
    pub(crate) fn with_review(mut self, done: Option<Review>) -> Self {
        if done.is_none() {
            let record = self.record.clone();
            self.reviewing = Job::spawn(move |cancel| review(&record, cancel));
        }
        let record = self.record.clone();
        self.measuring = Job::spawn(move |_| Measured {
            figures: Figures::of(&record),
            zini: zini(&record.field),
            human_zini: human_zini(&record.field),
            pace: Pace::of(&record),
        });
        Self { review: done, ..self }
    }

    pub(crate) fn tick(&mut self, now: Millis) {
        self.coach.poll();
        if let Some(review) = self.reviewing.poll() {
            self.review = Some(review);
        }
        if let Some(measured) = self.measuring.poll() {
            self.measured = Some(measured);
        }
        if let Some(then) = self.ticked {
            let quarters = self.quarters + now.saturating_sub(then) * SPEEDS[self.speed];
            self.seek(quarters / 4);
            if self.time() < self.record.time {
                self.quarters = quarters;
                self.ticked = Some(now);
            }
        }
    }

    pub(super) fn follow(&mut self, cue: Cue, now: Millis) {
        self.way_back = match (cue, self.way_back) {
            (Cue::Loss | Cue::Review | Cue::Guess(_) | Cue::Hesitation(_), WayBack::Table) => WayBack::Table,
            (Cue::Loss, _) => WayBack::End,
            _ => WayBack::Stay,
        };
        match cue {
            Cue::PlayOrPause => self.toggle(now),
            Cue::StepOn => self.step_on(),
            Cue::StepBack => self.step_back(),
            Cue::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Cue::Seek(time) => self.seek(time),
            Cue::Review => self.pause(),
            Cue::Loss => self.show_loss(),
            Cue::Guess(index) => self.show_guess(index),
            Cue::Hesitation(index) => self.show_hesitation(index),
        }
    }

    /// Plays or pauses. At the end it plays again from the beginning.
    fn toggle(&mut self, now: Millis) {
        if self.ticked.take().is_none() {
            if self.played == self.record.events.len() && self.time() == self.record.time {
                self.go_before(0);
            }
            self.ticked = Some(now);
        }
    }

    pub(crate) fn pause(&mut self) {
        self.ticked = None;
    }

    /// Pauses at a time on the game's clock.
    pub(crate) fn seek(&mut self, time: Millis) {
        let time = time.min(self.record.time);
        self.go(self.record.events.partition_point(|event| event.time <= time), time);
    }

    /// Pauses just after the next move.
    fn step_on(&mut self) {
        match (self.played..self.record.events.len()).find(|&index| self.is_move(index)) {
            Some(index) => self.go(index + 1, self.record.events[index].time),
            None => self.seek(self.record.time),
        }
    }

    /// Pauses just after the move before the latest.
    fn step_back(&mut self) {
        match (0..self.played).rev().filter(|&index| self.is_move(index)).nth(1) {
            Some(index) => self.go(index + 1, self.record.events[index].time),
            None => self.go(0, 0),
        }
    }

    fn is_move(&self, event: usize) -> bool {
        matches!(self.record.events[event].action, Action::Move(_))
    }

    /// Pauses at the moment before an event.
    fn go_before(&mut self, event: usize) {
        self.go(event, self.record.events.get(event).map_or(self.record.time, |event| event.time));
    }

    /// Goes to the moment before the fatal move, and shows what was missed there.
    fn show_loss(&mut self) {
        let Some(loss) = self.review.as_ref().and_then(|review| review.loss.clone()) else {
            return;
        };
        self.go_before(loss.event);
        let view = self.game.view();
        let mut explanation = match (&loss.missed, loss.verdict) {
            (Some(proof), _) => Explanation::proving(proof, view),
            (None, Verdict::ForcedGuess { best: Some(best), lowest_risk, safest, .. }) => {
                Explanation::telling(&Advice::Guess { best, safest, lowest_risk }, view)
            }
            (None, _) => Talk::new(Message::verdict(&loss)).with(&[loss.cell], Highlight::Best).into(),
        };
        if !loss.wrong_flags.is_empty() {
            let flags = Talk::new(Message::ChordWentWrong).with(&loss.wrong_flags, Highlight::Marked);
            explanation = explanation.after(flags, Message::Next);
        }
        self.coach.explain(Some(explanation));
    }

    /// Goes to a hesitation, and shows what could be deduced there.
    fn show_hesitation(&mut self, index: usize) {
        if let Some(hesitation) = self.review.as_ref().and_then(|review| review.hesitations.get(index).cloned()) {
            self.go_before(hesitation.event);
            self.coach.explain(hesitation.advice.map(|advice| Explanation::telling(&advice, self.game.view())));
        }
    }

    /// Goes to the moment before a guess, and rings its cell.
    fn show_guess(&mut self, index: usize) {
        if let Some(&guess) = self.review.as_ref().and_then(|review| review.guesses.get(index)) {
            self.go_before(guess.event);
            let talk = Talk::new(Message::OpenedNext { guess: Message::guess(guess).into() });
            self.coach.explain(Some(talk.with(&[guess.cell], Highlight::Best).into()));
        }
    }

    pub(super) fn close_explanation(&mut self) {
        self.coach.explain(None);
        if std::mem::replace(&mut self.way_back, WayBack::Stay) == WayBack::End {
            self.seek(Millis::MAX);
        }
    }

    pub(super) fn hint(&mut self) {
        self.pause();
        self.coach.hint(self.game.view());
    }

    pub(super) fn toggle_risks(&mut self) {
        self.coach.toggle_risks(self.game.view());
    }

    pub(super) fn key(&self) -> GameKey {
        self.key
    }

    /// The game up to here, if it can be played on.
    pub(crate) fn so_far(&self) -> Option<Record> {
        let time = if self.game.status() == Status::Ready { 0 } else { self.time() };
        (!self.game.status().is_over()).then(|| Record {
            field: self.record.field.clone(),
            events: self.record.events[..self.played].to_vec(),
            time,
            ..self.record
        })
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn time(&self) -> Millis {
        self.quarters / 4
    }

    pub(crate) fn pointer(&self) -> Pointer {
        self.pointer
    }

    pub(crate) fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub(crate) fn measured(&self) -> Option<&Measured> {
        self.measured.as_ref()
    }

    /// The solved 3BV so far, and the board's.
    pub(super) fn solved(&self) -> Option<(usize, usize)> {
        self.measured().map(|measured| (measured.pace.after(self.played), measured.pace.bbbv))
    }

    /// Where the pointer has just been, the latest first.
    pub(crate) fn trail(&self) -> impl Iterator<Item = Spot> {
        let recent =
            self.record.events[..self.played].iter().rev().take_while(|event| event.time + TRAIL >= self.time());
        recent
            .filter_map(|event| if let Action::Point(pointer) = event.action { pointer.spot } else { None })
            .take(TRAIL as usize)
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.ticked.is_some()
    }

    pub(crate) fn speed(&self) -> f64 {
        SPEEDS[self.speed] as f64 / 4.0
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.reviewing.is_running() || self.measuring.is_running() || self.coach.is_busy()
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
        self.ticked = None;
        if changed {
            self.coach.position_changed(self.game.view());
        }
    }
}
