//! Fills the mouse's memory from minifb's button levels, sampled a thousand times a second.
//! It serves wherever there is no second connection to an X server.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use minifb::{InputCallback, Key, MouseButton, MouseMode, Window};

use super::WindowError;
use super::driver::{Driver, News, extent_of, new_window, present_whole};
use super::mouse::{Mouse, Stroke};
use crate::raster::{Canvas, Extent, Point, Rect};
use crate::rules::Button;

const SAMPLE_PERIOD: Duration = Duration::from_millis(1);
/// minifb does not say when the window is uncovered, so it is refreshed this often.
const REFRESH_PERIOD: Duration = Duration::from_millis(500);
/// Longer than a keyboard waits before it repeats.
const REPEAT_DELAY: Duration = Duration::from_millis(800);

pub(super) struct Levels {
    key_pressed: Rc<Cell<bool>>,
    presented: Option<Instant>,
    /// Only a change of level is a stroke: after a lost release, the level stays down.
    levels: [bool; 3],
}

impl Levels {
    pub(super) fn new(window: &mut Window) -> Self {
        let key_pressed = Rc::default();
        window.set_input_callback(Box::new(Keys { pressed: Rc::clone(&key_pressed), launch_enter: Instant::now() }));
        window.update();
        Self { key_pressed, presented: None, levels: [false; 3] }
    }
}

impl Driver for Levels {
    fn poll(&mut self, window: &mut Window, mouse: &mut Mouse) -> Result<News, WindowError> {
        window.update();
        let at = window.get_unscaled_mouse_pos(MouseMode::Pass).map(|(x, y)| Point::new(x as i32, y as i32));
        let at = at.filter(|&at| extent_of(window).rect().contains(at));
        mouse.moved(at);
        for (button, level) in Button::ALL.into_iter().zip([MouseButton::Left, MouseButton::Right, MouseButton::Middle])
        {
            let is_down = window.get_mouse_down(level);
            let was_down = std::mem::replace(&mut self.levels[button as usize], is_down);
            match (mouse.is_down(button), is_down, at) {
                // Windows does not report a release outside the window.
                (true, _, None) => mouse.record(Stroke::Lost),
                (false, true, Some(at)) if !was_down => mouse.record(Stroke::Press(button, at)),
                (true, false, Some(at)) => mouse.record(Stroke::Release(button, at)),
                _ => {}
            }
        }
        if let Some((across, up)) = window.get_scroll_wheel() {
            // The size of a notch differs by platform.
            let sign = |turn: f32| isize::from(turn > 0.0) - isize::from(turn < 0.0);
            mouse.record(Stroke::Wheel { across: -sign(across), down: -sign(up) });
        }
        let exposed = self.presented.is_none_or(|presented| presented.elapsed() > REFRESH_PERIOD);
        Ok(News { quit: self.key_pressed.get() || !window.is_open(), exposed })
    }

    fn wait(&mut self, patience: Duration) -> Result<(), WindowError> {
        std::thread::sleep(patience.min(SAMPLE_PERIOD));
        Ok(())
    }

    fn present(&mut self, window: &mut Window, canvas: &Canvas, _: &[Rect]) -> Result<(), WindowError> {
        self.presented = Some(Instant::now());
        present_whole(window, canvas)
    }

    /// minifb cannot resize a window, so it gets a new one.
    fn resize(&mut self, window: &mut Window, extent: Extent) -> Result<(), WindowError> {
        *window = new_window(extent)?;
        *self = Self::new(window);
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
            Key::Enter | Key::NumPadEnter if self.launch_enter.elapsed() < REPEAT_DELAY => {
                self.launch_enter = Instant::now()
            }
            _ => self.pressed.set(self.pressed.get() || is_down),
        }
    }
}
