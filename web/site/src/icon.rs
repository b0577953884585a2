//! The icon at the sizes that a home screen asks for.

use std::io::Cursor;

use anyhow::{Context, Result};

/// Of a square PNG with an alpha channel, with its pixels kept sharp.
pub fn enlarged(icon: &[u8], side: usize) -> Result<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(icon)).read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().context("the icon is too large")?];
    let small = reader.next_frame(&mut bytes)?.width as usize;
    let (pixels, _) = bytes.as_chunks::<4>();
    let pixel = |index: usize| pixels[index / side * small / side * small + index % side * small / side];

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side as u32, side as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&(0..side * side).flat_map(pixel).collect::<Vec<_>>())?;
    Ok(file)
}
