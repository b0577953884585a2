//! A game that cannot be lost: before a guess opens, the mines make way for it.

use crate::engine::generate::{Dice, FirstClick, Level, Recipe, Seed};
use crate::engine::rules::Minefield;
use crate::engine::solver::learned::situation::Situation;
use crate::engine::solver::{Budget, Counter, Deducer, Fact, Place, Rules};

/// On Expert, the solver's budget is never near its end.
pub(crate) const COUNTED: &str = "a position of a real Expert game can be counted";

/// Where the first click falls. It is always safe.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Start {
    /// As the bot plays
    Corner,
    /// As the bot plays where a blank is promised
    Blank,
    /// On each cell in turn, as people who ask for hints may have played
    Anywhere,
}

pub(crate) fn deal(seed: Seed, start: Start) -> Minefield {
    let first_click = if start == Start::Blank { FirstClick::Opening } else { FirstClick::Safe };
    let recipe = Recipe::level(Level::Expert).first_click(first_click);
    let size = recipe.dimensions.size;
    let start = match start {
        Start::Corner | Start::Blank => recipe.first_move(None),
        Start::Anywhere => size.cell(seed.index as usize % size.area()),
    };
    let deal = recipe.lay(seed, start, &mut Budget::default()).expect("Expert can be dealt");
    std::sync::Arc::unwrap_or_clone(deal.field)
}

pub(crate) struct Table {
    pub(crate) position: Situation,
    /// By place.
    is_mine: Vec<bool>,
}

impl Table {
    /// With the first click made.
    pub(crate) fn new(field: &Minefield) -> Self {
        let deducer = Deducer::new(field.size(), field.mines());
        let mut is_mine = vec![false; deducer.places()];
        field.mine_cells().for_each(|cell| is_mine[deducer.place(cell)] = true);
        let start = deducer.place(field.start().expect("a dealt board has a start"));
        let mut table = Self { position: Situation::new(deducer), is_mine };
        table.open(start);
        table
    }

    /// Becomes the position of `other`, over a fresh layout in which `place` is safe.
    pub(crate) fn branch_from(&mut self, other: &Self, place: Place, dice: &mut Dice) {
        self.is_mine = draw(&other.position.deducer, place, &mut self.position.counter, dice);
        self.position.deducer.restore(&other.position.deducer);
    }

    pub(crate) fn open(&mut self, place: Place) {
        let deducer = &mut self.position.deducer;
        let number = deducer.around(place).into_iter().filter(|&near| self.is_mine[near]).count();
        deducer.open(place, number as u8);
    }

    pub(crate) fn count(&mut self) {
        self.position.count(&mut Budget::default()).expect(COUNTED);
    }

    /// Opens safe cells, the oldest first, until `telling` with unknown neighbours are open or none is left.
    /// It leaves the position counted.
    pub(crate) fn open_safe_cells(&mut self, mut telling: usize) {
        while telling > 0 {
            self.position.deducer.settle(Rules::Pair).expect(COUNTED);
            if self.position.deducer.safe_place().is_none() {
                self.count();
            }
            let safe: Vec<_> = self.position.deducer.safe_places().collect();
            if safe.is_empty() {
                return;
            }
            for place in safe {
                if telling > 0 {
                    telling -= usize::from(self.position.deducer.unknown_around(place).len() > 0);
                    self.open(place);
                }
            }
        }
        self.count();
    }

    /// Opens all that is safe, and says whether that leaves a guess to make.
    pub(crate) fn play_to_guess(&mut self) -> bool {
        self.open_safe_cells(usize::MAX);
        self.position.deducer.unknown() > 0
    }

    /// Opens a guess in a counted position. If it is a mine, the mines move first, to a layout drawn evenly
    /// from all in which it is safe. As much as can stays in place, so that two ways to play one board
    /// still meet much the same mines.
    pub(crate) fn guess(&mut self, place: Place, seed: Seed) {
        if self.is_mine[place] {
            let Situation { deducer, counter, .. } = &self.position;
            let mut dice = Dice::for_guess(seed, (deducer.unknown() * deducer.places() + place) as u64);
            let mut drawn = draw(deducer, place, &mut Counter::default(), &mut dice);
            let mines = |is_mine: &[bool], places: &[Place]| places.iter().filter(|&&place| is_mine[place]).count();
            for part in &counter.frontier.parts {
                let places: Vec<_> = counter.frontier.places(part.clone()).collect();
                if !places.contains(&place) && mines(&drawn, &places) == mines(&self.is_mine, &places) {
                    places.iter().for_each(|&place| drawn[place] = self.is_mine[place]);
                }
            }
            let interior: Vec<_> = counter.frontier.interior_places(deducer).filter(|&other| other != place).collect();
            let (wanted, mut held) = (mines(&drawn, &interior), mines(&self.is_mine, &interior));
            interior.iter().for_each(|&place| drawn[place] = self.is_mine[place]);
            while held != wanted {
                let (place, adds) = (pick(&interior, &mut dice), held < wanted);
                if std::mem::replace(&mut drawn[place], adds) != adds {
                    held = if adds { held + 1 } else { held - 1 };
                }
            }
            self.is_mine = drawn;
        }
        self.open(place);
    }
}

pub(crate) fn pick<T: Copy>(items: &[T], dice: &mut Dice) -> T {
    items[(dice.uniform() * items.len() as f64) as usize]
}

fn draw(known: &Deducer, safe: Place, counter: &mut Counter, dice: &mut Dice) -> Vec<bool> {
    let mut known = known.clone();
    if known.fact(safe) == Fact::Unknown {
        known.learn(safe, false);
    }
    let mut is_mine = vec![false; known.places()];
    for place in counter.draw(&mut known, &mut || dice.uniform(), &mut Budget::default()).expect(COUNTED) {
        is_mine[place] = true;
    }
    is_mine
}
