//! The menu bar and its menus. Only entries that work now are shown.

use super::command::{Command, Cue, Dialog, File};
use super::geometry::BAR;
use super::ui::Ui;
use super::{App, Ink, Look};
use crate::generate::{FirstClick, Level, Logic, NoGuess};
use crate::play::{Setting, Switch, Theme};
use crate::raster::{Point, Rect, text_width};
use crate::rules::Status;

const ROW: i32 = 14;
const RULE: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Menu {
    Game,
    Level,
    Options,
    Coach,
    Records,
    Help,
}

const MENUS: [Menu; 6] = [Menu::Game, Menu::Level, Menu::Options, Menu::Coach, Menu::Records, Menu::Help];

/// Entries with no rule between them.
type Group = Vec<(String, Command)>;

fn group<const N: usize>(entries: [(bool, &str, Command); N]) -> Group {
    entries.into_iter().filter(|&(works, ..)| works).map(|(_, label, command)| (label.to_owned(), command)).collect()
}

fn ticked(is_on: bool, label: &str) -> String {
    format!("[{}] {label}", if is_on { 'X' } else { ' ' })
}

impl App {
    pub(super) fn menu_bar(&self, ui: &mut Ui) {
        let bar = Rect::new(0, 0, ui.screen.width, BAR);
        ui.fill(bar, Ink::Paper);
        ui.hot(bar, Command::Menu(None));
        if self.options.is_on(Switch::OneButton) {
            let label = if self.tap_flags { "Tap: FLAG" } else { "Tap: DIG " };
            ui.button(Rect::new(bar.right() - 96, 1, 92, BAR - 2), (label, Command::TapFlags(!self.tap_flags)));
        }
        if self.menu.is_some() {
            ui.hot(ui.screen.rect(), Command::Menu(None));
        }
        let mut x = 0;
        for menu in MENUS {
            let name = format!("{menu:?}");
            let (title, is_open) = (Rect::new(x, 0, text_width(&name) + 24, BAR), self.menu == Some(menu));
            if is_open {
                ui.fill(title, Ink::Button);
                drop_down(ui, Point::new(x, BAR), &self.entries(menu));
            }
            ui.centred(title.centre(), &name, if is_open { Ink::ButtonText } else { Ink::Print });
            ui.hot(title, Command::Menu(Some(menu)));
            x = title.right();
        }
    }

    fn entries(&self, menu: Menu) -> Vec<Group> {
        let mut groups = match menu {
            Menu::Game => self.game_entries(),
            Menu::Level => self.level_entries(),
            Menu::Options => self.option_entries(),
            Menu::Coach => self.coach_entries(),
            Menu::Records => vec![group([
                (true, "Best times...", Command::Open(Dialog::Records)),
                (true, "History...", Command::Open(Dialog::History)),
            ])],
            Menu::Help => vec![group([(true, "How to play...", Command::Open(Dialog::Help))])],
        };
        groups.retain(|group| !group.is_empty());
        groups
    }

    fn game_entries(&self) -> Vec<Group> {
        let (status, is_watching) = (self.game().status(), self.watching.is_some());
        let (in_play, has_moves) = (!is_watching && status == Status::Playing, is_watching || status != Status::Ready);
        // These files show where the mines are.
        let (replay, board) = if in_play {
            ("Save replay (counts as help)", "Save board (counts as help)")
        } else {
            ("Save replay", "Save board")
        };
        vec![
            group([
                (true, "New game", Command::NewGame),
                (has_moves, "Same board again", Command::SameBoard),
                (in_play && !self.is_hidden(), "Pause", Command::Pause(true)),
                (self.paused, "Go on", Command::Pause(false)),
                (!is_watching && status.is_over(), "Watch replay", Command::Replay(Cue::PlayOrPause)),
                (is_watching && self.page.is_none(), "Close replay", Command::StopWatching),
            ]),
            group([
                (true, "Save picture", Command::Save(File::Picture)),
                (has_moves, replay, Command::Save(File::Replay)),
                (has_moves, board, Command::Save(File::Board)),
            ]),
            group([(true, "Quit", Command::Quit)]),
        ]
    }

    fn level_entries(&self) -> Vec<Group> {
        let mut levels: Group = [
            (Level::Original, "Original      10x10, 1 in 8"),
            (Level::Beginner, "Beginner      9x9, 10 mines"),
            (Level::Intermediate, "Intermediate  16x16, 40 mines"),
            (Level::Expert, "Expert        30x16, 99 mines"),
        ]
        .map(|(level, label)| self.choice(Setting::Level(level.dimensions()), label))
        .into();
        let is_custom = self.options.recipe.dimensions.level().is_none();
        levels.push((format!("({}) Custom...", if is_custom { '*' } else { ' ' }), Command::Open(Dialog::Custom)));
        let logic = [
            (NoGuess::Off, "Guesses may be needed"),
            (NoGuess::AnyLogic, "No guess: any logic"),
            (NoGuess::Only(Logic::Easy), "No guess: easy, one number"),
            (NoGuess::Only(Logic::Medium), "No guess: medium, two numbers"),
            (NoGuess::Only(Logic::Hard), "No guess: hard, three or more"),
        ];
        vec![levels, logic.map(|(logic, label)| self.choice(Setting::NoGuess(logic), label)).into()]
    }

    fn option_entries(&self) -> Vec<Group> {
        let switches = [
            (Switch::LeftChords, "Left click on a number chords"),
            (Switch::RightFlagsAround, "Right click on a number flags"),
            (Switch::QuestionMarks, "Question marks"),
            (Switch::OneButton, "One-button play"),
        ];
        let switch = |(switch, label)| {
            (
                ticked(self.options.is_on(switch), label),
                Command::Set(Setting::Switch(switch, !self.options.is_on(switch))),
            )
        };
        let rules = [
            (FirstClick::Safe, "First click is safe"),
            (FirstClick::Opening, "First click is a blank"),
            (FirstClick::Any, "First click may be a mine"),
        ];
        let themes = [(Theme::Original, "Original theme"), (Theme::Light, "Light theme"), (Theme::Dark, "Dark theme")];
        let scales = (1..=self.max_scale.max(self.options.scale.unwrap_or(1)))
            .map(|scale| self.choice(Setting::Scale(Some(scale)), &format!("Scale {scale}x")));
        // A no-guess board always starts on a blank.
        let rules = rules.into_iter().filter(|_| self.options.recipe.no_guess == NoGuess::Off);
        vec![
            switches.map(switch).into(),
            rules.map(|(rule, label)| self.choice(Setting::FirstClick(rule), label)).collect(),
            themes.map(|(theme, label)| self.choice(Setting::Theme(theme), label)).into(),
            [self.choice(Setting::Scale(None), "Scale to fit")].into_iter().chain(scales).collect(),
        ]
    }

    fn coach_entries(&self) -> Vec<Group> {
        let (game, is_watching) = (self.game(), self.watching.is_some());
        let (is_over, in_view) = (game.status().is_over(), !self.paused && self.page.is_none());
        vec![
            group([
                (in_view && !is_over, "Hint", Command::Hint),
                (true, &ticked(self.coach().shows_risks(), "Risk overlay"), Command::Risks),
                (in_view && !is_watching && game.can_undo(), "Undo", Command::Undo),
                (in_view && !is_watching && !is_over, "Watch it play", Command::Bot),
            ]),
            group([(is_over || is_watching, "Review...", Command::Open(Dialog::Review))]),
        ]
    }

    fn choice(&self, setting: Setting, label: &str) -> (String, Command) {
        (format!("({}) {label}", if self.options.has(setting) { '*' } else { ' ' }), Command::Set(setting))
    }
}

fn drop_down(ui: &mut Ui, corner: Point, groups: &[Group]) {
    let width = groups.iter().flatten().map(|(label, _)| text_width(label)).max().unwrap_or(0) + 12;
    let height = groups.iter().map(|group| group.len() as i32 * ROW + RULE).sum::<i32>() - RULE;
    let sheet = Rect::new(corner.x, corner.y, width + 16 + Look::SHADOW, height + 16 + Look::SHADOW);
    ui.put(sheet, Look::Sheet);
    ui.hot(sheet, Command::Nothing);
    let mut at = corner.by(8, 8);
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.fill(Rect::new(at.x - 3, at.y + RULE / 2, width + 6, 1), Ink::Print);
            at.y += RULE;
        }
        for (label, command) in group {
            ui.row(Rect::new(at.x, at.y, width, ROW), label, *command);
            at.y += ROW;
        }
    }
}
