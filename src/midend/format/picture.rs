//! A screenshot as a file.

use std::sync::Arc;

use super::{FormatError, Opened, Outcome};
use crate::engine::screenshot::{self, Reading, Screenshot};
use crate::midend::message::Message;

const MAX_PIXELS: usize = 50_000_000;

/// The extensions of the pictures that every host can decode.
pub(crate) const PICTURES: [&str; 5] = ["bmp", "jpeg", "jpg", "png", "webp"];

/// A text may begin as a BMP does, but has no zero byte.
pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    imagesize::image_type(bytes).is_ok() && bytes.iter().take(64).any(|&byte| byte == 0)
}

/// Goes by the header alone, so that no memory is taken.
pub(crate) fn check_header(bytes: &[u8]) -> Result<(), FormatError> {
    let size = imagesize::blob_size(bytes).map_err(|_| Message::FaultBadPicture)?;
    // A BMP whose rows run from the top gives its height as negative.
    check_size(size.width, (size.height as i32).unsigned_abs() as usize)
}

pub(crate) fn check_size(width: usize, height: usize) -> Result<(), FormatError> {
    if width.saturating_mul(height) > MAX_PIXELS {
        Err(Message::FaultHugePicture { width, height }.into())
    } else {
        Ok(())
    }
}

/// Takes rows of pixels, each of which begins with red, green and blue.
pub(crate) fn read_pixels<const CHANNELS: usize>(width: usize, bytes: &[u8]) -> Result<Outcome, FormatError> {
    let picture = Arc::new(Screenshot::new::<CHANNELS>(width, bytes).ok_or(Message::FaultNoBoardFound)?);
    Ok(match screenshot::read(&picture) {
        Some(reading) => Outcome::Plain(Opened::Screenshot(reading.into())),
        None => Outcome::NoBoard(Reading::unfound(picture).into()),
    })
}

#[cfg(not(browser))]
pub(super) fn read(bytes: &[u8]) -> Result<Outcome, FormatError> {
    use image::{DynamicImage, ImageDecoder, ImageReader};

    check_header(bytes)?;
    let damaged = |_| FormatError::from(Message::FaultBadPicture);
    let reader = ImageReader::new(std::io::Cursor::new(bytes)).with_guessed_format().map_err(super::of_disk)?;
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    // A file may hold two sizes, and this is the one that counts.
    check_size(decoder.dimensions().0 as usize, decoder.dimensions().1 as usize)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    let width = picture.width() as usize;
    match picture {
        DynamicImage::ImageRgba8(pixels) => read_pixels::<4>(width, &pixels),
        other => read_pixels::<3>(width, &other.into_rgb8()),
    }
}

/// On the page the browser decodes a picture. One that comes here is one that it was not given, or could not decode.
#[cfg(browser)]
pub(super) fn read(bytes: &[u8]) -> Result<Outcome, FormatError> {
    check_header(bytes)?;
    Err(Message::FaultBadPicture.into())
}
