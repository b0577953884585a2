//! The SQLite file that holds options, games and their moves.

mod error;
mod events;
mod folder;
mod games;
mod held;
mod lock;
mod records;
mod schema;
#[cfg(test)]
mod tests;
mod thread;
mod worker;

pub(crate) use error::StoreError;
pub(crate) use folder::{Store, data_folder};
pub(crate) use records::Listing;
pub(crate) use thread::{StoreThread, Unsaved};
