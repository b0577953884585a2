//! A position that the player has handed over, with its risks. Nothing here counts as a game.

use super::coach::Coach;
use super::context::Context;
use super::mode::{Mode, Turn};
use super::{GameKey, Intent, Panel, Showing, Tools};
use crate::message::Message;
use crate::rules::{Game, Millis, Position};

#[derive(Debug)]
pub(super) struct Analysis {
    key: GameKey,
    position: Position,
    shown: Game,
    coach: Coach,
}

impl Analysis {
    pub(super) fn of(position: Position, context: &mut Context) -> Self {
        let (shown, mut coach) = (Game::of_view(position.view()), Coach::default());
        coach.toggle_risks(shown.view(), &mut context.jobs);
        Self { key: GameKey::fresh(), position, shown, coach }
    }
}

impl Mode for Analysis {
    fn key(&self) -> GameKey {
        self.key
    }

    fn allows(&self, _: Intent, _: &Context) -> bool {
        false
    }

    fn act(&mut self, _: Intent, _: &mut Context) -> Turn {
        Turn::Stay
    }

    fn tick(&mut self, _: Millis, _: &mut Context) {
        self.coach.poll(self.shown.view());
    }

    fn showing(&self, _: &Context) -> Showing<'_> {
        Showing::of(&self.shown, 0, Some(&self.coach))
    }

    fn panel(&self, _: &Context) -> Panel {
        Panel::plain(match self.coach.risks() {
            None => Message::Thinking,
            Some(Ok(risks)) => {
                Message::ReportCertain { safe: risks.safe_cells().count(), mines: risks.certain_mines().count() }
            }
            Some(Err(error)) => Message::NoHint { unsolved: Message::unsolved(*error).into() },
        })
    }

    fn status(&self) -> Message {
        Message::position(&self.position)
    }

    fn next_wake(&self, _: &Context) -> Millis {
        Millis::MAX
    }

    fn look_away(&mut self, _: &mut Context) {}

    fn tools(&self) -> Option<Tools> {
        Some(Tools { offers: vec![(Message::ClosePractice, Intent::BackToGame)], timeline: None })
    }

    fn position(&mut self, _: &Context) -> Position {
        self.position.clone()
    }
}
