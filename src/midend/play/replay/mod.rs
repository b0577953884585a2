//! Watching a recorded game, with the coach and the game's review at hand.

mod playback;

pub(crate) use playback::Playback;

use super::coach::Coach;
use super::context::Context;
use super::explanation::{Explanation, Talk};
use super::live::LiveGame;
use super::mode::{Mode, ModeKind, Turn};
use super::{
    Cue, GameKey, GameReport, Highlight, Intent, OfferAction, Panel, Setting, Showing, Start, StateFlag, Timeline,
    Tools,
};
use crate::engine::rules::{Action, Event, Millis, Move, Pace, Record, Spot, Status, View};
use crate::engine::solver::{Advice, Habit, Loss, Review, Verdict};
use crate::midend::career::Moment;
use crate::midend::job::{self, Measured, Pending};
use crate::midend::message::{Decimal, Message, Time};

/// Where closing an explanation leads: back to where the player asked for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum WayBack {
    Stay,
    End,
    /// The replay was opened only for the explanation or the review.
    LiveGame,
}

#[derive(Debug)]
pub(super) struct Replay {
    key: GameKey,
    playback: Playback,
    coach: Coach,
    way_back: WayBack,
    review: Option<Review>,
    reviewing: Pending<job::ReviewGame>,
    measured: Option<Measured>,
    measuring: Pending<job::MeasureGame>,
    shows_report: bool,
    best: Option<Pace>,
    finding_best: Pending<job::GetBestPace>,
}

impl Mode for Replay {
    fn key(&self) -> GameKey {
        self.key
    }

    fn allows(&self, intent: Intent, context: &Context) -> bool {
        let is_over = self.playback.game().status().is_over();
        match intent {
            Intent::ToggleRisks | Intent::CloseHint | Intent::SameBoard | Intent::Replay(_) => true,
            Intent::HintBack => self.coach.can_go_back(),
            Intent::Hint => !context.is_covered && !is_over,
            Intent::PlayOn => !is_over,
            _ => false,
        }
    }

    fn act(&mut self, intent: Intent, context: &mut Context) -> Turn {
        if matches!(intent, Intent::Hint | Intent::ToggleRisks) {
            context.remember(Setting::State(StateFlag::HasUsedCoach, true));
        }
        match intent {
            Intent::Replay(cue) => self.follow(cue, context),
            Intent::Hint => {
                self.playback.pause();
                self.coach.hint(self.playback.game().view(), &mut context.jobs);
            }
            Intent::HintBack => self.coach.go_back(),
            Intent::ToggleRisks => self.coach.toggle_risks(self.playback.game().view(), &mut context.jobs),
            Intent::CloseHint if self.way_back == WayBack::LiveGame => return Turn::Back,
            Intent::CloseHint => {
                self.coach.explain(None);
                self.shows_report = false;
                if std::mem::replace(&mut self.way_back, WayBack::Stay) == WayBack::End {
                    self.playback.seek(Millis::MAX);
                }
            }
            Intent::SameBoard => return Turn::Begin(Start::known(self.playback.record().field.clone())),
            Intent::PlayOn => return Turn::Begin(Start::PlayOn(self.playback.so_far())),
            _ => {}
        }
        Turn::Stay
    }

    fn tick(&mut self, passed: Millis, context: &mut Context) {
        self.playback.pass(passed);
        self.follow_board(context);
        self.coach.poll(self.playback.game().view());
        if let Some(review) = self.reviewing.take() {
            self.review = Some(review);
        }
        if let Some(best) = self.finding_best.take() {
            self.best = best;
        }
        if let Some(measured) = self.measuring.take() {
            self.measured = Some(measured);
        }
    }

    fn showing(&self, _: &Context) -> Showing<'_> {
        let showing = self.playback.showing();
        Showing {
            pointer: showing.pointer.filter(|_| self.coach.talk().is_none()),
            mode: ModeKind::Replay,
            has_banner: false,
            focus: self.playback.pointer().spot.map(Spot::cell),
            coach: Some(&self.coach),
            ..showing
        }
    }

    fn panel(&self, context: &Context) -> Panel {
        if let Some(panel) = self.coach.panel(context) {
            return panel;
        }
        let status = self.playback.game().status();
        let loss = self.review.as_ref().and_then(|review| review.loss.as_ref());
        let said = loss
            .filter(|_| status == Status::Lost)
            .map(Message::verdict)
            .or_else(|| self.review.as_ref().map(Message::luck));
        Panel::plain(said.unwrap_or(Message::Reviewing))
            .offer_if(loss.is_some_and(Loss::can_be_shown), Message::ShowMe, Intent::Replay(Cue::Loss))
            .offer(Message::PlayOn, if status.is_over() { OfferAction::Disabled } else { Intent::PlayOn.into() })
            .offer(Message::Review, Intent::Replay(Cue::Review))
    }

    fn status(&self) -> Message {
        let (time, pace) = (self.playback.time(), self.measured.as_ref().map(|measured| &measured.pace));
        let (solved, bbbv) = pace.map_or((0, 0), |pace| (pace.after(self.playback.played()), pace.bbbv));
        let pace = Decimal::cut(if time == 0 { 0.0 } else { solved as f64 * 1000.0 / time as f64 });
        Message::StatusReplay { time: Time(time), length: Time(self.playback.record().time), solved, bbbv, pace }
    }

    fn next_wake(&self, _: &Context) -> Millis {
        if self.playback.is_playing() { 16 } else { Millis::MAX }
    }

    fn look_away(&mut self, _: &mut Context) {
        self.playback.pause();
    }

    fn tools(&self) -> Option<Tools> {
        // An explanation needs the room, and its own Close leads back.
        if self.coach.talk().is_some() {
            return None;
        }
        let playback = &self.playback;
        let speed = format!("{:<5}", format!("{}x", playback.speed()));
        let offers = vec![
            (Message::StepBack, Intent::Replay(Cue::StepBack).into()),
            (
                if playback.is_playing() { Message::Pause } else { Message::ReplayPlay },
                Intent::Replay(Cue::PlayOrPause).into(),
            ),
            (Message::StepOn, Intent::Replay(Cue::StepOn).into()),
            (Message::ReplaySpeed { speed }, Intent::Replay(Cue::NextSpeed).into()),
            (Message::CloseReplay, Intent::BackToGame.into()),
        ];
        let guesses = self.review.iter().flat_map(|review| &review.guesses).map(|guess| (guess.time, guess.forced));
        let has_pointer = playback.showing().pointer.is_some();
        let trail = if has_pointer { playback.trail().collect() } else { Vec::new() };
        let timeline =
            Timeline { time: playback.time(), length: playback.record().time, guesses: guesses.collect(), trail };
        Some(Tools { offers, timeline: Some(timeline), keys: Vec::new() })
    }

    fn game_report(&self) -> Option<GameReport<'_>> {
        self.shows_report.then(|| GameReport {
            findings: self.review.as_ref().zip(self.measured.as_ref()),
            best: self.best.as_ref(),
        })
    }

    fn recorded(&self) -> Option<Record> {
        Some(self.playback.record().clone())
    }
}

impl Replay {
    /// A replay that plays from the beginning.
    pub(super) fn playing(record: &Record, context: &mut Context) -> Self {
        let mut replay = Self::new(record, None, context);
        replay.playback.play_or_pause();
        replay
    }

    /// Paused before the move that shows a habit, and saying what it shows.
    pub(super) fn at(record: &Record, Moment { game, habit, example }: Moment, context: &mut Context) -> Self {
        let mut replay = Self::new(record, None, context);
        replay.playback.go_before(example.event);
        replay.follow_board(context);
        let opened_at = |event: &Event| match event.action {
            Action::Move(Move::Open(cell) | Move::Chord(cell)) => Some(cell),
            _ => None,
        };
        let (earlier, later) = record.events.split_at(example.event.min(record.events.len()));
        let from = Vec::from_iter(earlier.iter().rev().find_map(opened_at).filter(|_| habit == Habit::Jumping));
        let cell = Vec::from_iter(
            later
                .first()
                .and_then(|event| if let Action::Move(play) = event.action { Some(play.cell()) } else { None }),
        );
        let seconds = Decimal(example.length as f64 / 1000.0, 1);
        let (message, highlight) = match habit {
            Habit::Jumping => (Message::MomentJump { game, seconds }, Highlight::Marked),
            Habit::Hesitating => (Message::MomentGuess { game, seconds }, Highlight::Best),
            Habit::WastingClicks => (Message::MomentWaste { game }, Highlight::Marked),
        };
        replay.coach.explain(Some(Talk::new(message).with(&from, Highlight::Clue).with(&cell, highlight).into()));
        replay
    }

    /// Of the live game, which is over, for a cue that the player has given there.
    pub(super) fn of_ended(live: &LiveGame, cue: Cue, context: &mut Context) -> Turn {
        let Some(record) = live.record() else { return Turn::Stay };
        let mut replay = Self::new(&record, live.review().cloned(), context);
        replay.playback.seek(Millis::MAX);
        replay.way_back = WayBack::LiveGame;
        replay.follow(cue, context);
        Turn::Visit(Box::new(replay))
    }

    /// Takes a finished review, or starts one.
    fn new(record: &Record, review: Option<Review>, context: &mut Context) -> Self {
        let playback = Playback::new(record);
        let (jobs, record) = (&mut context.jobs, playback.record());
        Self {
            key: GameKey::fresh(),
            coach: Coach::default(),
            way_back: WayBack::Stay,
            reviewing: if review.is_none() {
                jobs.start(job::ReviewGame { record: record.clone() })
            } else {
                Pending::default()
            },
            review,
            measured: None,
            measuring: jobs.start(job::MeasureGame { record: record.clone() }),
            shows_report: false,
            best: None,
            finding_best: Pending::default(),
            playback,
        }
    }

    fn follow(&mut self, cue: Cue, context: &mut Context) {
        self.way_back = match (cue, self.way_back) {
            (Cue::Loss | Cue::Review | Cue::Guess(_) | Cue::Hesitation(_), WayBack::LiveGame) => WayBack::LiveGame,
            (Cue::Loss, _) => WayBack::End,
            _ => WayBack::Stay,
        };
        self.shows_report = cue == Cue::Review;
        match cue {
            Cue::PlayOrPause => self.playback.play_or_pause(),
            Cue::StepOn => self.playback.step_on(),
            Cue::StepBack => self.playback.step_back(),
            Cue::NextSpeed => self.playback.next_speed(),
            Cue::Seek(time) => self.playback.seek(time),
            Cue::Review => {
                self.playback.pause();
                let view = self.playback.game().view();
                self.finding_best = context.jobs.start(job::GetBestPace { size: view.size(), mines: view.mines });
            }
            Cue::Loss | Cue::Guess(_) | Cue::Hesitation(_) => _ = self.explain(cue, context),
        }
    }

    /// Goes to the moment before a move that the review names, and explains it. `None` if there is no such move.
    fn explain(&mut self, cue: Cue, context: &mut Context) -> Option<()> {
        let review = self.review.as_ref()?;
        let explanation = match cue {
            Cue::Guess(index) => {
                let guess = *review.guesses.get(index)?;
                self.playback.go_before(guess.event);
                let talk = Talk::new(Message::OpenedNext { guess: Message::guess(guess).into() });
                Some(talk.with(&[guess.cell], Highlight::Best).into())
            }
            Cue::Hesitation(index) => {
                let wait = review.hesitations.get(index)?;
                self.playback.go_before(wait.event);
                wait.advice.as_ref().map(|advice| Explanation::telling(advice, self.playback.game().view()))
            }
            _ => {
                let loss = review.loss.as_ref()?;
                self.playback.go_before(loss.event);
                Some(what_was_missed(loss, self.playback.game().view()))
            }
        };
        self.follow_board(context);
        self.coach.explain(explanation);
        Some(())
    }

    fn follow_board(&mut self, context: &mut Context) {
        if self.playback.take_change() {
            self.coach.position_changed(self.playback.game().view(), &mut context.jobs);
        }
    }
}

fn what_was_missed(loss: &Loss, view: &View) -> Explanation {
    let explanation = match (&loss.missed, loss.verdict) {
        (Some(proof), _) => Explanation::proving(proof, view),
        (None, Verdict::ForcedGuess { best: Some(best), lowest_risk, safest, .. }) => {
            let opened = Talk::new(Message::verdict(loss)).with(&[loss.cell], Highlight::Marked);
            Explanation::telling(&Advice::Guess { best, safest, lowest_risk }, view).preceded_by(opened, Message::Next)
        }
        (None, _) => Talk::new(Message::verdict(loss)).with(&[loss.cell], Highlight::Best).into(),
    };
    if loss.wrong_flags.is_empty() {
        return explanation;
    }
    explanation
        .preceded_by(Talk::new(Message::ChordWentWrong).with(&loss.wrong_flags, Highlight::Marked), Message::Next)
}
