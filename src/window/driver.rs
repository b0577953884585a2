//! Opens the window, and chooses what fills the mouse's memory.

use std::time::Duration;

use minifb::{Scale, ScaleMode, Window, WindowOptions};

use super::levels::Levels;
use super::mouse::Mouse;
use crate::raster::{Canvas, Extent, Rect};

#[derive(Debug, thiserror::Error)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only an X server can be absent or die"))]
pub(crate) enum WindowError {
    #[error("no display to open a window on ({0})")]
    NoDisplay(String),
    #[error("cannot open a window: {0}")]
    Unfit(String),
    #[error("the display has gone away")]
    Gone,
}

/// What a poll found besides the mouse.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct News {
    /// A key was pressed, or the window closed.
    pub(super) quit: bool,
    /// The window needs all its pixels again.
    pub(super) exposed: bool,
}

pub(super) trait Driver {
    fn poll(&mut self, window: &mut Window, mouse: &mut Mouse) -> Result<News, WindowError>;

    /// Sleeps until there may be input, and no longer than `patience`.
    fn wait(&mut self, patience: Duration) -> Result<(), WindowError>;

    /// Shows the canvas, of which only `changed` is new.
    fn present(&mut self, window: &mut Window, canvas: &Canvas, changed: &[Rect]) -> Result<(), WindowError>;

    fn resize(&mut self, window: &mut Window, extent: Extent) -> Result<(), WindowError>;
}

/// A display that is known to take our window.
pub(crate) struct Desktop {
    pub(super) extent: Extent,
    #[cfg(target_os = "linux")]
    server: Option<super::x11::Server>,
}

/// minifb cannot tell the screen's size, so without X11 this modest one is assumed.
const ASSUMED: Extent = Extent::new(1366, 768);

impl Desktop {
    /// Call it before any thread starts.
    #[cfg(target_os = "linux")]
    pub(crate) fn find() -> Result<Self, WindowError> {
        let server = super::x11::Server::connect()?;
        let extent = server.as_ref().map_or(ASSUMED, super::x11::Server::monitor);
        let polls = std::env::var_os("SAOLEI_MOUSE").is_some_and(|source| source == "poll");
        Ok(Self { extent, server: server.filter(|_| !polls) })
    }

    #[cfg(not(target_os = "linux"))]
    pub(crate) fn find() -> Result<Self, WindowError> {
        Ok(Self { extent: ASSUMED })
    }

    pub(super) fn open(self, extent: Extent) -> Result<(Window, Box<dyn Driver>), WindowError> {
        let mut window = new_window(extent)?;
        #[cfg(target_os = "linux")]
        if let Some(link) = self.server.and_then(|server| server.link(&mut window).ok()) {
            return Ok((window, Box::new(link)));
        }
        let levels = Levels::new(&mut window);
        Ok((window, Box::new(levels)))
    }
}

pub(super) fn new_window(extent: Extent) -> Result<Window, WindowError> {
    let options =
        WindowOptions { resize: true, scale: Scale::X1, scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() };
    let needs = if cfg!(target_os = "linux") {
        "; the window needs libX11 and libXcursor (Debian: libx11-6 and libxcursor1)"
    } else {
        ""
    };
    let mut window = Window::new("Saolei", extent.width as usize, extent.height as usize, options)
        .map_err(|error| WindowError::Unfit(format!("{error}{needs}")))?;
    // minifb would sleep after reading input, which delays every click.
    window.set_target_fps(0);
    Ok(window)
}

pub(super) fn extent_of(window: &Window) -> Extent {
    let (width, height) = window.get_size();
    Extent::new(width as i32, height as i32).max(Extent::new(1, 1))
}

pub(super) fn present_whole(window: &mut Window, canvas: &Canvas) -> Result<(), WindowError> {
    let Extent { width, height } = canvas.extent();
    window
        .update_with_buffer(canvas.pixels(), width as usize, height as usize)
        .map_err(|error| WindowError::Unfit(error.to_string()))
}
