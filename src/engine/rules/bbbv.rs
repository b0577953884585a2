//! 3BV, the fewest left clicks that clear a board, and the figures built on it.

use super::{Cell, Clicks, Game, Grid, Millis, Minefield, Tile, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Bbbv {
    pub(crate) total: usize,
    /// The part of the total that the player has cleared.
    pub(crate) solved: usize,
    pub(crate) openings: usize,
    pub(crate) islands: usize,
}

impl Bbbv {
    pub(crate) fn of(field: &Minefield) -> Self {
        Self::measure(field, |_| false)
    }

    fn measure(field: &Minefield, is_open: impl Fn(Cell) -> bool) -> Self {
        let size = field.size();
        let blank = |cell| field.number(cell) == Some(0);
        let mut bbbv = Self::default();
        let mut seen = Grid::from_fn(size, |cell| field.is_mine(cell));
        // Openings go first and take their rims, so that only lone numbers are left for islands.
        for openings in [true, false] {
            for first in size.cells() {
                if seen[first] || blank(first) != openings {
                    continue;
                }
                let (mut cells, mut open) = (0, 0);
                let mut take = |cell| {
                    let belongs = !std::mem::replace(&mut seen[cell], true) && blank(cell) == openings;
                    cells += usize::from(belongs);
                    open += usize::from(belongs && is_open(cell));
                    belongs
                };
                take(first);
                size.spread(first, take);
                if openings {
                    bbbv.openings += 1;
                    (cells, open) = (1, usize::from(open == cells));
                } else {
                    bbbv.islands += 1;
                }
                bbbv.total += cells;
                bbbv.solved += open;
            }
        }
        bbbv
    }
}

/// The 3BV that is solved as far as the view shows it. The true figure would give away which numbers lie beside a
/// covered opening, so here each number counts until an opening has been seen beside it.
pub(crate) fn seen_bbbv(view: &View) -> usize {
    let (size, is_blank) = (view.size(), |cell| view.tiles[cell] == Tile::Open(0));
    let (mut is_counted, mut units) = (Grid::filled(size, false), 0);
    for first in size.cells().filter(|&cell| is_blank(cell)) {
        if !std::mem::replace(&mut is_counted[first], true) {
            units += 1;
            size.spread(first, |cell| !std::mem::replace(&mut is_counted[cell], true) && is_blank(cell));
        }
    }
    units + size.cells().filter(|&cell| view.tiles[cell].is_open() && !is_counted[cell]).count()
}

/// How well a game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Score {
    pub(crate) time: Millis,
    pub(crate) bbbv: Bbbv,
    pub(crate) clicks: Clicks,
}

impl Score {
    pub(crate) fn of(game: &Game, time: Millis) -> Self {
        let measure = |field: &Minefield| Bbbv::measure(field, |cell| game.view().tiles[cell].is_open());
        let bbbv = game.field().map_or_else(Bbbv::default, |field| measure(field));
        Self { time, bbbv, clicks: game.clicks() }
    }

    /// `None` for a game that took no time.
    pub(crate) fn bbbv_per_second(self) -> Option<f64> {
        (self.time > 0).then(|| self.bbbv.solved as f64 * 1000.0 / self.time as f64)
    }

    /// Solved 3BV for each click. Chords can lift it above 1.
    pub(crate) fn efficiency(self) -> f64 {
        self.bbbv.solved as f64 / self.clicks.total().max(1) as f64
    }
}
