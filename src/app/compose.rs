//! Puts the scene together from the app's state.

use super::command::{Command, Slider};
use super::geometry::Axis;
use super::input::Grab;
use super::state::Page;
use super::ui::Ui;
use super::{App, Board, Geometry, Ink, Mood, Scene, Widget, help, review};
use crate::generate::{Level, Recipe};
use crate::play::{BoardKind, words};
use crate::raster::Rect;
use crate::rules::{Spot, Status};
use crate::solver::percent;

impl App {
    pub(crate) fn scene(&self) -> Scene {
        let (geometry, session) = (self.geometry(), &self.session);
        let mut board = match &self.watching {
            Some(playback) => Board::watching(playback, geometry),
            None => Board::of(session.game(), geometry, session.time(), self.board_pointer(), &session.coach),
        };
        if self.hides_cells() {
            board.squares.clear();
        }
        if self.grab == Grab::Widget(Command::Smiley) && self.pointer.is_some_and(|at| smiley(geometry).contains(at)) {
            board.mood = Mood::Pressed;
        }
        Scene { screen: self.screen, theme: self.options.theme, board, widgets: self.widgets() }
    }

    pub(super) fn widgets(&self) -> Vec<Widget> {
        let pressed = if let Grab::Widget(command) = self.grab { Some(command) } else { None };
        let (mut ui, geometry) = (Ui::new(self.screen, self.pointer, pressed), self.geometry());
        ui.hot(smiley(geometry), Command::Smiley);
        scroll_bars(&mut ui, geometry);
        match &self.page {
            Some(Page::Help) => help::show(&mut ui),
            Some(Page::Custom(custom)) => custom.show(&mut ui),
            Some(Page::Records(records)) => records.show(&mut ui),
            Some(Page::History(history)) => history.show(&mut ui),
            Some(Page::Review(first)) => {
                review::show(&mut ui, self.watching.as_ref().and_then(|playback| playback.review()), *first)
            }
            None => self.panel(&mut ui, geometry),
        }
        match &self.trouble {
            Some(trouble) => ui.status_line(&self.status(), trouble, Ink::StatusAlert),
            None => ui.status_line(&self.status(), "Any key quits", Ink::StatusHint),
        }
        self.menu_bar(&mut ui);
        ui.widgets
    }

    /// A stopped clock must not give time to think.
    fn hides_cells(&self) -> bool {
        self.watching.is_none() && self.is_hidden() && self.game().status() == Status::Playing
    }

    fn status(&self) -> String {
        let game = self.game();
        let under = self
            .board_pointer()
            .spot
            .map(Spot::cell)
            .filter(|_| game.status() == Status::Playing && !self.hides_cells());
        match (self.coach().risks(), under) {
            (Some(Err(_)), _) => return "No risks: this position is past the solver's budget".to_owned(),
            (Some(Ok(risks)), Some(cell)) => match risks.risk(cell) {
                Some(0.0) => return format!("{cell} is safe"),
                Some(1.0) => return format!("{cell} is a mine"),
                Some(risk) if (1e-6..1.0 - 1e-6).contains(&risk) => {
                    return format!("{cell} has a risk of {:.4}%", risk * 100.0);
                }
                Some(risk) => return format!("{cell} has a risk of {}", percent(risk)),
                None => {}
            },
            _ => {}
        }
        if let Some(playback) = &self.watching {
            return format!(
                "Replay {}   {} of {}",
                game.view().size(),
                words::seconds(playback.time()),
                words::seconds(playback.record().time)
            );
        }
        if self.page.is_none()
            && game.status() == Status::Ready
            && self.session.recipe() == Recipe::level(Level::Original)
            && game.clicks().right == 0
            && !self.session.standing().assisted
        {
            return format!("{}   Left click opens, right click flags", self.session.recipe().dimensions);
        }
        let mark = self.session.standing().mark();
        format!("{}   {}{mark}", BoardKind::of(self.session.recipe()), words::flags(game))
    }
}

fn smiley(geometry: Geometry) -> Rect {
    Rect::around(geometry.smiley(), 12)
}

fn scroll_bars(ui: &mut Ui, geometry: Geometry) {
    for axis in [Axis::Across, Axis::Down] {
        if let Some(track) = geometry.scroll_bar(axis) {
            let (first, shown, all) = geometry.span(axis);
            let thumb = (track.width.max(track.height) * shown as i32 / all as i32).max(16);
            ui.slider(track, Slider::Scroll(axis, thumb), first as f64 / (all - shown) as f64);
        }
    }
}
