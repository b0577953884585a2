//! The SQLite file that holds options, games and their moves.

mod error;
mod events;
mod folder;
mod games;
mod held;
mod keeper;
mod lock;
mod records;
mod schema;
#[cfg(test)]
mod tests;
mod worker;

pub(crate) use error::StoreError;
pub(crate) use folder::{Store, data_folder};
pub(crate) use keeper::{Keeper, Unsaved};
pub(crate) use records::Listing;
