//! The search beside a plain one with no bounds, classes or shortcuts, on the endgames of real games.

use std::collections::{BTreeMap, HashMap};

use super::layouts::{Cells, Layouts};
use super::solve;
use crate::engine::rules::{Cell, Move};
use crate::engine::solver::guess::whole_board;
use crate::engine::solver::{Budget, Counter, Deducer, best_move};

struct Plain {
    around: Vec<Cells>,
    known: HashMap<Vec<Cells>, usize>,
}

impl Plain {
    fn outcomes(&self, possible: &[Cells], cell: usize) -> Vec<Vec<Cells>> {
        let mut by_number = BTreeMap::<_, Vec<_>>::new();
        for &mines in possible.iter().filter(|&mines| mines >> cell & 1 == 0) {
            by_number.entry((mines & self.around[cell]).count_ones()).or_default().push(mines);
        }
        by_number.into_values().collect()
    }

    fn wins_after(&mut self, possible: &[Cells], cell: usize) -> usize {
        self.outcomes(possible, cell).iter().map(|outcome| self.wins(outcome)).sum()
    }

    fn wins(&mut self, possible: &[Cells]) -> usize {
        if let Some(&wins) = self.known.get(possible) {
            return wins;
        }
        let telling: Vec<_> = (0..self.around.len()).filter(|&cell| self.outcomes(possible, cell).len() > 1).collect();
        let wins = telling.into_iter().map(|cell| self.wins_after(possible, cell)).max().unwrap_or(1);
        self.known.insert(possible.to_vec(), wins);
        wins
    }
}

#[test]
fn the_search_finds_the_best_cell_and_its_exact_chance() {
    let (mut checked, mut with_twins) = (0, 0);
    for seed in 0..1200 {
        let mut game = crate::Recipe::custom(9, 6, 13).unwrap().deal(seed, Cell::new(0, 0)).unwrap();
        while let Some(next) = best_move(game.view()).unwrap() {
            let (mut deducer, mut counter) = (Deducer::of(game.view()), Counter::default());
            game.apply(Move::Open(next));
            let budget = &mut Budget::default();
            counter.count(&mut deducer, budget).unwrap();
            if counter.teach(&mut deducer) || deducer.safe_place().is_some() {
                continue;
            }
            let pocket = whole_board(&deducer, &counter);
            let Ok(Layouts { all, around }) = Layouts::list(&deducer, &pocket, 80, budget) else { continue };
            let possible: Vec<_> = all.iter().map(|layout| layout.mines).collect();
            let mut plain = Plain { around, known: HashMap::new() };
            let share = |wins: usize| wins as f64 / possible.len() as f64;
            let (place, chance) = solve(&deducer, &pocket, 80, budget).unwrap();
            let cell = pocket.places.iter().position(|&own| own == place).unwrap();
            assert_eq!(
                [plain.wins(&possible), plain.wins_after(&possible, cell)].map(share),
                [chance; 2],
                "seed {seed}"
            );
            checked += 1;
            with_twins += usize::from(all.len() > 10 && all.windows(2).any(|pair| pair[0].class == pair[1].class));
        }
    }
    assert!(checked > 200 && with_twins > 30, "{checked} endgames, {with_twins} with twins");
}
