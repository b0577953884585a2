//! Turns messages into whole sentences, from the catalogues under `assets/text/`.

mod catalogue;
mod columns;
pub(crate) mod dates;
mod errors;
mod figures;
#[cfg(test)]
mod tests;

pub(crate) use catalogue::Language;
pub(crate) use columns::{cut, pad_left, pad_right, printable, width, wrap, wrap_by};
