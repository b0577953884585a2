//! Counts layouts without listing them.
//!
//! A sweep decides one group at a time. Partial layouts that leave every number needing the same
//! merge into one state, which keeps a tally by mines used. The parts' tallies are multiplied in a
//! tree, the interior takes the remaining mines, and a pass backwards gives each group its share.

use std::ops::Range;

use super::frontier::{Frontier, Stage};
use super::weight::Weight;
use super::{Budget, Deducer, SolveError};

/// Bounds the memory of one count to a few hundred MiB.
const MAX_ENTRIES: usize = 8_000_000;
const STEPS_PER_EDGE: usize = 25;

const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut entry = 0;
    while entry < 81 {
        let (n, k) = (entry / 9, entry % 9);
        table[n][k] = if k == 0 {
            1.0
        } else if n == 0 {
            0.0
        } else {
            table[n - 1][k - 1] + table[n - 1][k]
        };
        entry += 1;
    }
    table
};

/// Counts of layouts with `low`, `low + 1`, ... mines, kept from `at` in the shared arrays.
#[derive(Clone, Copy, Debug)]
struct Counts {
    low: usize,
    len: usize,
    at: usize,
}

/// Putting `mines` in a stage's group leads from one tally into another.
#[derive(Clone, Copy, Debug)]
struct Edge {
    from: u32,
    len: u32,
    to: u32,
    mines: u8,
}

#[derive(Debug, Default)]
pub(super) struct Sweep<W> {
    /// The ways to reach each tally's entry.
    ways: Vec<W>,
    /// The ways to finish the board from it.
    rest: Vec<W>,
    edges: Vec<Edge>,
    stage_edges: Vec<Range<usize>>,
    /// The parts' tallies, then the product of each two in turn. The last covers the frontier.
    tree: Vec<Counts>,
    states: Vec<(u128, Counts)>,
    reached: Vec<(u128, Counts, u8)>,
    /// The interior's ways to take what each entry of the last tally leaves.
    interior: Vec<W>,
}

impl<W: Weight> Sweep<W> {
    /// The number of layouts with `mines` in all, or with any total.
    pub(super) fn forward(
        &mut self,
        frontier: &Frontier,
        deducer: &Deducer,
        mines: Option<isize>,
        budget: &mut Budget,
    ) -> Result<W, SolveError> {
        self.ways.clear();
        self.edges.clear();
        self.stage_edges.clear();
        self.tree.clear();
        // Enough for most positions, so that a new sweep does not grow by many small steps.
        self.ways.reserve(8 * frontier.stages.len());
        self.edges.reserve(4 * frontier.stages.len());
        self.stage_edges.reserve(frontier.stages.len());
        self.states.reserve(16);
        self.reached.reserve(32);
        for part in &frontier.parts {
            let start = self.one();
            self.states.clear();
            self.states.push((0, start));
            for stage in &frontier.stages[part.clone()] {
                self.sweep(frontier, stage, budget)?;
                if self.states.is_empty() {
                    return Err(SolveError::Clash(deducer.cell(stage.clue)));
                }
            }
            self.tree.push(self.states[0].1);
        }
        if self.tree.is_empty() {
            let none = self.one();
            self.tree.push(none);
        }
        for pair in 0..self.tree.len() - 1 {
            self.multiply(self.tree[2 * pair], self.tree[2 * pair + 1], budget)?;
        }
        let all = self.whole();
        self.interior.clear();
        self.interior.resize(all.len, W::of(f64::from(mines.is_none())));
        if let Some(mines) = mines {
            self.weigh_interior(frontier.interior, mines - all.low as isize, budget)?;
        }
        let layouts = self.finished().fold(W::default(), |sum, (_, weight)| sum + weight);
        if layouts.is_zero() { Err(SolveError::WrongTotal) } else { Ok(layouts) }
    }

    /// After `forward`: fills in each group's risk.
    ///
    /// `ways` says in how many ways each entry is reached. Going backwards fills in `rest`, the ways to
    /// finish the board from there. Their product is the number of layouts that pass through an entry.
    pub(super) fn backward(&mut self, frontier: &Frontier, risks: &mut Vec<f64>) {
        let all = self.whole();
        self.rest.clear();
        self.rest.resize(self.ways.len(), W::default());
        self.rest[all.at..][..all.len].copy_from_slice(&self.interior);
        self.back_through_products();
        risks.clear();
        risks.resize(frontier.groups.len(), 0.0);
        for (index, stage) in frontier.stages.iter().enumerate().rev() {
            risks[stage.group] = self.back_through_stage(index, frontier.groups[stage.group].places.len());
        }
    }

    /// A factor's entry is finished by any entry of the other factor, and then from their product.
    fn back_through_products(&mut self) {
        let leaves = self.tree.len().div_ceil(2);
        for pair in (0..leaves - 1).rev() {
            let (a, b, product) = (self.tree[2 * pair], self.tree[2 * pair + 1], self.tree[leaves + pair]);
            for (this, other) in [(a, b), (b, a)] {
                for entry in 0..this.len {
                    self.rest[this.at + entry] =
                        dot(&self.ways[other.at..][..other.len], &self.rest[product.at + entry..]);
                }
            }
        }
    }

    /// Carries `rest` back along a stage's edges, and gives the risk of the group of `cells` that it decides.
    fn back_through_stage(&mut self, stage: usize, cells: usize) -> f64 {
        let (mut mine, mut safe) = (W::default(), W::default());
        for edge in &self.edges[self.stage_edges[stage].clone()] {
            let (from, mines) = (edge.from as usize, usize::from(edge.mines));
            let choices = W::of(CHOOSE[cells][mines]);
            let (earlier, later) = self.rest.split_at_mut(edge.to as usize);
            let rests = earlier[from..][..edge.len as usize].iter_mut().zip(&*later);
            let mut through = W::default();
            for ((rest, &after), &ways) in rests.zip(&self.ways[from..]) {
                *rest = *rest + after * choices;
                through = through + ways * after;
            }
            mine = mine + through * choices * W::of(mines as f64);
            safe = safe + through * choices * W::of((cells - mines) as f64);
        }
        W::risk(mine, safe)
    }

    /// After `forward` with a total: the risk on the interior, which takes the mines that the frontier leaves.
    pub(super) fn interior_risk(&self, frontier: &Frontier, mines: isize) -> f64 {
        let (mut mine, mut safe) = (W::default(), W::default());
        for (used, weight) in self.finished().filter(|(_, weight)| !weight.is_zero()) {
            let left = (mines - used as isize) as f64;
            mine = mine + weight * W::of(left);
            safe = safe + weight * W::of(frontier.interior as f64 - left);
        }
        W::risk(mine, safe)
    }

    /// After `forward`: the mines in each group, in one layout drawn evenly from all. It walks the count
    /// backwards, and takes each turn as often as there are layouts behind it.
    pub(super) fn draw(&self, frontier: &Frontier, uniform: &mut dyn FnMut() -> f64) -> Vec<usize> {
        let leaves = self.tree.len().div_ceil(2);
        // The entry that the layout has in each tally of the tree, from the root down.
        let mut entries = vec![0; self.tree.len()];
        entries[self.tree.len() - 1] = pick(self.finished().map(|(_, weight)| weight).enumerate(), uniform);
        for pair in (0..leaves - 1).rev() {
            let (a, b, sum) = (self.tree[2 * pair], self.tree[2 * pair + 1], entries[leaves + pair]);
            let splits = (sum.saturating_sub(b.len - 1)..=sum.min(a.len - 1))
                .map(|in_a| (in_a, self.ways[a.at + in_a] * self.ways[b.at + sum - in_a]));
            entries[2 * pair] = pick(splits, uniform);
            entries[2 * pair + 1] = sum - entries[2 * pair];
        }
        let mut mines = vec![0; frontier.groups.len()];
        for (part, stages) in frontier.parts.iter().enumerate() {
            let mut at = self.tree[part].at + entries[part];
            for stage in stages.clone().rev() {
                let group = frontier.stages[stage].group;
                let choices = &CHOOSE[frontier.groups[group].places.len()];
                let ways_in = self.edges[self.stage_edges[stage].clone()].iter().filter_map(|edge| {
                    let offset = at.checked_sub(edge.to as usize).filter(|&offset| offset < edge.len as usize)?;
                    let (from, mines) = (edge.from as usize + offset, usize::from(edge.mines));
                    Some(((from, mines), self.ways[from] * W::of(choices[mines])))
                });
                (at, mines[group]) = pick(ways_in, uniform);
            }
        }
        mines
    }

    /// After `forward`: how many mines the frontier can hold, in order.
    pub(super) fn mines_used(&self) -> Vec<usize> {
        self.finished().filter(|(_, weight)| !weight.is_zero()).map(|(used, _)| used).collect()
    }

    /// After `backward`: the mines in a part, if every layout has the same number there.
    pub(super) fn fixed_mines(&self, part: usize) -> Option<usize> {
        let box_count = self.tree[part];
        let mut possible = (0..box_count.len)
            .filter(|entry| !(self.ways[box_count.at + entry] * self.rest[box_count.at + entry]).is_zero());
        possible.next().filter(|_| possible.next().is_none()).map(|entry| box_count.low + entry)
    }

    fn sweep(&mut self, frontier: &Frontier, stage: &Stage, budget: &mut Budget) -> Result<(), SolveError> {
        let cells = frontier.groups[stage.group].places.len();
        let touches = &frontier.touches[stage.touches.clone()];
        self.reached.clear();
        for (state, box_count) in self.states.drain(..) {
            let state = state | stage.begun;
            let (mut fewest, mut most) = (0, cells as u8);
            for touch in touches {
                let need = (state >> touch.shift) as u8 & 15;
                (fewest, most) = (fewest.max(need.saturating_sub(touch.room)), most.min(need));
            }
            for mines in fewest..most + 1 {
                self.reached.push((state - u128::from(mines) * stage.per_mine, box_count, mines));
            }
        }
        self.reached.sort_unstable_by_key(|&(state, ..)| state);
        let (first_edge, mut products) = (self.edges.len(), 0);
        for merged in self.reached.chunk_by(|a, b| a.0 == b.0) {
            let (mut low, mut high) = (usize::MAX, 0);
            for &(_, from, mines) in merged {
                low = low.min(from.low + usize::from(mines));
                high = high.max(from.low + usize::from(mines) + from.len);
            }
            let box_count = Counts { low, len: high - low, at: self.ways.len() };
            if box_count.at + box_count.len + self.edges.len() > MAX_ENTRIES {
                return Err(SolveError::OverBudget);
            }
            self.ways.resize(box_count.at + box_count.len, W::default());
            for &(_, from, mines) in merged {
                let to = box_count.at + from.low + usize::from(mines) - low;
                add_scaled(&mut self.ways, from, to, W::of(CHOOSE[cells][usize::from(mines)]));
                self.edges.push(Edge { from: from.at as u32, len: from.len as u32, to: to as u32, mines });
                products += from.len;
            }
            self.states.push((merged[0].0, box_count));
        }
        self.stage_edges.push(first_edge..self.edges.len());
        budget.spend((self.reached.len() + 2) * STEPS_PER_EDGE + 3 * products * W::COST)
    }

    fn multiply(&mut self, a: Counts, b: Counts, budget: &mut Budget) -> Result<(), SolveError> {
        budget.spend(3 * a.len * b.len * W::COST)?;
        let product = Counts { low: a.low + b.low, len: a.len + b.len - 1, at: self.ways.len() };
        self.ways.resize(product.at + product.len, W::default());
        for entry in 0..a.len {
            let factor = self.ways[a.at + entry];
            add_scaled(&mut self.ways, b, product.at + entry, factor);
        }
        self.tree.push(product);
        Ok(())
    }

    /// Entry `i` is the binomial of `cells` over `most - i`.
    fn weigh_interior(&mut self, cells: usize, most: isize, budget: &mut Budget) -> Result<(), SolveError> {
        let Ok(most) = usize::try_from(most) else {
            return Ok(());
        };
        budget.spend(2 * most * W::COST)?;
        let mut choose = W::of(1.0);
        for mines in 0..=most.min(cells) {
            if let Some(entry) = self.interior.get_mut(most - mines) {
                *entry = choose;
            }
            choose = choose * W::of((cells - mines) as f64 / (mines + 1) as f64);
        }
        Ok(())
    }

    /// The layouts of the whole board, by mines on the frontier.
    fn finished(&self) -> impl Iterator<Item = (usize, W)> {
        let all = self.whole();
        (all.low..).zip(self.ways[all.at..].iter().zip(&self.interior).map(|(&ways, &rest)| ways * rest))
    }

    fn whole(&self) -> Counts {
        self.tree[self.tree.len() - 1]
    }

    /// A new tally of the one empty layout.
    fn one(&mut self) -> Counts {
        self.ways.push(W::of(1.0));
        Counts { low: 0, len: 1, at: self.ways.len() - 1 }
    }
}

/// Further figures, after `backward`.
impl Sweep<f64> {
    /// The chance that just one of two cells of a group is a mine.
    pub(super) fn split_chance(&self, frontier: &Frontier, group: usize) -> f64 {
        let cells = frontier.groups[group].places.len();
        let Some(stage) = frontier.stages.iter().position(|stage| stage.group == group).filter(|_| cells > 1) else {
            return 0.0;
        };
        let (mut split, mut all) = (0.0, 0.0);
        for edge in &self.edges[self.stage_edges[stage].clone()] {
            let (ways, mines) = (&self.ways[edge.from as usize..][..edge.len as usize], usize::from(edge.mines));
            let through = CHOOSE[cells][mines] * dot(ways, &self.rest[edge.to as usize..]);
            split += through * (2 * mines * (cells - mines)) as f64;
            all += through * (cells * (cells - 1)) as f64;
        }
        split / all
    }

    /// For a part: one over the chance that two of its layouts drawn at random agree, and its mines' variance.
    pub(super) fn spread(&self, part: usize) -> (f64, f64) {
        let box_count = self.tree[part];
        let (ways, rest) = (&self.ways[box_count.at..][..box_count.len], &self.rest[box_count.at..]);
        let all = dot(ways, rest);
        let (mut agree, mut mean, mut square) = (0.0, 0.0, 0.0);
        for (mines, (ways, rest)) in ways.iter().zip(rest).enumerate() {
            let (of_one_layout, mines) = (rest / all, mines as f64);
            let chance = ways * of_one_layout;
            agree += chance * of_one_layout;
            mean += chance * mines;
            square += chance * mines * mines;
        }
        (1.0 / agree, (square - mean * mean).max(0.0))
    }
}

/// Adds `factor` times an earlier tally to the entries from `to`.
fn add_scaled<W: Weight>(ways: &mut [W], from: Counts, to: usize, factor: W) {
    let (earlier, later) = ways.split_at_mut(to);
    for (sum, &ways) in later.iter_mut().zip(&earlier[from.at..from.at + from.len]) {
        *sum = *sum + ways * factor;
    }
}

fn dot<W: Weight>(a: &[W], b: &[W]) -> W {
    a.iter().zip(b).fold(W::default(), |sum, (&a, &b)| sum + a * b)
}

/// One of the options, each as often as its weight says, and so never one that weighs nothing.
fn pick<T: Default, W: Weight>(options: impl Iterator<Item = (T, W)>, uniform: &mut dyn FnMut() -> f64) -> T {
    let mut picked = T::default();
    let mut so_far = W::default();
    for (option, weight) in options.filter(|(_, weight)| !weight.is_zero()) {
        so_far = so_far + weight;
        if uniform() < weight.over(so_far) {
            picked = option;
        }
    }
    picked
}
