//! What the steps of a proof have settled so far, and the step that one number, two, or the count then gives.

use std::collections::BTreeSet;

use super::pattern::pattern;
use super::step::{Argument, BoxCount, Boxed, Step};
use crate::engine::rules::{Cell, Grid, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Open,
    Unsettled,
    Safe,
    Mine,
}

impl State {
    pub(super) fn of(mine: bool) -> Self {
        if mine { Self::Mine } else { Self::Safe }
    }
}

pub(super) struct Known<'a> {
    pub(super) view: &'a View,
    states: Grid<State>,
    /// The settled cells in order, so that the latest can be forgotten.
    settled: Vec<Cell>,
    mines: usize,
    covered: Vec<Cell>,
}

impl<'a> Known<'a> {
    /// The `given` mines need no proof.
    pub(super) fn new(view: &'a View, given: &BTreeSet<Cell>) -> Self {
        let is_open = |cell: Cell| view.tiles[cell].is_open();
        let mut known = Self {
            view,
            states: Grid::from_fn(view.size(), |cell| if is_open(cell) { State::Open } else { State::Unsettled }),
            settled: Vec::new(),
            mines: 0,
            covered: view.size().cells().filter(|&cell| !is_open(cell)).collect(),
        };
        for &cell in given {
            known.learn(&[cell], true);
        }
        known
    }

    pub(super) fn state(&self, cell: Cell) -> State {
        self.states[cell]
    }

    /// The cells must be unsettled.
    pub(super) fn learn(&mut self, cells: &[Cell], mine: bool) {
        for &cell in cells {
            self.states[cell] = State::of(mine);
            self.settled.push(cell);
            self.mines += usize::from(mine);
        }
    }

    pub(super) fn settled(&self) -> &[Cell] {
        &self.settled
    }

    /// Goes back to when so many cells were settled.
    pub(super) fn rewind(&mut self, settled: usize) {
        for cell in self.settled.split_off(settled) {
            self.mines -= usize::from(self.states[cell] == State::Mine);
            self.states[cell] = State::Unsettled;
        }
    }

    pub(super) fn around(&self, cell: Cell, state: State) -> impl Iterator<Item = Cell> {
        self.view.size().neighbours(cell).filter(move |&near| self.states[near] == state)
    }

    pub(super) fn unsettled(&self) -> impl Iterator<Item = Cell> {
        self.covered.iter().copied().filter(|&cell| self.states[cell] == State::Unsettled)
    }

    pub(super) fn number(&self, clue: Cell) -> usize {
        usize::from(self.view.tiles[clue].number().unwrap_or(0))
    }

    pub(super) fn mines_around(&self, clue: Cell) -> usize {
        self.around(clue, State::Mine).count()
    }

    /// The mines that a number still needs. `None` if it has too many.
    pub(super) fn needs(&self, clue: Cell) -> Option<usize> {
        self.number(clue).checked_sub(self.mines_around(clue))
    }

    /// `None` if the number cannot be met.
    pub(super) fn boxed(&self, clue: Cell) -> Option<Boxed> {
        let (cells, mines): (Vec<_>, _) = (self.around(clue, State::Unsettled).collect(), self.needs(clue)?);
        (mines <= cells.len()).then_some(Boxed { clue, cells, mines })
    }

    pub(super) fn single(&self, clue: Cell) -> Option<Step> {
        let cells = |state| self.around(clue, state).collect::<Vec<_>>();
        let room = self.around(clue, State::Unsettled).count();
        let step = match self.needs(clue) {
            None => Step::broken(Argument::TooMany, vec![clue], cells(State::Mine)),
            Some(needs) if needs > room => {
                Step::broken(Argument::TooFew, vec![clue], [cells(State::Mine), cells(State::Unsettled)].concat())
            }
            _ if room == 0 => return None,
            Some(0) => Step {
                marked: cells(State::Mine),
                ..Step::new(Argument::Single, vec![clue], cells(State::Unsettled), false)
            },
            Some(needs) if needs == room => Step::new(Argument::Single, vec![clue], cells(State::Unsettled), true),
            Some(_) => return None,
        };
        Some(Step { known: [self.mines_around(clue), 0], ..step })
    }

    /// Where `greedy` needs on the shared cells all the mines that `modest` can spare, its own cells are mines, and
    /// those of `modest` are safe. `mine` says which of the two the step is to settle.
    pub(super) fn pair(&self, greedy: Cell, modest: Cell, mine: bool) -> Option<Step> {
        let own = |clue, other: Cell| self.around(clue, State::Unsettled).filter(move |cell| other.distance(*cell) > 1);
        let needs = self.needs(greedy)?.checked_sub(own(greedy, modest).count()).filter(|&needs| needs > 0)?;
        let allows = self.needs(modest).filter(|&allows| allows <= needs)?;
        let marked: Vec<_> = self.around(greedy, State::Unsettled).filter(|cell| modest.distance(*cell) == 1).collect();
        let step = if needs > allows {
            Step::broken(Argument::PairClash { needs, allows }, vec![greedy, modest], marked)
        } else {
            let [first, second] = if mine { [modest, greedy] } else { [greedy, modest] };
            let settled: Vec<_> = own(second, first).collect();
            if settled.is_empty() {
                return None;
            }
            let step = Step::new(Argument::Pair { shared: needs }, vec![first, second], settled, mine);
            Step { marked, pattern: pattern(self, modest, greedy), ..step }
        };
        // If there is no cell to spare, a single number proves the same, and the pair is not needed.
        (needs < step.marked.len())
            .then(|| Step { known: [0, 1].map(|nth| self.mines_around(step.clues[nth])), ..step })
    }

    /// What the total says once these numbers are boxed. `None` too if their boxes overlap.
    pub(super) fn count(&self, clues: &[Cell]) -> Option<Step> {
        let mut boxes = clues.iter().map(|&clue| self.boxed(clue)).collect::<Option<Vec<_>>>()?;
        boxes.retain(|boxed| !boxed.cells.is_empty());
        let mut inside = BTreeSet::new();
        if !boxes.iter().flat_map(|boxed| &boxed.cells).all(|&cell| inside.insert(cell)) {
            return None;
        }
        let clues = boxes.iter().map(|boxed| boxed.clue).collect();
        let outside = self.covered.len() - self.settled.len() - inside.len();
        let box_count = BoxCount { known: self.mines, boxes, outside };
        let others = || self.unsettled().filter(|cell| !inside.contains(cell)).collect();
        match self.view.mines.checked_sub(box_count.known + box_count.boxed()) {
            None => Some(Step::broken(Argument::Miscount(box_count), clues, Vec::new())),
            Some(rest) if rest > outside => Some(Step::broken(Argument::Miscount(box_count), clues, others())),
            Some(rest) if outside > 0 && (rest == 0 || rest == outside) => {
                Some(Step::new(Argument::Count(box_count), clues, others(), rest > 0))
            }
            Some(_) => None,
        }
    }

    /// What the numbers of a step give by the same argument, with what is known now.
    pub(super) fn again(&mut self, step: &Step) -> Option<Step> {
        match (&step.argument, &step.clues[..]) {
            (Argument::Count(_) | Argument::Miscount(_), clues) => self.count(clues),
            (Argument::Suppose(inner), _) => self.suppose(*step.settled.first()?, !step.mine, inner),
            (_, &[clue]) => self.single(clue),
            (_, &[modest, greedy]) if step.mine => self.pair(greedy, modest, true),
            (_, &[greedy, modest]) => self.pair(greedy, modest, false),
            _ => None,
        }
    }

    /// `None` unless the steps, taken again with `mine` on the cell, come to a broken one.
    pub(super) fn suppose(&mut self, cell: Cell, mine: bool, steps: &[Step]) -> Option<Step> {
        if self.states[cell] != State::Unsettled {
            return None;
        }
        let before = self.settled.len();
        self.learn(&[cell], mine);
        let inner = self.follow(steps);
        self.rewind(before);
        inner.last()?.is_broken().then(|| Step::new(Argument::Suppose(inner), Vec::new(), vec![cell], !mine))
    }

    /// Takes the steps again, up to a broken one, and learns all that they settle. Those that give nothing drop out.
    pub(super) fn follow(&mut self, steps: &[Step]) -> Vec<Step> {
        let mut taken: Vec<Step> = Vec::new();
        for step in steps {
            if taken.last().is_some_and(Step::is_broken) {
                break;
            }
            if let Some(step) = self.again(step) {
                self.learn(&step.settled, step.mine);
                taken.push(step);
            }
        }
        taken
    }
}
