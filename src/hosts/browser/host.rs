//! What the worker's script does for the game. `web/protocol.d.ts` has the same list.

use std::time::{Duration, SystemTime};

use js_sys::Date;
use wasm_bindgen::prelude::*;

use crate::engine::rules::Zone;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    /// Each pixel is red, green, blue and alpha.
    #[wasm_bindgen(method)]
    pub fn present(this: &Host, pixels: &[u8], x: i32, y: i32, width: i32, height: i32);

    #[wasm_bindgen(method, js_name = startJob)]
    pub fn start_job(this: &Host, id: u32, job: &[u8], needs: &str);

    #[wasm_bindgen(method, js_name = tellStore)]
    pub fn tell_store(this: &Host, request: &[u8], needs_files: bool);

    /// What the player chooses comes back as an event, and so does what is pasted.
    #[wasm_bindgen(method)]
    pub fn choose(this: &Host, imports: bool, folder: bool);

    #[wasm_bindgen(method)]
    pub fn paste(this: &Host);

    /// A link's word gets the page's address before it. If there is no clipboard, the text is shown under `by_hand`.
    #[wasm_bindgen(method)]
    pub fn copy(this: &Host, text: &str, is_link: bool, by_hand: &str);

    #[wasm_bindgen(method, js_name = cancelJob)]
    pub fn cancel_job(this: &Host, id: u32);

    /// Plays a sound in place of any that is still playing.
    #[wasm_bindgen(method)]
    pub fn play(this: &Host, samples: &[f32], rate: u32);

    /// Fetches the whole of Unifont, and calls `Tab::font_fetched` with it.
    #[wasm_bindgen(method, js_name = fetchFont)]
    pub fn fetch_font(this: &Host);

    #[wasm_bindgen(method)]
    pub fn vibrate(this: &Host);

    /// Says whether the browser's Back button should close something, and not leave the page.
    #[wasm_bindgen(method, js_name = catchBack)]
    pub fn catch_back(this: &Host, catches: bool);

    /// Gives a screen reader the canvas's name, the panel's words and the status.
    #[wasm_bindgen(method)]
    pub fn announce(this: &Host, name: &str, words: &str, status: &str);

    /// Asks the tab that has the game to let go of it.
    #[wasm_bindgen(method, js_name = askForGame)]
    pub fn ask_for_game(this: &Host);

    #[wasm_bindgen(method, js_name = gameBegun)]
    pub fn game_begun(this: &Host);

    /// Takes the board's code off the address, so that a reload returns to the game and does not deal it again.
    #[wasm_bindgen(method, js_name = forgetLink)]
    pub fn forget_link(this: &Host);

}

pub(super) const ZONE: Zone =
    Zone(|seconds| (Date::new(&(seconds as f64 * 1000.0).into()).get_timezone_offset() * -60.0) as i64);

pub(super) fn today() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_millis(Date::now() as u64)
}
