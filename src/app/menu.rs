//! The menu bar and its menus. Only entries that work now are shown.

use super::command::{Command, Dialog, Exchange, Menu};
use super::layout::{GAP, Ui};
use super::{Ink, Pointing, Surroundings};
use crate::generate::{FirstClick, Level, Logic, NoGuess};
use crate::message::Message;
use crate::play::{Intent, Midend, Setting, Switch, Theme, Topic};
use crate::raster::{Rect, text_width};
use crate::rules::GuessRule;
use crate::text::Language;

const RULE: i32 = 7;

pub(super) const TITLES: [(Menu, Message); 6] = [
    (Menu::Game, Message::MenuGame),
    (Menu::Level, Message::MenuLevel),
    (Menu::Options, Message::MenuOptions),
    (Menu::Coach, Message::MenuCoach),
    (Menu::Records, Message::MenuRecords),
    (Menu::Help, Message::MenuHelp),
];

struct MenuEntry {
    /// Shows whether a switch is on, or a choice taken.
    mark: &'static str,
    label: Message,
    command: Command,
}

/// Entries with no rule between them.
type Group = Vec<MenuEntry>;

fn entry(label: Message, command: impl Into<Command>) -> MenuEntry {
    MenuEntry { mark: "", label, command: command.into() }
}

fn switch(is_on: bool, label: Message, intent: Intent) -> MenuEntry {
    MenuEntry { mark: if is_on { "[X] " } else { "[ ] " }, ..entry(label, intent) }
}

fn radio(is_chosen: bool, label: Message, command: impl Into<Command>) -> MenuEntry {
    MenuEntry { mark: if is_chosen { "(*) " } else { "( ) " }, ..entry(label, command) }
}

fn choices(midend: &Midend, settings: impl IntoIterator<Item = (Setting, Message)>) -> Group {
    settings.into_iter().map(|(setting, label)| radio(midend.is_chosen(setting), label, Intent::Set(setting))).collect()
}

pub(super) fn show(ui: &mut Ui, midend: &Midend, open: Option<Menu>, surroundings: Surroundings) {
    let bar = Rect::new(0, 0, ui.screen.width, ui.style.bar);
    ui.fill(bar, Ink::Paper);
    ui.hot(bar, Command::Menu(None));
    if open.is_some() {
        ui.hot(ui.screen.rect(), Command::Menu(None));
    }
    let titles = TITLES.map(|(menu, name)| (menu, ui.say(&name)));
    let spare = bar.width - titles.iter().map(|(_, name)| text_width(name)).sum::<i32>();
    let padding = (spare / titles.len() as i32).min(3 * GAP);
    let mut x = 0;
    for (menu, name) in titles {
        let title = Rect { x, width: text_width(&name) + padding, ..bar };
        if open == Some(menu) {
            ui.fill(title, Ink::Button);
            drop_down(ui, x, &groups(menu, midend, surroundings));
        }
        ui.centred(title.centre(), &name, if open == Some(menu) { Ink::ButtonText } else { Ink::Print });
        ui.hot(title, Command::Menu(Some(menu)));
        x = title.right();
    }
}

fn groups(menu: Menu, midend: &Midend, surroundings: Surroundings) -> Vec<Group> {
    let mut groups = match menu {
        Menu::Game => game(),
        Menu::Level => level(midend),
        Menu::Options => options(midend, surroundings.max_scale),
        Menu::Coach => coach(midend),
        Menu::Records => vec![
            vec![
                entry(Message::OpenRecords, Command::Open(Dialog::Records)),
                entry(Message::OpenProgress, Command::Open(Dialog::Progress)),
                entry(Message::OpenHistory, Command::Open(Dialog::History)),
            ],
            vec![entry(Message::OpenImport, Command::Open(Dialog::Import)), entry(Message::BackUp, Exchange::BackUp)],
        ],
        Menu::Help => vec![vec![entry(Message::OpenHelp, Command::Open(Dialog::Help))]],
    };
    for group in &mut groups {
        group.retain(|entry| match entry.command {
            command if surroundings.pointing == Pointing::Finger && needs_a_mouse(command) => false,
            Command::Intent(intent) => midend.allows(intent),

            _ => true,
        });
    }
    groups.retain(|group| !group.is_empty());
    groups
}

/// A finger always plays with one button, and sizes the board by pinching it.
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

fn game() -> Vec<Group> {
    vec![
        vec![
            entry(Message::NewGame, Intent::NewGame),
            entry(Message::SameBoard, Intent::SameBoard),
            entry(Message::Pause, Intent::Pause),
            entry(Message::GoOn, Intent::GoOn),
        ],
        vec![entry(Message::OpenFile, Exchange::Open), entry(Message::Paste, Exchange::Paste)],
        vec![
            entry(Message::SaveAs, Command::Open(Dialog::Save)),
            entry(Message::OpenCopy, Command::Open(Dialog::Copy)),
        ],
        vec![entry(Message::Quit, Command::Quit)],
    ]
}

fn level(midend: &Midend) -> Vec<Group> {
    let levels = [
        (Level::Original, Message::ChooseOriginal),
        (Level::Beginner, Message::ChooseBeginner),
        (Level::Beginner8x8, Message::ChooseBeginner8x8),
        (Level::Intermediate, Message::ChooseIntermediate),
        (Level::Expert, Message::ChooseExpert),
    ];
    let mut levels = choices(midend, levels.map(|(level, label)| (Setting::Level(level.dimensions()), label)));
    levels.push(radio(
        midend.next_recipe().dimensions.level().is_none(),
        Message::ChooseCustom,
        Command::Open(Dialog::Custom),
    ));
    let logic = [
        (NoGuess::Off, Message::ChooseGuesses),
        (NoGuess::AnyLogic, Message::ChooseAnyLogic),
        (NoGuess::Only(Logic::Easy), Message::ChooseEasy),
        (NoGuess::Only(Logic::Medium), Message::ChooseMedium),
        (NoGuess::Only(Logic::Hard), Message::ChooseHard),
    ];
    let rules = [
        (GuessRule::Luck, Message::ChooseLuck),
        (GuessRule::Fair, Message::ChooseFair),
        (GuessRule::Strict, Message::ChooseStrict),
    ];
    vec![
        levels,
        choices(midend, logic.map(|(logic, label)| (Setting::NoGuess(logic), label))),
        choices(midend, rules.map(|(rule, label)| (Setting::GuessRule(rule), label))),
    ]
}

fn options(midend: &Midend, max_scale: u8) -> Vec<Group> {
    let options = midend.options();
    let switches = [
        (Switch::Sound, Message::Sound),
        (Switch::LeftChords, Message::LeftChords),
        (Switch::RightFlagsAround, Message::RightFlags),
        (Switch::QuestionMarks, Message::QuestionMarks),
        (Switch::OneButton, Message::OneButton),
        (Switch::CountDown, Message::CountDown),
        (Switch::FillWindow, Message::FillWindow),
        (Switch::QuickRestart, Message::QuickRestart),
    ];
    let toggle = |(which, label)| {
        switch(options.is_on(which), label, Intent::Set(Setting::Switch(which, !options.is_on(which))))
    };
    let rules = [
        (FirstClick::Safe, Message::FirstSafe),
        (FirstClick::Opening, Message::FirstBlank),
        (FirstClick::Any, Message::FirstAny),
    ];
    // A no-guess board always starts on a blank.
    let rules = rules.into_iter().filter(|_| midend.next_recipe().no_guess == NoGuess::Off);
    let themes = [
        (Theme::Original, Message::ThemeOriginal),
        (Theme::Light, Message::ThemeLight),
        (Theme::Dark, Message::ThemeDark),
    ];
    let scales = (1..=max_scale.max(options.scale.unwrap_or(1)))
        .map(|scale| (Setting::Scale(Some(scale)), Message::Scale { scale: scale.into() }));
    let languages = Language::all()
        .map(|language| (Setting::Language(Some(language)), Message::Verbatim { text: language.name().into() }));
    vec![
        switches.map(toggle).into(),
        choices(midend, rules.map(|(rule, label)| (Setting::FirstClick(rule), label))),
        choices(midend, themes.map(|(theme, label)| (Setting::Theme(theme), label))),
        choices(midend, [(Setting::Scale(None), Message::ScaleToFit)].into_iter().chain(scales)),
        choices(midend, [(Setting::Language(None), Message::SystemLanguage)].into_iter().chain(languages)),
    ]
}

fn coach(midend: &Midend) -> Vec<Group> {
    vec![
        vec![
            entry(Message::Hint, Intent::Hint),
            switch(midend.showing().wants_overlay(), Message::RiskOverlay, Intent::ToggleRisks),
            entry(Message::Undo, Intent::Undo),
            entry(Message::WatchItPlay, Intent::StartBot),
        ],
        vec![entry(Message::AnalysisBoard, Intent::Analyse), entry(Message::AnalyseThis, Intent::AnalyseThis)],
        vec![
            entry(Message::OpenLadder, Command::Open(Dialog::Ladder)),
            entry(Message::OpenLessons, Command::Open(Dialog::Lessons)),
            entry(Message::OpenDrills, Command::Open(Dialog::Drills)),
            entry(Message::OpenMistakes, Intent::Practise(Topic::Mistakes)),
        ],
    ]
}

fn drop_down(ui: &mut Ui, left: i32, groups: &[Group]) {
    let width = |entry: &MenuEntry| text_width(entry.mark) + text_width(&ui.say(&entry.label));
    let widest = groups.iter().flatten().map(width).max().unwrap_or(0) + 12;
    ui.drop_down(left, widest, |column| {
        for (index, group) in groups.iter().enumerate() {
            if index > 0 {
                let room = column.take(RULE);
                column.ui.fill(Rect::new(room.x - 3, room.centre().y, room.width + 4, 1), Ink::Print);
            }
            for entry in group {
                column.row(entry.mark, &column.ui.say(&entry.label), entry.command);
            }
        }
    });
}
