//! What the loop needs of a desktop, and the calls to minifb that every desktop shares.

use std::time::Duration;

use minifb::{Scale, ScaleMode, Window, WindowOptions};

use super::mouse::Mouse;
use crate::midend::job::Handed;
use crate::ui::paint::Picture;
use crate::ui::raster::{Canvas, Extent, Rect};

#[derive(Debug, thiserror::Error)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only an X server can be absent or die"))]
pub(crate) enum WindowError {
    #[error("no display to open a window on ({0})")]
    NoDisplay(String),
    #[error("cannot open a window: {0}")]
    Unfit(String),
    #[error("the display has gone away")]
    Gone,
    #[error("a file was not saved: {0}")]
    NotSaved(String),
}

/// What a poll found besides the mouse.
#[derive(Clone, Debug, Default)]
pub(super) struct WindowEvents {
    /// A key was pressed, or the window closed.
    pub(super) quit: bool,
    /// The window needs all its pixels again.
    pub(super) exposed: bool,
    /// The window has just gone out of sight.
    pub(super) minimised: bool,
    pub(super) dropped: Option<Handed>,
}

/// An open window on one kind of desktop. Dropping it takes the window off the screen.
pub(super) trait Driver {
    /// Tells the mouse all that it has done since the last poll.
    fn poll(&mut self, mouse: &mut Mouse) -> Result<WindowEvents, WindowError>;

    /// Sleeps until there may be input, and no longer than `longest`.
    fn wait(&mut self, longest: Duration) -> Result<(), WindowError>;

    fn extent(&self) -> Extent;

    /// Shows the picture, of which only `changed` is new.
    fn present(&mut self, picture: Picture<'_>, changed: &[Rect]) -> Result<(), WindowError>;

    fn resize(&mut self, extent: Extent) -> Result<(), WindowError>;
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

/// For a desktop that takes only whole pictures, so that all the pixels must be kept.
pub(super) struct Framebuffer(Canvas);

impl Framebuffer {
    pub(super) fn new() -> Self {
        Self(Canvas::new(Extent::default(), 1))
    }

    pub(super) fn present(
        &mut self,
        window: &mut Window,
        picture: Picture<'_>,
        changed: &[Rect],
    ) -> Result<(), WindowError> {
        if (self.0.extent(), self.0.scale()) == (picture.extent, picture.scale) {
            picture.paint_on(&mut self.0, changed);
        } else {
            self.0 = picture.whole();
        }
        present_whole(window, &self.0)
    }
}

pub(super) fn present_whole(window: &mut Window, canvas: &Canvas) -> Result<(), WindowError> {
    let Extent { width, height } = canvas.extent();
    window
        .update_with_buffer(canvas.pixels(), width as usize, height as usize)
        .map_err(|error| WindowError::Unfit(error.to_string()))
}
