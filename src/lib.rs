//! Minesweeper in the skin of a DOS game, and a small engine for people who write bots.
//!
//! A [`Recipe`] deals a [`Game`], which takes [`Move`]s and shows a [`View`]. The solver sees only
//! the view: [`probabilities`] gives every cell's exact risk, and [`best_move`] the cell to open.
//!
//! ```
//! use saolei::{Cell, Level, Move, Recipe, Status, best_move};
//!
//! let mut game = Recipe::level(Level::Expert).no_guess().deal(7, Cell::new(3, 3))?;
//! while let Some(cell) = best_move(game.view())? {
//!     game.apply(Move::Open(cell));
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The page has no use for what only the commands and the console need.
#![cfg_attr(browser, allow(dead_code, unused_imports))]

mod engine;
mod hosts;
mod midend;
mod ui;

pub use engine::generate::{DealError, FirstClick, Level, Recipe};
pub use engine::rules::{Cell, Game, Logic, Move, Status, Tile, View};
pub use engine::solver::{Probabilities, SolveError, best_move, probabilities};
#[cfg(not(browser))]
pub use hosts::desktop::cli::run;
pub use midend::format::FormatError;
