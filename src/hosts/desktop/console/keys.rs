//! The keyboard, read on a thread of its own so that nothing it sends can hold up the game.

use std::sync::mpsc::Sender;

/// What wakes the loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ConsoleEvent {
    Key(Key),
    Resize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    /// Esc or Ctrl-C.
    Quit,
    /// A letter or a sign. Letters are in lower case.
    Char(char),
}

/// Sends the keys as they are typed. The end of the input quits.
pub(super) fn listen(sender: Sender<ConsoleEvent>) -> std::io::Result<()> {
    std::thread::Builder::new().spawn(move || {
        source::read(&sender);
        let _ = sender.send(ConsoleEvent::Key(Key::Quit));
    })?;
    Ok(())
}

/// crossterm would wait for ever on half a sequence, and spin at the end of the input.
#[cfg(unix)]
mod source {
    use std::io::{self, Read};
    use std::sync::mpsc::Sender;
    use std::time::{Duration, Instant};

    use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};

    use super::{ConsoleEvent, Key};

    const ESC: u8 = 0x1b;
    const CTRL_C: u8 = 3;
    /// The bytes of one key come closer together than this.
    const KEY_GAP: Duration = Duration::from_millis(50);

    pub(super) fn read(sender: &Sender<ConsoleEvent>) {
        let mut bytes = [0; 8192];
        let mut parser = Parser::<DefaultCharAccumulator>::new();
        let mut keys = Keys { sender, is_function_key: false };
        let mut event = Instant::now();
        loop {
            let burst = match io::stdin().read(&mut bytes) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) => return,
                Ok(count) => &bytes[..count],
            };
            // Half a sequence, as Alt+[ sends, must not swallow the keys after it.
            if event.elapsed() > KEY_GAP {
                parser = Parser::default();
                keys.is_function_key = false;
            }
            event = Instant::now();
            for &byte in burst {
                parser.advance(&mut keys, byte);
            }
            // A full buffer may end in the middle of a sequence.
            if burst.len() < 1024 && burst.ends_with(&[ESC]) {
                keys.send(Key::Quit);
            }
        }
    }

    struct Keys<'a> {
        sender: &'a Sender<ConsoleEvent>,
        /// After `ESC O`, the next letter names a key.
        is_function_key: bool,
    }

    impl Keys<'_> {
        fn send(&self, key: Key) {
            // Nobody listens once the game is over.
            let _ = self.sender.send(ConsoleEvent::Key(key));
        }

        fn send_named(&self, letter: u8, number: u16) {
            match (letter, number) {
                (b'A', _) => self.send(Key::Up),
                (b'B', _) => self.send(Key::Down),
                (b'C', _) => self.send(Key::Right),
                (b'D', _) => self.send(Key::Left),
                (b'H', _) | (b'~', 1 | 7) => self.send(Key::Home),
                (b'F', _) | (b'~', 4 | 8) => self.send(Key::End),
                (b'~', 5) => self.send(Key::PageUp),
                (b'~', 6) => self.send(Key::PageDown),
                _ => {}
            }
        }
    }

    impl Perform for Keys<'_> {
        fn print(&mut self, letter: char) {
            if std::mem::take(&mut self.is_function_key) {
                self.send_named(letter as u8, 0);
            } else {
                self.send(Key::Char(letter.to_ascii_lowercase()));
            }
        }

        fn execute(&mut self, byte: u8) {
            if byte == CTRL_C {
                self.send(Key::Quit);
            }
        }

        fn csi_dispatch(&mut self, numbers: &Params, _: &[u8], _: bool, letter: u8) {
            self.send_named(letter, numbers.iter().flatten().next().copied().unwrap_or(0));
        }

        fn esc_dispatch(&mut self, _: &[u8], _: bool, letter: u8) {
            self.is_function_key = letter == b'O';
        }
    }
}

#[cfg(windows)]
mod source {
    use std::sync::mpsc::Sender;

    use crossterm::event::{self, KeyCode, KeyModifiers};

    use super::{ConsoleEvent, Key};

    pub(super) fn read(sender: &Sender<ConsoleEvent>) {
        while let Ok(event) = event::read() {
            if let event::Event::Resize(..) = event {
                let _ = sender.send(ConsoleEvent::Resize);
            }
            let Some(pressed) = event.as_key_press_event() else { continue };
            let key = match pressed.code {
                KeyCode::Left => Key::Left,
                KeyCode::Right => Key::Right,
                KeyCode::Up => Key::Up,
                KeyCode::Down => Key::Down,
                KeyCode::Home => Key::Home,
                KeyCode::End => Key::End,
                KeyCode::PageUp => Key::PageUp,
                KeyCode::PageDown => Key::PageDown,
                KeyCode::Esc => Key::Quit,
                KeyCode::Char('c') if pressed.modifiers.contains(KeyModifiers::CONTROL) => Key::Quit,
                KeyCode::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
                _ => continue,
            };
            if sender.send(ConsoleEvent::Key(key)).is_err() {
                return;
            }
        }
    }
}
