//! A midend at the game: what each of the player's intents does.

use super::bot::Bot;
use super::dealer::Dealer;
use super::explanation::Explanation;
use super::live_game::LiveGame;
use super::playback::WayBack;
use super::practice::Practice;
use super::question::Question;
use super::{
    Answer, Change, Cue, GameName, Intent, MistakeName, Options, Playback, Query, Saved, Setting, Start, StoreReply,
    StoreRequest, Switch,
};
use crate::generate::{DealError, Seed};
use crate::message::Message;
use crate::rules::{Millis, Record, Status};

/// What the player is doing. The game on the table is there throughout.
#[derive(Debug)]
pub(super) enum Mode {
    AtTable,
    Bot(Bot),
    Paused,
    Replay(Box<Playback>),
    Practice(Box<Practice>),
}

#[derive(Debug)]
pub(crate) struct Midend {
    pub(super) options: Options,
    pub(super) table: LiveGame,
    pub(super) mode: Mode,
    /// A dialog of the front end lies over the board.
    pub(super) is_covered: bool,
    /// Shown until the player's next touch.
    pub(super) notice: Option<Message>,
    /// What is wrong with the store.
    pub(super) trouble: Option<Message>,
    pub(super) now: Millis,
    /// When the player was last not waiting for a worker.
    pub(super) idle_at: Millis,
    dealer: Dealer,
    pub(super) exercise_seed: Seed,
    /// Since the player turned to their mistakes. A skipped one is still due, but must not come straight back.
    pub(super) seen_mistakes: Vec<MistakeName>,
    pub(super) question: Question,
    pub(super) requests: Vec<StoreRequest>,
}

impl Midend {
    pub(crate) fn new(mut options: Options, start: Start, seed: Seed) -> Self {
        let is_fresh = matches!(start, Start::Fresh(_));
        if let Start::Fresh(recipe) = start {
            options.recipe = recipe;
        }
        let mut midend = Self {
            options,
            dealer: Dealer::new(&start, seed),
            table: LiveGame::new(start, seed),
            mode: Mode::AtTable,
            is_covered: false,
            notice: None,
            trouble: None,
            now: 0,
            idle_at: 0,
            exercise_seed: seed,
            seen_mistakes: Vec::new(),
            question: Question::default(),
            requests: Vec::new(),
        };
        if is_fresh {
            midend.remember(Setting::Switch(Switch::RuleWaits, false));
        }
        midend.adopt_recipe();
        midend
    }

    /// Tells the time, and takes in whatever the workers have finished. Call it before each intent.
    pub(crate) fn tick(&mut self, now: Millis) {
        let passed = now.saturating_sub(self.now);
        self.now += passed;
        if self.is_table_in_view() {
            self.table.timed.pass(passed);
        }
        match &mut self.mode {
            Mode::Replay(playback) => playback.tick(self.now),
            Mode::Practice(practice) => {
                practice.pass(if self.is_covered { 0 } else { passed });
                practice.coach.poll();
            }
            Mode::Bot(bot) if !self.is_covered && !self.table.timed.is_working() => {
                if let Err(error) = bot.play(self.now, &mut self.table.timed) {
                    let note = Message::BotStops { unsolved: Message::unsolved(error).into() };
                    self.table.coach.explain(Some(Explanation::note(note)));
                    self.mode = Mode::AtTable;
                }
            }
            _ => {}
        }
        self.settle();
    }

    /// An intent that is not on offer does nothing.
    pub(crate) fn act(&mut self, intent: Intent) {
        if !self.allows(intent) {
            return;
        }
        if matches!(intent, Intent::Hint | Intent::ToggleRisks) && !self.is_practising() {
            self.remember(Setting::Switch(Switch::HasUsedCoach, true));
        }
        match (intent, &mut self.mode) {
            (Intent::Click(click), Mode::Practice(_)) => self.click_in_practice(click),
            (Intent::Hint, Mode::Practice(practice)) => practice.coach.hint(practice.exercise.game.view()),
            (Intent::CloseHint, Mode::Practice(practice)) => practice.ask(),
            (Intent::GoOn, Mode::Practice(practice)) => practice.is_paused = false,
            (Intent::Practise(topic), _) => self.practise(topic),
            (Intent::NextExercise, _) => self.next_exercise(),
            (Intent::EasyGame, _) => self.begin_easy_game(),
            (Intent::Click(click), _) => self.table.timed.click(click, self.options.controls()),
            (Intent::Point(pointer), _) => self.table.timed.point(pointer),
            (Intent::NewGame, _) => self.begin(self.dealer.next(self.options.recipe)),
            (Intent::SameBoard, _) => self.begin_again(),
            (Intent::Pause, _) => self.mode = Mode::Paused,
            (Intent::GoOn | Intent::CloseReplay | Intent::ClosePractice, _) => {
                self.stop_waiting();
                self.mode = Mode::AtTable;
            }
            (Intent::Set(setting), _) => self.set(setting),
            (Intent::Hint, Mode::Replay(playback)) => playback.hint(),
            (Intent::Hint, _) => self.table.hint(),
            (Intent::CloseHint, Mode::Replay(playback)) if playback.way_back == WayBack::Table => {
                self.mode = Mode::AtTable
            }
            (Intent::CloseHint, Mode::Replay(playback)) => playback.close_explanation(),
            (Intent::CloseHint, _) => self.table.coach.explain(None),
            (Intent::ToggleRisks, Mode::Replay(playback)) => playback.toggle_risks(),
            (Intent::ToggleRisks, _) => self.table.toggle_risks(),
            (Intent::Undo, _) => self.table.timed.undo(),
            (Intent::StartBot, _) => {
                self.table.timed.mark_assisted();
                self.mode = Mode::Bot(Bot::default());
            }
            (Intent::CancelLaying, _) => {
                self.table.timed.cancel_laying();
                self.stop_bot();
            }
            (Intent::Watch(number), _) => self.ask_store(Query::Watch(number)),
            (Intent::Continue(number), _) => self.ask_store(Query::Continue(number)),
            (Intent::StopWaiting, _) => self.stop_waiting(),
            (Intent::Replay(cue), _) => self.cue(cue),
            (Intent::PlayOn, _) => {
                if let Some(record) = self.replay().and_then(Playback::so_far) {
                    self.begin(Start::PlayOn(record));
                }
            }
        }
        self.settle();
    }

    /// Any press or key puts a notice away and stops the bot. Says whether it did stop the bot.
    pub(crate) fn touch(&mut self) -> bool {
        self.notice = None;
        self.stop_bot()
    }

    /// Asks the store, which hears of the game as it stands first.
    pub(crate) fn ask_store(&mut self, query: Query) {
        self.tell_store();
        self.requests.push(self.question.ask(query));
    }

    pub(super) fn stop_waiting(&mut self) {
        self.requests.extend(self.question.withdraw());
    }

    /// Takes the store's reply. Gives back an answer that a dialog of the front end waits for.
    pub(crate) fn hear(&mut self, reply: StoreReply) -> Option<Answer> {
        match reply {
            StoreReply::Answer(ticket, answer) if self.question.accept(ticket) => return self.take_answer(answer),
            // The store holds that game for a player who has gone on to something else.
            StoreReply::Answer(_, Answer::Continue(saved)) => {
                self.requests.push(StoreRequest::Change(Change::Leave(saved.key)));
            }
            StoreReply::Answer(..) => {}
            StoreReply::Reviewing(ticket, headway) => self.question.note(ticket, headway),
            StoreReply::BestTime(key) => {
                if let Some(ending) = self.table.ending.as_mut().filter(|_| key == self.table.timed.key()) {
                    ending.is_best_time = true;
                }
            }
            StoreReply::Trouble(trouble) => self.trouble = trouble,
        }
        None
    }

    fn take_answer(&mut self, answer: Answer) -> Option<Answer> {
        match answer {
            Answer::Stats(_) | Answer::Progress(_) | Answer::History(_) | Answer::BestPace(_) | Answer::Drills(_) => {
                return Some(answer);
            }
            Answer::Mistake(Some((game, mistake))) => self.practise_mistake(GameName::Stored(game), Some(&mistake)),
            Answer::Mistake(None) => self.run_out_of_mistakes(),
            Answer::Watch(record) => self.watch(&record),
            Answer::Continue(saved) => {
                self.dealer.forget_given();
                self.begin(Start::Resumed(saved));
                self.adopt_recipe();
            }
            Answer::Refused(why) => self.notify(why),
        }
        self.settle();
        None
    }

    pub(crate) fn has_notice(&self) -> bool {
        self.notice.is_some()
    }

    pub(crate) fn notify(&mut self, notice: Message) {
        self.notice = Some(notice);
    }

    /// Says why a stored option does not hold for this board.
    pub(crate) fn note_gave_way(&mut self, why: Option<DealError>) {
        if let Some(why) = why {
            self.notify(Message::OptionGivesWay { refusal: Message::refusal(&why).into() });
        }
    }

    /// Chooses something for this run only, as a flag does.
    pub(crate) fn override_option(&mut self, setting: Setting) {
        self.options.set(setting);
    }

    pub(crate) fn set_covered(&mut self, is_covered: bool) {
        // Whatever a dialog has asked for is of no use once it has closed.
        if std::mem::replace(&mut self.is_covered, is_covered) && !is_covered {
            self.stop_waiting();
        }
    }

    /// The front end has gone out of sight, which is a pause.
    pub(crate) fn look_away(&mut self) {
        match &mut self.mode {
            Mode::Replay(playback) => playback.pause(),
            Mode::Practice(practice) => practice.is_paused = practice.is_timed() || practice.is_paused,
            _ => self.act(Intent::Pause),
        }
    }

    pub(crate) fn watch(&mut self, record: &Record) {
        // Watching the game in hand would be thinking with the clock stopped.
        if self.table.timed.game().field().is_some_and(|field| *field == record.field) {
            self.table.timed.mark_assisted();
        }
        let mut playback = Playback::new(record).with_review(None);
        playback.follow(Cue::PlayOrPause, self.now);
        self.mode = Mode::Replay(playback.into());
    }

    /// The game on show, for a file. That gives its mines away, so a game in play is then assisted.
    pub(crate) fn give_record(&mut self) -> Option<Record> {
        if let Some(playback) = self.replay() {
            return Some(playback.record().clone());
        }
        self.table.timed.mark_assisted();
        self.table.timed.saved().map(Saved::into_record)
    }

    pub(crate) fn take_requests(&mut self) -> Vec<StoreRequest> {
        if self.table.cursor.is_due(&self.table.timed) {
            self.tell_store();
        }
        std::mem::take(&mut self.requests)
    }

    /// Before quitting: makes the clicks that wait on a ruling, and sees that the requests hold it all.
    pub(crate) fn close(&mut self) {
        self.table.timed.cancel_laying();
        self.table.timed.finish_work();
        self.tell_store();
    }

    /// Makes sure that the requests hold the game as it stands, to the millisecond.
    fn tell_store(&mut self) {
        self.requests.extend(self.table.cursor.catch_up(&self.table.timed).map(StoreRequest::Change));
    }

    /// Whether a worker's result is on its way.
    pub(crate) fn is_busy(&self) -> bool {
        let mode_is_busy = match &self.mode {
            Mode::Bot(bot) => !self.is_covered && bot.is_due(self.now),
            Mode::Replay(playback) => playback.is_busy(),
            Mode::Practice(practice) => practice.coach.is_busy(),
            Mode::AtTable | Mode::Paused => false,
        };
        mode_is_busy || self.table.is_busy()
    }

    /// How long until `tick` may have something new to show.
    pub(crate) fn next_wake(&self) -> Millis {
        let timed = &self.table.timed;
        match &self.mode {
            _ if self.is_busy() => 2,
            Mode::Replay(playback) if playback.is_playing() => 16,
            Mode::Bot(_) => 20,
            Mode::Practice(practice) if practice.is_timed() => 1000 - practice.time % 1000,
            _ if self.is_table_in_view() && timed.is_running() => 1000 - timed.time() % 1000,
            _ => Millis::MAX,
        }
    }

    pub(crate) fn now(&self) -> Millis {
        self.now
    }

    pub(crate) fn options(&self) -> Options {
        self.options
    }

    pub(crate) fn replay(&self) -> Option<&Playback> {
        if let Mode::Replay(playback) = &self.mode { Some(playback) } else { None }
    }

    pub(super) fn is_table_in_view(&self) -> bool {
        !self.is_covered && matches!(self.mode, Mode::AtTable | Mode::Bot(_))
    }

    /// Puts the game on the table in the history, and another in its place.
    fn begin(&mut self, start: Start) {
        self.stop_waiting();
        self.tell_store();
        if self.table.cursor.is_stored() {
            self.requests.push(StoreRequest::Change(Change::Leave(self.table.timed.key())));
        }
        if matches!(start, Start::Fresh(_)) {
            self.remember(Setting::Switch(Switch::RuleWaits, false));
        }
        let seed = self.dealer.seed_for(&start);
        self.table = LiveGame::new(start, seed);
        self.mode = Mode::AtTable;
    }

    fn begin_again(&mut self) {
        let timed = &self.table.timed;
        let start = match (self.replay(), timed.game().field()) {
            (Some(playback), _) => Start::known(playback.record().field.clone()),
            (None, Some(field)) => Start::Known(timed.recipe(), field.clone()),
            (None, None) => return,
        };
        self.begin(start);
    }

    fn set(&mut self, setting: Setting) {
        let mut options = self.options;
        options.set(setting);
        if let Err(error) = options.recipe.checked() {
            return self.notify(Message::NotChanged { refusal: Message::refusal(&error).into() });
        }
        self.options = options;
        self.requests.push(StoreRequest::Change(Change::Set(setting)));
        let starts_anew = match setting {
            Setting::Level(_) | Setting::NoGuess(_) => true,
            Setting::FirstClick(_) => self.table.timed.game().field().is_none(),
            Setting::GuessRule(_) => self.table.timed.game().status() != Status::Playing,
            _ => false,
        };
        if let Setting::GuessRule(rule) = setting {
            self.remember(Setting::Switch(Switch::RuleWaits, !starts_anew));
            self.notify(Message::RuleChosen { rule: Message::rule_meaning(rule).into(), later: !starts_anew });
        }
        if starts_anew {
            self.dealer.forget_given();
            self.begin(Start::Fresh(options.recipe));
        }
    }

    /// Stores a choice that changes nothing on the table.
    pub(super) fn remember(&mut self, setting: Setting) {
        if !self.options.has(setting) {
            self.options.set(setting);
            self.requests.push(StoreRequest::Change(Change::Set(setting)));
        }
    }

    fn cue(&mut self, cue: Cue) {
        if self.replay().is_none()
            && let (Some(record), Some(ending)) = (self.table.timed.saved().map(Saved::into_record), &self.table.ending)
        {
            let mut playback = Playback::new(&record).with_review(ending.review.clone());
            playback.seek(Millis::MAX);
            playback.way_back = WayBack::Table;
            self.mode = Mode::Replay(playback.into());
        }
        if let Mode::Replay(playback) = &mut self.mode {
            playback.follow(cue, self.now);
        }
    }

    fn stop_bot(&mut self) -> bool {
        let has_bot = matches!(self.mode, Mode::Bot(_));
        if has_bot {
            self.mode = Mode::AtTable;
        }
        has_bot
    }

    /// Lets a new game be of the kind that is on the table, but for what has been chosen since that began.
    fn adopt_recipe(&mut self) {
        let mut recipe = self.table.timed.recipe().first_click(self.options.recipe.first_click);
        if self.options.is_on(Switch::RuleWaits) {
            recipe.guess_rule = self.options.recipe.guess_rule;
        }
        let (recipe, gave_way) = recipe.or_plain();
        self.options.recipe = recipe;
        self.note_gave_way(gave_way);
    }

    /// Brings what depends on the rest up to date. It ends every change.
    fn settle(&mut self) {
        self.table.follow();
        if let Some(ending) = &mut self.table.ending
            && self.table.timed.game().status() == Status::Lost
            && !self.options.is_on(Switch::HasLost)
        {
            ending.is_first_loss = true;
            self.remember(Setting::Switch(Switch::HasLost, true));
        }
        let timed = &self.table.timed;
        let found_no_board = timed.game().status() == Status::Ready && timed.remark().is_some();
        if timed.game().status().is_over() || found_no_board {
            self.stop_bot();
        }
        if !self.table.timed.is_working() && !self.showing().coach.is_thinking() {
            self.idle_at = self.now;
        }
    }
}
