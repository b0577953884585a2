//! A game as an animated GIF. Each frame holds only what changed, and is transparent elsewhere.

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::engine::rules::{Millis, Record};
use crate::midend::play::{Options, Playback};
use crate::ui::app::Scene;
use crate::ui::paint::{paint, repaint};
use crate::ui::raster::{Canvas, Colour, Rect};

/// A GIF's delays are in hundredths of a second.
const FRAME: u16 = 8;
const FIRST_FRAME: u16 = 50;
const LAST_FRAME: u16 = 300;
/// A game with more frames than this, which is two minutes, is sped up to fit.
const MAX_FRAMES: Millis = 1500;
/// A very large board gets fewer frames, so that they hold at most this many pixels together.
const MAX_PIXELS: Millis = 1_000_000_000;
/// This many frames are compressed together, so that they can share the cores.
const BATCH: usize = 16;
const TRANSPARENT: u8 = 0;

/// What a host can do to ease slow work.
#[derive(Clone, Copy)]
pub(crate) struct Helpers<'a> {
    /// Hears how much is done, and how much there is.
    pub(crate) progress: &'a dyn Fn(u64, u64),
    /// Packs each frame, perhaps on all cores.
    pub(crate) pack: fn(&mut [Frame<'_>]),
}

impl Helpers<'_> {
    pub(crate) const NONE: Self =
        Self { progress: &|_, _| {}, pack: |frames| frames.iter_mut().for_each(Frame::make_lzw_pre_encoded) };
}

pub(super) fn gif(record: &Record, look: Options, helpers: Helpers<'_>) -> Result<Vec<u8>, EncodingError> {
    let mut playback = Playback::new(record);
    let mut scene = Scene::still(playback.showing(), look);
    let mut canvas = paint(&scene, look.scale.unwrap_or(1));
    let whole = canvas.extent().rect();
    let mut encoder = Encoder::new(Vec::new(), whole.width as u16, whole.height as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    // No colour has its high byte set, so all of the first frame counts as changed.
    let mut shown = vec![Colour::MAX; canvas.pixels().len()];
    let mut frames = Vec::from_iter(changes(&canvas, &[whole], &mut shown));
    let mut delay = FIRST_FRAME;
    let most_frames = MAX_FRAMES.min(MAX_PIXELS / canvas.pixels().len() as Millis).max(1);
    let step = (Millis::from(FRAME) * 10).max(record.time / most_frames);
    let last = record.time.div_ceil(step);
    for index in 0..=last {
        (helpers.progress)(index, last);
        playback.seek(index * step);
        let old = std::mem::replace(&mut scene, Scene::still(playback.showing(), look));
        let damage = repaint(&mut canvas, Some(&old), &scene);
        // The clock gets a frame of its own, since one that held it and the play would be mostly air.
        let (header, rest): (Vec<_>, Vec<_>) =
            damage.into_iter().partition(|rect| rect.bottom() <= canvas.real(scene.board.geometry.grid).y);
        for part in [header, rest] {
            if let Some(frame) = changes(&canvas, &part, &mut shown) {
                hold_last(&mut frames, std::mem::take(&mut delay));
                if frames.len() == BATCH {
                    write(&mut encoder, &mut frames, helpers)?;
                }
                frames.push(frame);
            }
            delay += FRAME / 2;
        }
    }
    hold_last(&mut frames, delay + LAST_FRAME);
    write(&mut encoder, &mut frames, helpers)?;
    encoder.into_inner()
}

fn hold_last(frames: &mut [Frame<'_>], delay: u16) {
    if let Some(frame) = frames.last_mut() {
        frame.delay = delay;
    }
}

fn write(
    encoder: &mut Encoder<Vec<u8>>,
    frames: &mut Vec<Frame<'_>>,
    helpers: Helpers<'_>,
) -> Result<(), EncodingError> {
    (helpers.pack)(frames);
    frames.drain(..).try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(&frame))
}

/// The frame that turns `shown` into the canvas, if they differ within `damage`. It updates `shown`.
/// The game has far fewer colours than a frame's 256, so they stay exact.
fn changes(canvas: &Canvas, damage: &[Rect], shown: &mut [Colour]) -> Option<Frame<'static>> {
    let area = damage.iter().copied().reduce(Rect::joined)?;
    let mut pixels = vec![TRANSPARENT; area.width as usize * area.height as usize];
    let mut colours = vec![Colour::MAX];
    for &rect in damage {
        for (y, row) in (rect.y..).zip(canvas.rows(rect)) {
            let before = &mut shown[(y * canvas.extent().width + rect.x) as usize..][..row.len()];
            let indices = &mut pixels[((y - area.y) * area.width + rect.x - area.x) as usize..];
            if before != row {
                for ((before, &colour), index) in before.iter_mut().zip(row).zip(indices) {
                    if std::mem::replace(before, colour) != colour {
                        *index = index_of(colour, &mut colours);
                    }
                }
            }
        }
    }
    if colours.len() == 1 {
        return None;
    }
    let palette: Vec<_> = colours.into_iter().flat_map(rgb).collect();
    let whole = Frame::from_palette_pixels(area.width as u16, area.height as u16, pixels, palette, Some(TRANSPARENT));
    Some(Frame { left: area.x as u16, top: area.y as u16, dispose: DisposalMethod::Keep, ..whole })
}

fn index_of(colour: Colour, colours: &mut Vec<Colour>) -> u8 {
    let index = colours.iter().position(|&known| known == colour).unwrap_or(colours.len());
    if index == colours.len() {
        colours.push(colour);
    }
    index as u8
}

fn rgb(colour: Colour) -> [u8; 3] {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue]
}
