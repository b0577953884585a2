//! What there is to hear. The mid-end only names a sound, and a host plays it.

use crate::engine::rules::{Move, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub(crate) enum Sound {
    Open,
    Flag,
    Loss,
    Win,
    /// `Right` and `Wrong` answer a move in an exercise.
    Right,
    Wrong,
}

impl Sound {
    /// For a move that has changed the board, and left the game at `status`.
    pub(super) fn of_move(play: Move, status: Status) -> Self {
        match (status, play) {
            (Status::Lost, _) => Self::Loss,
            (Status::Won, _) => Self::Win,
            (_, Move::Open(_) | Move::Chord(_)) => Self::Open,
            _ => Self::Flag,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::midend::message::Message;
    use crate::midend::play::tests::on;
    use crate::midend::play::{Effect, Intent, Midend, Reply, Setting, Switch, Topic};

    const TURN_ON: Intent = Intent::Set(Setting::Switch(Switch::Sound, true));

    fn heard(midend: &mut Midend) -> Option<Sound> {
        midend
            .take_effects()
            .into_iter()
            .find_map(|effect| if let Effect::Sound(sound) = effect { Some(sound) } else { None })
    }

    #[test]
    fn each_move_that_changes_the_board_is_heard_once_sound_is_on() {
        let midend = &mut on("*..*/..../*..*");
        assert_eq!(heard(midend.open(1, 0)), None);
        assert_eq!(heard(midend.ask(TURN_ON)), Some(Sound::Right));
        assert_eq!([heard(midend.open(2, 0)), heard(midend.open(2, 0))], [Some(Sound::Open), None]);
        assert_eq!([heard(midend.flag(0, 0)), heard(midend.flag(0, 0))], [Some(Sound::Flag); 2]);
        assert_eq!([heard(midend.open(1, 1).open(0, 0)), heard(midend)], [Some(Sound::Loss), None]);
        midend.ask(Intent::Undo).open(0, 1).open(2, 1).open(3, 1).open(1, 2);
        assert_eq!(heard(midend.open(2, 2)), Some(Sound::Win));
    }

    #[test]
    fn a_drill_says_right_and_wrong() {
        let midend = &mut on("*.");
        midend.ask(TURN_ON).ask(Intent::Practise(Topic::Drills(None)));
        assert_eq!(heard(midend.answer_wrongly()), Some(Sound::Wrong));
        assert_eq!(heard(midend.ask(Intent::NextExercise).answer_rightly()), Some(Sound::Right));
    }

    #[test]
    fn silence_is_explained_once_each_time_that_sound_is_turned_on() {
        let midend = &mut on("*.");
        for _ in 0..2 {
            midend.ask(TURN_ON).hear(Reply::NoSound);
            assert_eq!(midend.said(), Message::NoSound);
            midend.note_press();
            midend.hear(Reply::NoSound);
            assert!(!midend.has_prompt_notice());
        }
    }
}
