//! What a player can ask for, whatever the front end.

use super::{Setting, Topic};
use crate::rules::{Click, Millis, Pointer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Click(Click),
    /// The pointer has moved, which only a replay will care about.
    Point(Pointer),
    NewGame,
    SameBoard,
    Pause,
    GoOn,
    Set(Setting),
    /// A hint, or its next step.
    Hint,
    CloseHint,
    ToggleRisks,
    Undo,
    StartBot,
    CancelLaying,
    /// These two fetch a game from the store, by its number.
    Watch(u64),
    Continue(u64),
    /// Gives up on the store's answer.
    StopWaiting,
    /// With no replay on show, that of the player's finished game opens first.
    Replay(Cue),
    PlayOn,
    CloseReplay,
    Practise(Topic),
    NextExercise,
    ClosePractice,
    /// What the last lesson offers.
    EasyGame,
}

/// A command to a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    PlayOrPause,
    StepOn,
    StepBack,
    NextSpeed,
    Seek(Millis),
    /// Pauses, for the review to be read.
    Review,
    /// These go to a moment that the review names, and explain it.
    Loss,
    Guess(usize),
    Hesitation(usize),
}
