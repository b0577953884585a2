//! Scripts of fingers on a phone's screen.

use super::player::Player;
use crate::engine::generate::Level;
use crate::engine::rules::{Cell, Spot, Status, Tile};
use crate::ui::app::{HostInfo, Input, Phase, Pointing};
use crate::ui::raster::{Extent, Point};

pub(crate) fn on_phone(level: Level, screen: Extent) -> Player {
    let mut player = Player::fresh(level, 1);
    player.app.set_host(HostInfo { pointing: Pointing::Finger, ..player.app.frame().host });
    player.app.resize(screen);
    player
}

/// An upright phone, less the browser's own bars.
pub(crate) const UPRIGHT: Extent = Extent::new(390, 664);

impl Player {
    pub(super) fn touch(&mut self, finger: i64, phase: Phase, at: Point) -> &mut Self {
        self.input(Input::Touch(finger, phase, at))
    }

    pub(crate) fn tap(&mut self, at: Point) -> &mut Self {
        self.touch(1, Phase::Down, at).touch(1, Phase::Up, at)
    }

    fn cell_under(&self, at: Point) -> Option<Cell> {
        self.app.geometry().spot_at(at).map(Spot::cell)
    }
}

#[test]
fn the_original_has_cells_that_fit_a_finger() {
    for screen in [UPRIGHT, Extent::new(390, 844), Extent::new(360, 640)] {
        let geometry = on_phone(Level::Original, screen).app.geometry();
        assert!(geometry.pitch >= 32 && geometry.cells().count() == 100, "{geometry:?}");
    }
}

#[test]
fn a_held_finger_flags_once_while_it_is_down_even_if_it_wobbles_into_the_next_cell() {
    let mut player = on_phone(Level::Original, UPRIGHT);
    let at = player.app.geometry().square(Cell::new(4, 4)).corner();
    player.touch(1, Phase::Down, at).touch(1, Phase::Move, at.by(-4, -4)).wait(450);
    assert_eq!(player.tile(4, 4), Tile::Flagged);
    player.wait(2000).touch(1, Phase::Up, at);
    assert_eq!((player.tile(4, 4), player.game().status()), (Tile::Flagged, Status::Ready));
}

#[test]
fn a_cancelled_touch_and_a_flick_open_nothing() {
    let mut player = on_phone(Level::Original, UPRIGHT);
    let at = player.point(Cell::new(0, 4));
    player.touch(1, Phase::Down, at).input(Input::Cancel).wait(900).touch(1, Phase::Up, at);
    player.touch(2, Phase::Down, at).touch(2, Phase::Up, at.by(60, 0));
    assert_eq!(player.tile(0, 4), Tile::Covered);
    assert!(player.tap(at).tile(0, 4).is_open());
}

#[test]
fn a_drag_and_a_pinch_keep_the_board_under_the_fingers_and_open_nothing() {
    let mut player = on_phone(Level::Expert, UPRIGHT);
    let (from, to) = (Point::new(300, 400), Point::new(63, 371));
    let held = player.cell_under(Point::new(to.x, from.y));
    player.touch(1, Phase::Down, from).touch(1, Phase::Move, to).wait(900);
    assert_eq!((player.app.geometry().offset, player.cell_under(to)), (Point::new(0, 29), held));

    let middle = to.by(50, 0);
    let held = player.cell_under(middle);
    player.touch(2, Phase::Down, to.by(100, 0));
    player.touch(1, Phase::Move, to.by(-25, 0)).touch(2, Phase::Move, to.by(125, 0));
    assert_eq!((player.app.geometry().pitch, player.cell_under(middle)), (35, held));
    player.touch(1, Phase::Up, to).wait(900).touch(2, Phase::Up, to);
    assert!(player.game().view().tiles.iter().all(|(_, tile)| tile == Tile::Covered));

    player.app.resize(Extent::new(844, 340));
    let at = player.app.geometry().grid.centre();
    let cell = player.cell_under(at).unwrap();
    player.touch(3, Phase::Down, at).wait(450);
    assert_eq!(player.tile(cell.x, cell.y), Tile::Flagged);
}

#[test]
fn a_drag_scrolls_a_menu_and_chooses_nothing() {
    let mut player = on_phone(Level::Original, Extent::new(844, 340));
    let recipe = player.choose(&["Level"]).app.midend().next_recipe();
    let from = player.app.frame().ui().overflow.unwrap().view.centre();
    player.touch(1, Phase::Down, from).touch(1, Phase::Move, from.by(0, -70)).touch(1, Phase::Up, from.by(0, -70));
    assert_eq!(player.app.frame().ui().overflow.unwrap().scrolled, 70);
    assert_eq!(player.app.midend().next_recipe(), recipe);
}
