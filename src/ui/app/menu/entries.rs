//! What each menu holds. An entry that does not apply now keeps its place, and says why it is grey.

use crate::engine::generate::{FirstClick, Level};
use crate::engine::rules::{GuessRule, Logic, NoGuess};
use crate::midend::message::Message;
use crate::midend::play::{Intent, Midend, Purpose, Setting, Switch, Theme, Topic};
use crate::midend::text::Language;
use crate::ui::app::command::{Command, FileCommand, Menu};
use crate::ui::app::dialogs::DialogKind;
use crate::ui::app::{HostInfo, Pointing};

/// Options has room for so many, beside "Scale to fit".
const SCALES: u8 = 4;

pub(in crate::ui::app) struct MenuEntry {
    /// Shows whether a switch is on, or a choice taken.
    pub(super) mark: &'static str,
    pub(in crate::ui::app) label: Message,
    pub(super) command: Command,
    pub(super) why_grey: Option<Message>,
}

impl MenuEntry {
    pub(in crate::ui::app) fn tip(&self) -> Message {
        self.why_grey.clone().unwrap_or_else(|| Message::EntryDoes { label: self.label.name().to_owned() })
    }

    fn grey_if(self, is_grey: bool, why: Message) -> Self {
        Self { why_grey: is_grey.then_some(why), ..self }
    }
}

/// Entries with no rule between them.
pub(super) struct Group {
    pub(super) heading: Option<Message>,
    pub(super) entries: Vec<MenuEntry>,
}

fn group(entries: impl IntoIterator<Item = MenuEntry>) -> Group {
    Group { heading: None, entries: entries.into_iter().collect() }
}

fn under(heading: Message, entries: impl IntoIterator<Item = MenuEntry>) -> Group {
    Group { heading: Some(heading), ..group(entries) }
}

fn entry(label: Message, command: impl Into<Command>) -> MenuEntry {
    MenuEntry { mark: "", label, command: command.into(), why_grey: None }
}

fn dialog(label: Message, dialog: DialogKind) -> MenuEntry {
    entry(label, Command::Open(dialog))
}

fn tick_box(is_on: bool, entry: MenuEntry) -> MenuEntry {
    MenuEntry { mark: if is_on { "[X] " } else { "[ ] " }, ..entry }
}

fn radio(is_chosen: bool, entry: MenuEntry) -> MenuEntry {
    MenuEntry { mark: if is_chosen { "(*) " } else { "( ) " }, ..entry }
}

fn choice(midend: &Midend, setting: Setting, label: Message) -> MenuEntry {
    radio(midend.is_chosen(setting), entry(label, Intent::Set(setting)))
}

fn switch(midend: &Midend, which: Switch, label: Message) -> MenuEntry {
    let is_on = midend.options().is_on(which);
    tick_box(is_on, entry(label, Intent::Set(Setting::Switch(which, !is_on))))
}

pub(super) fn groups(menu: Menu, midend: &Midend, host: HostInfo) -> Vec<Group> {
    let mut groups = match menu {
        Menu::Game => game(midend),
        Menu::Level => level(midend),
        Menu::Options => options(midend, host.max_scale),
        Menu::Coach => coach(midend),
        Menu::Records => records(midend),
        Menu::Help => vec![group([dialog(Message::OpenHelp, DialogKind::Help)])],
    };
    for Group { entries, .. } in &mut groups {
        entries.retain(|entry| match host.pointing {
            Pointing::Mouse => entry.label != Message::QuickHold,
            Pointing::Finger => !needs_a_mouse(entry.command),
        });
        for entry in entries {
            if let (Command::Intent(intent), None) = (entry.command, &entry.why_grey) {
                entry.why_grey = midend.why_not(intent);
            }
        }
    }
    groups.retain(|group| !group.entries.is_empty());
    groups
}

/// A finger always plays with one button, and sizes the board by pinching it. These could never be anything but grey.
fn needs_a_mouse(command: Command) -> bool {
    match command {
        Command::Intent(Intent::Set(Setting::Switch(switch, _))) => {
            matches!(switch, Switch::OneButton | Switch::LeftChords | Switch::RightFlagsAround)
                || matches!(switch, Switch::FillWindow | Switch::QuickRestart)
        }
        Command::Intent(Intent::Set(Setting::Scale(_))) | Command::Quit => true,
        _ => false,
    }
}

fn game(midend: &Midend) -> Vec<Group> {
    let pause = if midend.showing().is_paused {
        entry(Message::GoOn, Intent::GoOn)
    } else {
        entry(Message::Pause, Intent::Pause)
    };
    vec![
        group([entry(Message::NewGame, Intent::NewGame), entry(Message::SameBoard, Intent::SameBoard), pause]),
        group([dialog(Message::OpenPuzzles, DialogKind::Puzzles)]),
        group([
            entry(Message::OpenFile, FileCommand::Choose(Purpose::Open)),
            entry(Message::Paste, FileCommand::Paste),
        ]),
        group([dialog(Message::SaveAs, DialogKind::Save), dialog(Message::OpenCopy, DialogKind::Copy)]),
        group([entry(Message::Quit, Command::Quit)]),
    ]
}

fn level(midend: &Midend) -> Vec<Group> {
    let recipe = midend.next_recipe();
    let levels = [
        (Level::Original, Message::ChooseOriginal),
        (Level::Beginner, Message::ChooseBeginner),
        (Level::Beginner8x8, Message::ChooseBeginner8x8),
        (Level::Intermediate, Message::ChooseIntermediate),
        (Level::Expert, Message::ChooseExpert),
    ]
    .map(|(level, label)| choice(midend, Setting::Level(level.dimensions()), label));
    let custom = radio(recipe.dimensions.level().is_none(), dialog(Message::ChooseCustom, DialogKind::Custom));
    let logic = [
        (NoGuess::Off, Message::ChooseGuesses),
        (NoGuess::AnyLogic, Message::ChooseAnyLogic),
        (NoGuess::Only(Logic::Easy), Message::ChooseEasy),
        (NoGuess::Only(Logic::Medium), Message::ChooseMedium),
        (NoGuess::Only(Logic::Hard), Message::ChooseHard),
    ]
    .map(|(logic, label)| choice(midend, Setting::NoGuess(logic), label));
    let rules = [
        (GuessRule::Luck, Message::ChooseLuck),
        (GuessRule::Fair, Message::ChooseFair),
        (GuessRule::Strict, Message::ChooseStrict),
    ]
    .map(|(rule, label)| choice(midend, Setting::GuessRule(rule), label));
    let first_clicks = [
        (FirstClick::Safe, Message::FirstSafe),
        (FirstClick::Opening, Message::FirstBlank),
        (FirstClick::Any, Message::FirstAny),
    ]
    .map(|(rule, label)| choice(midend, Setting::FirstClick(rule), label))
    .map(|entry| entry.grey_if(recipe.no_guess != NoGuess::Off, Message::GreyNoGuess));
    vec![
        group(levels.into_iter().chain([custom])),
        under(Message::HeadingLogic, logic),
        under(Message::HeadingRule, rules),
        under(Message::HeadingFirstClick, first_clicks),
    ]
}

fn options(midend: &Midend, max_scale: u8) -> Vec<Group> {
    let switch = |which, label| switch(midend, which, label);
    let themes = [
        (Theme::Original, Message::ThemeOriginal),
        (Theme::Light, Message::ThemeLight),
        (Theme::Dark, Message::ThemeDark),
    ]
    .map(|(theme, label)| choice(midend, Setting::Theme(theme), label));
    let fitted =
        [switch(Switch::FillWindow, Message::FillWindow), choice(midend, Setting::Scale(None), Message::ScaleToFit)];
    // On a very large display it is the smallest that are of no use.
    let largest = max_scale.max(SCALES);
    let scales = (largest + 1 - SCALES..=largest).map(|scale| {
        choice(midend, Setting::Scale(Some(scale)), Message::Scale { scale: scale.into() })
            .grey_if(scale > max_scale, Message::GreyNoRoom)
    });
    let languages = Language::all().map(|language| {
        choice(midend, Setting::Language(Some(language)), Message::Verbatim { text: language.name().into() })
    });
    vec![
        group([
            switch(Switch::Sound, Message::Sound),
            switch(Switch::QuestionMarks, Message::QuestionMarks),
            switch(Switch::CountDown, Message::CountDown),
        ]),
        group([
            switch(Switch::LeftChords, Message::LeftChords),
            switch(Switch::RightFlagsAround, Message::RightFlags),
            switch(Switch::QuickRestart, Message::QuickRestart),
            switch(Switch::OneButton, Message::OneButton),
            switch(Switch::QuickHold, Message::QuickHold),
        ]),
        group(themes),
        group(fitted.into_iter().chain(scales)),
        group([choice(midend, Setting::Language(None), Message::SystemLanguage)].into_iter().chain(languages)),
    ]
}

fn coach(midend: &Midend) -> Vec<Group> {
    let help = [
        entry(Message::Hint, Intent::Hint),
        tick_box(midend.showing().wants_overlay(), entry(Message::RiskOverlay, Intent::ToggleRisks)),
        entry(Message::Undo, Intent::Undo),
        entry(Message::WatchItPlay, Intent::StartBot),
    ];
    let study = [entry(Message::AnalysisBoard, Intent::Analyse), entry(Message::AnalyseThis, Intent::AnalyseThis)];
    let practice = [
        dialog(Message::OpenLadder, DialogKind::Ladder),
        dialog(Message::OpenLessons, DialogKind::Lessons),
        dialog(Message::OpenDrills, DialogKind::Drills),
        entry(Message::OpenMistakes, Intent::Practise(Topic::Mistakes)),
    ];
    vec![
        under(Message::HeadingHelp, help),
        under(Message::HeadingStudy, study),
        under(Message::HeadingPractice, practice),
        group([
            switch(midend, Switch::DimSettled, Message::DimSettled),
            switch(midend, Switch::AutoSteps, Message::AutoSteps),
        ]),
    ]
}

fn records(midend: &Midend) -> Vec<Group> {
    vec![
        group([
            dialog(Message::OpenRecords, DialogKind::Records),
            dialog(Message::OpenProgress, DialogKind::Progress),
            dialog(Message::OpenHistory, DialogKind::History),
        ]),
        group([switch(midend, Switch::LiveFigures, Message::LiveFigures)]),
        group([
            dialog(Message::OpenImport, DialogKind::Import),
            entry(Message::BackUp, FileCommand::Choose(Purpose::BackUp)),
        ]),
    ]
}
