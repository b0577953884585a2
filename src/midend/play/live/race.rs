//! What is said about a challenge, before, during and after the game that answers it.

use super::TimedGame;
use crate::engine::rules::{Challenge, Millis, Score, Status};
use crate::midend::career::Assistance;
use crate::midend::message::{Message, Time};

/// The sender's figure moves on this often.
pub(super) const PERIOD: Millis = 200;

pub(super) fn message(timed: &TimedGame, rival: &Challenge) -> Message {
    let (to_beat, helped, time) = (Time(rival.time), rival.had_help, timed.time());
    let (bbbv, theirs) = (rival.solved_at(rival.time), rival.solved_at(time));
    let yours = Score::of(timed.game(), time).bbbv.solved;
    match timed.game().status() {
        Status::Ready => Message::RaceReady { to_beat, helped },
        Status::Playing => Message::Race { to_beat, theirs, yours, bbbv },
        Status::Won if timed.standing().lost_once => Message::RaceVoid { to_beat, time: Time(time) },
        Status::Won if timed.standing().assistance == Assistance::Helped => {
            Message::RaceHelped { to_beat, time: Time(time) }
        }
        Status::Won if time < rival.time => Message::RaceWon { to_beat, time: Time(time) },
        Status::Won => Message::RaceSlower { to_beat, time: Time(time) },
        Status::Lost => Message::RaceLost { to_beat, time: Time(time), yours, bbbv },
    }
}
