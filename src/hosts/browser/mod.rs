//! The page's host. The game, the store and each slow job run in workers of their own, which the scripts in `web/` start.
//! `tab.rs`, `store_worker.rs` and `job_worker.rs` hold what those scripts call.
#![allow(unreachable_pub, reason = "the scripts reach what is public here")]

mod display;
mod event;
mod game;
mod host;
mod job_worker;
mod machine;
mod prompt;
mod storage;
mod store_worker;
mod tab;
mod wire;
