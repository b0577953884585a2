//! Opening, importing and saving, on names and bytes. Every host uses it, and only the host touches a disk.

mod animation;
mod import_reader;
mod open;
mod picture;
mod save;
mod source;
#[cfg(test)]
mod tests;

pub(crate) use animation::Helpers;
pub(crate) use import_reader::{ImportReader, RawItem};
pub(crate) use open::{open, open_text};
#[cfg(test)]
pub(crate) use picture::png;
pub(crate) use save::{backup_name, encode, export, name_for, picture};
pub(crate) use source::{FileError, Kinds, Reader, Source, could_hold_games, files_in};
