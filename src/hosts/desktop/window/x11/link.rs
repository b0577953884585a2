//! The window on X11. The second connection sees every press and release, which minifb folds into
//! levels, and it can sleep on its socket and send small patches of pixels.

use std::mem::ManuallyDrop;
use std::time::Duration;

use minifb::Window;
use rustix::event::{PollFd, PollFlags, Timespec};
use x11rb::connection::Connection;
use x11rb::errors::{ConnectionError, ReplyError};
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{self, ConnectionExt as _, ImageFormat, ImageOrder, KeyButMask};
use x11rb::wrapper::ConnectionExt as _;

use super::keys::{HeldKeys, is_no_key};
use super::server::{Attached, Server};
use crate::engine::rules::Button;
use crate::hosts::desktop::window::WindowError;
use crate::hosts::desktop::window::driver::{Driver, WindowEvents, extent_of, present_whole};
use crate::hosts::desktop::window::mouse::Mouse;
use crate::ui::app::{Input, Modifier};
use crate::ui::paint::Picture;
use crate::ui::raster::{Extent, Point, Rect};

/// The `WM_STATE` of a minimised window.
const ICONIC: u32 = 3;
/// A patch is painted and sent in bands of this many pixels, which need little memory and fit any request.
const BAND: i32 = 16_000;

impl From<ConnectionError> for WindowError {
    fn from(_: ConnectionError) -> Self {
        Self::Gone
    }
}

impl From<ReplyError> for WindowError {
    fn from(_: ReplyError) -> Self {
        Self::Gone
    }
}

pub(super) struct Link {
    server: Server,
    /// Xlib ends the process if it is asked to close a window on a dead server; leaving closes it anyway.
    window: ManuallyDrop<Window>,
    attached: Attached,
    /// An event that was found while getting ready to sleep.
    early: Option<Event>,
    xlib_has_news: bool,
    /// The size of the last picture that went through minifb.
    presented: Extent,
}

impl Link {
    pub(super) fn new(server: Server, window: Window, attached: Attached) -> Self {
        Self {
            server,
            window: ManuallyDrop::new(window),
            attached,
            early: None,
            xlib_has_news: true,
            presented: Extent::default(),
        }
    }

    /// Some window managers leave a minimised window mapped, and say so only here.
    fn is_iconic(&self) -> Result<bool, WindowError> {
        let Attached { id, wm_state, .. } = self.attached;
        let state = self.server.connection.get_property(false, id, wm_state, wm_state, 0, 1)?.reply();
        Ok(state.is_ok_and(|state| state.value32().and_then(|mut words| words.next()) == Some(ICONIC)))
    }

    fn next_event(&mut self) -> Result<Option<Event>, ConnectionError> {
        self.early.take().map_or_else(|| self.server.connection.poll_for_event(), |event| Ok(Some(event)))
    }

    fn quits(&self, key: &xproto::KeyPressEvent) -> Result<bool, WindowError> {
        let keysyms = self.server.connection.get_keyboard_mapping(key.detail, 1)?.reply()?.keysyms;
        Ok(!self.attached.held.is_repeat(key.detail, key.time) && !keysyms.first().copied().is_some_and(is_no_key))
    }

    fn patch(&self, picture: Picture<'_>, area: Rect) -> Result<(), ConnectionError> {
        let (x, rows) = (&self.server.connection, (BAND / area.width).max(1));
        let is_big_endian = x.setup().image_byte_order == ImageOrder::MSB_FIRST;
        for y in (area.y..area.bottom()).step_by(rows as usize) {
            let band = Rect { y, height: rows, ..area }.overlap(area);
            let bytes = |pixel: &u32| if is_big_endian { pixel.to_be_bytes() } else { pixel.to_le_bytes() };
            let data: Vec<_> = picture.part(band).pixels().iter().map(bytes).collect();
            let (width, height, depth) = (band.width as u16, band.height as u16, self.server.screen.root_depth);
            x.put_image(
                ImageFormat::Z_PIXMAP,
                self.attached.id,
                self.attached.gc,
                width,
                height,
                band.x as i16,
                y as i16,
                0,
                depth,
                data.as_flattened(),
            )?;
        }
        x.flush()
    }
}

impl Driver for Link {
    fn poll(&mut self, mouse: &mut Mouse) -> Result<WindowEvents, WindowError> {
        let mut events = WindowEvents::default();
        // Whatever follows a key that quits is not meant for the game.
        while !events.quit
            && let Some(event) = self.next_event()?
        {
            match event {
                Event::ButtonPress(press) => button(mouse, &press, true),
                Event::ButtonRelease(release) => button(mouse, &release, false),
                Event::MotionNotify(motion) => {
                    mouse.stamp(motion.time);
                    check_levels(mouse, motion.state);
                    mouse.record(Input::Move(Some(Point::new(motion.event_x.into(), motion.event_y.into()))));
                }
                Event::LeaveNotify(_) => mouse.record(Input::Move(None)),
                Event::KeyPress(key) => events.quit = self.quits(&key)?,
                Event::KeyRelease(key) => self.attached.held.release(key.detail, key.time),
                Event::KeymapNotify(keymap) => self.attached.held = HeldKeys::from_bits(&keymap.keys),
                Event::ClientMessage(message) => self.attached.drops.hear(&self.server.connection, &message)?,
                Event::SelectionNotify(notice) => {
                    events.dropped = self.attached.drops.take(&self.server.connection, &notice)?
                }
                Event::Expose(_) => events.exposed = true,
                Event::ConfigureNotify(_) => self.xlib_has_news = true,
                Event::UnmapNotify(_) => events.minimised = true,
                Event::PropertyNotify(changed) if changed.atom == self.attached.wm_state => {
                    events.minimised |= self.is_iconic()?
                }
                Event::DestroyNotify(_) => events.quit = true,
                _ => {}
            }
        }
        if !events.quit && std::mem::take(&mut self.xlib_has_news) {
            self.window.update();
        }
        events.quit |= !self.window.is_open();
        Ok(events)
    }

    fn wait(&mut self, longest: Duration) -> Result<(), WindowError> {
        self.early = self.next_event()?;
        if self.early.is_none() && !self.xlib_has_news {
            let mut sockets = [
                PollFd::new(self.server.connection.stream(), PollFlags::IN),
                PollFd::new(&self.attached.xlib_socket, PollFlags::IN),
            ];
            // A signal only ends the wait early.
            let _ = rustix::event::poll(&mut sockets, Timespec::try_from(longest).ok().as_ref());
            self.xlib_has_news = !sockets[1].revents().is_empty();
        }
        Ok(())
    }

    fn extent(&self) -> Extent {
        extent_of(&self.window)
    }

    /// No picture is kept here. minifb copies the first of each size, and the rest go as patches.
    fn present(&mut self, picture: Picture<'_>, changed: &[Rect]) -> Result<(), WindowError> {
        if std::mem::replace(&mut self.presented, picture.extent) == picture.extent {
            return Ok(changed.iter().try_for_each(|&area| self.patch(picture, area))?);
        }
        // Round trips keep the two connections' pixels in order.
        self.server.connection.sync()?;
        self.xlib_has_news = true;
        present_whole(&mut self.window, &picture.whole())
    }

    fn resize(&mut self, extent: Extent) -> Result<(), WindowError> {
        let (x, root, before) = (&self.server.connection, &self.server.screen, self.extent());
        let corner = x.translate_coordinates(self.attached.id, root.root, 0, 0)?.reply()?;
        // The window keeps its middle where it is, as far as the screen allows.
        let placed = |at: i16, old: i32, new: i32, screen: u16| {
            (i32::from(at) + (old - new) / 2).min(i32::from(screen) - new).max(0)
        };
        let change = xproto::ConfigureWindowAux::new()
            .x(placed(corner.dst_x, before.width, extent.width, root.width_in_pixels))
            .y(placed(corner.dst_y, before.height, extent.height, root.height_in_pixels))
            .width(extent.width as u32)
            .height(extent.height as u32);
        x.configure_window(self.attached.id, &change)?;
        x.sync()?;
        self.window.update();
        Ok(())
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        // The server drops what it has not read when the connection closes, so this waits for its answer.
        // On a dead one there is no window left to hide.
        let _ = self.server.connection.unmap_window(self.attached.id).map(|request| request.check());
    }
}

fn button(mouse: &mut Mouse, event: &xproto::ButtonPressEvent, is_press: bool) {
    mouse.stamp(event.time);
    check_levels(mouse, event.state);
    let at = Point::new(event.event_x.into(), event.event_y.into());
    let button = match event.detail {
        1 => Button::Left,
        2 => Button::Middle,
        3 => Button::Right,
        // The wheel: up, down, left, right. Shift turns it sideways.
        notch @ 4..=7 if is_press => {
            let turn = if notch % 2 == 0 { -1 } else { 1 };
            let (across, down) =
                if notch >= 6 || event.state.contains(KeyButMask::SHIFT) { (turn, 0) } else { (0, turn) };
            return mouse.record(Input::Wheel { across, down });
        }
        _ => return,
    };
    let modifier = Modifier::of(event.state.contains(KeyButMask::SHIFT), event.state.contains(KeyButMask::CONTROL));
    mouse.record(if is_press { Input::Press(button, at, modifier) } else { Input::Release(button, at) });
}

/// Notices a release that went to another program.
fn check_levels(mouse: &mut Mouse, state: KeyButMask) {
    let mut levels = Button::ALL.into_iter().zip([KeyButMask::BUTTON1, KeyButMask::BUTTON3, KeyButMask::BUTTON2]);
    if levels.any(|(button, level)| mouse.is_down(button) && !state.contains(level)) {
        mouse.record(Input::Cancel);
    }
}
