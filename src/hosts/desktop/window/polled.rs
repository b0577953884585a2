//! Fills the mouse's memory from minifb's button levels, sampled a thousand times a second.
//! It serves wherever the desktop's own events cannot be heard.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use minifb::{InputCallback, Key, MouseButton, MouseMode, Window};

use super::WindowError;
#[cfg(target_os = "macos")]
use super::cocoa;
use super::driver::{Driver, Framebuffer, WindowEvents, extent_of, new_window};
use super::mouse::Mouse;
use crate::engine::rules::Button;
use crate::ui::app::{Input, Modifier};
use crate::ui::paint::Picture;
use crate::ui::raster::{Extent, Point, Rect};

/// minifb cannot tell the monitor's size, so this modest one is assumed.
pub(super) const ASSUMED_MONITOR: Extent = Extent::new(1366, 768);

const SAMPLE_PERIOD: Duration = Duration::from_millis(1);
/// minifb does not say when the window is uncovered, so it is refreshed this often.
const REFRESH_PERIOD: Duration = Duration::from_millis(500);
/// Longer than a keyboard waits before it repeats.
const REPEAT_DELAY: Duration = Duration::from_millis(800);

pub(super) struct Polled {
    /// Before the pixels, so that it goes first: minifb may hold a pointer to them.
    window: Window,
    pixels: Framebuffer,
    key_pressed: Rc<Cell<bool>>,
    presented: Option<Instant>,
    /// Only a change of level is an input: after a lost release, the level stays down.
    levels: [bool; 3],
    /// The focus at the latest press. With no window manager a window never has it, so only a change counts.
    focus_in_play: Option<bool>,
}

impl Polled {
    pub(super) fn open(extent: Extent) -> Result<Self, WindowError> {
        new_window(extent).map(Self::new)
    }

    pub(super) fn new(mut window: Window) -> Self {
        let key_pressed = Rc::default();
        window.set_input_callback(Box::new(Keys { pressed: Rc::clone(&key_pressed), launch_enter: Instant::now() }));
        window.update();
        #[cfg(target_os = "macos")]
        cocoa::adopt_windows();
        Self {
            window,
            pixels: Framebuffer::new(),
            key_pressed,
            presented: None,
            levels: [false; 3],
            focus_in_play: None,
        }
    }

    fn sample_buttons(&mut self, mouse: &mut Mouse) {
        let at = self.window.get_unscaled_mouse_pos(MouseMode::Pass).map(|(x, y)| Point::new(x as i32, y as i32));
        let at = at.filter(|&at| self.extent().rect().contains(at));
        mouse.record(Input::Move(at));
        for button in Button::ALL {
            let is_down = self.is_down(button);
            let was_down = std::mem::replace(&mut self.levels[button as usize], is_down);
            match (mouse.is_down(button), is_down, at) {
                // A release outside the window may never be reported.
                (true, _, None) => mouse.record(Input::Cancel),
                (false, true, Some(at)) if !was_down => {
                    self.focus_in_play = Some(self.focus());
                    mouse.record(Input::Press(button, at, self.modifier()));
                }
                (true, false, Some(at)) => mouse.record(Input::Release(button, at)),
                _ => {}
            }
        }
    }

    fn is_down(&self, button: Button) -> bool {
        match button {
            Button::Left => self.window.get_mouse_down(MouseButton::Left),
            Button::Right => self.window.get_mouse_down(MouseButton::Right),
            #[cfg(target_os = "macos")]
            Button::Middle => cocoa::is_middle_button_down(),
            #[cfg(not(target_os = "macos"))]
            Button::Middle => self.window.get_mouse_down(MouseButton::Middle),
        }
    }

    #[cfg(target_os = "macos")]
    fn focus(&mut self) -> bool {
        cocoa::has_focus()
    }

    #[cfg(not(target_os = "macos"))]
    fn focus(&mut self) -> bool {
        self.window.is_active()
    }

    fn modifier(&self) -> Modifier {
        let either = |left, right| self.window.is_key_down(left) || self.window.is_key_down(right);
        Modifier::of(either(Key::LeftShift, Key::RightShift), either(Key::LeftCtrl, Key::RightCtrl))
    }
}

impl Driver for Polled {
    fn poll(&mut self, mouse: &mut Mouse) -> Result<WindowEvents, WindowError> {
        self.window.update();
        self.sample_buttons(mouse);
        if let Some((across, up)) = self.window.get_scroll_wheel() {
            // A fast wheel's notches are magnified, and a trackpad's are small parts of one.
            let notches = |turn: f32| f64::from(-turn).clamp(-1.0, 1.0);
            mouse.turn_wheel(notches(across), notches(up));
        }
        #[cfg(target_os = "macos")]
        self.key_pressed.update(|pressed| pressed || cocoa::is_asked_to_quit());
        let focus = self.focus();
        Ok(WindowEvents {
            quit: self.key_pressed.get() || !self.window.is_open(),
            exposed: self.presented.is_none_or(|presented| presented.elapsed() > REFRESH_PERIOD),
            // minifb does not say when the window is minimised, but it then loses the focus.
            minimised: self.focus_in_play.take_if(|in_play| *in_play != focus).is_some(),
            dropped: None,
        })
    }

    fn wait(&mut self, longest: Duration) -> Result<(), WindowError> {
        std::thread::sleep(longest.min(SAMPLE_PERIOD));
        Ok(())
    }

    fn extent(&self) -> Extent {
        extent_of(&self.window)
    }

    fn present(&mut self, picture: Picture<'_>, changed: &[Rect]) -> Result<(), WindowError> {
        self.presented = Some(Instant::now());
        self.pixels.present(&mut self.window, picture, changed)
    }

    /// minifb cannot resize a window, so it gets a new one.
    fn resize(&mut self, extent: Extent) -> Result<(), WindowError> {
        *self = Self::open(extent)?;
        Ok(())
    }
}

struct Keys {
    pressed: Rc<Cell<bool>>,
    /// When the Enter that launched the game was last known to be held.
    launch_enter: Instant,
}

impl InputCallback for Keys {
    /// Keys outside minifb's `Key` arrive only here.
    fn add_char(&mut self, letter: u32) {
        if char::from_u32(letter).is_some_and(|letter| !letter.is_control()) {
            self.pressed.set(true);
        }
    }

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        use Key::{
            CapsLock, LeftAlt, LeftCtrl, LeftShift, LeftSuper, NumLock, RightAlt, RightCtrl, RightShift, RightSuper,
            ScrollLock,
        };
        match key {
            LeftShift | RightShift | LeftCtrl | RightCtrl | LeftAlt | RightAlt | LeftSuper | RightSuper | CapsLock
            | NumLock | ScrollLock => {}
            // A Mac takes a PC keyboard's Print Screen for this.
            Key::F13 => {}
            Key::Enter | Key::NumPadEnter if self.launch_enter.elapsed() < REPEAT_DELAY => {
                self.launch_enter = Instant::now()
            }
            _ => self.pressed.set(self.pressed.get() || is_down),
        }
    }
}
