//! Chains of one- and two-number steps, found cheapest first and remembered for telling.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use rustc_hash::FxHashMap;

use super::step::{Argument, Pattern};
use super::{Budget, SolveError, Step};
use crate::rules::{Cell, Tile, View};

/// A step, with all that it rests on.
#[derive(Clone, Debug)]
struct Inference {
    step: Step,
    /// The cells that earlier steps settled for this one.
    premises: Vec<Cell>,
    support: BTreeSet<Cell>,
    pair_steps: usize,
}

pub(super) struct Chains<'a> {
    view: &'a View,
    clues: &'a BTreeSet<Cell>,
    /// Mines that need no proof.
    given: &'a BTreeSet<Cell>,
    inferences: Vec<Inference>,
    /// Inferences by their count of numbers, then of two-number steps.
    queue: BinaryHeap<Reverse<(usize, usize, usize)>>,
    /// The inference that settled each cell.
    known: FxHashMap<Cell, usize>,
}

/// Covered cells by what is known of them.
#[derive(Default)]
struct Sorted {
    mines: Vec<Cell>,
    safe: Vec<Cell>,
    unknown: Vec<Cell>,
}

impl<'a> Chains<'a> {
    pub(super) fn new(view: &'a View, clues: &'a BTreeSet<Cell>, given: &'a BTreeSet<Cell>) -> Self {
        Self { view, clues, given, inferences: Vec::new(), queue: BinaryHeap::new(), known: FxHashMap::default() }
    }

    /// Settles cells, the easiest first, until it has settled a wanted one.
    pub(super) fn reach(&mut self, wanted: &BTreeSet<Cell>, budget: &mut Budget) -> Result<Option<Cell>, SolveError> {
        let mut touched = self.clues.clone();
        loop {
            for &clue in std::mem::take(&mut touched).intersection(self.clues) {
                self.examine(clue, budget)?;
            }
            let Some(&Reverse((numbers, pair_steps, _))) = self.queue.peek() else {
                return Ok(None);
            };
            // Nothing that follows from these can be easier than they are, so they go in one batch.
            while let Some(&Reverse((.., inference))) =
                self.queue.peek().filter(|Reverse(next)| (next.0, next.1) == (numbers, pair_steps))
            {
                self.queue.pop();
                let mut fresh = self.inferences[inference].step.settled.clone();
                fresh.retain(|cell| !self.known.contains_key(cell));
                self.known.extend(fresh.iter().map(|&cell| (cell, inference)));
                if let Some(&cell) = fresh.iter().find(|cell| wanted.contains(cell)) {
                    return Ok(Some(cell));
                }
                touched.extend(fresh.iter().flat_map(|&cell| self.view.around(cell, Tile::is_open)));
            }
        }
    }

    /// The numbers behind a settled cell.
    pub(super) fn support(&self, cell: Cell) -> &BTreeSet<Cell> {
        &self.inferences[self.known[&cell]].support
    }

    /// The steps to a settled cell, in order, each trimmed to the cells that matter.
    pub(super) fn steps(&self, goal: Cell) -> Vec<Step> {
        let (mut needed, mut pending) = (BTreeSet::new(), vec![goal]);
        while let Some(cell) = pending.pop() {
            if needed.insert(cell) {
                pending.extend(&self.inferences[self.known[&cell]].premises);
            }
        }
        // An inference is always made after those that it rests on.
        let inferences: BTreeSet<_> = needed.iter().map(|cell| self.known[cell]).collect();
        let trimmed = |inference: usize| {
            let mut step = self.inferences[inference].step.clone();
            // A number with no room to spare reads wrong with only some of its mines shown.
            if !(step.argument == Argument::Single && step.mine) {
                step.settled.retain(|cell| needed.contains(cell) && self.known[cell] == inference);
            }
            step
        };
        inferences.into_iter().map(trimmed).collect()
    }

    /// All that has been settled as mines, or as safe, in one step.
    pub(super) fn summary(&self, mine: bool) -> Step {
        let found = || {
            self.known
                .iter()
                .filter(|&(_, &inference)| self.inferences[inference].step.mine == mine)
                .map(|(&cell, _)| cell)
        };
        let clues: BTreeSet<_> = found().flat_map(|cell| self.support(cell)).copied().collect();
        let settled: BTreeSet<_> = found().collect();
        Step::new(Argument::Summary, clues.into_iter().collect(), settled.into_iter().collect(), mine)
    }

    /// Whether a number touches a cell that is not settled.
    pub(super) fn is_live(&self, clue: Cell) -> bool {
        !self.sorted(clue, None).unknown.is_empty()
    }

    fn examine(&mut self, clue: Cell, budget: &mut Budget) -> Result<(), SolveError> {
        budget.spend(3000)?;
        let Sorted { mines, safe, unknown } = self.sorted(clue, None);
        if unknown.is_empty() {
            return Ok(());
        }
        let single = |marked, mine| Step { marked, ..Step::new(Argument::Single, vec![clue], unknown.clone(), mine) };
        if mines.len() == self.number(clue) {
            self.add(single(mines.clone(), false), mines, budget)?;
        } else if mines.len() + unknown.len() == self.number(clue) {
            self.add(single(Vec::new(), true), safe, budget)?;
        }
        let partners: BTreeSet<_> = unknown.iter().flat_map(|&cell| self.view.around(cell, Tile::is_open)).collect();
        for &partner in partners.intersection(self.clues).filter(|&&partner| partner != clue) {
            self.pair(clue, partner, budget)?;
            self.pair(partner, clue, budget)?;
        }
        Ok(())
    }

    /// Tests whether `greedy` needs on the shared cells all the mines that `modest` can spare.
    fn pair(&mut self, greedy: Cell, modest: Cell, budget: &mut Budget) -> Result<(), SolveError> {
        let known_mines = self.apart(modest, Some(greedy)).filter(|&(_, mine)| mine == Some(true)).count();
        let shared = self.number(modest).saturating_sub(known_mines);
        let room = || self.apart(greedy, Some(modest)).filter(|&(_, mine)| mine != Some(false)).count();
        if shared == 0 || shared + room() != self.number(greedy) {
            return Ok(());
        }
        let (own, other) = (self.sorted(greedy, Some(modest)), self.sorted(modest, Some(greedy)));
        let (flagged, marked): (Vec<_>, Vec<_>) =
            self.covered(greedy).filter(|cell| cell.distance(modest) == 1).partition(|cell| self.given.contains(cell));
        // With no mine left to share, single numbers say the same.
        let Some(shared) = shared.checked_sub(flagged.len()).filter(|&shared| shared > 0) else {
            return Ok(());
        };
        let pattern = self.pattern(modest, greedy);
        let premises = [own.safe, other.mines].concat();
        for (clues, settled, mine) in
            [(vec![greedy, modest], other.unknown, false), (vec![modest, greedy], own.unknown, true)]
        {
            if !settled.is_empty() {
                let flags = self.covered(clues[0]).filter(|cell| self.given.contains(cell)).count();
                let step = Step::new(Argument::Pair { shared }, clues, settled, mine);
                self.add(
                    Step { marked: marked.clone(), flags, pattern: pattern.clone(), ..step },
                    premises.clone(),
                    budget,
                )?;
            }
        }
        Ok(())
    }

    /// The longest named row of numbers that begins with these two, by the mines that each still needs.
    fn pattern(&self, first: Cell, second: Cell) -> Option<Pattern> {
        const PATTERNS: [(&str, &[usize]); 4] =
            [("1-2-2-1", &[1, 2, 2, 1]), ("1-2-1", &[1, 2, 1]), ("1-2", &[1, 2]), ("1-1", &[1, 1])];
        let nth = |n: usize| {
            let along = |from: usize, to: usize| (from + n * to).checked_sub(n * from);
            let cell = Cell::new(along(first.x, second.x)?, along(first.y, second.y)?);
            self.view.tile(cell).filter(|tile| tile.is_open()).map(|_| cell)
        };
        let mut row: Vec<_> = (0..4).map_while(nth).collect();
        // The longer names are for numbers side by side along a wall of covered cells.
        let is_beside = first.x.abs_diff(second.x) + first.y.abs_diff(second.y) == 1;
        let wall = |cell: Cell| if first.y == second.y { cell.y } else { cell.x };
        let walls = |row: &[Cell]| {
            row.iter().flat_map(|&clue| self.sorted(clue, None).unknown).map(wall).collect::<BTreeSet<_>>().len()
        };
        while row.len() > 2 && !(is_beside && walls(&row) == 1) {
            row.pop();
        }
        let needs: Vec<_> =
            row.iter().map(|&clue| self.number(clue).saturating_sub(self.sorted(clue, None).mines.len())).collect();
        let (name, numbers) = PATTERNS.into_iter().find(|(_, numbers)| needs.starts_with(numbers))?;
        Some(Pattern {
            name: name.to_owned(),
            is_reduced: row.iter().zip(numbers).any(|(&clue, &need)| self.number(clue) != need),
        })
    }

    fn add(&mut self, step: Step, mut premises: Vec<Cell>, budget: &mut Budget) -> Result<(), SolveError> {
        premises.retain(|cell| !self.given.contains(cell));
        let earlier = || premises.iter().map(|cell| &self.inferences[self.known[cell]]);
        let support: BTreeSet<_> =
            earlier().flat_map(|inference| &inference.support).chain(&step.clues).copied().collect();
        let pair_steps =
            earlier().map(|inference| inference.pair_steps).fold(step.clues.len() - 1, usize::saturating_add);
        budget.spend(500 + 100 * support.len())?;
        self.queue.push(Reverse((support.len(), pair_steps, self.inferences.len())));
        self.inferences.push(Inference { step, premises, support, pair_steps });
        Ok(())
    }

    fn sorted(&self, clue: Cell, apart_from: Option<Cell>) -> Sorted {
        let mut sorted = Sorted::default();
        for (cell, mine) in self.apart(clue, apart_from) {
            match mine {
                Some(true) => sorted.mines.push(cell),
                Some(false) => sorted.safe.push(cell),
                None => sorted.unknown.push(cell),
            }
        }
        sorted
    }

    /// The covered cells of a number that another does not touch, each with whether it is a mine, if known.
    fn apart(&self, clue: Cell, from: Option<Cell>) -> impl Iterator<Item = (Cell, Option<bool>)> {
        let cells = self.covered(clue).filter(move |&cell| from.is_none_or(|other| other.distance(cell) > 1));
        let inferred = |cell| self.known.get(&cell).map(|&inference| self.inferences[inference].step.mine);
        cells.map(move |cell| (cell, if self.given.contains(&cell) { Some(true) } else { inferred(cell) }))
    }

    fn covered(&self, clue: Cell) -> impl Iterator<Item = Cell> {
        self.view.around(clue, |tile| !tile.is_open())
    }

    fn number(&self, clue: Cell) -> usize {
        usize::from(self.view.tiles[clue].number().unwrap_or(0))
    }
}
