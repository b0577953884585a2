//! A small bot: it opens whatever is provably safe, and asks the coach when it must guess.
//!
//! `cargo run --release --example bot`

use saolei::{Cell, Game, Level, Move, Recipe, SolveError, Status, best_move, probabilities};

const GAMES: u64 = 200;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut wins, mut guesses) = (0, 0);
    for seed in 0..GAMES {
        let mut game = Recipe::level(Level::Expert).deal(seed, Cell::new(0, 0))?;
        guesses += play(&mut game)?;
        wins += u64::from(game.status() == Status::Won);
    }
    println!("Won {wins} of {GAMES} Expert games, with {guesses} guesses.");
    Ok(())
}

/// Plays to the end, and gives the number of guesses.
fn play(game: &mut Game) -> Result<usize, SolveError> {
    let mut guesses = 0;
    while !game.status().is_over() {
        let mut cells: Vec<Cell> = probabilities(game.view())?.safe_cells().collect();
        if cells.is_empty() {
            cells.extend(best_move(game.view())?);
            guesses += 1;
        }
        for cell in cells {
            game.apply(Move::Open(cell));
        }
    }
    Ok(guesses)
}
