//! Takes over the terminal, and gives it back on every way out.

use std::io::{self, BufWriter, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::{Attribute, PrintStyledContent, SetAttribute, StyledContent};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

pub(super) type Line = Vec<StyledContent<String>>;

/// Whether the terminal is ours, so that it is given back once only.
static TAKEN: AtomicBool = AtomicBool::new(false);

pub(super) struct Terminal {
    shown: Vec<Line>,
    /// Columns and rows, as they last were.
    size: (u16, u16),
}

impl Terminal {
    pub(super) fn take() -> io::Result<Self> {
        // Giving it back first keeps a panic's message on the screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        let terminal = Self { shown: Vec::new(), size: (0, 0) };
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)?;
        Ok(terminal)
    }

    /// A panic on another thread gives it back.
    pub(super) fn is_taken(&self) -> bool {
        TAKEN.load(Ordering::SeqCst)
    }

    /// Writes the lines that differ from those on show.
    pub(super) fn show(&mut self, lines: Vec<Line>) -> io::Result<()> {
        // On a Windows console without ANSI, crossterm flushes this before each command that it runs itself.
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        for (row, line) in (0..).zip(&lines).filter(|&(row, line)| self.shown.get(usize::from(row)) != Some(line)) {
            queue!(out, MoveTo(0, row), Clear(ClearType::CurrentLine))?;
            line.iter().try_for_each(|span| queue!(out, PrintStyledContent(span.clone())))?;
        }
        self.shown = lines;
        out.flush()
    }

    /// Columns and rows. After a resize nothing on the screen can be trusted, so all is written again.
    pub(super) fn size(&mut self) -> io::Result<(u16, u16)> {
        let size = terminal::size()?;
        if std::mem::replace(&mut self.size, size) != size {
            self.shown.clear();
        }
        Ok(size)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        // If the terminal is gone, there is nothing to restore.
        let _ = execute!(io::stdout(), SetAttribute(Attribute::Reset), Show, EnableLineWrap, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// Runs itself again on a pseudo-terminal, where it panics.
    #[test]
    fn a_panic_gives_the_terminal_back() {
        if std::env::var_os("SAOLEI_TEST_PANIC").is_some() {
            let _terminal = super::Terminal::take().unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        command.env("SAOLEI_TEST_PANIC", "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut screen = vt100::Parser::new(50.try_into().unwrap(), 200.try_into().unwrap(), 0);
        let _ = std::io::copy(&mut pty.master.try_clone_reader().unwrap(), &mut screen);
        assert!(!child.wait().unwrap().success());
        assert!(screen.screen().contents().contains("on purpose"));
        assert!(!screen.screen().alternate_screen() && !screen.screen().hide_cursor());
        assert_eq!(pty.master.get_termios().unwrap(), before);
    }
}
