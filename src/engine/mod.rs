//! The lowest layer: the rules of the game, and reasoning about it. It has no words, no pixels and no I/O.

pub(crate) mod autoplay;
pub(crate) mod cancel;
pub(crate) mod clicks;
pub(crate) mod generate;
pub(crate) mod puzzle;
pub(crate) mod referee;
pub(crate) mod rules;
pub(crate) mod screenshot;
pub(crate) mod solver;
pub(crate) mod sorting;
pub(crate) mod training;
