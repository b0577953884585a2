//! What the mid-end needs of whatever is on the board: the live game, a replay, an exercise, a puzzle or the analysis board.

use crate::engine::puzzle::Puzzle;
use std::any::Any;
use std::fmt::Debug;

use super::context::Context;
use super::{GameKey, GameReport, Intent, Panel, Showing, Start, Tools};
use crate::engine::rules::{Millis, Record};
use crate::midend::message::Message;

/// Which of the modes is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ModeKind {
    /// The player's own game.
    Live,
    Replay,
    /// A lesson, a drill or a past mistake.
    Practice,
    Analysis,
    Puzzle,
}

pub(super) trait Mode: Any + Debug {
    /// Changes when another board comes on show.
    fn key(&self) -> GameKey;

    /// Whether an intent would work now.
    fn allows(&self, intent: Intent, context: &Context) -> bool;

    /// Carries out an intent that it allows.
    fn act(&mut self, intent: Intent, context: &mut Context) -> Turn;

    /// Lets time pass, and takes in whatever its jobs have come to. It follows every change.
    fn tick(&mut self, passed: Millis, context: &mut Context);

    fn showing(&self, context: &Context) -> Showing<'_>;

    fn panel(&self, context: &Context) -> Panel;

    /// Which game this is, and how it stands.
    fn status(&self) -> Message;

    /// How long until `tick` may have something new to show.
    fn next_wake(&self, context: &Context) -> Millis;

    /// The front end has gone out of sight, which is a pause.
    fn look_away(&mut self, context: &mut Context);

    fn tools(&self) -> Option<Tools> {
        None
    }

    /// The review that it has on show.
    fn game_report(&self, _context: &Context) -> Option<GameReport<'_>> {
        None
    }

    fn puzzle(&self) -> Option<Puzzle> {
        None
    }

    /// Its position has been handed to the solver, or has left the program in a form that can be.
    fn note_shared(&mut self, _context: &mut Context) {}

    /// The game on show, for a file.
    fn recorded(&self) -> Option<Record> {
        None
    }
}

/// Where an intent leads.
pub(super) enum Turn {
    Stay,
    /// Goes back to the live game, which has waited meanwhile.
    Back,
    Visit(Box<dyn Mode>),
    /// Begins a new live game.
    Begin(Start),
}
