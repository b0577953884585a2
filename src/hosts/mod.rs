//! The hosts, which alone start threads, read clocks and open files.

#[cfg(browser)]
mod browser;
#[cfg(not(browser))]
pub(crate) mod desktop;
#[cfg(not(page_part = "game"))]
pub(crate) mod worker;
