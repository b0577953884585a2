//! A picture as a PNG.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

use crate::midend::format::FormatError;
use crate::midend::job::Pixels;

pub(crate) fn png(Pixels { width, bytes }: &Pixels) -> Result<Vec<u8>, FormatError> {
    let samples: Vec<_> = bytes.as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let mut file = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut file, CompressionType::Default, FilterType::Up);
    encoder
        .write_image(samples.as_flattened(), *width as u32, (samples.len() / width) as u32, ExtendedColorType::Rgb8)
        .map_err(FormatError::foreign)?;
    Ok(file)
}
