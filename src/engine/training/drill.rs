//! Endless small positions of one kind, cut from games that are played for the purpose.

use std::sync::Arc;

use super::{Exercise, Goal};
use crate::engine::generate::{Dice, Seed};
use crate::engine::rules::{Cell, Game, Minefield, Move, Size, Tile, View};
use crate::engine::solver::{Budget, Deducer, Fact, Rules, StepKind, easiest_in, probabilities};

/// A guess proves nothing, so it has no drill.
pub(crate) const DRILL_KINDS: [StepKind; 5] =
    [StepKind::Basic, StepKind::OneOne, StepKind::OneTwo, StepKind::Chain, StepKind::Count];

const WIDTH: usize = 9;
const HEIGHT: usize = 8;
/// The share of a drill's cells that are mines, which is about that of Expert.
const DENSITY: f64 = 0.22;
/// A position with fewer open cells than this does not look like a game.
const FEWEST_OPEN: usize = 18;
const FEWEST_BLANKS: usize = 4;
/// With fewer covered cells than this beside the safe ones, a drill could be solved by luck.
const FEWEST_UNPROVED: usize = 4;
/// Far more than the rarest kind has ever needed.
const MOST_GAMES: usize = 10_000;

/// A position in which `kind` is the easiest reasoning that proves any cell safe, flags aside.
pub(crate) fn drill(kind: StepKind, seed: Seed) -> Option<Exercise> {
    let mut dice = Dice::for_drill(seed);
    let game = (0..MOST_GAMES).find_map(|_| play_until(kind, &mut dice))?;
    Exercise::new(game, Goal::OpenAny)
}

/// From one opening, with no guess, flagging what single numbers prove.
fn play_until(kind: StepKind, dice: &mut Dice) -> Option<Game> {
    let size = Size::clamped(WIDTH, HEIGHT);
    let start = size.cells().nth((dice.uniform() * size.area() as f64) as usize)?;
    let mut game =
        Game::new(Arc::new(Minefield::from_fn(size, |cell| cell.distance(start) > 1 && dice.uniform() < DENSITY)));
    game.apply(Move::Open(start));
    while !game.status().is_over() {
        let risks = probabilities(game.view()).ok()?;
        let safe: Vec<_> = risks.safe_cells().collect();
        let unproved = size.cells().filter(|&cell| risks.risk(cell).is_some_and(|risk| 0.0 < risk && risk < 1.0));
        if safe.is_empty() || unproved.count() < FEWEST_UNPROVED {
            return None;
        }
        let is_found = looks_like_play(game.view()) && easiest_in(game.view(), &mut Budget::default()).ok()? == kind;
        // In a basic drill, the latest mines are part of the task.
        if is_found && kind == StepKind::Basic {
            return Some(game);
        }
        flag_plain_mines(&mut game)?;
        if is_found {
            return Some(game);
        }
        for cell in safe {
            game.apply(Move::Open(cell));
        }
    }
    None
}

fn looks_like_play(view: &View) -> bool {
    let count = |is_counted: fn(Tile) -> bool| view.tiles.iter().filter(|&(_, tile)| is_counted(tile)).count();
    count(Tile::is_open) >= FEWEST_OPEN && count(|tile| tile == Tile::Open(0)) >= FEWEST_BLANKS
}

fn flag_plain_mines(game: &mut Game) -> Option<()> {
    let mut known = Deducer::of(game.view());
    known.settle(Rules::Single).ok()?;
    let is_new = |&cell: &Cell| known.fact(known.place(cell)) == Fact::Mine && game.view().tiles[cell] == Tile::Covered;
    for mine in game.view().size().cells().filter(is_new).collect::<Vec<_>>() {
        game.apply(Move::Flag(mine));
    }
    Some(())
}
