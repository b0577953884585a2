//! Opening, importing and saving, on names and bytes. Every host uses it, and only the host touches a disk.

mod animation;
mod open;
mod picture;
mod save;

pub(crate) use animation::Helpers;
pub(crate) use open::{games, imports, open};
#[cfg(test)]
pub(crate) use picture::png;
pub(crate) use save::{Target, export, picture};
