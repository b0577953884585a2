//! From the player's choice of a puzzle to the puzzle on the board.

use super::{PuzzleEntry, PuzzleTry, Solving};
use crate::engine::generate::Seed;
use crate::engine::puzzle::{Day, Grade, Puzzle, hundred};
use crate::midend::job;
use crate::midend::play::context::Context;
use crate::midend::play::fetching::Fetching;
use crate::midend::play::mode::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleChoice {
    /// One of the hundred, from 1.
    Number(usize),
    /// The first of the hundred that is not solved, or else a fresh one of the top grade.
    Unsolved,
    Day(Day),
    Fresh(Grade),
    Seeded(Grade, Seed),
    Given(Puzzle),
    /// The one that was played most recently.
    Latest,
}

pub(in crate::midend::play) fn choose(choice: PuzzleChoice, context: &mut Context) -> Turn {
    let book = &context.puzzles;
    let choice = match choice {
        PuzzleChoice::Given(puzzle) => return begin(puzzle, None, context),
        PuzzleChoice::Number(number) => hundred().get(number.wrapping_sub(1)).copied().map(PuzzleChoice::Given),
        PuzzleChoice::Unsolved => {
            Some(book.next_unsolved(0).map_or(PuzzleChoice::Fresh(Grade::ALL[4]), PuzzleChoice::Number))
        }
        PuzzleChoice::Day(day) => match book.of_day(day) {
            Some(entry) => Some(PuzzleChoice::Given(entry.puzzle)),
            None => return make(day.grade(), day.seed(), Some(day), context),
        },
        PuzzleChoice::Fresh(grade) => Some(PuzzleChoice::Seeded(grade, context.next_exercise_seed())),
        PuzzleChoice::Seeded(grade, seed) => return make(grade, seed, None, context),
        PuzzleChoice::Latest => return book.0.last().copied().map_or(Turn::Stay, |entry| visit(entry, context)),
    };
    choice.map_or(Turn::Stay, |choice| choose(choice, context))
}

fn make(grade: Grade, seed: Seed, day: Option<Day>, context: &mut Context) -> Turn {
    context.fetching = Some(Fetching::Puzzle(context.jobs.start(job::MakePuzzle { grade, seed }), day));
    Turn::Stay
}

/// A half-done puzzle goes on, and one that was finished begins again.
pub(in crate::midend::play) fn begin(puzzle: Puzzle, day: Option<Day>, context: &mut Context) -> Turn {
    let entry = context.puzzles.entry(puzzle);
    let latest = if entry.is_half_done() { entry.latest } else { PuzzleTry::default() };
    visit(PuzzleEntry { day: day.or(entry.day), latest, ..entry }, context)
}

fn visit(entry: PuzzleEntry, context: &mut Context) -> Turn {
    let Some(mut solving) = Solving::new(entry) else { return Turn::Stay };
    solving.store(context);
    Turn::Visit(Box::new(solving))
}
