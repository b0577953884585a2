//! How large the window is, and by how much its picture is scaled.

use super::SCREEN;
use crate::midend::play::Options;
use crate::ui::raster::Extent;

/// The part of a monitor that a window can fill in comfort.
pub(crate) fn room_on(monitor: Extent) -> Extent {
    Extent::new(monitor.width * 19 / 20, monitor.height * 9 / 10)
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fit {
    /// The largest window that the desktop has room for.
    room: Extent,
}

impl Fit {
    pub(crate) fn new(room: Extent) -> Self {
        Self { room }
    }

    pub(crate) fn max_scale(self) -> u8 {
        times_in(self.room, SCREEN).clamp(1, Options::MAX_SCALE.into()) as u8
    }

    /// The window for a screen, as far as the display allows.
    pub(crate) fn window(self, screen: Extent, chosen: Option<u8>) -> Extent {
        let scale = chosen.map_or_else(|| self.scale(self.room, screen, None), i32::from);
        screen.min(Extent::new(self.room.width / scale, self.room.height / scale)).max(SCREEN).times(scale)
    }

    /// The chosen scale, or else the largest that shows all of `screen`, down to half the usual one so that
    /// text stays legible. Either way the window must hold 640x480.
    pub(crate) fn scale(self, window: Extent, screen: Extent, chosen: Option<u8>) -> i32 {
        let wanted =
            chosen.map_or_else(|| times_in(window, screen).max(self.max_scale().div_ceil(2).into()), i32::from);
        wanted.min(times_in(window, SCREEN)).clamp(1, Options::MAX_SCALE.into())
    }
}

fn times_in(window: Extent, screen: Extent) -> i32 {
    (window.width / screen.width).min(window.height / screen.height)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_scale_is_the_largest_that_fits_in_comfort() {
        let scale = |width, height| Fit::new(room_on(Extent::new(width, height))).max_scale();
        assert_eq!([scale(640, 480), scale(1366, 768), scale(1920, 1080), scale(3840, 2160)], [1, 1, 2, 4]);
    }

    #[test]
    fn a_large_board_grows_the_window_and_shrinks_the_scale_by_half_at_most() {
        let fit = Fit::new(room_on(Extent::new(3840, 2160)));
        let placed = |width, height, chosen| {
            let window = fit.window(Extent::new(width, height), chosen);
            (window.width, window.height, fit.scale(window, Extent::new(width, height), chosen))
        };
        assert_eq!(placed(840, 480, None), (3360, 1920, 4));
        assert_eq!(placed(1240, 960, None), (2480, 1920, 2));
        assert_eq!(placed(640, 20_160, None), (1280, 1944, 2));
        assert_eq!(placed(20_040, 20_160, Some(3)), (3648, 1944, 3));
    }
}
