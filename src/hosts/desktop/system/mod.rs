//! What the window, the console and the commands take from the machine, and hand to the core: files, threads,
//! the clock and the locale.

mod disk;
mod environment;
mod folder;
mod lock;
mod machine;
mod runner;
mod store_thread;

pub(crate) use disk::{DiskFile, games_in, replays_in, write_file};
pub(crate) use environment::{ZONE, language, random_seed};
#[cfg(test)]
pub(crate) use folder::{FILE, store_in};
pub(crate) use folder::{data_folder, is_store, store};
pub(crate) use machine::ThisMachine;
pub(crate) use runner::Runner;
