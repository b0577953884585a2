//! The SQLite file that holds options, games and their moves.

mod error;
mod events;
#[cfg(test)]
mod fault_tests;
mod folder;
mod games;
mod held;
mod import;
mod inquiry;
mod lock;
mod practice;
mod records;
mod schema;
mod summaries;
#[cfg(test)]
mod tests;
mod thread;
mod worker;

pub(crate) use error::StoreError;
pub(crate) use folder::{Store, data_folder};
pub(crate) use import::{Imported, Importer};
pub(crate) use inquiry::Findings;
pub(crate) use records::Listing;
pub(crate) use thread::{StoreThread, Unsaved};
