//! The parts that menus, panels and dialogs are built from.

use super::command::{Command, Slider};
use super::geometry::{Axis, BAR};
use super::{Geometry, Ink, Look, Widget};
use crate::message::Message;
use crate::play::{Panel, Tone};
use crate::raster::{Extent, Font, GLYPH, Point, Rect, text_width};
use crate::rules::{Status, Zone};
use crate::text::{self, Language};

const BUTTON_HEIGHT: i32 = 14;
const GAP: i32 = 8;

/// A label and what clicking it does.
pub(super) type Choice = (Message, Command);

pub(super) fn font_of(language: Language) -> Font {
    if language.is_ascii() { Font::Small } else { Font::Tall }
}

/// Text is placed as if it were in the small font, and the tall one reaches as far above that as below.
pub(super) struct Ui {
    pub(super) font: Font,
    pub(super) widgets: Vec<Widget>,
    pub(super) screen: Extent,
    pub(super) zone: Zone,
    language: Language,
    pointer: Option<Point>,
    pressed: Option<Command>,
}

impl Ui {
    pub(super) fn new(screen: Extent, language: Language, pointer: Option<Point>, pressed: Option<Command>) -> Self {
        Self { font: font_of(language), widgets: Vec::new(), screen, zone: Zone(|_| 0), language, pointer, pressed }
    }

    pub(super) fn say(&self, message: &Message) -> String {
        self.language.say(message)
    }

    /// From one line of text to the next.
    pub(super) fn line_height(&self) -> i32 {
        self.font.pick(12, 17)
    }

    /// From one line that can be clicked to the next.
    pub(super) fn row_height(&self) -> i32 {
        self.font.pick(14, 17)
    }

    /// A message in lines of at most `width` pixels.
    pub(super) fn wrap(&self, message: &Message, width: i32) -> Vec<String> {
        text::wrap_by(&self.say(message), (width / GLYPH) as usize, |line| (text_width(line) / GLYPH) as usize)
    }

    fn is_hovered(&self, rect: Rect) -> bool {
        self.pointer.is_some_and(|pointer| rect.contains(pointer))
    }

    pub(super) fn put(&mut self, rect: Rect, look: Look) {
        self.widgets.push(Widget { rect, look, command: None });
    }

    pub(super) fn fill(&mut self, rect: Rect, ink: Ink) {
        self.put(rect, Look::Fill(ink));
    }

    pub(super) fn hot(&mut self, rect: Rect, command: Command) {
        self.widgets.push(Widget { rect, look: Look::Clear, command: Some(command) });
    }

    pub(super) fn text(&mut self, at: Point, text: &str, ink: Ink) {
        let font = self.font.fit_for(text);
        let rect = Rect::new(at.x, at.y - (font.height() - GLYPH) / 2, text_width(text), font.height());
        self.put(rect, Look::Text(text.to_owned(), font, ink));
    }

    pub(super) fn label(&mut self, at: Point, message: &Message, ink: Ink) {
        self.text(at, &self.say(message), ink);
    }

    pub(super) fn caption(&mut self, centre: Point, message: &Message, ink: Ink) {
        self.centred(centre, &self.say(message), ink);
    }

    pub(super) fn centred(&mut self, centre: Point, text: &str, ink: Ink) {
        self.text(centre.by(-text_width(text) / 2, -GLYPH / 2), text, ink);
    }

    pub(super) fn line(&mut self, from: Point, to: Point, ink: Ink) {
        self.put(Rect::around(from, 0).joined(Rect::around(to, 0)), Look::Line(from, to, ink));
    }

    /// Text in the font doubled, from the middle of its top edge.
    pub(super) fn headline(&mut self, top: Point, text: &str, ink: Ink) {
        let width = 2 * text_width(text);
        // In any language, the originals' banners stay as they drew them.
        let font = Font::Small.fit_for(text);
        self.put(
            Rect::new(top.x - width / 2, top.y, width, 2 * font.height()),
            Look::Banner(text.to_owned(), font, ink),
        );
    }

    pub(super) fn banner(&mut self, geometry: Geometry, status: Status) {
        let top = Point::new(geometry.smiley().x, geometry.frame.y - 30);
        match status {
            // A board that fills the window leaves it to the face.
            _ if top.y < BAR => {}
            // The original has it a little right of the middle.
            Status::Won => self.headline(top.by(4, 0), "YOU WIN!", Ink::Win),
            Status::Lost => self.headline(top, "GAME OVER", Ink::Lose),
            Status::Ready | Status::Playing => {}
        }
    }

    pub(super) fn button(&mut self, rect: Rect, label: &Message, command: Command) {
        self.button_with(rect, &self.say(label), command);
    }

    /// A button whose label is the same in every language.
    pub(super) fn button_with(&mut self, rect: Rect, label: &str, command: Command) {
        let lacking = (self.font.height() - rect.height).max(0);
        let rect = Rect { y: rect.y - lacking / 2, height: rect.height + lacking, ..rect };
        let is_hovered = self.is_hovered(rect);
        let sunk = i32::from(is_hovered && self.pressed == Some(command));
        self.fill(rect, if is_hovered { Ink::ButtonLit } else { Ink::Button });
        self.centred(rect.centre().by(sunk, sunk), label, Ink::ButtonText);
        self.hot(rect, command);
    }

    /// A row of buttons, from the middle of its top edge.
    pub(super) fn buttons(&mut self, top: Point, choices: &[Choice]) {
        self.button_row(top, self.font.pick(BUTTON_HEIGHT, 18), choices);
    }

    /// A line that lights up under the pointer and can be clicked.
    pub(super) fn row(&mut self, rect: Rect, text: &str, command: Command) {
        let is_hovered = self.is_hovered(rect);
        if is_hovered {
            self.fill(rect, Ink::Button);
        }
        self.text(
            Point::new(rect.x + 4, rect.centre().y - GLYPH / 2),
            text,
            if is_hovered { Ink::ButtonText } else { Ink::Print },
        );
        self.hot(rect, command);
    }

    /// A track whose thumb stands `share` of the way along. Gives the thumb's place.
    pub(super) fn slider(&mut self, track: Rect, slider: Slider, share: f64) -> Rect {
        let along = |length: i32| (share * f64::from(length - slider.thumb())).round() as i32;
        let thumb = match slider {
            Slider::Scroll(Axis::Down, _) => Rect { y: track.y + along(track.height), height: slider.thumb(), ..track },
            _ => Rect { x: track.x + along(track.width), width: slider.thumb(), ..track },
        };
        self.fill(track, Ink::Track);
        self.fill(thumb.grown(-1), Ink::Thumb);
        self.hot(track.grown(1), Command::Slide(slider, track));
        thumb
    }

    /// A titled sheet in the middle of the screen, with buttons at its foot. Gives the room inside.
    pub(super) fn dialog(&mut self, title: &Message, extent: Extent, choices: &[Choice]) -> Rect {
        let title = &self.say(title);
        let sheet =
            extent.rect().moved((self.screen.width - extent.width) / 2, (self.screen.height - extent.height) / 2);
        self.hot(self.screen.rect(), Command::Nothing);
        self.put(sheet, Look::Sheet);
        let middle = Point::new(sheet.centre().x - Look::SHADOW / 2, sheet.y + 5);
        self.fill(
            Rect::new(
                middle.x - text_width(title) / 2 - GAP,
                sheet.y,
                text_width(title) + 2 * GAP,
                self.font.pick(10, 16),
            ),
            Ink::Paper,
        );
        self.centred(middle.by(0, self.font.pick(1, 4)), title, Ink::Heading);
        self.buttons(Point::new(middle.x, sheet.bottom() - self.font.pick(32, 33)), choices);
        Rect::new(sheet.x + 16, sheet.y + 20, sheet.width - 32 - Look::SHADOW, sheet.height - 58)
    }

    /// Words and buttons under the frame. Where room is short, they close up.
    pub(super) fn panel(&mut self, geometry: Geometry, panel: &Panel) {
        if *panel == Panel::default() {
            return;
        }
        let choices: &Vec<_> =
            &panel.offers.iter().map(|(label, intent)| (label.clone(), Command::Intent(*intent))).collect();
        let (top, floor, middle) = (geometry.frame.bottom() + 2, self.screen.height - BAR, geometry.smiley().x);
        let is_roomy = floor - top >= 90;
        let columns = (2 * middle.min(self.screen.width - middle) / GLYPH - 2).min(if is_roomy { 62 } else { 100 });
        let mut lines = Vec::new();
        for (message, tone) in &panel.lines {
            let ink = match tone {
                Tone::Plain => Ink::Text,
                Tone::Dim => Ink::Dim,
                Tone::Accent => Ink::Accent,
            };
            lines.extend(self.wrap(message, columns * GLYPH).into_iter().map(|line| (line, ink)));
        }
        // A file's name may call for the tall font in any language.
        let font = lines.iter().fold(self.font, |font, (line, _)| font.fit_for(line));
        let (pitch, button, gap) = match (font, lines.len()) {
            (Font::Small, _) if is_roomy => (14, 16, 12),
            (Font::Small, ..=2) => (12, BUTTON_HEIGHT, 5),
            (Font::Small, _) => (10, 12, 3),
            (Font::Tall, _) if is_roomy => (20, 20, 10),
            (Font::Tall, _) => (17, 16, 1),
        };
        // Two lines are always kept, so that a button stays under the pointer from step to step.
        let text_height = pitch * lines.len().max(2) as i32;
        let height = gap + text_height + if choices.is_empty() { 0 } else { button + 1 };
        let y = top.min(floor - height);
        if y < top {
            self.fill(Rect::new(0, y, self.screen.width, height), Ink::Screen);
        }
        for (row, (line, ink)) in (0..).zip(&lines) {
            self.centred(Point::new(middle, y + gap + row * pitch + font.height() / 2), line, *ink);
        }
        self.button_row(Point::new(middle, y + gap + text_height), button, choices);
    }

    /// `right` pushes `left` out if both do not fit.
    pub(super) fn status_line(&mut self, left: &Message, right: &str, right_ink: Ink) {
        let left = &self.say(left);
        let bar = Rect::new(0, self.screen.height - BAR, self.screen.width, BAR);
        self.fill(bar, Ink::Status);
        let right = text::cut(right, ((bar.width - 2 * GAP) / GLYPH) as usize);
        let right_x = (bar.width - GAP - text_width(right)).max(0);
        if text_width(left) + 2 * GAP <= right_x {
            self.text(Point::new(GAP, bar.y + 4), left, Ink::StatusText);
        }
        self.text(Point::new(right_x, bar.y + 4), right, right_ink);
    }

    fn button_row(&mut self, top: Point, height: i32, choices: &[Choice]) {
        let labels: Vec<_> = choices.iter().map(|(label, _)| self.say(label)).collect();
        let width = |label: &str| text_width(label) + 2 * GAP;
        let mut x = top.x - (labels.iter().map(|label| width(label) + GAP).sum::<i32>() - GAP) / 2;
        for (label, (_, command)) in labels.iter().zip(choices) {
            self.button_with(Rect::new(x, top.y, width(label), height), label, *command);
            x += width(label) + GAP;
        }
    }
}
