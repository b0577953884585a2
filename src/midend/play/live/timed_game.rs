//! One game as it is played: laying its mines, timing it, and recording its moves.

use std::sync::Arc;

use crate::engine::generate::{Deal, DealError, Recipe, Seed};
use crate::engine::referee::{Call, Referee, Ruling};
use crate::engine::rules::{
    Action, Cell, Challenge, Click, Controls, Event, Game, GuessRule, Millis, Move, NoGuess, Pointer, Record, Status,
    Tile,
};
use crate::engine::solver::{Budget, Deducer, Fact, Rules};
use crate::midend::career::{Aid, Assistance, Standing};
use crate::midend::job::{self, Jobs, Pending};
use crate::midend::message::{Chance, Message};
use crate::midend::play::{GameKey, SavedGame, Sound, Start};

/// The pointer's path is sampled no more often than this.
const POINTER_PERIOD: Millis = 10;
/// Up to this size, a guess is first tried on the spot with so many steps: under a millisecond.
const SMALL_BOARD: usize = 2500;
const QUICK_STEPS: usize = 300_000;

#[derive(Debug)]
enum Phase {
    /// The clock stands: before the first cell opens, after a break, and at the end.
    Still,
    /// The mines are being laid around the first click, and further clicks wait their turn.
    Laying {
        job: Pending<job::Lay>,
        first: Cell,
        queued: Vec<(Click, Controls)>,
    },
    Running,
    /// The clock runs while a job rules on a guess, and further clicks wait their turn.
    Judging {
        job: Pending<job::RuleOnGuess>,
        play: Move,
        queued: Vec<(Click, Controls)>,
    },
}

#[derive(Debug)]
pub(crate) struct TimedGame {
    key: GameKey,
    recipe: Recipe,
    seed: Seed,
    game: Game,
    events: Vec<Event>,
    standing: Standing,
    /// The game's clock.
    time: Millis,
    phase: Phase,
    /// There is a referee under the fair and the strict rule, once the mines are laid.
    referee: Option<Referee>,
    /// How often cells have opened or closed. Marks do not count, since they change no deduction.
    position: u64,
    /// What there is to say about the latest click.
    remark: Option<Message>,
    /// The sound of the latest click, until it is taken.
    sound: Option<Sound>,
    rival: Option<Arc<Challenge>>,
}

impl TimedGame {
    pub(crate) fn new(start: Start, seed: Seed) -> Self {
        let aid = match &start {
            Start::Fresh(_) => seed.is_known.then_some(Aid::KnownLayout),
            Start::Known(..) | Start::Challenge { is_retry: false, .. } | Start::PlayOn(_) => Some(Aid::KnownLayout),
            // An earlier try has shown some of the board, or all of it.
            Start::Challenge { is_retry: true, .. } => Some(Aid::Direct),
            Start::Resumed(_) => None,
        };
        let new = |recipe, record| (GameKey::fresh(), recipe, record, Standing::FRESH, None);
        let (key, recipe, record, standing, rival) = match start {
            Start::Fresh(recipe) => new(recipe, None),
            // No mine of a layout that the player may know can move.
            Start::Known(recipe, field) => {
                new(Recipe { guess_rule: GuessRule::Luck, ..recipe }, Some(Record::unplayed(field)))
            }
            Start::PlayOn(record) => new(Recipe::of(&record.field), Some(record)),
            Start::Challenge { rival, .. } => {
                let record = Record::unplayed(rival.field.clone());
                (GameKey::fresh(), Recipe::of(&rival.field), Some(record), Standing::FRESH, Some(rival))
            }
            Start::Resumed(SavedGame { key, recipe, record, standing, rival }) => (
                key,
                recipe,
                Some(record),
                Standing { resumed: standing.resumed || !standing.status.is_over(), ..standing },
                rival,
            ),
        };
        let referee = record.as_ref().and_then(|record| Referee::new(recipe, record));
        let (game, events, time) = match record {
            Some(record) => (record.game(), record.events, record.time),
            None => (Game::unlaid(recipe.dimensions.size, recipe.total(seed)), Vec::new(), 0),
        };
        let assistance = aid.map_or(standing.assistance, |aid| aid.effect_on(&game));
        let standing = Standing { status: game.status(), assistance, ..standing };
        Self {
            key,
            recipe,
            seed,
            game,
            events,
            standing,
            time,
            phase: Phase::Still,
            referee,
            position: 0,
            remark: None,
            sound: None,
            rival,
        }
    }

    /// Lets time pass with the board in view.
    pub(super) fn pass(&mut self, time: Millis) {
        if self.is_running() {
            self.time += time;
        }
    }

    /// Takes in what its job has come to, and makes the clicks that waited for that.
    pub(crate) fn poll(&mut self, jobs: &mut Jobs) {
        let queued = match &mut self.phase {
            // If a job has failed, the player has been told why, and the move is not made.
            Phase::Laying { job, .. } if !job.is_running() => return self.phase = Phase::Still,
            Phase::Judging { job, .. } if !job.is_running() => return self.phase = Phase::Still,
            Phase::Laying { job, first, queued } => {
                let Some(deal) = job.take() else { return };
                let (first, queued) = (*first, std::mem::take(queued));
                self.phase = Phase::Still;
                if self.open_on(deal, first, jobs) { queued } else { Vec::new() }
            }
            Phase::Judging { job, play, queued } => {
                let Some(ruling) = job.take() else { return };
                let (play, queued) = (*play, std::mem::take(queued));
                self.play_as_ruled(play, ruling);
                queued
            }
            Phase::Still | Phase::Running => return,
        };
        for (click, controls) in queued {
            self.click(click, controls, jobs);
        }
    }

    pub(crate) fn click(&mut self, click: Click, controls: Controls, jobs: &mut Jobs) {
        match (&mut self.phase, click) {
            _ if self.game.status().is_over() => {}
            (Phase::Laying { queued, .. } | Phase::Judging { queued, .. }, _) => queued.push((click, controls)),
            (_, Click::Left(Some(first)))
                if self.game.field().is_none() && self.game.view().tiles[first].can_open() =>
            {
                self.lay_around(first, jobs);
            }
            _ => {
                for action in controls.actions(click, self.game.view()) {
                    match action {
                        Action::Move(play) => self.play(play, jobs),
                        _ => self.perform(action),
                    }
                }
            }
        }
    }

    /// Notes where the pointer is, for the replay. After a day of moving it stops, so that the record can still be read.
    pub(super) fn point(&mut self, pointer: Pointer) {
        let is_news = match self.events.last() {
            Some(&Event { time, action: Action::Point(last) }) => {
                last != pointer && (last.pressing != pointer.pressing || self.time >= time + POINTER_PERIOD)
            }
            _ => true,
        };
        if is_news && self.is_running() && self.events.len() < Record::MOST_EVENTS / 2 {
            self.events.push(Event { time: self.time, action: Action::Point(pointer) });
        }
    }

    pub(super) fn undo(&mut self) {
        if self.can_undo() {
            self.take_aid(&Aid::Undo);
            self.perform(Action::Undo);
            if self.referee.as_ref().is_some_and(Referee::has_shown_mines) {
                self.remark = Some(Message::MinesShown);
            }
        }
    }

    /// Takes every step that needs only one number. It trusts no flag, so it never opens a mine.
    pub(super) fn take_easy_steps(&mut self) {
        self.take_aid(&Aid::Direct);
        let mut deducer = Deducer::of(self.game.view());
        while let Some(place) = deducer.settle(Rules::Single).ok().and_then(|()| deducer.safe_place()) {
            let cell = deducer.cell(place);
            if self.game.view().tiles[cell] == Tile::Flagged {
                self.perform(Action::Move(Move::Unmark(cell)));
            }
            self.perform(Action::Move(Move::Open(cell)));
            deducer.follow(&self.game);
        }
        for place in (0..deducer.places()).filter(|&place| deducer.fact(place) == Fact::Mine) {
            let cell = deducer.cell(place);
            if self.game.status() == Status::Playing && self.game.view().tiles[cell].can_open() {
                self.perform(Action::Move(Move::Flag(cell)));
            }
        }
    }

    /// Whether the game is under way, and the latest thing that happened was a move.
    pub(super) fn has_just_moved(&self) -> bool {
        self.is_running() && self.events.last().is_some_and(|event| matches!(event.action, Action::Move(_)))
    }

    pub(super) fn take_sound(&mut self) -> Option<Sound> {
        self.sound.take()
    }

    /// A game that answers a challenge is never ranked, but its time can be sent back.
    pub(super) fn can_challenge(&self) -> bool {
        let is_answer = self.rival.is_some() && self.standing.result() == Status::Won;
        (is_answer || self.standing.is_ranked()) && self.game.view().size().area() <= Challenge::MOST_CELLS
    }

    pub(super) fn can_undo(&self) -> bool {
        self.game.can_undo() && !self.is_working()
    }

    pub(super) fn take_aid(&mut self, aid: &Aid) {
        self.raise_assistance(aid.effect_on(&self.game));
    }

    pub(super) fn raise_assistance(&mut self, assistance: Assistance) {
        self.standing.assistance = self.standing.assistance.max(assistance);
    }

    pub(super) fn cancel_laying(&mut self) {
        if self.is_laying() {
            self.phase = Phase::Still;
        }
    }

    /// The game so far, once a cell has been opened.
    pub(in crate::midend::play) fn record(&self) -> Option<Record> {
        let field = self.game.field().filter(|_| self.game.status() != Status::Ready)?.clone();
        Some(Record { field, events: self.events.clone(), time: self.time, origin: self.recipe.origin() })
    }

    pub(super) fn saved(&self) -> Option<SavedGame> {
        Some(SavedGame {
            key: self.key,
            recipe: self.recipe,
            record: self.record()?,
            standing: self.standing,
            rival: self.rival.clone(),
        })
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn rival(&self) -> Option<&Arc<Challenge>> {
        self.rival.as_ref()
    }

    pub(super) fn key(&self) -> GameKey {
        self.key
    }

    /// Where the bot would begin. `None` once a cell is open.
    pub(crate) fn first_move(&self) -> Option<Cell> {
        (self.game.status() == Status::Ready).then(|| self.recipe.first_move(self.game.field().map(AsRef::as_ref)))
    }

    pub(super) fn recipe(&self) -> Recipe {
        self.recipe
    }

    pub(super) fn events(&self) -> &[Event] {
        &self.events
    }

    pub(in crate::midend::play) fn standing(&self) -> Standing {
        self.standing
    }

    pub(super) fn time(&self) -> Millis {
        self.time
    }

    pub(crate) fn position(&self) -> u64 {
        self.position
    }

    pub(crate) fn remark(&self) -> Option<&Message> {
        self.remark.as_ref()
    }

    pub(super) fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Judging { .. }) && self.game.status() == Status::Playing
    }

    /// Whether it is under way, with the clock waiting for a click.
    pub(super) fn is_waiting(&self) -> bool {
        matches!(self.phase, Phase::Still) && self.game.status() == Status::Playing
    }

    pub(super) fn is_laying(&self) -> bool {
        matches!(self.phase, Phase::Laying { .. })
    }

    pub(super) fn percent_laid(&self) -> usize {
        match &self.phase {
            Phase::Laying { job, .. } => job.progress().map_or(0, |progress| progress.done),
            _ => 0,
        }
    }

    /// Whether clicks have waited for long enough to be told why.
    pub(super) fn is_slow(&self, now: Millis) -> bool {
        match &self.phase {
            Phase::Laying { job, .. } => job.is_slow(now),
            Phase::Judging { job, .. } => job.is_slow(now),
            Phase::Still | Phase::Running => false,
        }
    }

    pub(crate) fn is_working(&self) -> bool {
        matches!(self.phase, Phase::Laying { .. } | Phase::Judging { .. })
    }

    /// A plain board is laid at once, and a no-guess one by a job.
    fn lay_around(&mut self, first: Cell, jobs: &mut Jobs) {
        let (recipe, seed) = (self.recipe, self.seed);
        self.remark = None;
        if recipe.no_guess == NoGuess::Off {
            self.open_on(recipe.lay(seed, first, &mut Budget::default()), first, jobs);
        } else {
            let job = jobs.start(job::Lay { recipe, seed, first });
            self.phase = Phase::Laying { job, first, queued: Vec::new() };
        }
    }

    /// Makes the first click on the board that was laid for it, and says whether there is one.
    fn open_on(&mut self, deal: Result<Deal, DealError>, first: Cell, jobs: &mut Jobs) -> bool {
        match deal {
            Ok(deal) => {
                self.referee = Referee::new(self.recipe, &Record::unplayed(deal.field.clone()));
                self.game.lay(deal.field);
                if self.recipe.starts_with_guess() {
                    self.play(Move::Open(first), jobs);
                } else {
                    self.perform(Action::Move(Move::Open(first)));
                }
            }
            Err(error) => self.remark = Some(Message::NoBoard { refusal: Message::refusal(&error).into() }),
        }
        self.game.field().is_some()
    }

    /// Makes a move. If it may be a guess, the referee hears of it first.
    fn play(&mut self, play: Move, jobs: &mut Jobs) {
        let (Some(referee), Some(field)) = (&mut self.referee, self.game.field().cloned()) else {
            return self.perform(Action::Move(play));
        };
        let cells = self.game.targets(play);
        if referee.finds_safe(&cells) {
            return self.perform(Action::Move(play));
        }
        let is_small = field.size().area() <= SMALL_BOARD;
        let check = job::RuleOnGuess { referee: referee.clone(), field, cells, seed: self.seed, turn: self.position };
        let quick = is_small.then(|| Budget::default().allow(QUICK_STEPS, |budget| check.clone().run(budget)));
        match quick.filter(|ruling| ruling.call != Some(Call::OverBudget)) {
            Some(ruling) => self.play_as_ruled(play, ruling),
            None => self.phase = Phase::Judging { job: jobs.start(check), play, queued: Vec::new() },
        }
    }

    fn play_as_ruled(&mut self, play: Move, ruling: Ruling) {
        if ruling.spoils_no_guess {
            self.recipe.no_guess = NoGuess::Off;
        }
        if let Some(field) = ruling.field {
            self.game.lay(field);
        }
        self.perform(Action::Move(play));
        self.remark = ruling.call.map(|call| match call {
            Call::Forgiven(risk) => Message::Forgiven { risk: Chance(risk) },
            Call::OverBudget => Message::LeftToLuck,
            Call::AlreadyShown => Message::MinesShown,
        });
    }

    fn perform(&mut self, action: Action) {
        let changed = match &mut self.referee {
            Some(referee) => referee.perform(&mut self.game, action),
            None => self.game.perform(action),
        };
        let status = self.game.status();
        self.events.push(Event { time: self.time, action });
        self.phase = if status == Status::Playing { Phase::Running } else { Phase::Still };
        self.standing.status = status;
        self.standing.lost_once |= status == Status::Lost;
        if let (Action::Move(play), true) = (action, changed) {
            self.sound = Some(Sound::of_move(play, status));
        }
        if changed && matches!(action, Action::Undo | Action::Move(Move::Open(_) | Move::Chord(_))) {
            self.position += 1;
            self.remark = None;
        }
    }
}
