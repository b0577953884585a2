//! A position as someone hands it over, who may know neither the total of mines nor all of the board.

use std::collections::BTreeSet;

use super::{Cell, Edges, Grid, Size, Tile, View};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Position {
    pub(crate) tiles: Grid<Tile>,
    pub(crate) total: Option<usize>,
    /// The edges past which the board goes on. With any, there is no total.
    pub(crate) beyond: Edges,
}

impl Position {
    pub(crate) fn of(view: &View) -> Self {
        let (corner, size) = (view.beyond.corner(), view.shown_size());
        let mut tiles = Grid::filled(size, Tile::Covered);
        for (row, shown) in tiles.rows_mut().zip(view.tiles.rows().skip(corner.y)) {
            for (tile, &shown) in row.iter_mut().zip(&shown[corner.x..]) {
                *tile = if shown == Tile::Question { Tile::Covered } else { shown };
            }
        }
        Self { tiles, total: view.has_total.then_some(view.mines), beyond: view.beyond }
    }

    pub(crate) fn size(&self) -> Size {
        self.tiles.size()
    }

    /// The position with the numbers on some cells left out, since they may have been misread. Whatever is certain in
    /// that holds whatever those cells show.
    pub(crate) fn without_numbers_on(&self, doubted: &BTreeSet<Cell>) -> Self {
        let mut position = self.clone();
        doubted
            .iter()
            .filter(|&&cell| self.tiles[cell].is_open())
            .for_each(|&cell| position.tiles[cell] = Tile::Covered);
        position
    }

    /// What the solver is given. A number reaches only one cell past an edge, so a line of covered cells stands for
    /// all that lies there.
    pub(crate) fn view(&self) -> View {
        if self.beyond == Edges::NONE {
            return View { has_total: self.total.is_some(), ..View::new(self.tiles.clone(), self.total.unwrap_or(0)) };
        }
        let mut view = View {
            has_total: self.total.is_some(),
            beyond: self.beyond,
            ..View::covered(self.beyond.around(self.size()).unwrap_or(self.size()), self.total.unwrap_or(0))
        };
        view.tiles = Grid::from_fn(view.size(), |cell| view.shown(cell).map_or(Tile::Covered, |own| self.tiles[own]));
        view
    }
}
