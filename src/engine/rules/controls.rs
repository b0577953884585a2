//! What a click means under the player's options.

use super::{Action, Cell, Click, Move, Tile, View};

/// With everything off, these are the original's rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Controls {
    pub(crate) left_chords: bool,
    pub(crate) question_marks: bool,
    /// A right click on a number flags its neighbours when they must all be mines.
    pub(crate) right_flags_around: bool,
}

impl Controls {
    pub(crate) fn actions(self, click: Click, view: &View) -> Vec<Action> {
        let play = match click {
            Click::Left(None) => return vec![Action::MissLeft],
            Click::Right(None) => return vec![Action::MissRight],
            Click::Chord(cell) => Move::Chord(cell),
            Click::Left(Some(cell)) if self.left_chords && view.tiles[cell].is_open() => Move::Chord(cell),
            Click::Left(Some(cell)) => Move::Open(cell),
            Click::Right(Some(cell)) => match view.tiles[cell] {
                Tile::Covered => Move::Flag(cell),
                Tile::Flagged if self.question_marks => Move::Question(cell),
                Tile::Flagged | Tile::Question => Move::Unmark(cell),
                Tile::Open(number) => return self.on_number(cell, number, view),
            },
        };
        vec![Action::Move(play)]
    }

    fn on_number(self, cell: Cell, number: u8, view: &View) -> Vec<Action> {
        let all_mines = view.around(cell, |tile| !tile.is_open()).count() == usize::from(number);
        let flags: Vec<_> = view.around(cell, Tile::can_open).map(Move::Flag).map(Action::Move).collect();
        if self.right_flags_around && all_mines && !flags.is_empty() { flags } else { vec![Action::MissRight] }
    }
}
