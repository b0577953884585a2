//! The mid-end: all that is neither the rules nor the screen, written once for every host.

pub(crate) mod career;
pub(crate) mod format;
pub(crate) mod job;
pub(crate) mod message;
pub(crate) mod play;
// The first part of the page must not name SQLite at all, or the linker would keep the whole of it.
#[cfg(not(page_part = "game"))]
pub(crate) mod store;
pub(crate) mod text;
