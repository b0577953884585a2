//! The SQLite database that holds options, games and their moves. It only keeps and finds: the host says where it
//! lies and what time it is.

mod access;
mod aid;
mod backup;
mod copies;
mod error;
mod events;
#[cfg(test)]
mod fault_tests;
mod games;
mod held;
mod identity;
mod import;
mod inquiry;
mod keeper;
#[cfg(test)]
mod merge_tests;
mod multiples;
mod practice;
#[cfg(test)]
mod practice_tests;
mod records;
mod schema;
mod summaries;
#[cfg(test)]
mod tests;
mod version;

pub(crate) use access::{GameLock, Place, Store};
pub(crate) use aid::GameInPlay;
pub(crate) use backup::{Backup, Restored};
pub(crate) use error::StoreError;
pub(crate) use import::{Arrival, Imported, Importer};
pub(crate) use inquiry::{Findings, Inquiry};
pub(crate) use keeper::{Keeper, Resume, Unsaved};
use records::Listing;
pub(crate) use schema::{is_first_page_of_store, prepare};
