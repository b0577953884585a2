//! Drives the real binary from outside: through pipes, a pseudo-terminal and an X server.

mod backups;
mod career;
mod commands;
#[cfg(unix)]
mod console;
mod engine;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(target_os = "linux")]
mod handing;
mod hard;
mod home;
#[cfg(target_os = "linux")]
mod kills;
mod layers;
// Its hundreds of processes would take minutes under Wine.
#[cfg(unix)]
mod mangled;
mod proofs;
mod puzzles;
mod reference;
mod released;
#[cfg(target_os = "linux")]
mod screenshots;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(target_os = "linux")]
mod table;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod wine;
#[cfg(target_os = "linux")]
mod words;
#[cfg(target_os = "linux")]
mod xvfb;
