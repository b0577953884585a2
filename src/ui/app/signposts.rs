//! Buttons at the edges of a board that is not all in view. Each points to the cells past its edge that are spoken of or
//! ticked, and a click on it goes there.

use super::command::Command;
use super::layout::Ui;
use super::{Geometry, Ink, Pointing};
use crate::engine::rules::{Cell, Edge, Edges};
use crate::engine::sorting::SharedSort;
use crate::midend::play::Showing;
use crate::ui::raster::{Point, Rect};

/// The cells that a signpost may point to.
pub(super) fn marked_cells(showing: Showing<'_>) -> Vec<Cell> {
    let spoken_of = showing.spoken_of();
    if spoken_of.is_empty() { showing.ticks() } else { spoken_of }
}

/// Those of the cells that lie past an edge, the nearest first.
pub(super) fn past(edge: Edge, cells: &[Cell], geometry: Geometry) -> Vec<Cell> {
    let mut hidden: Vec<_> = cells.iter().copied().filter(|&cell| geometry.edge_hiding(cell) == Some(edge)).collect();
    let (across, down) = direction(edge);
    hidden.order_by_key(|&cell| geometry.square(cell).x * across + geometry.square(cell).y * down);
    hidden
}

pub(super) fn show(ui: &mut Ui, geometry: Geometry, showing: Showing<'_>) {
    if geometry.is_whole() {
        return;
    }
    let cells = marked_cells(showing);
    for edge in Edges::ALL.iter() {
        let count = cells.iter().filter(|&&cell| geometry.edge_hiding(cell) == Some(edge)).count();
        if count > 0
            && let Some(rect) = place(edge, &cells, geometry, ui.style.pointing)
        {
            ui.fill(rect, Ink::ButtonText);
            ui.button(rect.grown(-2), &format!("  {}", count.min(99)), Command::ScrollPast(edge));
            arrow(ui, Point::new(rect.x + 14, rect.centre().y), edge);
        }
    }
}

/// The place along an edge that hides the fewest of the marked cells. `None` if the grid is too small for a signpost.
fn place(edge: Edge, cells: &[Cell], geometry: Geometry, pointing: Pointing) -> Option<Rect> {
    let (grid, width, height) = (geometry.grid, 56, if pointing == Pointing::Finger { 40 } else { 22 });
    let (spare_across, spare_down) = (grid.width - width, grid.height - height);
    let places = [4, 2, 6, 0, 8].map(|eighths| {
        let (x, y) = match edge {
            Edge::Top => (spare_across * eighths / 8, 0),
            Edge::Bottom => (spare_across * eighths / 8, spare_down),
            // The corners are left to the signposts of the top and the bottom.
            Edge::Left => (0, height + (spare_down - 2 * height) * eighths / 8),
            Edge::Right => (spare_across, height + (spare_down - 2 * height) * eighths / 8),
        };
        Rect::new(grid.x + x, grid.y + y, width, height)
    });
    let hidden_by =
        |rect: &Rect| cells.iter().filter(|&&cell| !geometry.square(cell).overlap(*rect).is_empty()).count();
    places.into_iter().min_by_key(hidden_by).filter(|_| spare_across >= width && spare_down >= height)
}

fn direction(edge: Edge) -> (i32, i32) {
    match edge {
        Edge::Top => (0, -1),
        Edge::Bottom => (0, 1),
        Edge::Left => (-1, 0),
        Edge::Right => (1, 0),
    }
}

fn arrow(ui: &mut Ui, centre: Point, edge: Edge) {
    let (across, down) = direction(edge);
    for reach in 0..7 {
        let middle = centre.by(across * (3 - reach), down * (3 - reach));
        let (from, to) = (
            middle.by(-down.abs() * reach, -across.abs() * reach),
            middle.by(down.abs() * reach, across.abs() * reach),
        );
        ui.line(from, to, Ink::ButtonText);
    }
}
