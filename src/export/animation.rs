//! A game as an animated GIF. Each frame holds only what changed.

use gif::{Encoder, EncodingError, Frame, Repeat};

use super::picture::rgb;
use crate::app::Scene;
use crate::paint::{paint, repaint};
use crate::play::Playback;
use crate::raster::{Canvas, Rect};
use crate::rules::{Millis, Record};

/// A GIF's delays are in hundredths of a second.
const FRAME: u16 = 8;
const FIRST_FRAME: u16 = 50;
const LAST_FRAME: u16 = 300;
/// A game with more frames than this, which is two minutes, is sped up to fit.
const MAX_FRAMES: Millis = 1500;
/// A very large board gets fewer frames, so that they hold at most this many pixels together.
const MAX_PIXELS: Millis = 1_000_000_000;

pub(super) fn gif(record: &Record) -> Result<Vec<u8>, EncodingError> {
    let mut playback = Playback::new(record);
    let mut scene = Scene::still(&playback);
    let mut canvas = paint(&scene);
    let mut encoder = Encoder::new(Vec::new(), scene.screen.width as u16, scene.screen.height as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut pending = frame(&canvas, scene.screen.rect(), FIRST_FRAME);
    let frames = MAX_FRAMES.min(MAX_PIXELS / canvas.pixels().len() as Millis);
    let step = (Millis::from(FRAME) * 10).max(record.time / frames);
    for index in 0..=record.time.div_ceil(step) {
        playback.seek(index * step);
        let old = std::mem::replace(&mut scene, Scene::still(&playback));
        match repaint(&mut canvas, Some(&old), &scene).into_iter().reduce(Rect::joined) {
            Some(changed) => encoder.write_frame(&std::mem::replace(&mut pending, frame(&canvas, changed, FRAME)))?,
            None => pending.delay += FRAME,
        }
    }
    pending.delay += LAST_FRAME;
    encoder.write_frame(&pending)?;
    encoder.into_inner()
}

/// The game has far fewer colours than a frame's 256, so they stay exact.
fn frame(canvas: &Canvas, area: Rect, delay: u16) -> Frame<'static> {
    let mut colours = Vec::new();
    let mut index_of = |colour| {
        colours.iter().position(|&known| known == colour).unwrap_or_else(|| {
            colours.push(colour);
            colours.len() - 1
        }) as u8
    };
    let pixels: Vec<_> = canvas.rows(area).flatten().map(|&colour| index_of(colour)).collect();
    let palette: Vec<_> = colours.into_iter().flat_map(rgb).collect();
    Frame {
        left: area.x as u16,
        top: area.y as u16,
        delay,
        ..Frame::from_palette_pixels(area.width as u16, area.height as u16, pixels, palette, None)
    }
}
