//! Endless small positions of one kind, cut from games that are played for the purpose.

use std::sync::Arc;

use super::{Exercise, Goal};
use crate::generate::{Dice, Seed};
use crate::rules::{Cell, Game, Minefield, Move, Size};
use crate::solver::{Budget, StepKind, easiest_in, probabilities};

/// A guess proves nothing, so it has no drill.
pub(crate) const DRILL_KINDS: [StepKind; 5] =
    [StepKind::Basic, StepKind::OneOne, StepKind::OneTwo, StepKind::Chain, StepKind::Count];

const SIDE: usize = 7;
const DENSITY: f64 = 0.22;
/// With fewer cells open, a position does not look like a game.
const FEWEST_OPEN: usize = 8;
/// Even the rarest kind turns up in about one game in twenty.
const MOST_GAMES: usize = 10_000;

/// A position in which `kind` is the easiest reasoning that proves any cell safe.
pub(crate) fn drill(kind: StepKind, seed: Seed) -> Option<Exercise> {
    let mut dice = Dice::for_drill(seed);
    let game = (0..MOST_GAMES).find_map(|_| play_until(kind, &mut dice))?;
    Exercise::new(game, Goal::OpenAny)
}

fn play_until(kind: StepKind, dice: &mut Dice) -> Option<Game> {
    let size = Size::clamped(SIDE, SIDE);
    let field = Arc::new(Minefield::from_fn(size, |_| dice.uniform() < DENSITY));
    let mut game = Game::new(field.clone());
    while !game.status().is_over() {
        let view = game.view();
        let mut cells: Vec<_> = probabilities(view).ok()?.safe_cells().collect();
        let is_under_way = size.cells().filter(|&cell| view.tiles[cell].is_open()).count() >= FEWEST_OPEN;
        if cells.is_empty() {
            // Here a player would guess. This one is always lucky.
            let is_free = |cell: &Cell| !field.is_mine(*cell) && !view.tiles[*cell].is_open();
            let free: Vec<_> = size.cells().filter(is_free).collect();
            cells.push(*free.get((dice.uniform() * free.len() as f64) as usize)?);
        } else if is_under_way && easiest_in(view, &mut Budget::default()).ok()? == kind {
            return Some(game);
        }
        for cell in cells {
            game.apply(Move::Open(cell));
        }
    }
    None
}
