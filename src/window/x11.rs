//! A second connection to the X server, beside minifb's. It sees every press and release, which
//! minifb folds into levels, and it can sleep on its socket and send small patches of pixels.

use std::error::Error;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::time::Duration;

use minifb::{Icon, Window};
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use rustix::event::{PollFd, PollFlags, Timespec};
use x11rb::connection::Connection;
use x11rb::errors::{ConnectError, ConnectionError, ReplyError};
use x11rb::properties::WmSizeHints;
use x11rb::protocol::Event;
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xproto::{
    self, AtomEnum, ConnectionExt as _, EventMask, ImageFormat, ImageOrder, KeyButMask, PropMode,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::WindowError;
use super::driver::{Driver, News, extent_of, present_whole};
use super::mouse::{Mouse, Stroke};
use super::x11_keys::{HeldKeys, is_modifier};
use crate::app::SCREEN;
use crate::raster::{Canvas, Extent, Point, Rect};
use crate::rules::Button;

/// A patch goes in bands of this many pixels, to stay within the smallest limit on a request.
const BAND: i32 = 60_000;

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

pub(super) struct Server {
    connection: RustConnection,
    screen: xproto::Screen,
}

impl Server {
    /// `None` if a server is there but does not let this connection in; Xlib may still get through.
    #[allow(unsafe_code)]
    pub(super) fn connect() -> Result<Option<Self>, WindowError> {
        // Xlib crashes in minifb when this names an input method that is not running.
        // SAFETY: no other thread has started yet, so nothing reads the environment meanwhile.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
        let (connection, screen) = match x11rb::connect(None) {
            Ok(connected) => connected,
            Err(ConnectError::SetupAuthenticate(_) | ConnectError::SetupFailed(_)) => return Ok(None),
            Err(error) => {
                let display = std::env::var("DISPLAY").ok().filter(|display| !display.is_empty());
                return Err(WindowError::NoDisplay(
                    display.map_or("DISPLAY is not set".to_owned(), |display| format!("DISPLAY={display}: {error}")),
                ));
            }
        };
        let screen = connection.setup().roots[screen].clone();
        // minifb crashes on these too.
        if !matches!(screen.root_depth, 24 | 32) {
            return Err(WindowError::Unfit(format!(
                "the display has {}-bit colour, and 24 bits are needed",
                screen.root_depth
            )));
        }
        Ok(Some(Self { connection, screen }))
    }

    /// The primary monitor's size, or else the whole screen's.
    pub(super) fn monitor(&self) -> Extent {
        let reply =
            self.connection.randr_get_monitors(self.screen.root, true).ok().and_then(|asked| asked.reply().ok());
        let monitor = reply.and_then(|reply| reply.monitors.into_iter().min_by_key(|monitor| !monitor.primary));
        let (width, height) = monitor.map_or((self.screen.width_in_pixels, self.screen.height_in_pixels), |monitor| {
            (monitor.width, monitor.height)
        });
        Extent::new(width.into(), height.into())
    }

    pub(super) fn link(self, window: &mut Window) -> Result<Link, Box<dyn Error>> {
        set_icon(window)?;
        // A round trip on minifb's connection, after which the server has made the window.
        window.get_position();
        let (x, id) = (&self.connection, window.get_window_handle() as usize as u32);
        x.change_property8(PropMode::REPLACE, id, AtomEnum::WM_CLASS, AtomEnum::STRING, b"saolei\0Saolei\0")?;
        // With static gravity, a place that we ask for is the window's own, not its title bar's.
        let (min_size, win_gravity) = (Some((SCREEN.width, SCREEN.height)), Some(xproto::Gravity::STATIC));
        WmSizeHints { min_size, win_gravity, ..WmSizeHints::new() }.set_normal_hints(x, id)?;
        let on_window = EventMask::EXPOSURE
            | EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::KEYMAP_STATE
            | EventMask::STRUCTURE_NOTIFY;
        x.change_window_attributes(id, &xproto::ChangeWindowAttributesAux::new().event_mask(on_window))?;
        let gc = x.generate_id()?;
        x.create_gc(gc, id, &xproto::CreateGCAux::new())?;
        // Only one client may hear a window's buttons, so an unseen child covers minifb's.
        let on_child =
            EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION | EventMask::LEAVE_WINDOW;
        let (child, side, class) = (x.generate_id()?, i16::MAX as u16, xproto::WindowClass::INPUT_ONLY);
        x.create_window(
            0,
            child,
            id,
            0,
            0,
            side,
            side,
            0,
            class,
            0,
            &xproto::CreateWindowAux::new().event_mask(on_child),
        )?;
        x.map_window(child)?.check()?;
        let held = HeldKeys::from_bits(&x.query_keymap()?.reply()?.keys[1..]);
        Ok(Link { server: self, id, gc, held, early: None, xlib_socket: xlib_socket(window)?, xlib_has_news: true })
    }
}

#[allow(unsafe_code)]
fn xlib_socket(window: &Window) -> Result<OwnedFd, Box<dyn Error>> {
    let RawDisplayHandle::Xlib(handle) = window.display_handle().map_err(|error| error.to_string())?.as_raw() else {
        return Err("not an Xlib window".into());
    };
    let (xlib, display) = (x11_dl::xlib::Xlib::open()?, handle.display.ok_or("no Xlib display")?);
    // SAFETY: the display is minifb's, open while `window` is borrowed, and so is its socket.
    // No safe call gives the socket, and without it an idle game must wake ten times a second.
    let socket = unsafe { BorrowedFd::borrow_raw((xlib.XConnectionNumber)(display.as_ptr().cast())) };
    Ok(socket.try_clone_to_owned()?)
}

fn set_icon(window: &mut Window) -> Result<(), Box<dyn Error>> {
    let icon = image::load_from_memory(include_bytes!("../../assets/saolei.png"))?.into_rgba8();
    let pixels =
        icon.pixels().map(|&image::Rgba([red, green, blue, alpha])| u32::from_be_bytes([alpha, red, green, blue]));
    let words: Vec<u64> = [icon.width(), icon.height()].into_iter().chain(pixels).map(u64::from).collect();
    window.set_icon(Icon::try_from(&words[..])?);
    Ok(())
}

pub(super) struct Link {
    server: Server,
    id: xproto::Window,
    gc: xproto::Gcontext,
    held: HeldKeys,
    /// An event that was found while getting ready to sleep.
    early: Option<Event>,
    /// Only minifb's own connection hears that the window was closed, so sleep watches that too.
    xlib_socket: OwnedFd,
    xlib_has_news: bool,
}

impl Link {
    fn next_event(&mut self) -> Result<Option<Event>, ConnectionError> {
        self.early.take().map_or_else(|| self.server.connection.poll_for_event(), |event| Ok(Some(event)))
    }

    fn quits(&self, key: &xproto::KeyPressEvent) -> Result<bool, WindowError> {
        let keysyms = self.server.connection.get_keyboard_mapping(key.detail, 1)?.reply()?.keysyms;
        Ok(!self.held.is_repeat(key.detail, key.time) && !keysyms.first().copied().is_some_and(is_modifier))
    }

    fn patch(&self, canvas: &Canvas, area: Rect) -> Result<(), ConnectionError> {
        let (x, rows) = (&self.server.connection, (BAND / area.width).max(1));
        let is_big_endian = x.setup().image_byte_order == ImageOrder::MSB_FIRST;
        for y in (area.y..area.bottom()).step_by(rows as usize) {
            let band = Rect { y, height: rows, ..area }.overlap(area);
            let mut data = Vec::with_capacity((band.width * band.height) as usize);
            for row in canvas.rows(band) {
                data.extend(
                    row.iter().map(|pixel| if is_big_endian { pixel.to_be_bytes() } else { pixel.to_le_bytes() }),
                );
            }
            let (width, height, depth) = (band.width as u16, band.height as u16, self.server.screen.root_depth);
            x.put_image(
                ImageFormat::Z_PIXMAP,
                self.id,
                self.gc,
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
    fn poll(&mut self, window: &mut Window, mouse: &mut Mouse) -> Result<News, WindowError> {
        let mut news = News::default();
        // Whatever follows a key that quits is not meant for the game.
        while !news.quit
            && let Some(event) = self.next_event()?
        {
            match event {
                Event::ButtonPress(press) => button(mouse, &press, true),
                Event::ButtonRelease(release) => button(mouse, &release, false),
                Event::MotionNotify(motion) => {
                    check_levels(mouse, motion.state);
                    mouse.moved(Some(Point::new(motion.event_x.into(), motion.event_y.into())));
                }
                Event::LeaveNotify(_) => mouse.moved(None),
                Event::KeyPress(key) => news.quit = self.quits(&key)?,
                Event::KeyRelease(key) => self.held.release(key.detail, key.time),
                Event::KeymapNotify(keymap) => self.held = HeldKeys::from_bits(&keymap.keys),
                Event::Expose(_) => news.exposed = true,
                Event::ConfigureNotify(_) => self.xlib_has_news = true,
                Event::DestroyNotify(_) => news.quit = true,
                _ => {}
            }
        }
        if !news.quit && std::mem::take(&mut self.xlib_has_news) {
            window.update();
        }
        news.quit |= !window.is_open();
        Ok(news)
    }

    fn wait(&mut self, patience: Duration) -> Result<(), WindowError> {
        self.early = self.next_event()?;
        if self.early.is_none() && !self.xlib_has_news {
            let mut sockets = [
                PollFd::new(self.server.connection.stream(), PollFlags::IN),
                PollFd::new(&self.xlib_socket, PollFlags::IN),
            ];
            // A signal only ends the wait early.
            let _ = rustix::event::poll(&mut sockets, Timespec::try_from(patience).ok().as_ref());
            self.xlib_has_news = !sockets[1].revents().is_empty();
        }
        Ok(())
    }

    fn present(&mut self, window: &mut Window, canvas: &Canvas, changed: &[Rect]) -> Result<(), WindowError> {
        if changed != [canvas.extent().rect()] {
            return Ok(changed.iter().try_for_each(|&area| self.patch(canvas, area))?);
        }
        // Round trips keep the two connections' pixels in order.
        self.server.connection.sync()?;
        self.xlib_has_news = true;
        present_whole(window, canvas)
    }

    fn resize(&mut self, window: &mut Window, extent: Extent) -> Result<(), WindowError> {
        let (x, root, before) = (&self.server.connection, &self.server.screen, extent_of(window));
        let corner = x.translate_coordinates(self.id, root.root, 0, 0)?.reply()?;
        // It keeps its middle where it is, as far as the screen allows.
        let placed = |at: i16, old: i32, new: i32, screen: u16| {
            (i32::from(at) + (old - new) / 2).min(i32::from(screen) - new).max(0)
        };
        let change = xproto::ConfigureWindowAux::new()
            .x(placed(corner.dst_x, before.width, extent.width, root.width_in_pixels))
            .y(placed(corner.dst_y, before.height, extent.height, root.height_in_pixels))
            .width(extent.width as u32)
            .height(extent.height as u32);
        x.configure_window(self.id, &change)?;
        x.sync()?;
        window.update();
        Ok(())
    }
}

fn button(mouse: &mut Mouse, event: &xproto::ButtonPressEvent, is_press: bool) {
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
            return mouse.record(Stroke::Wheel { across, down });
        }
        _ => return,
    };
    mouse.record(if is_press { Stroke::Press(button, at) } else { Stroke::Release(button, at) });
}

/// Notices a release that went to another program.
fn check_levels(mouse: &mut Mouse, state: KeyButMask) {
    let mut levels = Button::ALL.into_iter().zip([KeyButMask::BUTTON1, KeyButMask::BUTTON3, KeyButMask::BUTTON2]);
    if levels.any(|(button, level)| mouse.is_down(button) && !state.contains(level)) {
        mouse.record(Stroke::Lost);
    }
}
