//! The game's real window, as a player sits before it.

use std::process::Command;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{self, ConnectionExt, Window};

use crate::home::comes_true;
use crate::xvfb::{Process, Xvfb};

pub(crate) type At = (i16, i16);

pub(crate) const LEFT: u8 = 1;
pub(crate) const RIGHT: u8 = 3;
pub(crate) const COVERED: u32 = 0x555555;
pub(crate) const OPEN: u32 = 0xAAAAAA;
pub(crate) const LIGHT_RED: u32 = 0xFF5555;
pub(crate) const LIGHT_CYAN: u32 = 0x55FFFF;
pub(crate) const YELLOW: u32 = 0xFFFF55;
pub(crate) const SMALL_SCREEN: &str = "1366x768x24";

/// A text board whose every safe cell is a number, so that each needs a click of its own.
pub(crate) fn stripes(width: usize, height: usize) -> String {
    ((0..width).map(|x| if x % 3 == 1 { '*' } else { '.' }).collect::<String>() + "\n").repeat(height)
}

/// The top left pixel of a cell of a 10x10 board, where no digit reaches.
pub(crate) fn cell(x: i16, y: i16) -> At {
    (192 + 20 * x, 92 + 20 * y)
}

pub(crate) struct Table<'a> {
    pub(crate) server: &'a Xvfb,
    pub(crate) game: Process,
    pub(crate) window: Window,
}

impl<'a> Table<'a> {
    /// Waits for the first picture, with the pointer in the window so that it has the keyboard.
    pub(crate) fn open(server: &'a Xvfb, command: &mut Command) -> Self {
        let (game, window) = server.launch(command);
        let table = Self { server, game, window };
        assert!(comes_true(|| table.pixel((1, 1)) != 0));
        table.event(xproto::MOTION_NOTIFY_EVENT, 0, (5, 30));
        table
    }

    pub(crate) fn pixel(&self, at: At) -> u32 {
        self.server.pixels(self.window, at, (1, 1))[0]
    }

    #[track_caller]
    pub(crate) fn shows(&self, at: At, colour: u32) -> &Self {
        assert!(comes_true(|| self.pixel(at) == colour), "{at:?} is {:06x}, not {colour:06x}", self.pixel(at));
        self
    }

    /// Waits for a colour anywhere on a row of pixels.
    #[track_caller]
    pub(crate) fn row_shows(&self, y: i16, colour: u32) -> &Self {
        assert!(
            comes_true(|| self.server.pixels(self.window, (0, y), (640, 1)).contains(&colour)),
            "no {colour:06x} on row {y}"
        );
        self
    }

    /// Sends instant clicks in one burst.
    pub(crate) fn clicks(&self, button: u8, places: impl IntoIterator<Item = At>) -> &Self {
        let (left, top) = self.server.place(self.window).0;
        places.into_iter().for_each(|(x, y)| self.server.click(button, (left + x, top + y)));
        self.server.x.flush().unwrap();
        self
    }

    pub(crate) fn event(&self, kind: u8, detail: u8, (x, y): At) -> &Self {
        let (left, top) = self.server.place(self.window).0;
        self.server.fake(xproto::MOTION_NOTIFY_EVENT, 0, (left + x, top + y));
        self.server.fake(kind, detail, (left + x, top + y));
        self.server.x.flush().unwrap();
        self
    }

    pub(crate) fn key(&self, keysym: u32) -> &Self {
        let key = keycode(self.server, keysym);
        self.server.fake(xproto::KEY_PRESS_EVENT, key, (0, 0));
        self.server.fake(xproto::KEY_RELEASE_EVENT, key, (0, 0));
        self.server.x.flush().unwrap();
        self
    }

    #[track_caller]
    pub(crate) fn ends_with(mut self, status: i32) {
        assert!(comes_true(|| self.game.0.try_wait().unwrap().is_some()), "it is still running");
        assert_eq!(self.game.0.wait().unwrap().code(), Some(status));
    }

    #[track_caller]
    pub(crate) fn quit(self) {
        self.key('a'.into());
        self.ends_with(0);
    }
}

pub(crate) fn keycode(server: &Xvfb, keysym: u32) -> u8 {
    let map = server.x.get_keyboard_mapping(8, 248).unwrap().reply().unwrap();
    8 + map.keysyms.chunks(map.keysyms_per_keycode.into()).position(|keysyms| keysyms[0] == keysym).unwrap() as u8
}
