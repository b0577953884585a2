//! Tells a key that quits from a bare modifier, and from one that was already down.

use x11rb::protocol::xproto::{Keycode, Keysym, Timestamp};

const PRINT_SCREEN: Keysym = 0xff61;

/// As under DOS, these are not keys: Shift, Ctrl, Alt, Super and their kin, the lock keys, AltGr,
/// the layout switches and Print Screen.
pub(super) fn is_no_key(keysym: Keysym) -> bool {
    matches!(keysym, 0xffe1..=0xffee | 0xff7e | 0xff7f | 0xff14 | 0xfe01..=0xfe13 | PRINT_SCREEN)
}

/// Keys that were down when the window got the keyboard, such as the Enter that launched the game.
#[derive(Debug, Default)]
pub(super) struct HeldKeys {
    /// The keys that were down at the start, each with the time of its latest release.
    keys: Vec<(Keycode, Option<Timestamp>)>,
}

impl HeldKeys {
    /// Reads the server's map of the keyboard, which has a bit for each key, beginning with key 8.
    pub(super) fn from_bits(bits: &[u8]) -> Self {
        let is_down =
            |&key: &Keycode| bits.get(usize::from(key / 8 - 1)).is_some_and(|byte| byte >> (key % 8) & 1 == 1);
        Self { keys: (8..=Keycode::MAX).filter(is_down).map(|key| (key, None)).collect() }
    }

    pub(super) fn release(&mut self, key: Keycode, time: Timestamp) {
        self.keys.iter_mut().filter(|(held, _)| *held == key).for_each(|(_, released)| *released = Some(time));
    }

    /// Auto-repeat sends a release and a press with the same time.
    pub(super) fn is_repeat(&self, key: Keycode, time: Timestamp) -> bool {
        self.keys
            .iter()
            .any(|&(held, released)| held == key && released.is_none_or(|released| time.wrapping_sub(released) <= 1))
    }
}
