//! What the player has chosen, and how each choice is spelled when it is stored.

use crate::generate::{Count, FirstClick, Layout, Level, Logic, NoGuess, Recipe};
use crate::names::{by_name, name_of};
use crate::rules::{Controls, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    Original,
    Light,
    Dark,
}

impl Theme {
    pub(crate) const NAMED: [(Self, &str); 3] =
        [(Self::Original, "original"), (Self::Light, "light"), (Self::Dark, "dark")];
}

/// An option that is on or off. All are off at first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    LeftChords,
    QuestionMarks,
    RightFlagsAround,
    OneButton,
}

impl Switch {
    const NAMED: [(Self, &str); 4] = [
        (Self::LeftChords, "left_chords"),
        (Self::QuestionMarks, "question_marks"),
        (Self::RightFlagsAround, "right_flags_around"),
        (Self::OneButton, "one_button"),
    ];
}

impl NoGuess {
    pub(crate) const NAMED: [(Self, &str); 5] = [
        (Self::Off, "off"),
        (Self::AnyLogic, "any"),
        (Self::Only(Logic::Easy), "easy"),
        (Self::Only(Logic::Medium), "medium"),
        (Self::Only(Logic::Hard), "hard"),
    ];
}

/// One choice. Each is stored by itself, so a flag for one run never slips in with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Level(Layout),
    /// The answers last given to the console's questions.
    ConsoleLevel(Layout),
    FirstClick(FirstClick),
    NoGuess(NoGuess),
    Theme(Theme),
    /// `None` fits the window.
    Scale(Option<u8>),
    Switch(Switch, bool),
}

impl Setting {
    pub(crate) fn spelled(self) -> (&'static str, String) {
        let spell = |Layout { size, count }| match count {
            Count::Exactly(mines) => format!("{} {} mines {mines}", size.width(), size.height()),
            Count::OneIn(chance) => format!("{} {} one_in {chance}", size.width(), size.height()),
        };
        match self {
            Self::Level(layout) => ("level", spell(layout)),
            Self::ConsoleLevel(layout) => ("console_level", spell(layout)),
            Self::FirstClick(rule) => ("first_click", name_of(&FirstClick::NAMED, rule).into()),
            Self::NoGuess(logic) => ("no_guess", name_of(&NoGuess::NAMED, logic).into()),
            Self::Theme(theme) => ("theme", name_of(&Theme::NAMED, theme).into()),
            Self::Scale(scale) => ("scale", scale.map_or_else(|| "auto".into(), |scale| scale.to_string())),
            Self::Switch(switch, on) => (name_of(&Switch::NAMED, switch), on.to_string()),
        }
    }

    pub(crate) fn parse(name: &str, value: &str) -> Option<Self> {
        match name {
            "level" => parse_layout(value).map(Self::Level),
            "console_level" => parse_layout(value).map(Self::ConsoleLevel),
            "first_click" => by_name(&FirstClick::NAMED, value).map(Self::FirstClick),
            "no_guess" => by_name(&NoGuess::NAMED, value).map(Self::NoGuess),
            "theme" => by_name(&Theme::NAMED, value).map(Self::Theme),
            "scale" => Some(Self::Scale(value.parse().ok().filter(|scale| (1..=Options::MAX_SCALE).contains(scale)))),
            _ => Some(Self::Switch(by_name(&Switch::NAMED, name)?, value.parse().ok()?)),
        }
    }
}

fn parse_layout(text: &str) -> Option<Layout> {
    let [width, height, how, count] = text.splitn(4, ' ').collect::<Vec<_>>().try_into().ok()?;
    let size = Size::new(width.parse().ok()?, height.parse().ok()?).ok()?;
    let count = match how {
        "mines" => Count::Exactly(count.parse().ok().filter(|&mines| mines < size.area())?),
        _ => Count::OneIn(count.parse().ok().filter(|&chance| chance >= 2)?),
    };
    Some(Layout { size, count })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    pub(crate) recipe: Recipe,
    pub(crate) console_level: Layout,
    pub(crate) theme: Theme,
    pub(crate) scale: Option<u8>,
    switches: [bool; Switch::NAMED.len()],
}

impl Default for Options {
    fn default() -> Self {
        Self {
            recipe: Recipe::level(Level::Original),
            console_level: Layout { size: Size::clamped(10, 10), count: Count::Exactly(12) },
            theme: Theme::Original,
            scale: None,
            switches: Default::default(),
        }
    }
}

impl Options {
    pub(crate) const MAX_SCALE: u8 = 8;

    pub(crate) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Level(layout) => self.recipe.layout = layout,
            Setting::ConsoleLevel(layout) => self.console_level = layout,
            Setting::FirstClick(rule) => self.recipe.first_click = rule,
            Setting::NoGuess(logic) => self.recipe.no_guess = logic,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Scale(scale) => self.scale = scale,
            Setting::Switch(switch, on) => self.switches[switch as usize] = on,
        }
    }

    /// Whether `setting` is what is chosen already.
    pub(crate) fn has(self, setting: Setting) -> bool {
        let mut changed = self;
        changed.set(setting);
        changed == self
    }

    pub(crate) fn is_on(self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub(crate) fn controls(self) -> Controls {
        Controls {
            // One button has no other way to chord.
            left_chords: self.is_on(Switch::LeftChords) || self.is_on(Switch::OneButton),
            question_marks: self.is_on(Switch::QuestionMarks),
            right_flags_around: self.is_on(Switch::RightFlagsAround),
        }
    }
}
