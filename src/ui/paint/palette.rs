//! The themes' colours.

use crate::midend::play::Theme;
use crate::ui::app::Ink;
use crate::ui::raster::Colour;

pub(super) const BLACK: Colour = 0x000000;
pub(super) const BLUE: Colour = 0x0000AA;
pub(super) const GREEN: Colour = 0x00AA00;
pub(super) const RED: Colour = 0xAA0000;
pub(super) const DARK_RED: Colour = 0x900000;
pub(super) const LIGHT_GREY: Colour = 0xAAAAAA;
pub(super) const DARK_GREY: Colour = 0x555555;
pub(super) const LIGHT_GREEN: Colour = 0x55FF55;
pub(super) const LIGHT_CYAN: Colour = 0x55FFFF;
pub(super) const LIGHT_RED: Colour = 0xFF5555;
pub(super) const YELLOW: Colour = 0xFFFF55;
pub(super) const WHITE: Colour = 0xFFFFFF;

#[derive(Clone, Copy)]
pub(super) struct Palette {
    theme: Theme,
    pub(super) frame: Colour,
    /// The lit and the shaded side of the frame's border.
    pub(super) border: (Colour, Colour),
    pub(super) counter: Colour,
    pub(super) covered: Colour,
    /// The lit and the shaded edge of a covered cell.
    pub(super) bevel: Option<(Colour, Colour)>,
    /// A flag's pole, a question mark, a mine's outline in the dark.
    pub(super) mark: Colour,
    pub(super) tick: Colour,
    pub(super) flag: Colour,
    pub(super) open: Colour,
    /// The edge of a blank cell, which would else melt into the frame.
    pub(super) blank_edge: Colour,
    pub(super) digits: [Colour; 8],
    /// A mine, and the ground under one that was neither hit nor flagged.
    pub(super) mine: (Colour, Colour),
    /// The edge of the yellow square of the mine that was hit.
    pub(super) hit_edge: Colour,
    /// The pennants on a mine, on white when the flag was wrong, and over a risk.
    pub(super) right_flag: Colour,
    pub(super) wrong_flag: Colour,
    pub(super) flag_on_risk: Colour,
    /// The ground under the overlay's tick.
    pub(super) no_risk: Colour,
}

impl Palette {
    pub(super) fn of(theme: Theme) -> Self {
        let original = Self {
            theme,
            frame: LIGHT_GREY,
            border: (WHITE, DARK_GREY),
            counter: BLUE,
            covered: DARK_GREY,
            bevel: None,
            mark: WHITE,
            tick: LIGHT_GREEN,
            flag: LIGHT_RED,
            open: LIGHT_GREY,
            blank_edge: 0x999999,
            digits: [BLUE, 0x005A00, RED, 0x4B0082, 0x6B3000, 0x00555F, BLACK, 0x484848],
            mine: (LIGHT_RED, RED),
            hit_edge: YELLOW,
            right_flag: WHITE,
            wrong_flag: LIGHT_RED,
            flag_on_risk: LIGHT_RED,
            no_risk: GREEN,
        };
        // In the other two themes all that stands on a cell has a contrast of 4.5 to 1 with it, also to the colour-blind.
        let legible = Self {
            mine: (0xFF8478, 0x400000),
            hit_edge: 0xC00000,
            right_flag: BLACK,
            wrong_flag: 0xC00000,
            flag_on_risk: 0xFFE0D8,
            no_risk: 0x006C00,
            ..original
        };
        match theme {
            Theme::Original => original,
            Theme::Light => Self {
                frame: 0xD4D0C8,
                border: (WHITE, 0x707070),
                covered: 0xC0C4D0,
                bevel: Some((WHITE, 0x545864)),
                mark: BLACK,
                tick: 0x005000,
                flag: DARK_RED,
                open: 0xF0EEE8,
                blank_edge: 0xF0EEE8,
                digits: [0x0000E0, 0x007000, 0xB80000, 0x4B0082, 0x803800, 0x006870, BLACK, 0x606060],
                ..legible
            },
            Theme::Dark => Self {
                frame: BLACK,
                border: (WHITE, WHITE),
                counter: YELLOW,
                covered: 0x303A54,
                flag: 0xFFA090,
                bevel: Some((0xC0CCE8, 0xC0CCE8)),
                open: BLACK,
                blank_edge: 0x282828,
                digits: [0x66B8FF, LIGHT_GREEN, 0xFF7070, 0xD898FF, 0xFFB040, LIGHT_CYAN, WHITE, 0xB0B0B0],
                ..legible
            },
        }
    }

    /// This palette, with numbers that can still be read but no longer catch the eye.
    pub(super) fn dimmed(self) -> Self {
        Self { digits: [if self.theme == Theme::Dark { 0x606060 } else { 0x848484 }; 8], ..self }
    }

    /// This palette, with colours that let a number be read on a light `ground`, whatever the theme.
    pub(super) fn on_light(self, ground: Colour) -> Self {
        let mut digits = Self::of(Theme::Original).digits;
        if self.theme != Theme::Original {
            digits[2] = DARK_RED;
        }
        Self { open: ground, blank_edge: ground, digits, ..self }
    }

    pub(super) fn ink(self, ink: Ink) -> Colour {
        let [original, light, dark] = match ink {
            Ink::Screen => [BLACK, 0xF4F4F0, BLACK],
            Ink::Text => [WHITE, BLACK, WHITE],
            Ink::Dim => [LIGHT_GREY, 0x505050, 0xD0D0D0],
            Ink::Accent => [YELLOW, 0x9A4C00, YELLOW],
            Ink::Win => [LIGHT_CYAN, 0x007078, LIGHT_CYAN],
            Ink::Lose => [LIGHT_RED, 0xC00000, 0xFF7070],
            Ink::Paper => [LIGHT_GREY, 0xD4D0C8, 0x202020],
            Ink::Print => [BLACK, BLACK, WHITE],
            Ink::Faint => [0x888888, 0xA8A49C, DARK_GREY],
            Ink::Greyed => [0x666666, 0x807C74, 0x888888],
            Ink::Heading => [BLUE, BLUE, YELLOW],
            Ink::Alert => [RED, DARK_RED, 0xFF8478],
            Ink::Button => [GREEN, 0x2850A0, WHITE],
            Ink::ButtonLit => [LIGHT_GREEN, 0x3866C4, YELLOW],
            Ink::ButtonText => [BLACK, WHITE, BLACK],
            Ink::Status => [BLUE, 0x2850A0, 0x202020],
            Ink::StatusText => [WHITE; 3],
            Ink::StatusHint => [LIGHT_CYAN; 3],
            Ink::StatusAlert => [YELLOW; 3],
            Ink::Track => [BLUE, 0xA0A4B0, 0x484848],
            Ink::Thumb => [LIGHT_CYAN, 0x2850A0, WHITE],
        };
        match self.theme {
            Theme::Original => original,
            Theme::Light => light,
            Theme::Dark => dark,
        }
    }
}
