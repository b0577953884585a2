//! Puts the scene together.

use super::command::{Command, Menu, Slider};
use super::geometry::Axis;
use super::hand::{Grab, Hand};
use super::pages::Page;
use super::ui::{Ui, font_of};
use super::{Board, Geometry, Ink, Mood, Scene, Widget, menu, screen_for, transport};
use crate::message::Message;
use crate::play::{Intent, Midend, Options, Panel, Showing, Switch, Tone};
use crate::raster::{Extent, Point, Rect};
use crate::rules::{Cell, Pointer, Spot};

/// All that one picture of the window is made from.
pub(super) struct Frame<'a> {
    pub(super) midend: &'a Midend,
    pub(super) screen: Extent,
    pub(super) zone: crate::rules::Zone,
    pub(super) max_scale: u8,
    pub(super) geometry: Geometry,
    pub(super) page: Option<&'a Page>,
    pub(super) menu: Option<Menu>,
    pub(super) hand: &'a Hand,
}

impl Frame<'_> {
    pub(super) fn scene(&self) -> Scene {
        let mut board = Board::of(self.midend.showing(), self.geometry, self.pointer());
        if self.hand.grab == Grab::Widget(Command::Intent(Intent::Smiley))
            && self.hand.at.is_some_and(|at| self.smiley().contains(at))
        {
            board.mood = Mood::Pressed;
        }
        if self.midend.options().is_on(Switch::CountDown) {
            board.total = self.midend.showing().left_to_flag();
        }
        Scene { screen: self.screen, theme: self.midend.options().theme, board, widgets: self.widgets() }
    }

    /// The mouse as the board sees it.
    pub(super) fn pointer(&self) -> Pointer {
        Pointer { spot: self.hand.at.and_then(|at| self.geometry.spot_at(at)), pressing: self.hand.pressing() }
    }

    pub(super) fn command_at(&self, at: Point) -> Option<Command> {
        self.widgets().into_iter().rev().find_map(|widget| widget.command.filter(|_| widget.rect.contains(at)))
    }

    pub(super) fn widgets(&self) -> Vec<Widget> {
        let options = self.midend.options();
        let pressed = if let Grab::Widget(command) = self.hand.grab { Some(command) } else { None };
        let mut ui = Ui::new(self.screen, options.language(), self.hand.at, pressed);
        ui.zone = self.zone;
        ui.hot(self.smiley(), Command::Intent(Intent::Smiley));
        self.scroll_bars(&mut ui);
        match self.page {
            Some(page) => page.show(&mut ui, self.midend),
            None => self.around_the_board(&mut ui),
        }
        match self.midend.trouble() {
            Some(trouble) => ui.status_line(&self.status(), &ui.say(trouble), Ink::StatusAlert),
            None => ui.status_line(&self.status(), &ui.say(&Message::AnyKeyQuits), Ink::StatusHint),
        }
        let tap_flags = options.is_on(Switch::OneButton).then_some(self.hand.tap_flags);
        menu::show(&mut ui, self.midend, self.menu, tap_flags, self.max_scale);
        ui.widgets
    }

    fn around_the_board(&self, ui: &mut Ui) {
        let showing = self.midend.showing();
        if showing.has_banner {
            ui.banner(self.geometry, showing.status());
        }
        if let Some(tools) = self.midend.tools() {
            transport::show(ui, self.geometry, &tools);
        }
        if showing.is_paused {
            ui.headline(self.geometry.grid.centre().by(0, -8), &ui.say(&Message::Paused), Ink::Heading);
            ui.hot(self.geometry.grid, Intent::GoOn.into());
        }
        ui.panel(self.geometry, &self.midend.panel());
    }

    fn status(&self) -> Message {
        let waiting = self.midend.waiting().filter(|_| self.page.is_some());
        match waiting.or_else(|| self.midend.showing().risk_at(self.pointer().spot.map(Spot::cell))) {
            Some(said) => said,
            None => self.midend.tip().unwrap_or_else(|| self.midend.status()),
        }
    }

    fn smiley(&self) -> Rect {
        Rect::around(self.geometry.smiley(), 12)
    }

    fn scroll_bars(&self, ui: &mut Ui) {
        for axis in [Axis::Across, Axis::Down] {
            if let Some(track) = self.geometry.scroll_bar(axis) {
                let (first, shown, all) = self.geometry.span(axis);
                let thumb = (track.width.max(track.height) * shown as i32 / all as i32).max(16);
                ui.slider(track, Slider::Scroll(axis, thumb), first as f64 / (all - shown) as f64);
            }
        }
    }
}

impl Scene {
    /// A whole board as it stands, with nothing to click: a picture to share.
    pub(crate) fn still(showing: Showing<'_>, options: Options) -> Self {
        let size = showing.view().size();
        let screen = screen_for(size);
        let geometry = Geometry::new(screen, size, Cell::new(0, 0), font_of(options.language()));
        let mut ui = Ui::new(screen, options.language(), None, None);
        ui.banner(geometry, showing.status());
        let status = showing.risk_at(None).unwrap_or(Message::BoardWith { size, mines: showing.view().mines });
        ui.status_line(&status, "Saolei", Ink::StatusHint);
        if let Some(score) = showing.score() {
            ui.panel(geometry, &Panel::saying(Message::score(score, showing.status()), Tone::Dim));
        }
        let board = Board::of(showing, geometry, Pointer::default());
        Self { screen, theme: options.theme, board, widgets: ui.widgets }
    }
}
