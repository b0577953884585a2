//! Puts the scene together.

use super::command::{Command, FileCommand, Menu};
use super::dialogs::Dialog;
use super::files::Files;
use super::hand::{Grab, Hand};
use super::layout::{Style, Ui};
use super::menu::OpenMenu;
use super::plan::{Needs, Plan, Shape};
use super::scroll::Scroll;
use super::status::{StatusLine, Task};
use super::{Board, HostInfo, Ink, Mood, Pointing, Scene, around, menu, screen_for, tools};
use crate::engine::rules::{Pointer, Spot, Zone};
use crate::midend::job::Progress;
use crate::midend::message::Message;
use crate::midend::play::{Intent, Midend, Options, Panel, Showing, Switch, Tone};
use crate::ui::raster::{Extent, Point, Rect};

/// Something that lies over the board, and how far it is scrolled.
#[derive(Debug)]
pub(super) struct Layer<T> {
    pub(super) shown: Option<T>,
    pub(super) scrolled: i32,
}

impl<T> Layer<T> {
    pub(super) fn of(shown: Option<T>) -> Self {
        Self { shown, scrolled: 0 }
    }
}

/// All that one picture of the window is made from.
pub(super) struct Frame<'a> {
    pub(super) midend: &'a Midend,
    pub(super) screen: Extent,
    pub(super) host: HostInfo,
    pub(super) scroll: Scroll,
    /// With no dialog, it is the panel that scrolls.
    pub(super) dialog: &'a Layer<Box<dyn Dialog>>,
    pub(super) menu: &'a Layer<Menu>,
    pub(super) hand: &'a Hand,
    pub(super) files: &'a Files,
}

impl Frame<'_> {
    pub(super) fn scene(&self) -> Scene {
        let mut board = Board::of(self.midend.showing(), self.plan().geometry, self.pointer());
        let (mut ui, pressed) = (self.ui(), self.hand.grab.command());
        if let Some(at) = self.hand.at {
            ui.light_up(at, pressed);
            if self.hand.grab == Grab::Widget(Intent::Smiley.into()) && self.smiley().contains(at) {
                board.mood = Mood::Pressed;
            }
        }
        if self.midend.options().is_on(Switch::CountDown) && !self.midend.showing().is_analysis() {
            board.total = Some(self.midend.showing().left_to_flag());
        }
        Scene { screen: self.screen, theme: self.midend.options().theme, board, widgets: ui.widgets }
    }

    pub(super) fn plan(&self) -> Plan {
        let tools = self.midend.tools();
        let is_upright = Shape::of(self.screen, self.host.pointing) == Shape::Upright;
        let across = tools.as_ref().filter(|_| is_upright);
        // The cells must not move under a stroke, whatever is said of it.
        let gives_way = is_upright && !self.midend.takes_strokes();
        Plan::new(Needs {
            screen: self.screen,
            style: self.style(),
            board: self.midend.showing().view().size(),
            scroll: self.scroll,
            // A mode's tools need the room above the frame.
            fills: self.midend.options().is_on(Switch::FillWindow) && tools.is_none(),
            has_screenshot: self.midend.showing().check.is_some(),
            tools: across.map_or(0, |tools| tools::block(&mut self.blank(), Plan::across(self.screen), tools).height),
            panel: if gives_way { around::least_panel_height(&mut self.blank(), &self.midend.panel()) } else { 0 },
        })
    }

    /// The mouse as the board sees it.
    pub(super) fn pointer(&self) -> Pointer {
        Pointer { spot: self.hand.at.and_then(|at| self.plan().geometry.spot_at(at)), pressing: self.hand.pressing() }
    }

    /// What a click at a point would do, and the widget that would take it.
    pub(super) fn target_at(&self, at: Point) -> Option<(Command, Rect)> {
        let ui = self.ui();
        let widget = &ui.widgets[ui.index_at(at)?];
        Some((widget.command?, widget.rect))
    }

    pub(super) fn command_at(&self, at: Point) -> Option<Command> {
        self.target_at(at).map(|(command, _)| command)
    }

    /// Every widget, from back to front.
    pub(super) fn ui(&self) -> Ui {
        let (mut ui, plan) = (self.blank(), self.plan());
        let mut status = self.status_line(&ui).block(&mut ui, plan.status);
        ui.room.height = self.screen.height - status.height - ui.room.y;
        let menu = self.menu.shown.map(|menu| OpenMenu::new(menu, self.midend, self.host));
        if let Some(tip) = menu.as_ref().and_then(|menu| self.tip_in(menu, ui.room)) {
            status = StatusLine::saying(ui.say(&tip)).block(&mut ui, status.height);
        }
        ui.hot(self.smiley(), Intent::Smiley.into());
        around::scroll_bars(&mut ui, plan.geometry);
        ui.scrolled = self.dialog.scrolled;
        match &self.dialog.shown {
            Some(dialog) => dialog.show(&mut ui, self.midend),
            None => self.around_the_board(&mut ui, &plan),
        }
        let top = self.screen.height - status.height;
        ui.place(status, Point::new(0, top));
        ui.scrolled = self.menu.scrolled;
        menu::show(&mut ui, menu.as_ref());
        ui
    }

    fn tip_in(&self, menu: &OpenMenu, room: Rect) -> Option<Message> {
        let mut scratch = self.blank();
        (scratch.room, scratch.scrolled) = (room, self.menu.scrolled);
        menu.tip_at(scratch, self.hand.at?)
    }

    fn style(&self) -> Style {
        Style::of(self.midend.options().language(), self.host.pointing)
    }

    fn blank(&self) -> Ui {
        Ui::new(self.screen, self.style(), self.midend.options().language(), self.host.zone)
    }

    fn around_the_board(&self, ui: &mut Ui, plan: &Plan) {
        let (showing, tools, grid) = (self.midend.showing(), self.midend.tools(), plan.geometry.grid);
        if showing.has_banner && (tools.is_none() || plan.shape == Shape::Classic) {
            around::banner(ui, plan.geometry, showing.status());
        }
        if let Some(tools) = &tools {
            tools::trail(ui, plan.geometry, tools);
        }
        if showing.is_paused {
            ui.headline(grid.centre().by(0, -8), &ui.say(&Message::Paused), Ink::Heading);
            ui.hot(grid, Intent::GoOn.into());
        }
        around::tools_and_panel(ui, plan, tools.as_ref(), &self.midend.panel());
    }

    fn status_line(&self, ui: &Ui) -> StatusLine {
        let waiting =
            self.midend.waiting().or_else(|| self.midend.notice().cloned()).filter(|_| self.dialog.shown.is_some());
        let said = waiting
            .or_else(|| self.midend.showing().risk_at(self.pointer().spot.map(Spot::cell)))
            .or_else(|| self.midend.tip())
            .unwrap_or_else(|| self.midend.status());
        let (said, task) = match &self.files.import_report {
            _ if self.files.importing.is_running() => {
                let Progress { done, all } = self.files.importing.progress().unwrap_or(Progress { done: 0, all: 1 });
                let button = (Message::Cancel, FileCommand::CancelImport.into());
                (Message::Importing { done, all }, Some(Task { done: done as f64 / all.max(1) as f64, button }))
            }
            None => (said, None),
            Some(_) => (
                Message::ImportEnded,
                Some(Task { done: 0.0, button: (Message::ImportDetails, FileCommand::ShowImportReport.into()) }),
            ),
        };
        let has_keys = self.host.pointing == Pointing::Mouse && task.is_none();
        let has_switch = self.midend.options().is_on(Switch::OneButton) && !self.midend.showing().is_analysis();
        StatusLine {
            said: ui.say(&said),
            aside: if has_keys { ui.say(&Message::AnyKeyQuits) } else { String::new() },
            trouble: self.midend.trouble().map(|trouble| ui.say(trouble)),
            tap_flags: has_switch.then_some(self.midend.options().is_on(Switch::TapFlags)),
            task,
        }
    }

    fn smiley(&self) -> Rect {
        let geometry = self.plan().geometry;
        Rect::around(geometry.smiley(), geometry.header().height * 2 / 5)
    }
}

impl Scene {
    /// A picture of a larger board would take hundreds of MiB.
    pub(crate) const MAX_STILL_SIDE: usize = 200;

    /// A whole board as it stands, with nothing to click: a picture to share.
    pub(crate) fn still(showing: Showing<'_>, options: Options) -> Self {
        let score = showing.score().map(|score| Panel::saying(Message::score(score, showing.status()), Tone::Dim));
        Self::still_over(&score.unwrap_or_default(), showing, options)
    }

    pub(super) fn still_over(panel: &Panel, showing: Showing<'_>, options: Options) -> Self {
        let (board, language) = (showing.view().size(), options.language());
        let (screen, style) = (screen_for(board), Style::of(language, Pointing::Mouse));
        let plan = Plan::new(Needs {
            screen,
            style,
            board,
            scroll: Scroll::default(),
            fills: false,
            has_screenshot: false,
            tools: 0,
            panel: 0,
        });
        let mut ui = Ui::new(screen, style, language, Zone::UTC);
        around::banner(&mut ui, plan.geometry, showing.status());
        let said = showing.risk_at(None).unwrap_or(Message::position(showing.view()));
        let status = StatusLine { aside: "Saolei".to_owned(), ..StatusLine::saying(ui.say(&said)) };
        let status = status.block(&mut ui, plan.status);
        ui.place(status, Point::new(0, ui.room.bottom()));
        around::tools_and_panel(&mut ui, &plan, None, panel);
        let board = Board::of(showing, plan.geometry, Pointer::default());
        Self { screen, theme: options.theme, board, widgets: ui.widgets }
    }
}
