//! A position as someone hands it over, who may not know the total of mines.

use super::{Grid, Size, Tile, View};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Position {
    pub(crate) tiles: Grid<Tile>,
    pub(crate) total: Option<usize>,
}

impl Position {
    pub(crate) fn of(view: &View) -> Self {
        Self { tiles: view.tiles.clone(), total: Some(view.mines) }
    }

    pub(crate) fn size(&self) -> Size {
        self.tiles.size()
    }

    /// What the solver is given.
    pub(crate) fn view(&self) -> View {
        View { has_total: self.total.is_some(), ..View::new(self.tiles.clone(), self.total.unwrap_or(0)) }
    }
}
