//! Perfect play where few layouts are left: a search of the whole game tree.
//!
//! A position is the set of layouts that are still possible. Opening a cell loses those with a mine
//! there, and splits the others by the number that it shows. A position is worth the layouts that the
//! best cell wins, and a single layout is won.

use rustc_hash::FxHashMap;

use super::{Budget, Deducer, Fact, Place, SolveError};

/// A bit for each cell of the region.
type Layout = u128;
/// What a cell shows when it is a mine; 0 to 8 are the mines around it.
const MINE: u8 = 9;

/// The best cell to open in a region, and the chance of clearing the region from there.
/// The region holds exactly `mines`, and no unknown cell outside it touches it.
pub(super) fn solve(
    deducer: &Deducer,
    region: &[Place],
    mines: usize,
    max_layouts: usize,
    budget: &mut Budget,
) -> Result<(Place, f64), SolveError> {
    if region.len() > Layout::BITS as usize {
        return Err(SolveError::OverBudget);
    }
    let around = |place| {
        let bits = deducer.unknown_around(place).filter_map(|near| region.iter().position(|&cell| cell == near));
        bits.fold(0, |mask: Layout, bit| mask | 1 << bit)
    };
    let clues_of = |&place: &Place| {
        let open = deducer.around(place).into_iter().filter(|&near| deducer.fact(near) == Fact::Open);
        open.map(|clue| (around(clue), deducer.need(clue) as u32)).collect()
    };
    let mut lister = Lister { clues: region.iter().map(clues_of).collect(), layouts: Vec::new(), max_layouts };
    lister.extend(0, 0, mines, budget)?;
    let layouts = lister.layouts;
    let mut shown = Vec::with_capacity(region.len() * layouts.len());
    for (bit, &place) in region.iter().enumerate() {
        let near = around(place);
        shown.extend(
            layouts.iter().map(|layout| if layout >> bit & 1 == 1 { MINE } else { (layout & near).count_ones() as u8 }),
        );
    }
    let mut search = Search { shown, layouts: layouts.len(), known: FxHashMap::default(), budget };
    let all: Vec<u16> = (0..layouts.len() as u16).collect();
    let (wins, cell) = search.best(&all, Layout::MAX >> (Layout::BITS as usize - region.len()))?;
    Ok((region[cell], wins as f64 / layouts.len() as f64))
}

/// Lists a region's layouts by backtracking.
struct Lister {
    /// For each cell, the cells and the need of every number that it touches.
    clues: Vec<Vec<(Layout, u32)>>,
    layouts: Vec<Layout>,
    max_layouts: usize,
}

impl Lister {
    fn extend(&mut self, layout: Layout, cell: usize, mines: usize, budget: &mut Budget) -> Result<(), SolveError> {
        budget.spend(30)?;
        if mines > self.clues.len() - cell {
            return Ok(());
        }
        if cell == self.clues.len() {
            self.layouts.push(layout);
            return if self.layouts.len() > self.max_layouts { Err(SolveError::OverBudget) } else { Ok(()) };
        }
        for mine in 0..=mines.min(1) {
            let layout = layout | (mine as Layout) << cell;
            let fits = |&(cells, need): &(Layout, u32)| {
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

/// The cells that are worth a try in a position.
struct Choices {
    /// Those that can show several numbers, each after the count of layouts in which it is safe. The safest first.
    telling: Vec<(usize, usize)>,
    safest: usize,
    /// Those that may still tell something further down.
    cells: Layout,
}

struct Search<'a> {
    /// What each cell shows in each layout, cell by cell.
    shown: Vec<u8>,
    layouts: usize,
    known: FxHashMap<Box<[u16]>, usize>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// How many of the `possible` layouts perfect play wins.
    fn wins(&mut self, possible: &[u16], cells: Layout) -> Result<usize, SolveError> {
        if possible.len() == 1 {
            return Ok(1);
        }
        if let Some(&wins) = self.known.get(possible) {
            return Ok(wins);
        }
        let (wins, _) = self.best(possible, cells)?;
        self.known.insert(possible.into(), wins);
        Ok(wins)
    }

    /// The most wins, and which of `cells` to open for them.
    fn best(&mut self, possible: &[u16], cells: Layout) -> Result<(usize, usize), SolveError> {
        self.budget.spend(150 + (possible.len() + 5) * cells.count_ones() as usize)?;
        let Choices { telling, safest, cells } = self.choices(possible, cells);
        // With nothing to tell the layouts apart, one of them can still be played for.
        let (mut most, mut best) = (usize::from(telling.is_empty()), safest);
        for (safe, cell) in telling {
            // A cell cannot win more layouts than it is safe in.
            if safe <= most {
                break;
            }
            let wins = self.open(cell, possible, cells, most)?;
            if wins > most {
                (most, best) = (wins, cell);
            }
        }
        Ok((most, best))
    }

    fn choices(&self, possible: &[u16], mut cells: Layout) -> Choices {
        let mut telling = Vec::new();
        let mut safest = (0, 0);
        let mut unseen = cells;
        while unseen != 0 {
            let cell = unseen.trailing_zeros() as usize;
            unseen &= unseen - 1;
            let shown = self.shown(cell);
            let (mut values, mut safe) = (0u16, 0);
            for &layout in possible {
                values |= 1 << shown[usize::from(layout)];
                safe += usize::from(shown[usize::from(layout)] != MINE);
            }
            safest = safest.max((safe, cell));
            if (values & !(1 << MINE)).count_ones() < 2 {
                // It can show one number only, so it tells nothing, now or later.
                cells &= !(1 << cell);
            } else if safe == possible.len() {
                // It tells something for free, so no other needs a try.
                return Choices { telling: vec![(safe, cell)], safest: cell, cells };
            } else {
                telling.push((safe, cell));
            }
        }
        telling.sort_by_key(|&(safe, _)| std::cmp::Reverse(safe));
        Choices { telling, safest: safest.1, cells }
    }

    /// The wins after opening `cell`, or any figure up to `to_beat` once that is out of reach.
    fn open(&mut self, cell: usize, possible: &[u16], cells: Layout, to_beat: usize) -> Result<usize, SolveError> {
        self.budget.spend(50 + 4 * possible.len())?;
        let (sorted, starts) = self.sorted_by_number(cell, possible);
        let mut at_most = starts[usize::from(MINE)];
        for number in 0..usize::from(MINE) {
            let showing = &sorted[starts[number]..starts[number + 1]];
            if !showing.is_empty() {
                at_most -= showing.len() - self.wins(showing, cells & !(1 << cell))?;
            }
            if at_most <= to_beat {
                break;
            }
        }
        Ok(at_most)
    }

    /// A counting sort by what `cell` shows, and where each value's layouts start.
    fn sorted_by_number(&self, cell: usize, possible: &[u16]) -> (Vec<u16>, [usize; MINE as usize + 2]) {
        let shown = self.shown(cell);
        let mut starts = [0; MINE as usize + 2];
        for &layout in possible {
            starts[usize::from(shown[usize::from(layout)]) + 1] += 1;
        }
        for value in 1..starts.len() {
            starts[value] += starts[value - 1];
        }
        let mut sorted = vec![0; possible.len()];
        let mut next = starts;
        for &layout in possible {
            let slot = &mut next[usize::from(shown[usize::from(layout)])];
            sorted[*slot] = layout;
            *slot += 1;
        }
        (sorted, starts)
    }

    fn shown(&self, cell: usize) -> &[u8] {
        &self.shown[cell * self.layouts..][..self.layouts]
    }
}
