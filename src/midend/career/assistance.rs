//! The one place that decides whether a game is assisted.
//!
//! A game is assisted once Saolei has shown its mines or an answer for its position, or if its layout could be known
//! beforehand. Whatever shows such a thing describes it as an [`Aid`], and [`Aid::effect_on`] says what that means for a game.

use std::sync::Arc;

use crate::engine::rules::{Cell, Game, Grid, Minefield, Position, Size, Status, View};

/// A piece of a board must have this many numbers to be recognised. Fewer would fit almost any game somewhere.
const LEAST_NUMBERS: usize = 5;
/// A larger position is compared by this many of its numbers, which are spread evenly over it.
const MOST_NUMBERS: usize = 60;
/// A screenshot is still recognised if one in this many of its numbers was misread.
const MISREAD_ONE_IN: usize = 10;

/// How much help a game has had. The store keeps the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Assistance {
    Unaided = 0,
    /// The layout could be known beforehand, but nothing was shown. Every challenge starts like this.
    KnownLayout = 1,
    Helped = 2,
}

impl Assistance {
    pub(crate) fn from_number(number: i64) -> Self {
        match number {
            0 => Self::Unaided,
            1 => Self::KnownLayout,
            _ => Self::Helped,
        }
    }
}

/// Something that Saolei has shown to the player, or has done for them.
#[derive(Clone, Debug)]
pub(crate) enum Aid {
    /// The board came from a file, a link, a typed seed or an earlier game.
    KnownLayout,
    /// A move was taken back. This is the only aid that reaches a game that is over.
    Undo,
    /// The coach or the bot worked on this very game, or the game was written to a file or to the clipboard.
    Direct,
    /// A replay with these mines was shown.
    Mines(Arc<Minefield>),
    /// The solver answered for this position, wherever it came from.
    Answer(Position),
}

impl Aid {
    pub(crate) fn effect_on(&self, game: &Game) -> Assistance {
        let helps = match self {
            Self::KnownLayout => return Assistance::KnownLayout,
            Self::Undo => true,
            _ if game.status().is_over() => false,
            Self::Direct => true,
            Self::Mines(shown) => game.field().is_some_and(|field| field.has_mines_of(shown)),
            Self::Answer(position) => {
                game.status() == Status::Playing
                    && (is_part_of(position, game.view()) || is_part_of(&turned_back(position), game.view()))
            }
        };
        if helps { Assistance::Helped } else { Assistance::Unaided }
    }
}

/// A phone shows a wide board turned to the right, and a screenshot of it is read as it is shown.
fn turned_back(position: &Position) -> Position {
    let shown = position.size();
    let tiles = Grid::from_fn(Size::clamped(shown.height(), shown.width()), |cell| {
        position.tiles[Cell::new(shown.width() - 1 - cell.y, cell.x)]
    });
    Position { tiles, ..*position }
}

/// Whether a position shows a game, whole or in part, as it is now or as it was some moves ago.
fn is_part_of(position: &Position, view: &View) -> bool {
    let tiles = &position.tiles;
    let all: Vec<_> = tiles.iter().filter(|(_, tile)| tile.number() > Some(0)).collect();
    let numbers: Vec<_> = all.iter().step_by(all.len().div_ceil(MOST_NUMBERS).max(1)).copied().collect();
    // An answer speaks of the covered cells beside the numbers.
    let frontier: Vec<_> = numbers
        .iter()
        .flat_map(|&(cell, _)| tiles.size().neighbours(cell))
        .filter(|&near| !tiles[near].is_open())
        .collect();
    let tile_at = |cell: Cell, (right, down): (isize, isize)| {
        view.tile(Cell::new(cell.x.checked_add_signed(right)?, cell.y.checked_add_signed(down)?))
    };
    let numbers_agree = |shift| {
        let mut misread = numbers.iter().filter(|&&(cell, tile)| tile_at(cell, shift) != Some(tile));
        misread.nth(numbers.len() / MISREAD_ONE_IN).is_none()
    };
    let still_covered =
        |shift| frontier.iter().filter(|&&cell| tile_at(cell, shift).is_some_and(|tile| !tile.is_open())).count();

    if position.size() == view.size() && numbers_agree((0, 0)) && still_covered((0, 0)) > 0 {
        return true;
    }
    let Some(&(anchor, _)) = numbers.first().filter(|_| numbers.len() >= LEAST_NUMBERS) else { return false };
    let mut shifts =
        view.size().cells().map(|cell| (cell.x as isize - anchor.x as isize, cell.y as isize - anchor.y as isize));
    shifts.any(|shift| numbers_agree(shift) && 3 * still_covered(shift) > frontier.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generate::{Level, Recipe};
    use crate::engine::rules::{Edges, Move, Tile};

    /// An Expert game after so many rounds of opening every cell that is provably safe.
    fn expert(seed: u64, rounds: usize) -> Game {
        let mut game = Recipe::level(Level::Expert).no_guess().deal(seed, Cell::new(15, 8)).unwrap();
        for _ in 0..rounds {
            let safe: Vec<_> = crate::probabilities(game.view()).unwrap().safe_cells().collect();
            safe.into_iter().for_each(|cell| _ = game.apply(Move::Open(cell)));
        }
        game
    }

    fn helps(position: Position, game: &Game) -> bool {
        Aid::Answer(position).effect_on(game) == Assistance::Helped
    }

    fn piece_of(game: &Game) -> Position {
        let tiles = Grid::from_fn(Size::clamped(14, 12), |cell| game.view().tiles[Cell::new(cell.x + 8, cell.y + 2)]);
        Position { tiles, total: None, beyond: Edges::ALL }
    }

    #[test]
    fn an_answer_helps_the_game_that_it_shows_whole_in_part_or_misread_and_no_other() {
        for seed in 0..40 {
            let (game, other) = (expert(seed, 1), expert(seed + 100, 6));
            let whole = Position::of(game.view());
            let mut misread = whole.clone();
            let (cell, _) = whole.tiles.iter().find(|(_, tile)| tile.number() > Some(0)).unwrap();
            misread.tiles[cell] = Tile::Open(8);
            for position in [whole, misread, piece_of(&game)] {
                assert!(helps(position.clone(), &game), "seed {seed}");
                assert!(!helps(position, &other), "seed {seed}");
            }
            assert!(helps(Position::of(game.view()), &expert(seed, 2)), "seed {seed}, some moves later");
        }
    }

    #[test]
    fn nothing_but_an_undo_reaches_a_game_that_is_over() {
        let mut game = expert(1, 0);
        let (field, position) = (game.field().unwrap().clone(), Position::of(game.view()));
        game.apply(Move::Open(field.mine_cells().next().unwrap()));
        for aid in [Aid::Direct, Aid::Mines(field), Aid::Answer(position)] {
            assert_eq!(aid.effect_on(&game), Assistance::Unaided);
        }
        assert_eq!(Aid::Undo.effect_on(&game), Assistance::Helped);
    }
}
