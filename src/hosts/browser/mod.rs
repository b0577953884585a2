//! The page's host. The game, the store and each slow job run in workers of their own, which the scripts in `web/` start.
//! `tab.rs`, `store_worker.rs` and `job_worker.rs` hold what those scripts call.
//!
//! `tools/web` compiles the crate twice, with `page_part` set to "game" and to "workers". Each time, the compiler keeps
//! only what that part's scripts can reach, so the game can be played before the larger part has arrived.
#![allow(unreachable_pub, reason = "the scripts reach what is public here")]

mod display;
mod event;
mod game;
mod host;
#[cfg(not(page_part = "game"))]
mod job_worker;
#[cfg(not(page_part = "game"))]
mod machine;
mod prompt;
#[cfg(not(page_part = "game"))]
mod storage;
#[cfg(not(page_part = "game"))]
mod store_worker;
#[cfg(not(page_part = "workers"))]
mod tab;
mod wire;

/// Hands over the tall glyphs that the catalogues use.
#[wasm_bindgen::prelude::wasm_bindgen(js_name = addGlyphs)]
pub fn add_glyphs(table: &[u8]) {
    crate::ui::raster::glyph_table::load(table);
}
