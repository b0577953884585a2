//! A second connection to the X server, beside minifb's, and what it sets up on minifb's window.

use std::error::Error;
use std::io::Cursor;
use std::os::fd::{BorrowedFd, OwnedFd};

use image::ImageDecoder;
use image::codecs::png::PngDecoder;
use minifb::{Icon, Window};
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11rb::connection::Connection;
use x11rb::errors::ConnectError;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt as _, EventMask, PropMode};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::drops::Drops;
use super::keys::HeldKeys;
use crate::hosts::desktop::window::WindowError;
use crate::ui::app::SCREEN;
use crate::ui::raster::Extent;

/// The second connection's hold on minifb's window.
pub(super) struct Attached {
    pub(super) id: xproto::Window,
    pub(super) gc: xproto::Gcontext,
    /// The property in which a window manager says that the window is minimised.
    pub(super) wm_state: xproto::Atom,
    pub(super) held: HeldKeys,
    pub(super) drops: Drops,
    /// Only minifb's own connection hears that the window was closed, so sleep watches that too.
    pub(super) xlib_socket: OwnedFd,
}

pub(super) struct Server {
    pub(super) connection: RustConnection,
    pub(super) screen: xproto::Screen,
}

impl Server {
    /// `None` if a server is there but does not let this connection in; Xlib may still get through.
    #[allow(unsafe_code)]
    pub(super) fn connect() -> Result<Option<Self>, WindowError> {
        // SAFETY: no other thread has started yet, so nothing reads the environment meanwhile.
        unsafe {
            // Xlib crashes in minifb when this names an input method that is not running.
            std::env::set_var("XMODIFIERS", "@im=none");
            // No text is typed here, and reading the table of compose keys would delay the first picture.
            std::env::set_var("XCOMPOSEFILE", "/dev/null");
        }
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

    pub(super) fn attach(&self, window: &mut Window) -> Result<Attached, Box<dyn Error>> {
        // A round trip on minifb's connection, after which the server has made the window.
        window.get_position();
        let (x, id) = (&self.connection, window.get_window_handle() as usize as u32);
        // minifb has asked for the window to be shown already, so these go out before anything else.
        x.change_property8(PropMode::REPLACE, id, AtomEnum::WM_CLASS, AtomEnum::STRING, b"saolei\0Saolei\0")?;
        // With static gravity, a place that we ask for is the window's own, not its title bar's.
        let (min_size, win_gravity) = (Some((SCREEN.width, SCREEN.height)), Some(xproto::Gravity::STATIC));
        WmSizeHints { min_size, win_gravity, ..WmSizeHints::new() }.set_normal_hints(x, id)?;
        x.flush()?;
        set_icon(window)?;
        let on_window = EventMask::EXPOSURE
            | EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::KEYMAP_STATE
            | EventMask::STRUCTURE_NOTIFY
            | EventMask::PROPERTY_CHANGE;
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
        let (wm_state, keymap) = (x.intern_atom(false, b"WM_STATE")?, x.query_keymap()?);
        let drops = Drops::accept(x, id, child)?;
        x.map_window(child)?.check()?;
        let held = HeldKeys::from_bits(&keymap.reply()?.keys[1..]);
        Ok(Attached { id, gc, wm_state: wm_state.reply()?.atom, held, drops, xlib_socket: xlib_socket(window)? })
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
    // `load_from_memory` would link in every conversion of colours.
    let icon = PngDecoder::new(Cursor::new(include_bytes!("../../../../../assets/saolei.png")))?;
    let ((width, height), mut bytes) = (icon.dimensions(), vec![0; icon.total_bytes() as usize]);
    icon.read_image(&mut bytes)?;
    let pixels =
        bytes.as_chunks().0.iter().map(|&[red, green, blue, alpha]| u32::from_be_bytes([alpha, red, green, blue]));
    let words: Vec<u64> = [width, height].into_iter().chain(pixels).map(u64::from).collect();
    window.set_icon(Icon::try_from(&words[..])?);
    Ok(())
}
