//! Which parts of the screen differ between two scenes.

use super::art::ARROW;

use crate::ui::app::{Board, Look, Scene, Widget};
use crate::ui::raster::Rect;

/// Rectangles that hold every differing pixel; `None` if that may be any of them.
pub(super) fn between(old: &Scene, new: &Scene) -> Option<Vec<Rect>> {
    let (was, is) = (&old.board, &new.board);
    if (old.screen, old.theme, was.geometry, was.squares.len())
        != (new.screen, new.theme, is.geometry, is.squares.len())
        || was.screenshot != is.screenshot
    {
        return None;
    }
    let (columns, top) = (is.geometry.columns(), is.geometry.rows().start);
    let cell = |index: usize| is.geometry.cell_in(columns.start + index % columns.len(), top + index / columns.len());
    let changed = (0..is.squares.len()).filter(|&index| was.squares[index] != is.squares[index]);
    let cells = changed.map(|index| is.geometry.square(cell(index))).reduce(Rect::joined);
    let arrows = [was.arrow, is.arrow]
        .into_iter()
        .flatten()
        .filter(|_| was.arrow != is.arrow)
        .map(|tip| ARROW.moved(tip.x, tip.y));
    let mut damage: Vec<_> = cells.into_iter().chain(in_header(was, is)).chain(arrows).collect();
    let (gone, come) = (unmatched(&old.widgets, &new.widgets), unmatched(&new.widgets, &old.widgets));
    for rect in gone.chain(come) {
        match damage.iter_mut().find(|near| !near.overlap(rect.grown(16)).is_empty()) {
            Some(near) => *near = near.joined(rect),
            None => damage.push(rect),
        }
    }
    Some(damage)
}

/// The clock alone needs only the right half.
fn in_header(was: &Board, is: &Board) -> Option<Rect> {
    let header = is.geometry.header;
    if (was.total, was.mood) != (is.total, is.mood) {
        return Some(header);
    }
    (was.seconds != is.seconds).then(|| header.moved(header.width / 2, 0).overlap(header))
}

fn unmatched<'a>(these: &'a [Widget], others: &'a [Widget]) -> impl Iterator<Item = Rect> + 'a {
    these
        .iter()
        .filter(|widget| !matches!(widget.look, Look::Clear | Look::Row) && !others.contains(widget))
        .map(|widget| widget.rect)
}
