//! The real window, and the only user of minifb: the mouse routines and the loop that polls them.
//! No other module knows which desktop it runs on.

mod chooser;
mod clipboard;
#[cfg(target_os = "macos")]
mod cocoa;
mod driver;

mod effects;
#[cfg(not(windows))]
mod launcher;
mod mouse;
#[cfg(not(any(target_os = "linux", windows)))]
mod other;
#[cfg(not(windows))]
mod polled;
mod run;
mod screen;
mod sound;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

pub(crate) use driver::WindowError;
#[cfg(not(windows))]
pub(crate) use launcher::Launcher;
#[cfg(not(any(target_os = "linux", windows)))]
pub(crate) use other::Desktop;
pub(crate) use run::run;
#[cfg(windows)]
pub(crate) use windows::{Desktop, Launcher};
#[cfg(target_os = "linux")]
pub(crate) use x11::Desktop;
