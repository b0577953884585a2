//! What befalls a cell on its way to the net: scaling, JPEG, and a grid that is a little out.

use image::imageops::{self, FilterType};
use image::{ImageFormat, RgbImage};
use jpeg_encoder::{ColorType, Encoder};
use tiny_skia::Pixmap;

use crate::cell::WIDTH;
use crate::dice::Dice;
use crate::net::SIDE;
use crate::pixels::{Rgb, Screenshot, Span};

pub fn snip(pixmap: &Pixmap, dice: &mut Dice) -> Vec<Rgb> {
    let bytes = pixmap.pixels().iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
    let mut picture = RgbImage::from_raw(pixmap.width(), pixmap.height(), bytes).expect("it has three bytes a pixel");
    if dice.chance(0.3) {
        let side = (picture.width() as f32 * dice.between(0.75, 1.5)).max(17.0) as u32;
        picture = imageops::resize(&picture, side, side, *dice.one_of(&[FilterType::Triangle, FilterType::CatmullRom]));
    }
    if dice.chance(0.3) {
        picture = as_jpeg(&picture, dice.between(55.0, 95.0) as u8);
    }
    let (side, zoom) = (picture.width() as f32, 1.0 + dice.within(0.06));
    let [across, down] = [(); 2].map(|()| {
        let shift = dice.within(0.13) * side / WIDTH;
        Span { from: shift, to: side + shift }.middle(zoom / WIDTH)
    });
    Screenshot::new::<3>(picture.width() as usize, &picture).expect("it has pixels").snip(across, down, SIDE)
}

fn as_jpeg(picture: &RgbImage, quality: u8) -> RgbImage {
    let (mut bytes, side) = (Vec::new(), picture.width() as u16);
    Encoder::new(&mut bytes, quality).encode(picture, side, side, ColorType::Rgb).expect("any picture can be encoded");
    image::load_from_memory_with_format(&bytes, ImageFormat::Jpeg).expect("it was just encoded").into_rgb8()
}
