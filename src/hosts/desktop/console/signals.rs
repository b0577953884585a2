//! Signals, heard on a thread of their own, so that the loop need not wake to look for them.

use std::io;
use std::sync::mpsc::Sender;

use signal_hook::consts::{SIGHUP, SIGWINCH, TERM_SIGNALS};
use signal_hook::iterator::Signals;

use super::keys::{ConsoleEvent, Key};

/// A signal to end is like the key that quits, so the game is stored and the terminal given back.
pub(super) fn listen(sender: Sender<ConsoleEvent>) -> io::Result<()> {
    let mut signals = Signals::new(TERM_SIGNALS.iter().chain(&[SIGHUP, SIGWINCH]))?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            // Nobody listens once the game is over.
            let _ = sender.send(if signal == SIGWINCH { ConsoleEvent::Resize } else { ConsoleEvent::Key(Key::Quit) });
        }
    })?;
    Ok(())
}
