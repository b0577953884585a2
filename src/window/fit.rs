//! How large the window is, and by how much its picture is scaled.

use crate::app::SCREEN;
use crate::play::Options;
use crate::raster::Extent;

#[derive(Clone, Copy, Debug)]
pub(super) struct Fit {
    /// The part of the display that a window can fill in comfort.
    room: Extent,
}

impl Fit {
    pub(super) fn new(display: Extent) -> Self {
        Self { room: Extent::new(display.width * 19 / 20, display.height * 9 / 10) }
    }

    pub(super) fn max_scale(self) -> u8 {
        scale_in(self.room, None) as u8
    }

    /// The window for a screen, as far as the display allows.
    pub(super) fn window(self, screen: Extent, chosen: Option<u8>) -> Extent {
        let scale = i32::from(chosen.unwrap_or(self.max_scale()));
        screen.min(Extent::new(self.room.width / scale, self.room.height / scale)).max(SCREEN).times(scale)
    }
}

/// The largest whole scale, up to the chosen one, at which a window still holds 640x480.
pub(super) fn scale_in(window: Extent, chosen: Option<u8>) -> i32 {
    (window.width / SCREEN.width)
        .min(window.height / SCREEN.height)
        .clamp(1, chosen.unwrap_or(Options::MAX_SCALE).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_scale_is_the_largest_that_fits_in_comfort() {
        let scale = |width, height| Fit::new(Extent::new(width, height)).max_scale();
        assert_eq!([scale(640, 480), scale(1366, 768), scale(1920, 1080), scale(3840, 2160)], [1, 1, 2, 4]);
    }

    #[test]
    fn a_large_board_grows_the_window_but_not_its_scale() {
        let window = Fit::new(Extent::new(1920, 1080)).window(Extent::new(20_040, 20_160), None);
        assert_eq!((window, scale_in(window, None)), (Extent::new(1824, 972), 2));
    }
}
