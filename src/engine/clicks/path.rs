//! Turns a choice of chords into clicks, by playing them.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::engine::rules::{Cell, Game, Minefield, Move, View};

pub(super) struct Path<'a> {
    field: &'a Minefield,
    game: Game,
    moves: Vec<Move>,
}

impl<'a> Path<'a> {
    pub(super) fn new(field: &'a Arc<Minefield>) -> Self {
        Self { field, game: Game::new(field.clone()), moves: Vec::new() }
    }

    pub(super) fn view(&self) -> &View {
        self.game.view()
    }

    /// Makes the chords and their flags. A number is clicked open only when none of those that are left is open.
    pub(super) fn chord(&mut self, chords: &[Cell]) {
        let (mut ready, covered): (Vec<Cell>, _) = chords.iter().partition(|&&cell| self.view().tiles[cell].is_open());
        let mut covered = BTreeSet::from_iter(covered);
        loop {
            let opening_move = match (ready.pop(), covered.first()) {
                (Some(number), _) => {
                    for mine in self.field.size().neighbours(number).filter(|&near| self.field.is_mine(near)) {
                        self.play(Move::Flag(mine));
                    }
                    Move::Chord(number)
                }
                (None, Some(&number)) => Move::Open(number),
                (None, None) => return,
            };
            if self.play(opening_move) {
                ready.extend(self.game.last_changed().filter(|cell| covered.remove(cell)));
            }
        }
    }

    /// Clicks all that is still covered. The openings go first, since they uncover the numbers around them.
    pub(super) fn finish(mut self) -> Vec<Move> {
        let field = self.field;
        let blanks = field.size().cells().filter(|&cell| field.number(cell) == Some(0));
        for cell in blanks.chain(field.size().cells().filter(|&cell| !field.is_mine(cell))) {
            self.play(Move::Open(cell));
        }
        self.moves
    }

    /// A move that changes nothing is left out.
    fn play(&mut self, play: Move) -> bool {
        let has_changed = self.game.apply(play);
        self.moves.extend(has_changed.then_some(play));
        has_changed
    }
}
