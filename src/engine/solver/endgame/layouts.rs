//! Lists a pocket's layouts, and sorts them into classes of which at most one can be won.

use super::Pocket;
use crate::engine::solver::{Budget, Deducer, Fact, Place, SolveError};

/// A bit for each cell of the pocket.
pub(super) type Cells = u128;
pub(super) const MAX_CELLS: usize = Cells::BITS as usize;

pub(super) fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        cell
    })
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) mines: Cells,
    /// Layouts of one class show the same number on every cell that is safe in both. Whatever cell first
    /// tells two of them apart is a mine in one.
    pub(super) class: usize,
}

pub(super) struct Layouts {
    /// Every layout, with those of one class next to each other.
    pub(super) all: Vec<Layout>,
    /// Each cell's neighbours.
    pub(super) around: Vec<Cells>,
}

impl Layouts {
    pub(super) fn list(
        deducer: &Deducer,
        pocket: &Pocket,
        max_layouts: usize,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let places = &pocket.places;
        if places.len() > MAX_CELLS {
            return Err(SolveError::OverBudget);
        }
        let bit = |place| places.iter().position(|&own| own == place).map_or(0, |cell| 1 << cell);
        let around = |place| deducer.unknown_around(place).map(bit).sum::<Cells>();
        let clues_of = |&place: &Place| {
            let open = deducer.around(place).into_iter().filter(|&near| deducer.fact(near) == Fact::Open);
            open.map(|clue| (around(clue), deducer.need(clue) as u32)).collect()
        };
        let mut lister = Lister { clues: places.iter().map(clues_of).collect(), found: Vec::new(), max_layouts };
        lister.extend(0, 0, pocket.mines, budget)?;
        lister.found.sort_unstable();

        // Twins differ by a swap of two cells side by side, or of the diagonals of a 2x2 box.
        let mut swaps = Vec::new();
        for &place in places {
            let [.., right, _, below, across] = deducer.around(place);
            for swap in [&[place, right][..], &[place, below], &[place, right, below, across]] {
                if swap.iter().all(|&place| bit(place) != 0) {
                    swaps.push(swap.iter().map(|&place| bit(place)).sum());
                }
            }
        }
        budget.spend(lister.found.len() * (swaps.len() + places.len()))?;
        let mut layouts = Self { all: Vec::new(), around: places.iter().map(|&place| around(place)).collect() };
        layouts.sort_into_classes(&lister.found, &swaps);
        Ok(layouts)
    }

    /// Each layout joins the class of an earlier twin, if no number tells it from any member.
    fn sort_into_classes(&mut self, found: &[Cells], swaps: &[Cells]) {
        // The cells that see one side of a swap more than the other must be mines.
        let watchers = |swap: Cells| each(swap).fold(0, |odd, cell| odd ^ self.around[cell]) & !swap;
        let swaps: Vec<_> = swaps.iter().map(|&swap| (swap, watchers(swap))).collect();
        let mut members: Vec<Vec<Cells>> = Vec::new();
        for (index, &mines) in found.iter().enumerate() {
            let unwatched = swaps.iter().filter(|&&(_, watchers)| mines & watchers == watchers);
            let twins = unwatched.filter_map(|&(swap, _)| found[..index].binary_search(&(mines ^ swap)).ok());
            let fits = |&class: &usize| members[class].iter().all(|&member| self.look_alike(mines, member));
            let class = twins.map(|twin| self.all[twin].class).find(fits).unwrap_or(members.len());
            if class == members.len() {
                members.push(Vec::new());
            }
            members[class].push(mines);
            self.all.push(Layout { mines, class });
        }
        self.all.sort_by_key(|layout| layout.class);
    }

    fn look_alike(&self, a: Cells, b: Cells) -> bool {
        let see_a_difference = each(a ^ b).fold(0, |cells, cell| cells | self.around[cell]);
        each(see_a_difference & !(a | b))
            .all(|cell| (a & self.around[cell]).count_ones() == (b & self.around[cell]).count_ones())
    }
}

/// Lists layouts by backtracking.
struct Lister {
    /// For each cell, the cells and the need of every number that it touches.
    clues: Vec<Vec<(Cells, u32)>>,
    found: Vec<Cells>,
    max_layouts: usize,
}

impl Lister {
    fn extend(&mut self, layout: Cells, cell: usize, mines: usize, budget: &mut Budget) -> Result<(), SolveError> {
        budget.spend(30)?;
        if mines > self.clues.len() - cell {
            return Ok(());
        }
        if cell == self.clues.len() {
            self.found.push(layout);
            return if self.found.len() > self.max_layouts { Err(SolveError::OverBudget) } else { Ok(()) };
        }
        for mine in 0..=mines.min(1) {
            let layout = layout | (mine as Cells) << cell;
            let fits = |&(cells, need): &(Cells, u32)| {
                let placed = (cells & layout).count_ones();
                placed <= need && need <= placed + (cells >> cell >> 1).count_ones()
            };
            if self.clues[cell].iter().all(fits) {
                self.extend(layout, cell + 1, mines - mine, budget)?;
            }
        }
        Ok(())
    }
}
