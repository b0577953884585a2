//! The real window, and the only user of minifb: the mouse routines and the loop that polls them.

mod driver;
mod errands;
mod fit;
mod levels;
mod mouse;
mod run;
#[cfg(target_os = "linux")]
mod x11;
#[cfg(target_os = "linux")]
mod x11_keys;

pub(crate) use driver::{Desktop, WindowError};
pub(crate) use run::run;
