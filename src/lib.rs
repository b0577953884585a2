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

mod app;
mod autoplay;
#[cfg(browser)]
mod browser;
mod career;
#[cfg(not(browser))]
mod cli;
#[cfg(not(browser))]
mod console;
mod files;
mod format;
mod generate;
#[cfg(not(browser))]
mod host;
mod message;
mod paint;
mod play;
mod raster;
mod referee;
mod rules;
mod screenshot;
mod solver;
mod speaker;
mod store;
mod text;
mod training;
#[cfg(not(browser))]
mod window;

#[cfg(not(browser))]
pub use cli::run;
pub use format::FormatError;
pub use generate::{DealError, FirstClick, Level, Recipe};
pub use rules::{Cell, Game, Logic, Move, Status, Tile, View};
pub use solver::{Probabilities, SolveError, best_move, probabilities};
