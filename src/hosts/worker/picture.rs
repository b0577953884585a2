//! A canvas as a PNG.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

use crate::midend::format::FormatError;
use crate::ui::raster::{Canvas, Colour};

pub(super) fn rgb(colour: Colour) -> [u8; 3] {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue]
}

pub(crate) fn png(canvas: &Canvas) -> Result<Vec<u8>, FormatError> {
    let (extent, mut file) = (canvas.extent(), Vec::new());
    let samples: Vec<_> = canvas.pixels().iter().copied().flat_map(rgb).collect();
    let encoder = PngEncoder::new_with_quality(&mut file, CompressionType::Default, FilterType::Up);
    encoder
        .write_image(&samples, extent.width as u32, extent.height as u32, ExtendedColorType::Rgb8)
        .map_err(FormatError::foreign)?;
    Ok(file)
}
