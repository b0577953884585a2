//! Plays games, and notes what follows from each guess and from the guesses that were nearly as good.

use rayon::prelude::*;

use crate::engine::generate::{Dice, Seed};
use crate::engine::solver::endgame;
use crate::engine::solver::guess::{guess, whole_board};
use crate::engine::solver::learned::Guesser;
use crate::engine::solver::learned::net::Net;
use crate::engine::solver::learned::search::{Effort, GuessSearch};
use crate::engine::solver::learned::situation::Situation;
use crate::engine::solver::{Budget, Place};
use crate::samples::{Regions, Samples};
use crate::table::{COUNTED, Start, Table, deal, pick};

/// Finds the five best moves, with no look further.
const EFFORT: Effort = Effort {
    rank_share: 0.8,
    candidates: 16,
    hope: 1.05,
    finalist_share: 0.9,
    finalists: 5,
    likely: 1.0,
    further_moves: 0,
};
/// How often a game goes on by one of them at random, and not by the best.
const EXPLORE: f64 = 0.25;
/// The fresh layouts that are tried from each position. The opening recurs, and needs fewer.
const BRANCHES: usize = 20;
const OPENING_BRANCHES: usize = 6;
const OPENING_UNKNOWN: usize = 470;
/// The share of the branches that are followed to the next guess.
const FOLLOWED: f64 = 0.15;
/// Positions with this many layouts get their exact value: in a game, and at the end of a branch.
const EXACT_LAYOUTS: usize = 2000;
const EXACT_BRANCH_LAYOUTS: usize = 60;
const EXACT_STEPS: usize = 10_000_000;

const WON: Regions = 0..0;

/// Without a `guesser`, the formula plays.
pub(crate) fn play(seed: u64, games: u64, guesser: Option<&Guesser>) -> Samples {
    let mut all = Samples::default();
    let games: Vec<_> = (0..games).map(|index| Seed::new(seed).nth(index)).collect();
    for some in games.chunks(1000) {
        let played: Vec<_> = some.par_iter().map(|&seed| Player::play(seed, guesser)).collect();
        played.into_iter().for_each(|samples| all.append(samples));
    }
    all
}

struct Player {
    samples: Samples,
    dice: Dice,
    branch: Table,
}

impl Player {
    fn play(seed: Seed, guesser: Option<&Guesser>) -> Samples {
        let start = match seed.index % 7 {
            0 => Start::Blank,
            1 => Start::Anywhere,
            _ => Start::Corner,
        };
        let field = deal(seed, start);
        let mut table = Table::new(&field);
        let mut player = Self { samples: Samples::default(), dice: Dice::for_drill(seed), branch: Table::new(&field) };
        while table.play_to_guess() {
            let moves = player.best_moves(&mut table.position, guesser);
            player.learn_guess(&table.position, moves[0]);
            let is_opening = table.position.deducer.unknown() >= OPENING_UNKNOWN;
            if !table.position.layouts.is_at_most(EXACT_BRANCH_LAYOUTS) {
                (0..if is_opening { OPENING_BRANCHES } else { BRANCHES }).for_each(|_| player.branch(&table, &moves));
            }
            let explores = player.dice.uniform() < EXPLORE;
            table.guess(if explores { pick(&moves, &mut player.dice) } else { moves[0] }, seed);
        }
        player.samples
    }

    /// The best first.
    fn best_moves(&mut self, now: &mut Situation, guesser: Option<&Guesser>) -> Vec<Place> {
        let (net, budget) = (guesser.map_or(&Net::ZERO, |guesser| &guesser.net), &mut Budget::default());
        let finalists = GuessSearch { net, effort: EFFORT, budget }.finalists(now, &mut self.branch.position);
        let mut moves: Vec<_> = finalists.expect(COUNTED).iter().map(|rating| rating.outlook.place).collect();
        if guesser.is_none() || moves.is_empty() {
            let by_formula = guess(&mut now.deducer, &now.counter, now.layouts, None, budget).expect(COUNTED);
            moves.insert(0, now.deducer.place(by_formula.cell));
        }
        moves
    }

    /// A position with no safe cell is worth what its best guess leads to.
    fn learn_guess(&mut self, now: &Situation, best: Place) {
        let position = self.samples.keep(now);
        if let Some(win) = exact_value(now, EXACT_LAYOUTS) {
            return self.samples.teach(position, [(win, WON)]);
        }
        let (mut numbers, after, mut followers) = (now.numbers(best), &mut self.branch.position, Vec::new());
        while let Some((_, chance)) = numbers.show_next(after, &mut Budget::default()).expect(COUNTED) {
            followers.push((chance as f32, self.samples.keep(after)));
        }
        self.samples.teach(position, followers);
    }

    /// A position with a safe cell is worth what opening some safe cells leads to. A few make less noise
    /// than all would.
    fn branch(&mut self, table: &Table, moves: &[Place]) {
        let place = pick(moves, &mut self.dice);
        self.branch.branch_from(table, place, &mut self.dice);
        self.branch.open(place);
        self.branch.count();
        if self.branch.position.deducer.safe_place().is_none() {
            return;
        }
        let is_followed = self.dice.uniform() < FOLLOWED;
        let mut position = self.samples.keep(&self.branch.position);
        let mut cells = 6.0 + 10.0 * self.dice.uniform();
        loop {
            self.branch.open_safe_cells(cells as usize);
            let is_stuck = self.branch.position.deducer.safe_place().is_none();
            let follower = self.samples.keep(&self.branch.position);
            match is_stuck.then(|| exact_value(&self.branch.position, EXACT_BRANCH_LAYOUTS)).flatten() {
                Some(win) => self.samples.teach(position, [(win, WON)]),
                None => self.samples.teach(position, [(1.0, follower.clone())]),
            }
            if is_stuck || !is_followed {
                return;
            }
            (position, cells) = (follower, 40.0 + 80.0 * self.dice.uniform());
        }
    }
}

/// For a position with no safe cell.
fn exact_value(now: &Situation, most_layouts: usize) -> Option<f32> {
    if now.deducer.unknown() == 0 {
        return Some(1.0);
    }
    let pocket = now.layouts.is_at_most(most_layouts).then(|| whole_board(&now.deducer, &now.counter))?;
    let solve = |budget: &mut Budget| endgame::solve(&now.deducer, &pocket, most_layouts, budget);
    Budget::default().allow(EXACT_STEPS, solve).ok().map(|(_, win)| win as f32)
}
