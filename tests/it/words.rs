//! Finds words in a window's pixels, as the game writes them in the 8x8 font.

use font8x8::legacy::BASIC_LEGACY;

/// The middle of each place where the text stands, from the top down, in any colour and at any scale up to 4.
pub(crate) fn find(text: &str, pixels: &[u32], width: usize) -> Vec<(usize, usize)> {
    let is_ink = |(x, y): (usize, usize)| BASIC_LEGACY[text.as_bytes()[x / 8] as usize][y] >> (x % 8) & 1 == 1;
    let stencil = (0..8 * text.len()).flat_map(|x| (0..8).map(move |y| (x, y)));
    let (ink, ground): (Vec<_>, Vec<_>) = stencil.partition(|&at| is_ink(at));
    let found = (1..=4).find_map(|scale| {
        let (across, down) = (8 * text.len() * scale, 8 * scale);
        let (last_left, last_top) = (width.checked_sub(across)?, (pixels.len() / width).checked_sub(down)?);
        let stands_at = |&(left, top): &(usize, usize)| {
            let colour = |&(x, y): &(usize, usize)| pixels[(top + y * scale) * width + left + x * scale];
            let own = colour(&ink[0]);
            colour(&ground[0]) != own
                && ink.iter().all(|at| colour(at) == own)
                && ground.iter().all(|at| colour(at) != own)
        };
        let corners = (0..=last_top).flat_map(|top| (0..=last_left).map(move |left| (left, top))).filter(stands_at);
        let middles: Vec<_> = corners.map(|(left, top)| (left + across / 2, top + down / 2)).collect();
        (!middles.is_empty()).then_some(middles)
    });
    found.unwrap_or_default()
}
