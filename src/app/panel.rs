//! What is said around the frame: results, verdicts, hints and messages.

use super::command::{Command, Cue, Dialog};
use super::ui::{Choice, Ui};
use super::{App, Geometry, Ink, transport};
use crate::play::{Ending, Playback, Talk, words};
use crate::rules::{Millis, Status};
use crate::solver::Verdict;

/// Work that is done sooner than this is not announced.
const NOTICEABLE: Millis = 150;

type Panel = (Vec<(String, Ink)>, Vec<Choice<'static>>);

impl App {
    pub(super) fn panel(&self, ui: &mut Ui, geometry: Geometry) {
        match &self.watching {
            Some(playback) => transport::show(ui, geometry, playback),
            None => ui.banner(geometry, self.game().status()),
        }
        if self.paused {
            ui.headline(geometry.grid.centre().by(0, -8), "PAUSED", Ink::Heading);
            ui.hot(geometry.grid, Command::Pause(false));
        }
        let (paragraphs, choices) = self.words();
        if !paragraphs.is_empty() {
            ui.panel(geometry, &paragraphs, &choices);
        }
    }

    fn words(&self) -> Panel {
        let say = |text: &str, choices: &[Choice<'static>]| (vec![(text.to_owned(), Ink::Text)], choices.to_vec());
        let (session, is_slow) = (&self.session, self.now >= self.idle_at + NOTICEABLE);
        match (&self.message, self.coach().talk(), &self.watching, session.ending()) {
            (Some(message), ..) => (vec![(message.clone(), Ink::Accent)], Vec::new()),
            _ if self.paused => say("The clock is stopped.", &[("Go on", Command::Pause(false))]),
            _ if is_slow && self.coach().is_thinking() => say("Thinking...", &[("Cancel", Command::CloseHint)]),
            (_, Some(talk), ..) => talking(talk),
            (_, _, Some(playback), _) => watching(playback),
            (_, _, _, Some(ending)) => self.result(ending),
            _ if is_slow && session.is_laying() => {
                say("Making a board that needs no guess...", &[("Cancel", Command::CancelLaying)])
            }
            _ if session.has_bot() => say("The bot is playing. Click to stop it.", &[]),
            _ if session.is_waiting() && session.standing().resumed => {
                say("Welcome back. The clock waits for your next click.", &[])
            }
            _ if session.is_waiting() => say("Your turn. The clock waits for your next click.", &[]),
            _ => Panel::default(),
        }
    }

    fn result(&self, ending: &Ending) -> Panel {
        let (status, standing) = (self.game().status(), self.session.standing());
        let loss = ending.review.as_ref().and_then(|review| review.loss.as_ref());
        let headline = match loss {
            Some(loss) => (words::verdict(loss), Ink::Text),
            None if status == Status::Lost => (String::new(), Ink::Text),
            None if ending.is_best_time => ("A new best time!".to_owned(), Ink::Accent),
            None if standing.lost_once => ("Cleared, but the undone loss still counts.".to_owned(), Ink::Text),
            None if standing.assisted => ("Cleared with help, so the time is not ranked.".to_owned(), Ink::Text),
            None if standing.resumed => ("Cleared after a break, so the time is not ranked.".to_owned(), Ink::Text),
            None => ("Cleared.".to_owned(), Ink::Text),
        };
        let has_lesson = loss.is_some_and(|loss| !matches!(loss.verdict, Verdict::FirstClick | Verdict::Unknown));
        let choices = [
            (has_lesson, ("Show me", Command::Replay(Cue::Loss))),
            (status == Status::Lost, ("Undo", Command::Undo)),
            (status == Status::Lost, ("Try again", Command::SameBoard)),
            (true, ("Replay", Command::Replay(Cue::PlayOrPause))),
            (true, ("Review", Command::Open(Dialog::Review))),
        ];
        (vec![headline, (words::score(ending.score, status), Ink::Dim)], offered(choices))
    }
}

fn offered<const N: usize>(choices: [(bool, Choice<'static>); N]) -> Vec<Choice<'static>> {
    choices.into_iter().filter_map(|(works, choice)| works.then_some(choice)).collect()
}

fn talking(talk: &Talk) -> Panel {
    let choices = talk.more.map(|label| (label, Command::Hint)).into_iter().chain([("Close", Command::CloseHint)]);
    (vec![(talk.text.clone(), Ink::Text)], choices.collect())
}

fn watching(playback: &Playback) -> Panel {
    let (status, review) = (playback.game().status(), playback.review());
    let loss = review.and_then(|review| review.loss.as_ref()).filter(|_| status == Status::Lost);
    let text = loss.map(words::verdict).or(review.map(words::luck)).unwrap_or_else(|| "Reviewing...".to_owned());
    let choices = [
        (loss.is_some(), ("Show me", Command::Replay(Cue::Loss))),
        (!status.is_over(), ("Play on from here", Command::PlayOn)),
        (true, ("Review", Command::Open(Dialog::Review))),
    ];
    (vec![(text, Ink::Text)], offered(choices))
}
