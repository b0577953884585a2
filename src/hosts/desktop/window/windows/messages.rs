//! What the window's messages mean: inputs of the mouse, and all else that happened.

use windows_sys::Win32::System::SystemServices::{MK_CONTROL, MK_SHIFT};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    VIRTUAL_KEY, VK_CAPITAL, VK_CONTROL, VK_LSHIFT, VK_LWIN, VK_MENU, VK_NUMLOCK, VK_RMENU, VK_RWIN, VK_SCROLL,
    VK_SHIFT, VK_SNAPSHOT,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    SIZE_MINIMIZED, WHEEL_DELTA, WM_CAPTURECHANGED, WM_KEYDOWN, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_MBUTTONDOWN,
    WM_MBUTTONUP, WM_MOUSEHWHEEL, WM_MOUSEMOVE, WM_MOUSEWHEEL, WM_NCMOUSEMOVE, WM_RBUTTONDOWN, WM_RBUTTONUP, WM_SIZE,
    WM_SYSKEYDOWN,
};

use crate::engine::rules::Button;
use crate::hosts::desktop::window::driver::WindowEvents;
use crate::hosts::desktop::window::mouse::Mouse;
use crate::ui::app::{Input, Modifier};
use crate::ui::raster::Point;

/// The code that Windows gives a key which stands for nothing, such as a laptop's Fn.
const NO_KEY: VIRTUAL_KEY = 0xff;

/// A message as the window's procedure got it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Raw {
    pub(super) id: u32,
    pub(super) wparam: usize,
    pub(super) lparam: isize,
    /// When the latest message in the queue was posted.
    pub(super) time: u32,
}

impl Raw {
    fn place(self) -> Point {
        Point::new((self.lparam as i16).into(), ((self.lparam >> 16) as i16).into())
    }

    fn has(self, key: u32) -> bool {
        self.wparam as u32 & key != 0
    }

    fn press(self, button: Button) -> Input {
        Input::Press(button, self.place(), Modifier::of(self.has(MK_SHIFT), self.has(MK_CONTROL)))
    }

    /// How far the wheel has turned, in notches.
    fn turn(self) -> f64 {
        f64::from((self.wparam >> 16) as i16) / f64::from(WHEEL_DELTA)
    }

    /// As under DOS, the modifiers, the lock keys and Print Screen are not keys. Nor is one that was
    /// down already, such as the Enter that launched the game.
    fn is_key(self) -> bool {
        let is_repeat = self.lparam & (1 << 30) != 0;
        let key = self.wparam as VIRTUAL_KEY;
        let is_modifier = matches!(key, VK_SHIFT | VK_CONTROL | VK_MENU | VK_LWIN | VK_RWIN | VK_LSHIFT..=VK_RMENU);
        !is_repeat && !is_modifier && !matches!(key, VK_CAPITAL | VK_NUMLOCK | VK_SCROLL | VK_SNAPSHOT | NO_KEY)
    }
}

/// Takes in the messages since the last poll.
pub(super) fn hear(messages: Vec<Raw>, mouse: &mut Mouse) -> WindowEvents {
    let mut events = WindowEvents::default();
    for message in messages {
        if (WM_MOUSEMOVE..=WM_MOUSEHWHEEL).contains(&message.id) {
            mouse.stamp(message.time);
        }
        match message.id {
            WM_LBUTTONDOWN => mouse.record(message.press(Button::Left)),
            WM_RBUTTONDOWN => mouse.record(message.press(Button::Right)),
            WM_MBUTTONDOWN => mouse.record(message.press(Button::Middle)),
            WM_LBUTTONUP => mouse.record(Input::Release(Button::Left, message.place())),
            WM_RBUTTONUP => mouse.record(Input::Release(Button::Right, message.place())),
            WM_MBUTTONUP => mouse.record(Input::Release(Button::Middle, message.place())),
            WM_MOUSEMOVE => mouse.record(Input::Move(Some(message.place()))),
            // The pointer is on the frame.
            WM_NCMOUSEMOVE => mouse.record(Input::Move(None)),
            WM_CAPTURECHANGED if Button::ALL.into_iter().any(|button| mouse.is_down(button)) => {
                mouse.record(Input::Cancel);
            }
            WM_MOUSEWHEEL if message.has(MK_SHIFT) => mouse.turn_wheel(-message.turn(), 0.0),
            WM_MOUSEWHEEL => mouse.turn_wheel(0.0, -message.turn()),
            WM_MOUSEHWHEEL => mouse.turn_wheel(message.turn(), 0.0),
            WM_SIZE => events.minimised |= message.wparam == SIZE_MINIMIZED as usize,
            // Whatever follows a key that quits is not meant for the game.
            WM_KEYDOWN | WM_SYSKEYDOWN if message.is_key() => return WindowEvents { quit: true, ..events },
            _ => {}
        }
    }
    events
}
