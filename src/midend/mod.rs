//! The mid-end: all that is neither the rules nor the screen, written once for every host.

pub(crate) mod career;
pub(crate) mod format;
pub(crate) mod job;
pub(crate) mod message;
pub(crate) mod play;
pub(crate) mod store;
pub(crate) mod text;
