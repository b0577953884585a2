//! Paints scenes on a canvas, and finds the parts that differ between two.

mod art;
#[cfg(test)]
mod contrast_tests;
mod damage;
mod frame;
mod palette;
mod picture;
mod screen;
mod screenshot;
mod sign;
mod square;
#[cfg(test)]
mod tests;

pub(crate) use picture::{Picture, paint, pixels_of, repaint};
