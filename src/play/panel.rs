//! What a midend shows and says, and what is on offer. Each front end draws these in its own way.

use super::explanation::Talk;
use super::live_game::Ending;
use super::midend::Mode;
use super::practice::Practice;
use super::{Cue, GameKey, Intent, Midend, Playback, Showing, Switch, Topic};
use crate::career::BoardKind;
use crate::generate::{Level, Recipe};
use crate::message::{Decimal, Message, Time};
use crate::rules::{Cell, Millis, Spot, Status};
use crate::solver::{Loss, Verdict};

/// Work that is done sooner than this is not announced.
const NOTICEABLE: Millis = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Dim,
    Accent,
}

/// The words beside the board, and what the player may do about them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Panel {
    pub(crate) lines: Vec<(Message, Tone)>,
    pub(crate) offers: Vec<(Message, Intent)>,
}

impl Panel {
    pub(crate) fn saying(message: Message, tone: Tone) -> Self {
        Self { lines: vec![(message, tone)], offers: Vec::new() }
    }

    pub(super) fn plain(message: Message) -> Self {
        Self::saying(message, Tone::Plain)
    }

    pub(super) fn offer(self, label: Message, intent: Intent) -> Self {
        self.offer_if(true, label, intent)
    }

    pub(super) fn offer_if(mut self, works: bool, label: Message, intent: Intent) -> Self {
        if works {
            self.offers.push((label, intent));
        }
        self
    }
}

impl Midend {
    /// Whether an intent would work now.
    pub(crate) fn allows(&self, intent: Intent) -> bool {
        if let Some(practice) = self.practice() {
            return match intent {
                Intent::NewGame | Intent::Set(_) | Intent::NextExercise | Intent::ClosePractice => true,
                Intent::Watch(_) | Intent::Continue(_) | Intent::StopWaiting => true,
                Intent::Practise(topic) => topic != Topic::ThisLoss,
                Intent::Click(_) => self.takes_clicks(),
                Intent::GoOn => practice.is_paused,
                Intent::Hint => practice.coach.talk().is_some_and(|talk| talk.more.is_some()),
                Intent::CloseHint => practice.is_being_corrected(),
                Intent::EasyGame => practice.ends_the_course(),
                _ => false,
            };
        }
        let status = self.showing().game.status();
        let is_replay = self.replay().is_some();
        match intent {
            Intent::NewGame | Intent::Set(_) | Intent::ToggleRisks | Intent::CloseHint => true,
            Intent::Watch(_) | Intent::Continue(_) | Intent::StopWaiting => true,
            Intent::Click(_) | Intent::Point(_) => self.takes_clicks(),
            Intent::CancelLaying => self.table.timed.is_laying(),
            Intent::SameBoard => is_replay || status != Status::Ready,
            Intent::Pause => self.is_table_in_view() && (status == Status::Playing || self.table.timed.is_laying()),
            Intent::GoOn => self.is_paused(),
            Intent::Hint => !self.is_covered && !self.is_paused() && !status.is_over(),
            Intent::Undo => self.is_table_in_view() && self.table.timed.can_undo(),
            Intent::StartBot => self.is_table_in_view() && !status.is_over(),
            Intent::Replay(_) => is_replay || status.is_over(),
            Intent::PlayOn => is_replay && !status.is_over(),
            Intent::CloseReplay => is_replay && !self.is_covered,
            Intent::Practise(topic) => topic != Topic::ThisLoss || self.fatal_mistake().is_some(),
            Intent::NextExercise | Intent::ClosePractice | Intent::EasyGame => false,
        }
    }

    pub(crate) fn takes_clicks(&self) -> bool {
        self.is_table_in_view() || (self.is_practising() && !self.is_covered && !self.is_paused())
    }

    pub(crate) fn showing(&self) -> Showing<'_> {
        if let Some(playback) = self.replay() {
            return Showing::replay(playback);
        }
        if let Some(Practice { exercise, time, coach, .. }) = self.practice() {
            return Showing { hides_cells: !self.takes_clicks(), ..Showing::of(&exercise.game, *time, coach) };
        }
        let timed = &self.table.timed;
        let hides_cells = !self.is_table_in_view() && timed.game().status() == Status::Playing;
        Showing { hides_cells, ..Showing::of(timed.game(), timed.time(), &self.table.coach) }
    }

    /// Changes when another board comes on show.
    pub(crate) fn board_key(&self) -> GameKey {
        match &self.mode {
            Mode::Replay(playback) => playback.key(),
            Mode::Practice(practice) => practice.key,
            _ => self.table.timed.key(),
        }
    }

    pub(crate) fn is_paused(&self) -> bool {
        matches!(self.mode, Mode::Paused) || self.practice().is_some_and(|practice| practice.is_paused)
    }

    /// Whether a file of the game on show would give away mines that are still in play.
    pub(crate) fn is_in_play(&self) -> bool {
        self.replay().is_none() && self.table.timed.game().status() == Status::Playing
    }

    /// The cell to bring into view, for the coach, the bot or a replay.
    pub(crate) fn focus(&self) -> Option<Cell> {
        let Showing { game, coach, .. } = self.showing();
        coach.talk().and_then(|talk| talk.focus).or_else(|| match &self.mode {
            Mode::Replay(playback) => playback.pointer().spot.map(Spot::cell),
            Mode::Bot(_) => game.last_changed().next(),
            Mode::Practice(_) => None,
            _ if self.table.timed.is_waiting() => game.last_changed().next(),
            _ => game.field()?.start().filter(|_| game.status() == Status::Ready),
        })
    }

    /// Which game this is, and how it stands.
    pub(crate) fn status(&self) -> Message {
        if let Some(practice) = self.practice() {
            return practice.status();
        }
        if let Some(playback) = self.replay() {
            let (solved, bbbv) = playback.solved().unwrap_or_default();
            let pace =
                Decimal::cut(if playback.time() == 0 { 0.0 } else { solved as f64 * 1000.0 / playback.time() as f64 });
            return Message::StatusReplay {
                time: Time(playback.time()),
                length: Time(playback.record().time),
                solved,
                bbbv,
                pace,
            };
        }
        let timed = &self.table.timed;
        let status =
            Message::Status { board: BoardKind::of(timed.recipe()).message().into(), flags: self.flags().into() };
        match timed.standing().mark() {
            Some(mark) => Message::StatusMarked { status: status.into(), mark: mark.into() },
            None => status,
        }
    }

    pub(crate) fn flags(&self) -> Message {
        match self.showing().game.left_to_flag() {
            left @ 0.. => Message::LeftToFlag { mines: left.unsigned_abs() },
            over => Message::TooManyFlags { mines: over.unsigned_abs() },
        }
    }

    /// Whether the plain original lies untouched, as on a first start.
    pub(crate) fn is_untouched_original(&self) -> bool {
        let timed = &self.table.timed;
        self.is_table_in_view()
            && timed.game().status() == Status::Ready
            && timed.game().clicks().right == 0
            && timed.recipe() == Recipe::level(Level::Original)
            && !timed.standing().assisted
    }

    /// Of someone who has taken no lesson.
    pub(crate) fn shows_first_loss(&self) -> bool {
        let is_first_loss = self.table.ending.as_ref().is_some_and(|ending| ending.is_first_loss);
        is_first_loss && self.is_table_in_view() && self.options.lessons_done == 0
    }

    pub(crate) fn trouble(&self) -> Option<&Message> {
        self.trouble.as_ref()
    }

    /// What to say while the store's answer is on its way.
    pub(crate) fn waiting(&self) -> Option<Message> {
        self.question.waiting()
    }

    /// The most pressing thing to say.
    pub(crate) fn panel(&self) -> Panel {
        if let Some(waiting) = self.waiting() {
            return Panel::plain(waiting).offer(Message::Cancel, Intent::StopWaiting);
        }
        let panel = self.usual_panel();
        let Some(notice) = &self.notice else { return panel };
        // The buttons of a talk make no sense without its words.
        let offers = if self.showing().coach.talk().is_some() { Vec::new() } else { panel.offers };
        Panel { offers, ..Panel::saying(notice.clone(), Tone::Accent) }
    }

    fn usual_panel(&self) -> Panel {
        let coach = self.showing().coach;
        match (&self.mode, coach.talk()) {
            (Mode::Practice(practice), _) if !practice.is_paused => practice.panel(),
            (Mode::Paused | Mode::Practice(_), _) => {
                Panel::plain(Message::ClockStopped).offer(Message::GoOn, Intent::GoOn)
            }
            _ if coach.is_thinking() && self.is_slow() => {
                Panel::plain(Message::Thinking).offer(Message::Cancel, Intent::CloseHint)
            }
            (_, Some(talk)) => talking(talk),
            (Mode::Replay(playback), None) => watching(playback),
            (Mode::AtTable | Mode::Bot(_), None) => self.at_the_table(),
        }
    }

    fn is_slow(&self) -> bool {
        self.now >= self.idle_at + NOTICEABLE
    }

    fn at_the_table(&self) -> Panel {
        let timed = &self.table.timed;
        let offers_hint = self.options.is_on(Switch::HasUsedCoach)
            && matches!(self.mode, Mode::AtTable)
            && timed.game().status() == Status::Playing;
        match (&self.table.ending, timed.remark()) {
            (Some(ending), _) => self.result(ending),
            _ if timed.is_laying() && self.is_slow() => {
                Panel::plain(Message::Laying).offer(Message::Cancel, Intent::CancelLaying)
            }
            _ if timed.is_working() && self.is_slow() => Panel::plain(Message::Thinking),
            _ if matches!(self.mode, Mode::Bot(_)) => Panel::plain(Message::BotPlaying),
            (None, Some(remark)) => Panel::plain(remark.clone()),
            _ if timed.is_waiting() && timed.standing().resumed => Panel::plain(Message::WelcomeBack),
            _ if timed.is_waiting() => Panel::plain(Message::YourTurn),
            _ => Panel::default(),
        }
        .offer_if(offers_hint, Message::Hint, Intent::Hint)
    }

    fn result(&self, ending: &Ending) -> Panel {
        let standing = self.table.timed.standing();
        let is_lost = standing.status == Status::Lost;
        let loss = ending.review.as_ref().and_then(|review| review.loss.as_ref());
        let mut panel = match loss {
            Some(loss) => Panel::plain(Message::verdict(loss)),
            None if is_lost => Panel::plain(Message::Nothing),
            None if ending.is_best_time => Panel::saying(Message::BestTime, Tone::Accent),
            None if standing.lost_once => Panel::plain(Message::ClearedAfterLoss),
            None if standing.assisted => Panel::plain(Message::ClearedWithHelp),
            None if standing.resumed => Panel::plain(Message::ClearedAfterBreak),
            None => Panel::plain(Message::Cleared),
        };
        if let (false, Some(remark), Some((headline, _))) =
            (is_lost, self.table.timed.remark(), panel.lines.first_mut())
        {
            *headline = Message::ClearedBy { cleared: headline.clone().into(), remark: remark.clone().into() };
        }
        panel.lines.push((Message::score(ending.score, standing.status), Tone::Dim));
        panel
            .offer(Message::NewGame, Intent::NewGame)
            .offer_if(loss.is_some_and(has_something_to_show), Message::ShowMe, Intent::Replay(Cue::Loss))
            .offer_if(self.fatal_mistake().is_some(), Message::PractiseThis, Intent::Practise(Topic::ThisLoss))
            .offer_if(is_lost, Message::Undo, Intent::Undo)
            .offer(Message::Replay, Intent::Replay(Cue::PlayOrPause))
            .offer(Message::Review, Intent::Replay(Cue::Review))
    }
}

fn has_something_to_show(loss: &Loss) -> bool {
    !matches!(loss.verdict, Verdict::FirstClick | Verdict::Unknown)
}

fn talking(talk: &Talk) -> Panel {
    let mut panel = Panel::plain(talk.message.clone());
    if let Some(more) = &talk.more {
        panel = panel.offer(more.clone(), Intent::Hint);
    }
    panel.offer(Message::Close, Intent::CloseHint)
}

fn watching(playback: &Playback) -> Panel {
    let status = playback.game().status();
    let loss = playback.review().and_then(|review| review.loss.as_ref()).filter(|_| status == Status::Lost);
    let said = match (loss, playback.review()) {
        (Some(loss), _) => Message::verdict(loss),
        (None, Some(review)) => Message::luck(review),
        (None, None) => Message::Reviewing,
    };
    Panel::plain(said)
        .offer_if(loss.is_some_and(has_something_to_show), Message::ShowMe, Intent::Replay(Cue::Loss))
        .offer_if(!status.is_over(), Message::PlayOn, Intent::PlayOn)
        .offer(Message::Review, Intent::Replay(Cue::Review))
}
