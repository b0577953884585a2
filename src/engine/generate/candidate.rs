//! Plays a candidate board by logic alone.

use crate::engine::rules::{Cell, Logic, Minefield, NoGuess, Size};
use crate::engine::solver::{Budget, Counter, Deducer, Fact, Place, Rules, SolveError};

/// One exact count may take this many steps; past them the board counts as stuck.
const COUNT_STEPS: usize = 50_000_000;
const STEPS_PER_OPENED_CELL: usize = 50;

#[derive(Clone, Copy)]
pub(super) struct Request {
    pub(super) size: Size,
    pub(super) mines: usize,
    pub(super) start: Cell,
    pub(super) wanted: NoGuess,
}

impl Request {
    pub(super) fn accepts(self, logic: Logic) -> bool {
        self.wanted == NoGuess::AnyLogic || self.wanted == NoGuess::Only(logic)
    }

    pub(super) fn hardest(self, if_any: Logic) -> Logic {
        if let NoGuess::Only(logic) = self.wanted { logic } else { if_any }
    }
}

pub(super) struct Candidate {
    pub(super) request: Request,
    pub(super) is_mine: Vec<bool>,
    pub(super) deducer: Deducer,
    /// Safe cells that are still covered.
    pub(super) covered: usize,
    /// The hardest step so far.
    pub(super) logic: Logic,
    fresh: Deducer,
    counter: Counter,
}

impl Candidate {
    pub(super) fn new(request: Request) -> Self {
        let fresh = Deducer::new(request.size, request.mines);
        let is_mine = vec![false; fresh.places()];
        Self {
            request,
            is_mine,
            deducer: fresh.clone(),
            covered: 0,
            logic: Logic::Easy,
            fresh,
            counter: Counter::default(),
        }
    }

    pub(super) fn put_mines(&mut self, places: &[Place]) {
        self.is_mine.fill(false);
        for &place in places {
            self.is_mine[place] = true;
        }
    }

    /// Whether two cells side by side hold one mine, with nothing but mines and the edge at both their ends. No number
    /// can ever tell those two apart. A third of all Expert boards have such a pair, and this is far quicker than playing.
    pub(super) fn has_fifty_fifty(&self) -> bool {
        let is_off = |fact: &Fact| *fact == Fact::OffBoard;
        let walls: Vec<bool> =
            self.is_mine.iter().zip(self.fresh.facts()).map(|(&mine, fact)| mine | is_off(fact)).collect();
        let first = self.fresh.place(Cell::new(0, 0));
        let stride = self.fresh.place(Cell::new(0, 1)) - first;
        let len = self.fresh.places() - 2 * first;
        [(1, stride), (stride, 1)].into_iter().any(|(along, across)| {
            let [before, after] = [first - along, first + 2 * along];
            let ends = [before - across, before, before + across, after - across, after, after + across];
            let [a, b, c, d, e, f] = ends.map(|end| &walls[end..][..len]);
            let [mine, next_mine] = [first, first + along].map(|cell| &self.is_mine[cell..][..len]);
            let [wall, next_wall] = [first, first + along].map(|cell| &walls[cell..][..len]);
            let is_pair = |at: usize| (mine[at] & !next_wall[at]) | (!wall[at] & next_mine[at]);
            (0..len).fold(false, |found, at| found | (is_pair(at) & a[at] & b[at] & c[at] & d[at] & e[at] & f[at]))
        })
    }

    /// Covers the board again.
    pub(super) fn restart(&mut self, budget: &mut Budget) -> Result<(), SolveError> {
        self.deducer.restore(&self.fresh);
        self.deducer.learn(self.fresh.place(self.request.start), false);
        self.covered = self.request.size.area() - self.request.mines;
        self.logic = Logic::Easy;
        budget.spend(500 + 4 * self.fresh.places())
    }

    /// Goes on with steps up to `hardest`, the easiest first, and says whether the board is cleared.
    pub(super) fn advance(&mut self, hardest: Logic, budget: &mut Budget) -> Result<bool, SolveError> {
        loop {
            let before = self.covered;
            self.deducer.settle(Rules::Single)?;
            while let Some(place) = self.deducer.safe_place() {
                let number = self.deducer.around(place).iter().map(|&near| u8::from(self.is_mine[near])).sum();
                self.deducer.open(place, number);
                self.covered -= 1;
            }
            budget.spend((before - self.covered + 1) * STEPS_PER_OPENED_CELL)?;
            if self.covered == 0 {
                return Ok(true);
            }
            if self.covered < before {
                continue;
            }
            if hardest >= Logic::Medium && self.deducer.try_pairs(Rules::Pair) {
                self.logic = self.logic.max(Logic::Medium);
            } else if hardest == Logic::Hard && self.logic < Logic::Hard && self.use_total_plainly() {
                self.logic = Logic::Medium;
            } else if hardest == Logic::Hard && self.count(budget) {
                self.logic = Logic::Hard;
            } else {
                return Ok(false);
            }
        }
    }

    pub(super) fn field(&self) -> Minefield {
        Minefield::from_fn(self.request.size, |cell| self.is_mine[self.fresh.place(cell)])
    }

    /// Takes a step that needs only the total and at most one number, which is no deep step. Says whether there was one.
    fn use_total_plainly(&mut self) -> bool {
        let clues = self.deducer.clues().to_vec();
        let deducer = &self.deducer;
        let numbers = clues.iter().map(|&clue| (deducer.unknown_around(clue).collect(), deducer.need(clue).into()));
        let decisive = [(Vec::new(), 0)].into_iter().chain(numbers).find_map(|(inside, need): (Vec<_>, isize)| {
            let (outside, mines) = (deducer.unknown() - inside.len(), deducer.mines_left() - need);
            (outside > 0 && (mines == 0 || mines == outside as isize)).then_some((inside, mines > 0))
        });
        let Some((inside, are_mines)) = decisive else { return false };
        let outside: Vec<_> = deducer.unknown_places().filter(|place| !inside.contains(place)).collect();
        outside.into_iter().for_each(|place| self.deducer.learn(place, are_mines));
        true
    }

    /// Whether an exact count finds a safe cell.
    fn count(&mut self, budget: &mut Budget) -> bool {
        let counted = budget.allow(COUNT_STEPS, |budget| self.counter.count(&mut self.deducer, budget));
        counted.is_ok() && self.counter.lowest_risk() == 0.0 && self.counter.teach(&mut self.deducer)
    }
}
