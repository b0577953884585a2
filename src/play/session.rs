//! The game on the table: dealing it, timing it, and noting each move for the store.

use std::sync::Arc;

use super::bot::Bot;
use super::clock::Clock;
use super::job::Job;
use super::{Change, Coach, Explanation, GameKey, Saved, Standing};
use crate::generate::{Deal, DealError, Dimensions, FirstClick, MineCount, NoGuess, Recipe, Seed};
use crate::rules::{
    Action, Cell, Click, Controls, Event, Game, Millis, Minefield, Move, Pointer, Record, Score, Status, Tile,
};
use crate::solver::{Budget, Review, first_move, review};

/// The pointer's path is sampled no more often than this.
const POINTER_PERIOD: Millis = 10;

/// How a game comes to the table.
#[derive(Clone, Debug)]
pub(crate) enum Start {
    Fresh(Recipe),
    /// A layout that the player may know, which makes the game assisted.
    Known(Recipe, Arc<Minefield>),
    Resumed(Saved),
    /// A new game that has the moves of a record behind it.
    PlayOn(Record),
}

impl Start {
    pub(crate) fn known(field: Arc<Minefield>) -> Self {
        Self::Known(recipe_of(&field), field)
    }
}

fn recipe_of(field: &Minefield) -> Recipe {
    Recipe::plain(Dimensions { size: field.size(), count: MineCount::Exactly(field.mines()) })
}

/// What there is to say about a finished game.
#[derive(Debug)]
pub(crate) struct Ending {
    pub(crate) score: Score,
    pub(crate) is_best_time: bool,
    /// Of a loss, once it is ready.
    pub(crate) review: Option<Review>,
    reviewing: Job<Review>,
}

#[derive(Debug)]
pub(crate) struct Session {
    key: GameKey,
    recipe: Recipe,
    seed: Seed,
    game: Game,
    events: Vec<Event>,
    standing: Standing,
    clock: Clock,
    /// The board is out of sight, so the clock stands.
    hidden: bool,
    /// A resumed game's clock stands until the next click.
    waiting: bool,
    laying: Job<Result<Deal, DealError>>,
    /// Clicks made while the mines are being laid.
    queued: Vec<(Click, Controls)>,
    bot: Option<Bot>,
    ending: Option<Ending>,
    /// The events, time and standing that the store has been told of.
    told: Option<(usize, Millis, Standing)>,
    changes: Vec<Change>,
    pub(crate) coach: Coach,
}

impl Session {
    pub(crate) fn new(start: Start, seed: Seed) -> Self {
        let assisted = Standing { assisted: true, ..Standing::FRESH };
        let is_stored = matches!(start, Start::Resumed(_));
        let (key, recipe, record, standing) = match start {
            Start::Fresh(recipe) => (GameKey::fresh(), recipe, None, Standing::FRESH),
            Start::Known(recipe, field) => {
                (GameKey::fresh(), recipe, Some(Record { field, events: Vec::new(), time: 0 }), assisted)
            }
            Start::PlayOn(record) => (GameKey::fresh(), recipe_of(&record.field), Some(record), assisted),
            Start::Resumed(saved) => {
                (saved.key, saved.recipe, Some(saved.record), Standing { resumed: true, ..saved.standing })
            }
        };
        let game =
            record.as_ref().map_or_else(|| Game::unlaid(recipe.dimensions.size, recipe.total(seed)), Record::game);
        let (events, time) = record.map(|record| (record.events, record.time)).unwrap_or_default();
        let mut clock = Clock::default();
        clock.set(time);
        let standing = Standing { status: game.status(), ..standing };
        Self {
            told: is_stored.then_some((events.len(), time, standing)),
            waiting: game.status() == Status::Playing,
            key,
            recipe,
            seed,
            game,
            events,
            standing,
            clock,
            hidden: false,
            laying: Job::default(),
            queued: Vec::new(),
            bot: None,
            ending: None,
            changes: Vec::new(),
            coach: Coach::default(),
        }
    }

    /// Puts this game in the history and another on the table. A fresh one takes the seed's next board.
    pub(crate) fn start(&mut self, start: Start) {
        self.tell_store();
        let mut changes = std::mem::take(&mut self.changes);
        changes.extend(self.told.map(|_| Change::Leave(self.key)));
        let (now, seed) =
            (self.clock.now(), self.seed.nth(self.seed.index + u64::from(matches!(start, Start::Fresh(_)))));
        *self = Self { changes, ..Self::new(start, seed) };
        self.clock.tick(now);
    }

    /// Tells the time, and takes in whatever the workers have finished.
    pub(crate) fn tick(&mut self, now: Millis) {
        self.clock.tick(now);
        self.coach.poll();
        if let Some(deal) = self.laying.poll() {
            self.lay(deal);
        }
        if let Some(ending) = &mut self.ending
            && let Some(review) = ending.reviewing.poll()
        {
            ending.review = Some(review);
        }
        self.let_bot_move();
        if self.told.is_some_and(|(_, time, _)| time / 1000 != self.time() / 1000) {
            self.tell_store();
        }
    }

    pub(crate) fn click(&mut self, click: Click, controls: Controls) {
        if self.game.status().is_over() {
            return;
        }
        if self.is_laying() {
            return self.queued.push((click, controls));
        }
        if let (None, Click::Left(Some(first))) = (self.game.field(), click)
            && self.game.view().tiles[first].can_open()
        {
            self.queued.push((click, controls));
            let (recipe, seed) = (self.recipe, self.seed);
            if recipe.no_guess == NoGuess::Off {
                self.lay(recipe.lay(seed, first, &mut Budget::default()));
            } else {
                self.laying = Job::spawn(move |cancel| recipe.lay(seed, first, &mut Budget::new(cancel)));
            }
            return;
        }
        for action in controls.actions(click, self.game.view()) {
            self.perform(action);
        }
    }

    /// Notes where the pointer is, for the replay.
    pub(crate) fn point(&mut self, pointer: Pointer) {
        let time = self.time();
        let is_news = match self.events.last() {
            Some(&Event { time: then, action: Action::Point(last) }) => {
                last != pointer && (last.pressing != pointer.pressing || time >= then + POINTER_PERIOD)
            }
            _ => true,
        };
        if is_news && self.clock.running {
            self.events.push(Event { time, action: Action::Point(pointer) });
        }
    }

    pub(crate) fn undo(&mut self) {
        if self.game.can_undo() {
            self.standing.assisted = true;
            self.perform(Action::Undo);
        }
    }

    pub(crate) fn hint(&mut self) {
        let first = match self.game.field() {
            _ if self.game.status().is_over() => return,
            _ if self.game.status() == Status::Playing => {
                self.mark_assisted();
                return self.coach.hint(self.game.view());
            }
            Some(field) if field.start().is_some() => "Start on the marked cell: it is safe.",
            None if self.recipe.starts_blank() => "Open any cell: the first one is a blank.",
            None if self.recipe.first_click == FirstClick::Safe => {
                "Open any cell: the first one is safe. A corner is likeliest to spread."
            }
            _ => "Nothing is known yet. A corner is likeliest to spread.",
        };
        self.coach.teach(Some(Explanation::note(first)));
    }

    pub(crate) fn toggle_risks(&mut self) {
        self.coach.toggle_risks(self.game.view());
        self.mark_assisted();
    }

    pub(crate) fn set_bot(&mut self, playing: bool) {
        self.bot = playing.then(Bot::default);
        if playing {
            self.mark_assisted();
        }
    }

    pub(crate) fn mark_assisted(&mut self) {
        self.standing.assisted |= !self.game.status().is_over();
        self.tell_store();
    }

    pub(crate) fn cancel_laying(&mut self) {
        (self.laying, self.bot) = Default::default();
        self.queued.clear();
    }

    pub(crate) fn set_hidden(&mut self, hidden: bool) {
        self.hidden = hidden;
        self.run_clock();
    }

    pub(crate) fn note_best_time(&mut self, key: GameKey) {
        if let Some(ending) = self.ending.as_mut().filter(|_| key == self.key) {
            ending.is_best_time = true;
        }
    }

    /// Hands the store whatever it has not heard yet. A game with no opened cell is not recorded.
    pub(crate) fn tell_store(&mut self) {
        let (key, time, standing) = (self.key, self.time(), self.standing);
        let now = (self.events.len(), time, standing);
        let change = match self.told {
            Some(told) if told == now => None,
            Some((sent, ..)) => Some(Change::Progress { key, events: self.events[sent..].to_vec(), time, standing }),
            None => self.record().map(|record| Change::Begin(Saved { key, recipe: self.recipe, record, standing })),
        };
        if let Some(change) = change {
            self.told = Some(now);
            self.changes.push(change);
        }
    }

    pub(crate) fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// The game so far, once a cell has been opened.
    pub(crate) fn record(&self) -> Option<Record> {
        let field = self.game.field().filter(|_| self.game.status() != Status::Ready)?.clone();
        Some(Record { field, events: self.events.clone(), time: self.time() })
    }

    /// The same layout from the beginning, once there is one.
    pub(crate) fn again(&self) -> Option<Start> {
        self.game.field().map(|field| Start::Known(self.recipe, field.clone()))
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn recipe(&self) -> Recipe {
        self.recipe
    }

    pub(crate) fn standing(&self) -> Standing {
        self.standing
    }

    pub(crate) fn time(&self) -> Millis {
        self.clock.elapsed()
    }

    pub(crate) fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.waiting
    }

    pub(crate) fn is_laying(&self) -> bool {
        self.laying.is_running()
    }

    pub(crate) fn has_bot(&self) -> bool {
        self.bot.is_some()
    }

    /// Whether a worker's result is on its way.
    pub(crate) fn is_busy(&self) -> bool {
        let bot_is_due = self.bot.as_ref().is_some_and(|bot| !self.hidden && bot.is_due(self.clock.now()));
        self.is_laying()
            || bot_is_due
            || self.coach.is_busy()
            || self.ending.as_ref().is_some_and(|ending| ending.reviewing.is_running())
    }

    /// How long until `tick` may have something new to show.
    pub(crate) fn next_wake(&self) -> Millis {
        match self.bot {
            _ if self.is_busy() => 2,
            Some(_) => 20,
            None if self.clock.running => 1000 - self.time() % 1000,
            None => Millis::MAX,
        }
    }

    fn lay(&mut self, deal: Result<Deal, DealError>) {
        match deal {
            Ok(deal) => {
                self.game.lay(deal.field);
                for (click, controls) in std::mem::take(&mut self.queued) {
                    self.click(click, controls);
                }
            }
            Err(error) => {
                self.cancel_laying();
                self.coach.teach(Some(Explanation::note(format!("Saolei {error}."))));
            }
        }
    }

    fn perform(&mut self, action: Action) {
        let changed = self.game.perform(action);
        self.events.push(Event { time: self.time(), action });
        self.waiting = false;
        self.standing.status = self.game.status();
        self.standing.lost_once |= self.game.status() == Status::Lost;
        self.run_clock();
        self.tell_store();
        // Marks change no deduction, so a hint stays while the player flags along with it.
        if changed && matches!(action, Action::Undo | Action::Move(Move::Open(_) | Move::Chord(_))) {
            self.coach.position_changed(self.game.view());
            self.ending = self.game.status().is_over().then(|| self.end());
        }
    }

    fn end(&mut self) -> Ending {
        self.bot = None;
        let lost = (self.game.status() == Status::Lost).then(|| self.record()).flatten();
        let reviewing =
            lost.map(|record| Job::spawn(move |cancel| review(&record.without_undone(), cancel))).unwrap_or_default();
        Ending { score: Score::of(&self.game, self.time()), is_best_time: false, review: None, reviewing }
    }

    fn run_clock(&mut self) {
        self.clock.running = self.game.status() == Status::Playing && !self.hidden && !self.waiting;
    }

    fn let_bot_move(&mut self) {
        let Some(bot) = self.bot.as_mut().filter(|_| !self.hidden && !self.laying.is_running()) else {
            return;
        };
        let choice = if self.game.status() == Status::Ready {
            let marked = self.game.field().and_then(|field| field.start());
            Ok(marked.or(Some(first_move(self.game.view().size(), self.recipe.starts_blank()))))
        } else {
            bot.poll(self.clock.now(), self.game.view())
        };
        match choice {
            Ok(cell) => cell.into_iter().for_each(|cell| self.open_for_bot(cell)),
            Err(error) => {
                self.bot = None;
                self.coach.teach(Some(Explanation::note(format!("The bot stops: {error}."))));
            }
        }
    }

    fn open_for_bot(&mut self, cell: Cell) {
        if self.game.view().tiles[cell] == Tile::Flagged {
            self.perform(Action::Move(Move::Unmark(cell)));
        }
        self.click(Click::Left(Some(cell)), Controls::default());
    }
}
