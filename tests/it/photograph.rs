//! Made-up photographs of a screen, for the screenshot reader's tests and benchmarks. No real camera had any part in them.

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// A JPEG of about so many pixels. The screen is turned by up to 5 degrees and seen a little from one side, and it is
/// blurred, unevenly lit, tinted and noisy.
pub(crate) fn photograph(screen: &RgbImage, pixels: f32, seed: u64) -> Vec<u8> {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let (across, down) = (screen.width() as f32, screen.height() as f32);
    let long = (pixels * 4.0 / 3.0).sqrt();
    let (width, height) = if across >= down { (long, long * 0.75) } else { (long * 0.75, long) };
    let zoom = (width / across).min(height / down) * dice.random_range(0.7..0.85);
    let (sine, cosine) = dice.random_range(-5.0_f32..5.0).to_radians().sin_cos();
    // One side of the screen comes out up to a tenth longer than the other.
    let lean = [across, down].map(|side| dice.random_range(-0.1..0.1) / side);
    let light = [width, height].map(|side| dice.random_range(-0.15..0.15) / side);
    let tint = [(); 3].map(|()| dice.random_range(0.78..0.95));
    let soft = image::imageops::blur(screen, dice.random_range(0.4..0.7));
    let desk = [(); 3].map(|()| dice.random_range(10.0..70.0));

    let photo = RgbImage::from_fn(width as u32, height as u32, |x, y| {
        let (x, y) = (x as f32 - width / 2.0, y as f32 - height / 2.0);
        let (u, v) = ((x * cosine + y * sine) / zoom, (y * cosine - x * sine) / zoom);
        let depth = 1.0 + lean[0] * u + lean[1] * v;
        let colour = colour_at(&soft, u / depth + across / 2.0, v / depth + down / 2.0).unwrap_or(desk);
        let (brightness, noise) = (1.0 + light[0] * x + light[1] * y, dice.random::<[i8; 3]>());
        Rgb([0, 1, 2].map(|channel| {
            (14.0 + colour[channel] * tint[channel] * brightness + f32::from(noise[channel]) / 16.0) as u8
        }))
    });
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 85).encode_image(&photo).unwrap();
    file
}

fn colour_at(picture: &RgbImage, x: f32, y: f32) -> Option<[f32; 3]> {
    let (left, top) = (u32::try_from(x.floor() as i32).ok()?, u32::try_from(y.floor() as i32).ok()?);
    let mut colour = [0.0; 3];
    for (right, below) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let share = (1.0 - (x.fract() - right as f32).abs()) * (1.0 - (y.fract() - below as f32).abs());
        let pixel = picture.get_pixel_checked(left + right, top + below)?;
        (0..3).for_each(|channel| colour[channel] += share * f32::from(pixel[channel]));
    }
    Some(colour)
}
