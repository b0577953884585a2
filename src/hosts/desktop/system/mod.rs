//! What the window, the console and the commands take from the machine, and hand to the core: files, threads,
//! the clock and the locale.

mod bulk;
mod disk;
mod folder;
mod lock;
mod services;
mod store_thread;
mod system;
mod writer;

pub(crate) use bulk::{import, inquire, without_panic};
pub(crate) use disk::{DiskFile, games_in, list, replays_in, write_file, write_new};
#[cfg(test)]
pub(crate) use folder::{FILE, store_in};
pub(crate) use folder::{data_folder, is_store, store};
pub(crate) use services::Services;
pub(crate) use store_thread::StoreThread;
pub(crate) use system::{ZONE, language, random_seed};
